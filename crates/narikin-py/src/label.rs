//! Moves as dlshogi's networks number them: from the seat of the side to move.

use narikin_core::{Color, Move, MoveView};

/// Ten directions, the same with promotion, and seven drops, for each destination.
pub const LABELS: usize = 27 * 81;

/// The move must be one that a piece can make.
pub fn label(mv: Move, us: Color) -> usize {
    let to = mv.to().seen_by(us);
    let way = match mv.view() {
        MoveView::Drop { kind, .. } => 20 + kind.index(),
        MoveView::Board { from, promote, .. } => {
            let from = from.seen_by(us);
            let left = to.file().cast_signed() - from.file().cast_signed();
            let forward = from.rank().cast_signed() - to.rank().cast_signed();
            let direction = match (left, forward) {
                (1, 2) => 8,
                (-1, 2) => 9,
                (0, 1..) => 0,
                (1.., 1..) => 1,
                (..0, 1..) => 2,
                (1.., 0) => 3,
                (..0, 0) => 4,
                (0, ..=0) => 5,
                (1.., ..0) => 6,
                (..0, ..0) => 7,
            };
            direction + 10 * usize::from(promote)
        }
    };
    81 * way + to.index()
}
