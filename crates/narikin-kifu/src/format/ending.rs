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
    pub after_foul: bool,
    in_check: bool,
}

impl Seat {
    pub fn after(record: &Record, id: NodeId, position: &Position) -> Seat {
        let after_foul = matches!(record.step(id), Step::Foul(..));
        let mover = if after_foul { !position.turn() } else { position.turn() };
        Seat {
            mover,
            first_mover: record.start().turn(),
            after_foul,
            in_check: position.in_check(),
        }
    }
}

enum Winner {
    Nobody,
    Mover,
    Opponent,
    FirstMover,
    SecondMover,
    Side(Color),
    /// The side that has been getting the checks, whichever side moved last.
    Checked,
}

/// Whose words are meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Kif,
    /// The words that Kifu for JS accepts in a summary, which is all that KI2 has.
    Ki2,
    Csa,
    Csa22,
}

/// The word in KIF and in CSA, where it has one. The first that fits is the one to write.
static WORDS: [(&str, &str, Cause, Winner); 16] = [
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
];

/// Words that are only read. No specification of a file lists them, but servers and sites write them.
#[rustfmt::skip]
static OTHER_WORDS: [(&[&str], Cause, Winner); 14] = [
    (&["Resign"], Cause::Game(Resignation), Winner::Opponent),
    (&["詰", "Checkmate"], Cause::Game(Checkmate), Winner::Opponent),
    (&["時間切れ", "時間切れ負け", "Time-up", "Timeup", "Timeout"], Cause::Game(Timeout), Winner::Opponent),
    // A player who loses the connection loses when the time to come back runs out.
    (&["接続切れ", "通信切れ", "切断", "Disconnect", "Disconnection"], Cause::Game(Timeout), Winner::Opponent),
    // 81Dojo writes these after the foul, and shogi-server the next ones in its place.
    (&["反則手", "Illegal", "Illegal move"], Cause::Game(Forfeit), Winner::Mover),
    (&["uchifuzume", "oute_kaihimore", "outori"], Cause::Game(Forfeit), Winner::Opponent),
    (&["宣言勝ち", "入玉宣言", "入玉宣言勝ち", "EnteringKing"], Cause::Game(Declaration), Winner::Mover),
    (&["27点宣言", "27点宣言勝ち", "27-point Declare"], Cause::Game(Declaration), Winner::Mover),
    (&["illegal_kachi"], Cause::Game(FalseDeclaration), Winner::Opponent),
    (&["連続王手の千日手", "連続王手", "王手千日手", "Perpetual Check"], Cause::Game(PerpetualCheck), Winner::Checked),
    (&["OUTE_SENNICHITE", "OUTE_SENNICHI"], Cause::Game(PerpetualCheck), Winner::Checked),
    (&["Repetition", "DRAW_SENNICHI"], Cause::Game(Repetition), Winner::Nobody),
    (&["引き分け", "Draw"], Cause::Draw, Winner::Nobody),
    (&["Interrupt", "Interrupted", "Suspend", "Suspended"], Cause::Interruption, Winner::Nobody),
];

impl Winner {
    fn of(&self, cause: &Cause, seat: Seat) -> End {
        let winner = match *self {
            Winner::Nobody => None,
            Winner::Mover => Some(seat.mover),
            Winner::Opponent => Some(!seat.mover),
            Winner::FirstMover => Some(seat.first_mover),
            Winner::SecondMover => Some(!seat.first_mover),
            Winner::Side(color) => Some(color),
            Winner::Checked => Some(if seat.in_check { seat.mover } else { !seat.mover }),
        };
        End { cause: cause.clone(), winner }
    }
}

fn words(dialect: Dialect, seat: Seat) -> impl Iterator<Item = (&'static str, End)> {
    WORDS.iter().filter_map(move |(kif, csa, cause, winner)| {
        let word = match dialect {
            Dialect::Ki2 if matches!(*kif, "入玉勝ち" | "不戦勝" | "不戦敗") => "",
            Dialect::Kif | Dialect::Ki2 => *kif,
            Dialect::Csa22 if *csa == "MAX_MOVES" => "",
            Dialect::Csa | Dialect::Csa22 => *csa,
        };
        (!word.is_empty()).then(|| (word, winner.of(cause, seat)))
    })
}

/// What a known word means.
pub(super) fn meaning(word: &str, dialect: Dialect, seat: Seat) -> Option<End> {
    // Some programs record the illegal move itself before this word.
    if word == "ILLEGAL_MOVE" && seat.after_foul {
        return Some(End::new(Cause::Game(Forfeit), Some(seat.mover)));
    }
    // Shogi Wars puts the winner before the cause, as in SENTE_WIN_TORYO.
    for (prefix, winner) in ["SENTE_WIN", "GOTE_WIN"].into_iter().zip(Color::ALL) {
        if let Some(how) = word.strip_prefix(prefix) {
            let known = listed(how.strip_prefix('_').unwrap_or("TORYO"), dialect, seat);
            let cause = known.map_or(Cause::Other(word.into()), |end| end.cause);
            return Some(End::new(cause, Some(winner)));
        }
    }
    listed(word, dialect, seat)
}

fn listed(word: &str, dialect: Dialect, seat: Seat) -> Option<End> {
    let is_word = |known: &&str| known.eq_ignore_ascii_case(word);
    words(dialect, seat).find(|known| is_word(&known.0)).map(|known| known.1).or_else(|| {
        let (_, cause, winner) = OTHER_WORDS.iter().find(|known| known.0.iter().any(is_word))?;
        Some(winner.of(cause, seat))
    })
}

/// What any word means: an unlisted one has no winner.
pub(super) fn read(word: &str, dialect: Dialect, seat: Seat) -> End {
    meaning(word, dialect, seat).unwrap_or_else(|| End::new(Cause::Other(word.into()), None))
}

/// The listed word that comes closest to an end, and always has its winner.
pub(super) fn nearest(end: &End, dialect: Dialect, seat: Seat) -> &'static str {
    let word_for = |cause: &Cause| {
        let mut words = words(dialect, seat);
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
