//! USEN, which holds a game in the characters that a link may have, a game to a line.
//!
//! In `START~0.MOVES.END~N.MOVES.END`, the start is SFEN with `_`, `.` and `z` for `/`, space and
//! `+`, or nothing for an even game. Each section after it is a branch: the number of moves before
//! it, its moves as three digits each in base 36, and a letter for its end.

use narikin_core::PieceKind::{self, *};
use narikin_core::{Ending, Move, MoveView, Position, RuleSet, Setup, Square, Verdict};

use super::builder::Builder;
use super::cursor::{self, Cursor};
use super::error::{Reading, fault};
use super::{Problem, put, usi};
use crate::record::headers::RULE_SET;
use crate::{Cause, End, MoveError, NodeId, Record, Step};

/// A move's origin is a square's number or, from [`FIRST_DROP`] on, one of these.
const DROPS: [PieceKind; 7] = [Gold, Pawn, Lance, Knight, Silver, Bishop, Rook];
const FIRST_DROP: u32 = 90;

/// Where a branch starts. The two programs that write USEN differ, and the text does not tell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Branching {
    /// From the branch before it, as in ShogiHome and in KIF.
    Nested,
    /// From the main line, as in Shogi Playground.
    FromMainLine,
}

#[derive(Clone, PartialEq)]
struct Branch<'a> {
    text: &'a str,
    played: u32,
    moves: &'a str,
    end: &'a str,
}

impl Branch<'_> {
    /// The last dot may be missing, since a chat program takes it for the end of the sentence.
    fn parse(text: &str) -> Option<Branch<'_>> {
        let (played, rest) = text.split_once('.')?;
        let (moves, end) = rest.split_once('.').unwrap_or((rest, ""));
        let plain = moves.bytes().chain(end.bytes()).all(|byte| byte.is_ascii_alphanumeric());
        Some(Branch { text, played: played.parse().ok().filter(|_| plain)?, moves, end })
    }
}

pub(super) fn claims(line: &str) -> bool {
    let mut sections = line.split('~');
    let of_start = |byte: u8| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte);
    let is_start = |text: &str| text.is_empty() || text.contains('_') && text.bytes().all(of_start);
    sections.next().is_some_and(is_start) && sections.next().and_then(Branch::parse).is_some()
}

pub(super) fn read<'a>(text: &'a str, builder: &mut Builder<'a>, likely: Branching) -> Reading<'a> {
    let words = usi::words(text, builder)?;
    let [word] = words[..] else {
        return Err(fault(words.last().unwrap_or(&text), Problem::Unexpected));
    };
    let (start, branches) = word.split_once('~').ok_or_else(|| fault(word, Problem::Unexpected))?;
    let parse = |text| Branch::parse(text).ok_or_else(|| fault(text, Problem::Unexpected));
    let nested = branches.split('~').map(parse).collect::<Result<Vec<_>, _>>()?;
    let sfen = start.replace('_', "/").replace('.', " ").replace('z', "+");
    let sfen = if start.is_empty() { "startpos" } else { &sfen };
    let mut setup: Setup = sfen.parse().map_err(|error| fault(word, error))?;
    setup.move_number = nested[0].played.saturating_add(1);

    // With the latest first, each branch of the main line also starts within the branch before it.
    let mut from_main_line = nested.clone();
    from_main_line[1..].sort_by_key(|branch| std::cmp::Reverse(branch.played));
    let (first, second) = match likely {
        Branching::Nested => (nested, from_main_line),
        Branching::FromMainLine => (from_main_line, nested),
    };
    let rules = builder.record.rule_set;
    let legal = |branches: &[Branch]| is_legal(&setup, branches, rules);
    let branches = if first != second && !legal(&first) && legal(&second) { second } else { first };
    builder.begin_from(&setup, word)?;
    read_branches(&branches, builder)
}

/// Whether the branches can be read in this order with no foul but those that they mark as such.
fn is_legal(start: &Setup, branches: &[Branch], rules: RuleSet) -> bool {
    let mut builder = Builder::new(rules);
    let read = builder.begin_from(start, "").and_then(|()| read_branches(branches, &mut builder));
    let fouls = builder.record.nodes.iter().filter(|node| matches!(node.step, Step::Foul(..)));
    read.is_ok() && fouls.count() == branches.iter().filter(|it| it.end.starts_with('i')).count()
}

