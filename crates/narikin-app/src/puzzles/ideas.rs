//! The sentence that names a solution's idea. Each is worded from the moves that were played.

use narikin_core::{Move, PieceKind, Position, Square, attacks};

use super::theme::{Theme, defensive_idea, mating_ideas, positions};
use crate::locale::Lang;
use crate::locale::shogi::{self, capitalized};

/// "the gold".
fn the(lang: Lang, position: &Position, square: Square) -> String {
    position.piece_at(square).map(|piece| shogi::the(lang, piece.kind())).unwrap_or_default()
}

/// "the gold on 52".
fn placed(lang: Lang, position: &Position, at: Square) -> String {
    t!(lang, "puzzle-placed", piece = the(lang, position, at), square = shogi::square(lang, at))
}

/// For a line of checks that ends in mate.
pub fn of_mate(lang: Lang, start: &Position, line: &[Move]) -> String {
    let (positions, last) = (positions(start, line), line.len() - 1);
    let (name, ply) = match mating_ideas(line, &positions).first() {
        Some(&(theme, ply)) => (theme.name(), ply),
        None => {
            let end = &positions[line.len()];
            let king = end.king(end.turn()).and_then(|at| Some((end.piece_at(at)?, at)));
            let reach = king.map(|(king, at)| attacks(king, at, end.occupied()));
            (
                if reach.is_some_and(|it| it.contains(line[last].to())) { "close" } else { "far" },
                last,
            )
        }
    };
    let (after, to) = (&positions[ply + 1], line[ply].to());
    let (piece, square) = (the(lang, after, to), shogi::square(lang, to));
    capitalized(&t!(lang, &format!("puzzle-idea-{name}"), piece = piece, square = square))
}

/// For a move that is proved to stop a mate.
pub fn of_defence(lang: Lang, start: &Position, mv: Move) -> String {
    let (mover, taken) =
        (placed(lang, &start.after_unchecked(mv), mv.to()), placed(lang, start, mv.to()));
    let name = match defensive_idea(start, mv) {
        Theme::Guard if mv.from() == start.king(start.turn()) => "early-escape",
        idea => idea.name(),
    };
    t!(lang, &format!("puzzle-idea-{name}"), mover = mover, taken = taken)
}

/// For a line that wins material. The `subjects` are the opponent's pieces at the start.
pub fn of_material(
    lang: Lang,
    start: &Position,
    line: &[Move],
    idea: Theme,
    subjects: &[Square],
) -> String {
    let subject = |nth: usize| subjects.get(nth).map(|&at| placed(lang, start, at));
    let (one, other) = (subject(0).unwrap_or_default(), subject(1).unwrap_or_default());
    let positions = positions(start, line);
    t!(
        lang,
        &format!("puzzle-idea-{}", idea.name()),
        piece = the(lang, &positions[1], line[0].to()),
        one = one,
        other = other,
        trade = trade(lang, line, &positions),
    )
}

/// "a rook and a pawn for a silver".
fn trade(lang: Lang, line: &[Move], positions: &[Position]) -> String {
    let balance = |kind: PieceKind| -> i32 {
        let taken = line.iter().zip(positions).map(|(mv, before)| before.piece_at(mv.to()));
        let signs = taken.zip([1, -1].into_iter().cycle());
        signs
            .filter(|(it, _)| it.is_some_and(|it| it.kind().unpromoted() == kind))
            .map(|it| it.1)
            .sum()
    };
    let [won, given] = [1, -1].map(|sign| {
        let counts = PieceKind::IN_HAND.into_iter().map(|kind| (kind, sign * balance(kind)));
        let some = |(kind, count): (PieceKind, i32)| {
            (count > 0).then(|| t!(lang, &format!("review-some-{}", kind.name()), count = count))
        };
        let mut items = Vec::from_iter(counts.filter_map(some));
        let last = items.pop().unwrap_or_default();
        let rest = items.join(if lang == Lang::Japanese { "、" } else { ", " });
        if items.is_empty() { last } else { t!(lang, "review-and", rest = rest, last = last) }
    });
    if given.is_empty() { won } else { t!(lang, "review-trade", won = won, given = given) }
}
