//! The inputs for where pieces are: what one side sees, turned so that it plays Black with its
//! king on the right.
//!
//! A piece on the board is two inputs: what stands on which square, and what stands where from
//! this side's king. The second is shared by every king position, so that little data teaches
//! what a gold beside the king is worth. A piece in hand is one input: "at least so many".

use narikin_core::{Color, Piece, PieceKind, Square, SquareSet};

const PLACED: usize = 2 * 14 * 81;
/// Pawns to golds, by `PieceKind::index`: where each kind's run of inputs starts.
const HELD_START: [usize; 7] = [0, 18, 22, 26, 30, 32, 34];
const HELD: usize = 2 * 38;
/// The king stands on files 1 to 5, so a piece is at most 4 files to one side and 8 to the other.
const OFFSETS: usize = 13 * 17;
/// How many such inputs there are.
pub const PLACEMENTS: usize = PLACED + HELD + 2 * ROLES * OFFSETS;

/// Kinds that move alike: promoted pawns, lances, knights and silvers count as golds.
pub const ROLES: usize = 10;

#[inline(always)]
pub fn role(kind: PieceKind) -> usize {
    const ROLE: [u8; 14] = [0, 1, 2, 3, 4, 5, 6, 7, 6, 6, 6, 6, 8, 9];
    ROLE[kind.index()].into()
}

/// By side, by whether the view is mirrored, and by square: that square's file and rank in the view.
static PLACES: [[[(u8, u8); 81]; 2]; 2] = {
    let mut places = [[[(0, 0); 81]; 2]; 2];
    let mut index = 0;
    while index < 81 {
        let (file, rank) = (index as u8 / 9, index as u8 % 9);
        places[0][0][index] = (file, rank);
        places[0][1][index] = (8 - file, rank);
        places[1][0][index] = (8 - file, 8 - rank);
        places[1][1][index] = (file, 8 - rank);
        index += 1;
    }
    places
};

/// One side's way of looking at the board.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    color: Color,
    places: &'static [(u8, u8); 81],
    king: usize,
    /// Among the offsets from the king, that of this view's first square.
    corner: usize,
}

impl Viewpoint {
    /// How many values `index` has.
    pub const COUNT: usize = 2 * 81;

    /// A side with no king looks from where a king starts.
    #[inline(always)]
    pub fn new(color: Color, king: Option<Square>) -> Viewpoint {
        let king = king.map_or([44, 36][color], Square::index);
        let places = &PLACES[color][usize::from(PLACES[color][0][king].0 > 4)];
        let (file, rank) = places[king];
        Viewpoint { color, places, king, corner: usize::from((4 - file) * 17 + 8 - rank) }
    }

    /// A number that tells viewpoints apart.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.color as usize * 81 + self.king
    }

    /// The file and rank, from 0 to 4, of a square within two steps of the king.
    #[inline(always)]
    pub fn seen_from_king(self, near: Square) -> (usize, usize) {
        let ((file, rank), king) = (self.places[near.index()], self.places[self.king]);
        ((file + 2 - king.0).into(), (rank + 2 - king.1).into())
    }

    /// Some of the king's neighbours, as eight bits.
    #[inline(always)]
    pub fn neighbours(self, squares: SquareSet) -> usize {
        // Three bits for each of three files, nine bits apart.
        let mut bits = (squares.to_bits() << 10 >> self.king) as u32;
        if self.color == Color::White {
            bits = bits.reverse_bits() >> 11;
        }
        let is_mirrored = (self.places[0].0 == 0) != (self.color == Color::Black);
        let (right, left) = if is_mirrored { (bits >> 18, bits) } else { (bits, bits >> 18) };
        ((right & 7) | (bits >> 9 & 1) << 3 | (bits >> 11 & 1) << 4 | (left & 7) << 5) as usize
    }

    #[inline(always)]
    pub fn placed(self, piece: Piece, square: Square) -> [usize; 2] {
        let (file, rank) = self.places[square.index()];
        let (file, rank) = (usize::from(file), usize::from(rank));
        let theirs = usize::from(piece.color() != self.color);
        let offset = self.corner + file * 17 + rank;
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
