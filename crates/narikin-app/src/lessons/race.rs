//! What the mate solver proves of a lesson's position. The positions are small, so it is asked on the
//! spot, and the tests show that its limit is never what decides.

use narikin_core::{Move, Position};
use narikin_mate::{Brinkmate, Goal, Limits, Solver, Verdict};

const NODES: u64 = 500_000;

fn ask<T>(question: impl FnOnce(&mut Solver, &Limits) -> T) -> T {
    question(&mut Solver::new(4), &Limits::default().nodes(NODES))
}

/// The shortest mate by checks for the side to move.
pub fn mate(position: &Position) -> Option<Vec<Move>> {
    let answer = ask(|solver, limits| solver.solve(position, Goal::Composer, limits));
    debug_assert_ne!(answer.verdict(), Verdict::Unknown, "{position}");
    (answer.verdict() == Verdict::Mate).then(|| answer.moves().to_vec())
}

/// Whether the side to move would be mated if it passed.
pub fn is_threatened(position: &Position) -> bool {
    position.passed().is_some_and(|passed| mate(&passed).is_some())
}

/// Whether the side to move is threatened with mate and has no defence, or else its defence.
pub fn brinkmate(position: &Position) -> Brinkmate {
    let answer = ask(|solver, limits| solver.brinkmate(position, limits));
    debug_assert_ne!(answer.verdict(), Verdict::Unknown, "{position}");
    answer
}

pub fn is_brinkmate(position: &Position) -> bool {
    brinkmate(position).verdict() == Verdict::Mate
}

/// The answer with which the side to move, in check, escapes mate.
pub fn escape(position: &Position) -> Option<Move> {
    let answer = ask(|solver, limits| solver.defend(position, Goal::Quick, limits));
    answer.moves().first().copied().filter(|_| answer.verdict() == Verdict::NoMate)
}

/// An answer to a check that leaves the checker as badly off: threatened with mate, or in check.
pub fn renewal(position: &Position) -> Option<Move> {
    let renews = |then: Position| then.in_check() || is_threatened(&then);
    let replies = position.in_check().then(|| position.legal_moves())?;
    replies.iter().copied().find(|&reply| renews(position.after_unchecked(reply)))
}
