//! Sets of squares as 81 bits, file by file, so that a step forward is a shift by one.

use std::fmt;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use crate::{Color, PieceKind, Square};

/// A set of squares (a bitboard). `a - b` is the squares of `a` that are not in `b`.
///
/// ```
/// use narikin_core::{Color, PieceKind, Position, SquareSet};
///
/// let pawns = Position::default().pieces(Color::White, PieceKind::Pawn);
/// assert_eq!((pawns & SquareSet::promotion_zone(Color::Black)).len(), 9);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) u128);

const RANK_1: u128 = ((1 << 81) - 1) / 0x1ff;

impl SquareSet {
    /// No square.
    pub const EMPTY: SquareSet = SquareSet(0);
    /// All 81 squares.
    pub const ALL: SquareSet = SquareSet((1 << 81) - 1);

    /// The three ranks farthest from `color` (敵陣).
    #[inline(always)]
    pub const fn promotion_zone(color: Color) -> SquareSet {
        Self::far_ranks(color, 3)
    }

    /// The squares from which this piece could never move (行き所のない駒), and so may not stand on.
    #[inline(always)]
    pub const fn dead_ends(color: Color, kind: PieceKind) -> SquareSet {
        match kind {
            PieceKind::Pawn | PieceKind::Lance => Self::far_ranks(color, 1),
            PieceKind::Knight => Self::far_ranks(color, 2),
            _ => Self::EMPTY,
        }
    }

    #[inline(always)]
    const fn far_ranks(color: Color, count: u32) -> SquareSet {
        let ranks = RANK_1 * ((1 << count) - 1);
        SquareSet(match color {
            Color::Black => ranks,
            Color::White => ranks << (9 - count),
        })
    }

    /// For `narikin-engine` alone, as are the other hidden items: a bit at each square's index.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn to_bits(self) -> u128 {
        self.0
    }

    /// Whether the set has no square.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares the set has.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has this square.
    #[inline(always)]
    pub fn contains(self, square: Square) -> bool {
        self.intersects(square.into())
    }

    /// Whether the two sets share a square.
    #[inline(always)]
    pub const fn intersects(self, other: SquareSet) -> bool {
        self.0 & other.0 != 0
    }

    /// The square with the lowest index.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::from_index(self.0.trailing_zeros())) }
    }

    #[inline(always)]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Each square `steps` ranks ahead for `color`, if that is on the board.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn advanced(self, color: Color, steps: u32) -> SquareSet {
        let staying = self.0 & !Self::far_ranks(color, steps).0;
        SquareSet(match color {
            Color::Black => staying >> steps,
            Color::White => staying << steps,
        })
    }

    /// Each square a file to one side, and each a file to the other.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn flanks(self) -> [SquareSet; 2] {
        [SquareSet(self.0 << 9 & Self::ALL.0), SquareSet(self.0 >> 9)]
    }

    /// The whole of every file on which the set has no square.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn free_files(self) -> SquareSet {
        // Subtracting a file's lower squares borrows its top bit, and nothing from the next file.
        let tops = RANK_1 << 8;
        let free = (tops - (self.0 & !tops)) & tops & !self.0;
        SquareSet(free | (free - (free >> 8)))
    }
}

impl From<Square> for SquareSet {
    #[inline(always)]
    fn from(square: Square) -> SquareSet {
        // A load is quicker than a 128-bit shift by a variable.
        static SINGLE: [u128; 81] = {
            let mut sets = [1; 81];
            let mut index = 1;
            while index < 81 {
                sets[index] = sets[index - 1] << 1;
                index += 1;
            }
            sets
        };
        SquareSet(SINGLE[square.index()])
    }
}

macro_rules! operator {
    ($trait:ident $method:ident $assign_trait:ident $assign_method:ident |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for SquareSet {
            type Output = SquareSet;

            #[inline(always)]
            fn $method(self, other: SquareSet) -> SquareSet {
                let ($a, $b) = (self.0, other.0);
                SquareSet($bits)
            }
        }

        impl $assign_trait for SquareSet {
            #[inline(always)]
            fn $assign_method(&mut self, other: SquareSet) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
operator!(BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
operator!(BitXor bitxor BitXorAssign bitxor_assign |a, b| a ^ b);
operator!(Sub sub SubAssign sub_assign |a, b| a & !b);

impl Not for SquareSet {
    type Output = SquareSet;

    #[inline(always)]
    fn not(self) -> SquareSet {
        SquareSet::ALL ^ self
    }
}

/// The squares of a [`SquareSet`], by rising index.
#[derive(Clone, Debug)]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        squares.into_iter().fold(SquareSet::EMPTY, |set, square| set | square.into())
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
