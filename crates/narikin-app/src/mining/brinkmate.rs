//! One-move brinkmate problems (一手必至), stripped as mate problems are.

use narikin_core::{Color, Move, PieceKind, Position, Square};
use narikin_mate::{Goal, Limits, Solver, Verdict};

use super::race::mates_at_a_glance;
use super::shape::{self, Spare};
use crate::puzzles::{Problem, Theme};

/// Nodes for a first brinkmate move, for trying it without a piece, and for settling all moves.
const GLANCE: u64 = 4_000;
const RETRY: u64 = 6_000;
const PROOF: u64 = 100_000;
/// A king with more room than this is seldom caught.
const HOME: u8 = 3;
const MOST_FLIGHTS: usize = 2;
const MOST_ON_BOARD: usize = 14;
const MOST_ANSWERS: usize = 2;
/// No defence may need a longer mate than this.
const LONGEST: usize = 9;

fn limit(nodes: u64) -> Limits {
    Limits::default().nodes(nodes)
}

/// The problem that is left of a game's position, if it has a brinkmate and no mate.
pub fn problem(solver: &mut Solver, game: &Position) -> Option<Problem> {
    let mut position = shape::cropped(&shape::as_problem(game)?)?;
    let king = position.king(Color::White)?;
    let flights =
        position.passed()?.legal_moves().iter().filter(|it| it.from() == Some(king)).count();
    (king.rank() <= HOME && flights <= MOST_FLIGHTS).then_some(())?;
    // An attacker who can mate is a piece or two too rich.
    for spare in shape::in_hand(&position) {
        if !mates_at_a_glance(solver, &position) {
            break;
        }
        position = shape::without(&position, &[spare])?;
    }
    if mates_at_a_glance(solver, &position) {
        return None;
    }
    let key = *solver.brinkmate_moves(&position, 1, &limit(GLANCE)).proved().first()?;
    let on_board = |color| shape::on_board(&position, color).into_iter().map(Spare::Board);
    let spares = shape::in_hand(&position).into_iter().chain(on_board(Color::Black));
    for spare in Vec::from_iter(spares.chain(on_board(Color::White))) {
        let is_needless = |lighter: &Position| {
            let after = lighter.after(key).ok().filter(|after| !after.in_check());
            !mates_at_a_glance(solver, lighter)
                && after.is_some_and(|it| {
                    solver.brinkmate(&it, &limit(RETRY)).verdict() == Verdict::Mate
                })
        };
        position = shape::without(&position, &[spare]).filter(is_needless).unwrap_or(position);
    }
    examine(solver, shape::upright(&position)?)
}

fn examine(solver: &mut Solver, position: Position) -> Option<Problem> {
    let has_no_mate =
        solver.solve(&position, Goal::Quick, &limit(PROOF)).verdict() == Verdict::NoMate;
    if !has_no_mate || position.occupied().len() > MOST_ON_BOARD {
        return None;
    }
    let found = solver.brinkmate_moves(&position, MOST_ANSWERS + 1, &limit(PROOF));
    let (&key, equals) = found.proved().split_first()?;
    if !found.unsettled().is_empty() || equals.len() >= MOST_ANSWERS {
        return None;
    }
    let after = position.after_unchecked(key);
    let sequel = best_defence(solver, &after, key.to())?;
    let is_given = sequel[0].to() == key.to() && position.piece_at(key.to()).is_none();
    let threats = solver.threatening_moves(&position, 16, &limit(GLANCE)).proved().len() as u32;
    let grade = 650 + 70 * sequel.len() as u32 + 150 * u32::from(is_given);
    let grade = grade + 15 * (threats + position.occupied().len() as u32);
    let themes = [Theme::Brinkmate].into_iter().chain(is_given.then_some(Theme::Sacrifice));
    let problem = Problem::new(position, [vec![key], sequel].concat(), grade, themes.collect());
    Some(Problem { equals: equals.to_vec(), ..problem })
}

/// The defence that a person would try, and the mate after it: taking the piece just played, or
/// else whatever lasts longest among the moves that end near the king.
fn best_defence(solver: &mut Solver, position: &Position, played: Square) -> Option<Vec<Move>> {
    let mut tries = position.legal_moves().to_vec();
    tries.retain(|mv| mv.to() == played || shape::distance(position, mv.to()) <= 1);
    let mut lines = Vec::new();
    for mv in tries {
        let mate = solver.solve(&position.after_unchecked(mv), Goal::Composer, &limit(RETRY));
        let is_fair = mate.verdict() == Verdict::Mate && mate.moves().len() <= LONGEST;
        lines.push(is_fair.then(|| [&[mv], mate.moves()].concat())?);
    }
    lines.into_iter().max_by_key(|line| (line[0].to() == played, line.len()))
}

/// The same text for problems with one idea: the attacker's pieces after the answer, as seen from
/// the king, in a mirror too.
pub fn idea(problem: &Problem) -> String {
    let after = problem.position.after_unchecked(problem.solution[0]);
    let king = after.king(Color::White).map_or((0, 0), |at| (at.file() as i8, at.rank() as i8));
    let [one, other] = [1, -1].map(|side: i8| {
        let placed = |at: Square| {
            let kind = after.piece_at(at).map(|piece| match piece.kind() {
                PieceKind::Horse | PieceKind::Dragon => piece.kind(),
                kind if kind.is_promoted() => PieceKind::Gold,
                kind => kind,
            });
            let (across, down) = (side * (at.file() as i8 - king.0), at.rank() as i8 - king.1);
            format!("{kind:?}{},{}", across.clamp(-3, 3), down.clamp(-3, 3))
        };
        let mut parts = Vec::from_iter(after.occupied_by(Color::Black).into_iter().map(placed));
        parts.sort();
        parts.concat() + &placed(problem.solution[0].to())
    });
    one.min(other)
}
