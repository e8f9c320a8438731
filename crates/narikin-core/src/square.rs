//! The 81 squares.

use std::fmt;
use std::str::FromStr;

use crate::Color;

/// A square, written as in USI: `7f` is file 7, rank 6.
///
/// Seen by Black, files run from 9 on the left to 1 on the right, and ranks from 1 at the far
/// side to 9 at the near side.
///
/// ```
/// use narikin_core::Square;
///
/// let square: Square = "7f".parse()?;
/// assert_eq!((square.file(), square.rank()), (7, 6));
/// # Ok::<(), narikin_core::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square on this file and rank, if both are from 1 to 9.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        match (file, rank) {
            (1..=9, 1..=9) => Some(Square((file - 1) * 9 + rank - 1)),
            _ => None,
        }
    }

    /// Every square, in the order of [`index`](Self::index).
    pub fn all() -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        (0..81).map(Square)
    }

    /// `index` must be below 81.
    #[inline(always)]
    pub(crate) const fn from_index(index: u32) -> Square {
        debug_assert!(index < 81);
        Square(index as u8)
    }

    /// A number below 81, for tables: `9 * (file - 1) + (rank - 1)`.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The file (筋), from 1 to 9.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The rank (段), from 1 to 9.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The same square counted from `color`'s seat, where that side's far rank is rank 1.
    #[inline(always)]
    pub const fn seen_by(self, color: Color) -> Square {
        match color {
            Color::Black => self,
            Color::White => Square(80 - self.0),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), char::from(b'a' + self.rank() - 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a square such as `7f`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a square such as 7f")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match *text.as_bytes() {
            [file, rank] => Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(b'a' - 1)),
            _ => None,
        }
        .ok_or(ParseSquareError)
    }
}