fn read_branches<'a>(branches: &[Branch<'a>], builder: &mut Builder<'a>) -> Reading<'a> {
    for &Branch { text, played, moves, end } in branches {
        let depth = played.checked_sub(branches[0].played).map(|depth| depth as usize);
        let depth = depth.filter(|&depth| depth <= builder.depth());
        builder.back_to(depth.ok_or_else(|| fault(text, Problem::Variation))?);
        let codes = (0..moves.len()).step_by(3).map(|at| &moves[at..moves.len().min(at + 3)]);
        let foul = end.strip_prefix('i');
        for code in codes.chain(foul) {
            builder
                .play(read_move(code).ok_or_else(|| fault(code, MoveError::Unreadable))?, code)?;
        }
        if foul.is_none() && !end.is_empty() {
            let unknown = || End::new(Cause::Other(end.into()), None);
            builder.end(meaning(end, builder.position()).unwrap_or_else(unknown), end)?;
        }
    }
    Ok(())
}

fn meaning(letter: &str, position: &Position) -> Option<End> {
    let mover = position.turn();
    let may_declare = || position.declaration().verdict(Default::default()) == Some(Verdict::Win);
    Some(match letter {
        "r" => End::new(Cause::Game(Ending::Resignation), Some(!mover)),
        "t" => End::new(Cause::Game(Ending::Timeout), Some(!mover)),
        "p" => End::new(Cause::Interruption, None),
        // Shogi Playground means a declaration by this letter, and ShogiHome means a draw.
        "j" if may_declare() => End::new(Cause::Game(Ending::Declaration), Some(mover)),
        "j" => End::new(Cause::Impasse, None),
        _ => return None,
    })
}

/// The letter that means just this end, if there is one.
fn letter(end: &End, cursor: &Cursor) -> Option<&'static str> {
    let means = |letter: &&str| meaning(letter, &cursor.position).as_ref() == Some(end);
    ["r", "t", "p", "j"].into_iter().find(means).filter(|_| !cursor.seat().after_foul)
}

fn read_move(code: &str) -> Option<Move> {
    let square = |number: u32| Square::new((number % 9 + 1) as u8, (number / 9 + 1) as u8);
    let number = u32::from_str_radix(code, 36).ok().filter(|_| code.len() == 3)?;
    let (from, to, promote) = (number / 162, square(number / 2 % 81)?, number % 2 == 1);
    match from.checked_sub(FIRST_DROP) {
        Some(kind) => Move::drop(*DROPS.get(kind as usize)?, to).filter(|_| !promote),
        None => Some(Move::board(square(from)?, to, promote)),
    }
}

fn write_move(out: &mut String, mv: Move) {
    let number = |square: Square| u32::from(square.rank() * 9 + square.file() - 10);
    let from = match mv.view() {
        MoveView::Board { from, .. } => number(from),
        MoveView::Drop { kind, .. } => {
            FIRST_DROP + DROPS.iter().take_while(|&&known| known != kind).count() as u32
        }
    };
    let code = (from * 81 + number(mv.to())) * 2 + u32::from(mv.is_promotion());
    out.extend(
        [36 * 36, 36, 1].into_iter().filter_map(|unit| char::from_digit(code / unit % 36, 36)),
    );
}

/// Whether an end has no letter.
pub(super) fn loses_an_end(record: &Record) -> bool {
    let lost = |at: Cursor| matches!(at.step(), Step::End(end) if letter(end, &at).is_none());
    cursor::lines(record).flatten().any(lost)
}

/// Whether the moves must be counted from the start: ShogiHome places variations by that count.
pub(super) fn loses_the_move_number(record: &Record) -> bool {
    record.start().move_number() > 1 && record.nodes().any(|id| record.next_sibling(id).is_some())
}

pub(super) fn write(out: &mut String, record: &Record) {
    if record.rule_set != RuleSet::Standard {
        put!(out, "# {RULE_SET}: {}\n", record.rule_set.name());
    }
    let start = record.start();
    if !start.repeats(&Position::default()) {
        let sfen = start.to_string();
        let unnumbered = sfen.rsplit_once(' ').map_or("", |parts| parts.0);
        out.push_str(&unnumbered.replace('/', "_").replace(' ', ".").replace('+', "z"));
    }
    let played = if loses_the_move_number(record) { 0 } else { start.move_number() as usize - 1 };
    if record.children(NodeId::START).next().is_none() {
        put!(out, "~{played}..");
    }
    for line in cursor::lines(record) {
        let mut closed = false;
        for (index, cursor) in line.enumerate() {
            if index == 0 {
                put!(out, "~{}.", played + cursor.number - 1);
            }
            closed = !matches!(cursor.step(), Step::Move(_));
            match *cursor.step() {
                Step::Start => {}
                Step::Move(mv) => write_move(out, mv),
                Step::Foul(mv, _) => {
                    out.push_str(".i");
                    write_move(out, mv);
                    break;
                }
                Step::End(ref end) => {
                    // Without any letter, a variation that replaces the end would become the line.
                    let stand_in = if cursor.rival().is_some() { "p" } else { "" };
                    put!(out, ".{}", letter(end, &cursor).unwrap_or(stand_in));
                }
            }
        }
        out.extend((!closed).then_some('.'));
    }
    out.push('\n');
}
