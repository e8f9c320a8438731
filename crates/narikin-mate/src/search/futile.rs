//! Futile interpositions (mudaai, 無駄合).
//!
//! When the checking piece takes an interposed piece with check, the attacker may hand the piece
//! back to the defender, and then neither move counts. Handing it back only helps the defender, so
//! every mate counted this way is a real one; and the checker comes nearer each time, so it ends.

use std::collections::HashMap;

use narikin_core::{Move, Position, Square, between};

use crate::proof::checks;

/// The square on which this answer to a check interposes, if it does.
#[inline(always)]
pub fn interposition(position: &Position, evasion: Move) -> Option<Square> {
    let by_king = evasion.from() == position.king(position.turn());
    (!by_king && position.piece_at(evasion.to()).is_none()).then(|| evasion.to())
}

/// Whether a check is the blocked checker's capture of the piece interposed on `square`.
pub fn takes_back(position: &Position, check: Move, square: Square) -> bool {
    let line = check.from().zip(position.king(!position.turn()));
    check.to() == square && line.is_some_and(|(from, king)| between(from, king).contains(square))
}

/// The position after a capture, with the captured piece in its owner's hand.
#[inline(never)]
pub fn handed_back(position: &Position, capture: Move) -> Position {
    let mut next = position.clone();
    next.play_unchecked(capture);
    let (mut setup, defender) = (next.to_setup(), next.turn());
    setup.hands[!defender] = position.hand(!defender);
    if let Some(piece) = position.piece_at(capture.to()) {
        let (hand, kind) = (setup.hands[defender], piece.kind().unpromoted());
        setup.hands[defender] = hand.with_count(kind, hand.count(kind) + 1);
    }
    Position::composed(&setup).expect("moving a piece between hands keeps a position possible")
}

/// Whether the side to move is checkmated, or has nothing but futile interpositions.
pub fn is_mate(position: &Position) -> bool {
    fn visit(position: &Position, known: &mut HashMap<Position, bool>) -> bool {
        let is_futile = |evasion: Move| {
            let Some(square) = interposition(position, evasion) else { return false };
            let next = position.after_unchecked(evasion);
            let mut captures =
                checks(&next).into_iter().filter(|&mv| takes_back(&next, mv, square));
            captures.any(|capture| {
                let taken = handed_back(&next, capture);
                known.get(&taken).copied().unwrap_or_else(|| {
                    let mate = visit(&taken, known);
                    known.insert(taken, mate);
                    mate
                })
            })
        };
        position.legal_moves().iter().copied().all(is_futile)
    }
    position.in_check() && visit(position, &mut HashMap::new())
}

/// Whether any of these checks leaves the defender nothing but interpositions, and at least one.
pub fn may_mate_in_one(position: &Position, checks: &[Move]) -> bool {
    let Some(king) = position.king(!position.turn()) else { return false };
    let far = |square| !between(square, king).is_empty();
    // A contact check by a drop uncovers nothing.
    let from_afar = |mv: &&Move| far(mv.to()) || mv.from().is_some();
    checks.iter().filter(from_afar).any(|&check| {
        let next = position.after_unchecked(check);
        next.checkers().first().is_some_and(far)
            && next.legal_moves().iter().all(|&mv| interposition(&next, mv).is_some())
    })
}
