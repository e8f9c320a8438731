//! Mate in one: cheap tests discard most checks, and the rest are played.

use super::checks::OnlyChecks;
use super::{MoveList, legal};
use crate::attacks::{Gait, between, reach};
use crate::{Move, MoveView, PieceKind, Position, Square, SquareSet};

tuned! {
    pub(super) fn mate_in_one(position: &Position) -> Option<Move> {
        let us = position.turn();
        let king = position.king(!us)?;
        let mut list = MoveList::new();
        let mut checks = OnlyChecks::new(position, king, list.writer());
        legal::generate(position, SquareSet::ALL, true, &mut checks);
        checks.sink.finish();
        if list.is_empty() {
            return None;
        }
        let steps = reach(us, Gait::King, king) - position.occupied_by(!us);
        let flights = position.flights(!us, king, steps, position.occupied());
        for &check in &list {
            if !has_plain_answer(position, king, flights, check) {
                let mut next = position.clone();
                next.play_unchecked(check);
                if next.count_legal_moves() == 0 {
                    return Some(check);
                }
            }
        }
        None
    }
}

/// Whether the defender surely escapes. `flights` are where the king could go before the check.
#[inline(always)]
fn has_plain_answer(position: &Position, king: Square, flights: SquareSet, check: Move) -> bool {
    let (us, to) = (position.turn(), check.to());
    let mut occupied = position.occupied() | to.into();
    let gait = match check.view() {
        MoveView::Drop { kind, .. } => Gait::of(kind),
        MoveView::Board { from, promote, .. } => {
            let Some(piece) = position.piece_at(from) else { return false };
            // A slider behind the piece may add a check, a pin or a guard once it leaves.
            for slider in position.sliders() & position.occupied_by(us) {
                let line = reach(us, position.gait_at(slider), slider);
                if line.contains(from) && line.intersects(flights | king.into()) {
                    return false;
                }
            }
            occupied ^= from.into();
            Gait::of_piece(piece.promoted_if(promote))
        }
    };
    if !(flights - reach(us, gait, to)).is_empty() {
        return true;
    }
    let hand = position.hand(!us);
    let drops_anywhere = [PieceKind::Silver, PieceKind::Gold, PieceKind::Bishop, PieceKind::Rook];
    if !between(king, to).is_empty() && drops_anywhere.into_iter().any(|kind| hand.has(kind)) {
        return true;
    }
    // A piece off the king's lines cannot be pinned.
    let lines = reach(us, Gait::Rook, king) | reach(us, Gait::Bishop, king) | king.into();
    !(position.attackers(!us, to, occupied) - lines).is_empty()
}
