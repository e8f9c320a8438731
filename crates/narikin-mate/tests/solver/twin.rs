//! The solver's slow twin: every line to a fixed depth, with no table, hands or estimates.

use narikin_core::{Move, Position, between};

fn checks(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    let moves = position.legal_moves().to_vec().into_iter();
    moves.filter(|&mv| position.gives_check(mv)).map(|mv| (mv, position.after_unchecked(mv)))
}

/// Whether the side to move mates within `length`. With `futile`, an interposition that the
/// checker can take and hand back costs nothing.
pub fn mates(position: &Position, length: i32, futile: bool) -> bool {
    length >= 1 && checks(position).any(|(_, next)| is_mated(&next, length - 1, futile))
}

pub fn is_mated(position: &Position, length: i32, futile: bool) -> bool {
    let king = position.king(position.turn()).unwrap();
    let checker = position.checkers().first().unwrap();
    position.legal_moves().iter().all(|&defence| {
        let next = position.after_unchecked(defence);
        let handed_back = |(capture, taken): (Move, Position)| {
            capture.from() == Some(checker) && capture.to() == defence.to() && {
                let (mut setup, defender) = (taken.to_setup(), position.turn());
                let kind = next.piece_at(defence.to()).unwrap().kind().unpromoted();
                let hand = setup.hands[defender];
                setup.hands[defender] = hand.with_count(kind, hand.count(kind) + 1);
                setup.hands[!defender] = position.hand(!defender);
                is_mated(&Position::new(&setup).unwrap(), length, futile)
            }
        };
        let interposes =
            defence.from() != Some(king) && between(king, checker).contains(defence.to());
        mates(&next, length - 1, futile) || futile && interposes && checks(&next).any(handed_back)
    })
}

/// The length of the shortest mate, if it is at most `limit`.
pub fn shortest(position: &Position, limit: i32, futile: bool) -> Option<usize> {
    (1..=limit).step_by(2).find(|&length| mates(position, length, futile)).map(|n| n as usize)
}

/// Whether the side to move is in brinkmate, given a judge of mates by checks. `None` if the
/// answer lies beyond `run` checks of his.
pub fn is_brinkmate(
    position: &Position,
    run: u32,
    mated: &dyn Fn(&Position) -> bool,
) -> Option<bool> {
    let quiet = |position: &Position| {
        let after = |&mv: &Move| position.after_unchecked(mv);
        Vec::from_iter(position.legal_moves().iter().map(after).filter(|next| !next.in_check()))
    };
    if !position.passed().is_some_and(|passed| mated(&passed)) || !quiet(position).iter().all(mated)
    {
        return Some(false);
    }
    let mut all = Some(true);
    for (_, checked) in checks(position).filter(|(_, checked)| !mated(checked)) {
        let again = |next: &Position| is_brinkmate(next, run.checked_sub(1)?, mated);
        let answers = Vec::from_iter(quiet(&checked).iter().map(again));
        if answers.iter().all(|&answer| answer == Some(false)) {
            return Some(false);
        } else if !answers.contains(&Some(true)) {
            all = None;
        }
    }
    all
}
