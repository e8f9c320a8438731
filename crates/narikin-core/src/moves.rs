//! A move, and its USI text.

use std::fmt;
use std::str::FromStr;

use crate::{PieceKind, Square};

/// A board move or a drop, in 16 bits. It need not be legal anywhere.
///
/// It reads and displays as in USI: `7g7f`, `8h2b+`, `P*5e`.
///
/// ```
/// use narikin_core::{Move, MoveView, PieceKind};
///
/// let drop: Move = "P*5e".parse()?;
/// assert!(matches!(drop.view(), MoveView::Drop { kind: PieceKind::Pawn, .. }));
/// assert_eq!(drop.to().to_string(), "5e");
/// # Ok::<(), narikin_core::ParseMoveError>(())
/// ```
// Bits 0 to 6: the destination. Bits 7 to 13: the origin, or 81 plus the kind dropped.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Move(pub(crate) u16);

/// A [`Move`] taken apart, for matching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveView {
    /// A piece goes from one square to another.
    Board {
        /// Where it stands.
        from: Square,
        /// Where it goes.
        to: Square,
        /// Whether it promotes (成る).
        promote: bool,
    },
    /// A piece from the hand is put on the board (打つ).
    Drop {
        /// What is dropped.
        kind: PieceKind,
        /// Where.
        to: Square,
    },
}

pub(crate) const ORIGIN_SHIFT: u32 = 7;
pub(crate) const PROMOTE: u16 = 1 << 14;

impl Move {
    /// A move on the board.
    #[inline(always)]
    pub const fn board(from: Square, to: Square, promote: bool) -> Move {
        Move(Self::board_base(from, promote) | to.index() as u16)
    }

    /// A drop; `None` for a king or a promoted piece, which no hand can hold.
    #[inline(always)]
    pub const fn drop(kind: PieceKind, to: Square) -> Option<Move> {
        if kind.index() < 7 { Some(Move(Self::drop_base(kind) | to.index() as u16)) } else { None }
    }

    /// The bits of a board move, less its destination.
    #[inline(always)]
    pub(crate) const fn board_base(from: Square, promote: bool) -> u16 {
        (from.index() as u16) << ORIGIN_SHIFT | (promote as u16 * PROMOTE)
    }

    /// The bits of a drop, less its destination.
    #[inline(always)]
    pub(crate) const fn drop_base(kind: PieceKind) -> u16 {
        (81 + kind as u16) << ORIGIN_SHIFT
    }

    /// The move taken apart.
    #[inline(always)]
    pub const fn view(self) -> MoveView {
        let to = self.to();
        match (self.0 >> ORIGIN_SHIFT) as u32 & 127 {
            from @ ..81 => {
                MoveView::Board { from: Square::from_index(from), to, promote: self.is_promotion() }
            }
            origin => MoveView::Drop { kind: PieceKind::from_nibble(origin as u8 - 81), to },
        }
    }

    /// Where the piece stands; `None` for a drop.
    #[inline(always)]
    pub const fn from(self) -> Option<Square> {
        match self.view() {
            MoveView::Board { from, .. } => Some(from),
            MoveView::Drop { .. } => None,
        }
    }

    /// Where the piece goes.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::from_index(self.0 as u32 & 127)
    }

    /// Whether the piece promotes.
    #[inline(always)]
    pub const fn is_promotion(self) -> bool {
        self.0 & PROMOTE != 0
    }

    /// The 16 bits, for hash tables. Their layout is unspecified, so do not store them in files.
    #[inline(always)]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The move with these [bits](Self::to_bits), if there is one. There is none for `u16::MAX`.
    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Option<Move> {
        let valid_origin = matches!(bits >> ORIGIN_SHIFT, 0..88 | 128..209);
        if valid_origin && bits & 127 < 81 { Some(Move(bits)) } else { None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.view() {
            MoveView::Board { from, to, promote: false } => write!(f, "{from}{to}"),
            MoveView::Board { from, to, promote: true } => write!(f, "{from}{to}+"),
            MoveView::Drop { kind, to } => write!(f, "{}*{to}", kind.letter()),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a USI move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a USI move such as 7g7f, 8h2b+ or P*5e")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let square = |at: usize| text.get(at..at + 2)?.parse::<Square>().ok();
        let read = || match *text.as_bytes() {
            [letter, b'*', _, _] => Move::drop(PieceKind::from_letter(letter.into())?, square(2)?),
            [_, _, _, _] => Some(Move::board(square(0)?, square(2)?, false)),
            [_, _, _, _, b'+'] => Some(Move::board(square(0)?, square(2)?, true)),
            _ => None,
        };
        read().ok_or(ParseMoveError)
    }
}
