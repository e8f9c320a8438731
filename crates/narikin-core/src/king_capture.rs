//! The king-capture rules, as a thin layer over the standard ones. None of it is on a hot path.

use crate::attacks::attacks;
use crate::refusal::Fault;
use crate::{Move, MoveList, MoveView, PieceKind, Position, Reason, Refusal};

/// Whether the side to move is mated, and cannot save itself by taking the other king.
pub(crate) fn is_checkmate(position: &Position) -> bool {
    position.is_checkmate() && position.exposed_king().is_none()
}

/// Like `Position::check`, but the mover's king may be left under attack.
pub(crate) fn check(position: &Position, mv: Move) -> Result<(), Refusal> {
    if is_checkmate(position) {
        return Err(Refusal::game_over(mv));
    }
    find_fault(position, mv).map_err(|fault| Refusal::new(position, mv, fault))
}

fn find_fault(position: &Position, mv: Move) -> Result<(), Fault> {
    position.check_placement(mv)?;
    position.check_promotion(mv)?;
    if let MoveView::Drop { kind: PieceKind::Pawn, to } = mv.view() {
        let mut next = position.clone();
        next.force(mv);
        if next.checkers().contains(to) && is_checkmate(&next) {
            return Err((Reason::PawnDropMate, next.pieces(next.turn(), PieceKind::King)));
        }
    }
    Ok(())
}

pub(crate) fn legal_moves(position: &Position) -> MoveList {
    if is_checkmate(position) {
        return MoveList::new();
    }
    let (us, occupied) = (position.turn(), position.occupied());
    let pieces = position
        .occupied_by(us)
        .into_iter()
        .filter_map(|from| Some((from, position.piece_at(from)?)));
    let board_moves = pieces.flat_map(|(from, piece)| {
        let targets = attacks(piece, from, occupied).into_iter();
        targets.flat_map(move |to| [false, true].map(|promote| Move::board(from, to, promote)))
    });
    let hand = position.hand(us).iter();
    let drops = hand
        .flat_map(|(kind, _)| (!occupied).into_iter().filter_map(move |to| Move::drop(kind, to)));
    let mut list = MoveList::new();
    board_moves
        .chain(drops)
        .filter(|&mv| find_fault(position, mv).is_ok())
        .for_each(|mv| list.push(mv));
    list
}
