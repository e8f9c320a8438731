//! Counting pieces as a beginner is taught to. The engine is not asked, so that a lesson's answers
//! stay the same whatever its network thinks.

use narikin_core::{PieceKind, Position};

use super::LEARNER;

/// More than all the pieces together.
const MATE: i32 = 1000;

/// In pawns. A promoted piece counts as what its captor would hold.
fn value(kind: PieceKind) -> i32 {
    match kind.unpromoted() {
        PieceKind::Pawn => 1,
        PieceKind::Lance => 3,
        PieceKind::Knight => 4,
        PieceKind::Silver => 5,
        PieceKind::Gold => 6,
        PieceKind::Bishop => 8,
        PieceKind::Rook => 10,
        _ => 0,
    }
}

/// What the learner has, on the board and in hand.
pub fn wealth(position: &Position) -> i32 {
    let on_board = position.occupied_by(LEARNER).into_iter().filter_map(|at| position.piece_at(at));
    let in_hand = position.hand(LEARNER).iter().map(|(kind, count)| value(kind) * i32::from(count));
    on_board.map(|piece| value(piece.kind())).chain(in_hand).sum()
}

/// The same, once each side has made the captures that pay.
pub fn settled_wealth(position: &Position) -> i32 {
    let spoils = spoils(position, -MATE, MATE);
    wealth(position) + if position.turn() == LEARNER { spoils } else { -spoils }
}

/// What the side to move wins by captures alone, if either side may stop. Alpha-beta.
fn spoils(position: &Position, alpha: i32, beta: i32) -> i32 {
    if position.is_checkmate() {
        return -MATE;
    }
    let mut best = 0;
    for &mv in &position.legal_moves() {
        if best >= beta {
            break;
        }
        let Some(taken) = position.piece_at(mv.to()).map(|it| value(it.kind())) else { continue };
        let mut next = position.clone();
        next.play_unchecked(mv);
        best = best.max(taken - spoils(&next, taken - beta, taken - alpha.max(best)));
    }
    best
}
