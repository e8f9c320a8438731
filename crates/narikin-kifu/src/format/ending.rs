//! The words that end a game in KIF and CSA, and who has then won.
//!
//! Neither format can say, for one, that a player resigned during the other's turn. Then the word
//! written is one with the right winner, and a note that other programs skip has the exact end.

use narikin_core::Ending::*;
use narikin_core::{Color, Ending, Position};

use crate::{Cause, End, NodeId, Record, Step};

/// What an end word's meaning depends on.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    /// The side whose turn the end word takes.
    pub mover: Color,
    first_mover: Color,
    after_foul: bool,
}

impl Seat {
    pub fn after(record: &Record, id: NodeId, position: &Position) -> Seat {
        let after_foul = matches!(record.step(id), Step::Foul(..));
        let mover = if after_foul { !position.turn() } else { position.turn() };
        Seat { mover, first_mover: record.start().turn(), after_foul }
    }
}

enum Winner {
    Nobody,
    Mover,
    Opponent,
    FirstMover,
    SecondMover,
    Side(Color),
}

/// Whose words are meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Kif,
    Csa,
    Csa22,
}

/// The word in KIF and in CSA, where it has one. The first that fits is the one to write.
static WORDS: [(&str, &str, Cause, Winner); 21] = [
    ("投了", "TORYO", Cause::Game(Resignation), Winner::Opponent),
    ("詰み", "TSUMI", Cause::Game(Checkmate), Winner::Opponent),
    ("切れ負け", "TIME_UP", Cause::Game(Timeout), Winner::Opponent),
    ("反則勝ち", "", Cause::Game(Forfeit), Winner::Mover),
    ("反則負け", "ILLEGAL_MOVE", Cause::Game(Forfeit), Winner::Opponent),
    ("", "+ILLEGAL_ACTION", Cause::Game(Forfeit), Winner::Side(Color::White)),
    ("", "-ILLEGAL_ACTION", Cause::Game(Forfeit), Winner::Side(Color::Black)),
    ("入玉勝ち", "KACHI", Cause::Game(Declaration), Winner::Mover),
    ("千日手", "SENNICHITE", Cause::Game(Repetition), Winner::Nobody),
    ("持将棋", "JISHOGI", Cause::Impasse, Winner::Nobody),
    ("", "HIKIWAKE", Cause::Draw, Winner::Nobody),
    ("", "MAX_MOVES", Cause::Game(MoveLimit), Winner::Nobody),
    ("不戦勝", "", Cause::Walkover, Winner::FirstMover),
    ("不戦敗", "", Cause::Walkover, Winner::SecondMover),
    ("中断", "CHUDAN", Cause::Interruption, Winner::Nobody),
    ("不詰", "FUZUMI", Cause::NoMate, Winner::Nobody),
    ("詰", "", Cause::Game(Checkmate), Winner::Opponent),
    ("時間切れ", "", Cause::Game(Timeout), Winner::Opponent),
    ("Time-up", "", Cause::Game(Timeout), Winner::Opponent),
    ("宣言勝ち", "", Cause::Game(Declaration), Winner::Mover),
    ("引き分け", "", Cause::Draw, Winner::Nobody),
];

/// The words after these are read, but no specification lists them.
const STANDARD_WORDS: usize = 16;

fn words(dialect: Dialect, count: usize, seat: Seat) -> impl Iterator<Item = (&'static str, End)> {
    WORDS[..count].iter().filter_map(move |(kif, csa, cause, winner)| {
        let word = match dialect {
            Dialect::Kif => *kif,
            Dialect::Csa22 if *csa == "MAX_MOVES" => "",
            Dialect::Csa | Dialect::Csa22 => *csa,
        };
        let winner = match *winner {
            Winner::Nobody => None,
            Winner::Mover => Some(seat.mover),
            Winner::Opponent => Some(!seat.mover),
            Winner::FirstMover => Some(seat.first_mover),
            Winner::SecondMover => Some(!seat.first_mover),
            Winner::Side(color) => Some(color),
        };
        (!word.is_empty()).then(|| (word, End { cause: cause.clone(), winner }))
    })
}

/// What a listed word means.
pub(super) fn meaning(word: &str, dialect: Dialect, seat: Seat) -> Option<End> {
    // Some programs record the illegal move itself before this word.
    if word == "ILLEGAL_MOVE" && seat.after_foul {
        return Some(End::new(Cause::Game(Forfeit), Some(seat.mover)));
    }
    words(dialect, WORDS.len(), seat).find(|known| known.0 == word).map(|known| known.1)
}

/// What any word means: an unlisted one has no winner.
pub(super) fn read(word: &str, dialect: Dialect, seat: Seat) -> End {
    meaning(word, dialect, seat).unwrap_or_else(|| End::new(Cause::Other(word.into()), None))
}

/// The listed word that comes closest to an end, and always has its winner.
pub(super) fn nearest(end: &End, dialect: Dialect, seat: Seat) -> &'static str {
    let word_for = |cause: &Cause| {
        let mut words = words(dialect, STANDARD_WORDS, seat);
        words.find(|(_, known)| (&known.cause, known.winner) == (cause, end.winner))
    };
    let like = match end.cause {
        Cause::Game(NoMoves | KingCaptured) => Cause::Game(Checkmate),
        Cause::Game(MoveLimit) => Cause::Draw,
        _ => end.cause.clone(),
    };
    let last_resort = match end.winner {
        Some(_) => Cause::Game(Forfeit),
        None if end.is_draw() => Cause::Impasse,
        None => Cause::Interruption,
    };
    [&end.cause, &like, &last_resort].into_iter().find_map(word_for).map_or("", |known| known.0)
}

/// The cause with this [name](Cause::name).
pub(super) fn cause_named(name: &str) -> Option<Cause> {
    #[rustfmt::skip]
    const ENDINGS: [Ending; 11] = [
        Checkmate, NoMoves, KingCaptured, Repetition, PerpetualCheck, Declaration,
        FalseDeclaration, MoveLimit, Resignation, Timeout, Forfeit,
    ];
    let others = [Cause::Impasse, Cause::Draw, Cause::Walkover, Cause::Interruption, Cause::NoMate];
    ENDINGS.map(Cause::Game).into_iter().chain(others).find(|cause| cause.name() == name)
}

/// What starts the note in a comment of KIF or CSA.
pub(super) const NOTE: &str = "narikin-end=";

/// The note on an end: `resignation:black`, `draw`, `other:white 封じ手`.
pub(super) fn note(end: &End) -> String {
    let mut note = end.cause.name().to_owned();
    note.extend(end.winner.into_iter().flat_map(|winner| [":", winner.name()]));
    if let Cause::Other(word) = &end.cause {
        note.extend([" ", word]);
    }
    note
}

/// Reads a [`note`]. One that a later release wrote may mean nothing yet.
pub(super) fn read_note(note: &str) -> Option<End> {
    let (head, word) = note.split_once(char::is_whitespace).unwrap_or((note, ""));
    let (name, winner) = head.split_once(':').unwrap_or((head, ""));
    let cause = if name == "other" { Cause::Other(word.into()) } else { cause_named(name)? };
    Some(End::new(cause, Color::ALL.into_iter().find(|color| color.name() == winner)))
}
