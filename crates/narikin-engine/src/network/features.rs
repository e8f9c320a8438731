//! The network's inputs: what one side sees, turned so that it plays Black with its king on the right.
//!
//! A piece on the board is two inputs: what stands on which square, and what stands where from
//! this side's king. The second is shared by every king position, so that little data teaches
//! what a gold beside the king is worth. A piece in hand is one input: "at least so many".

use narikin_core::{Color, Piece, PieceKind, Square};

const PLACED: usize = 2 * 14 * 81;
/// Pawns to golds, by `PieceKind::index`: where each kind's run of inputs starts.
const HELD_START: [usize; 7] = [0, 18, 22, 26, 30, 32, 34];
const HELD: usize = 2 * 38;
/// The king stands on files 1 to 5, so a piece is at most 4 files to one side and 8 to the other.
const OFFSETS: usize = 13 * 17;
pub const INPUTS: usize = PLACED + HELD + 2 * ROLES * OFFSETS;

/// Kinds that move alike: promoted pawns, lances, knights and silvers count as golds.
pub const ROLES: usize = 10;

#[inline(always)]
pub fn role(kind: PieceKind) -> usize {
    [0, 1, 2, 3, 4, 5, 6, 7, 6, 6, 6, 6, 8, 9][kind.index()]
}

/// One side's way of looking at the board.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    color: Color,
    mirrored: bool,
    /// The king's file and rank in this view, from 0.
    king: (usize, usize),
}

impl Viewpoint {
    /// A side with no king looks from where a king starts.
    #[inline(always)]
    pub fn new(color: Color, king: Option<Square>) -> Viewpoint {
        let (file, rank) = king
            .map(|king| king.seen_by(color))
            .map_or((4, 8), |king| (king.index() / 9, king.index() % 9));
        Viewpoint { color, mirrored: file > 4, king: (file.min(8 - file), rank) }
    }

    /// A number below 162 that tells viewpoints apart.
    #[inline(always)]
    pub fn index(self) -> usize {
        let file = if self.mirrored { 8 - self.king.0 } else { self.king.0 };
        self.color as usize * 81 + file * 9 + self.king.1
    }

    #[inline(always)]
    pub fn placed(self, piece: Piece, square: Square) -> [usize; 2] {
        let seen = square.seen_by(self.color).index();
        let (file, rank) = (if self.mirrored { 8 - seen / 9 } else { seen / 9 }, seen % 9);
        let theirs = usize::from(piece.color() != self.color);
        let offset = (file + 4 - self.king.0) * 17 + rank + 8 - self.king.1;
        [
            (theirs * 14 + piece.kind().index()) * 81 + file * 9 + rank,
            PLACED + HELD + (theirs * ROLES + role(piece.kind())) * OFFSETS + offset,
        ]
    }

    /// The `nth` piece of this kind in `owner`'s hand, from 0.
    #[inline(always)]
    pub fn held(self, owner: Color, kind: PieceKind, nth: u8) -> usize {
        PLACED
            + usize::from(owner != self.color) * HELD / 2
            + HELD_START[kind.index()]
            + usize::from(nth)
    }
}
