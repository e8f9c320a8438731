//! Captured pieces.

use std::fmt;

use crate::PieceKind;

/// The pieces that one side holds (持ち駒).
///
/// ```
/// use narikin_core::{Hand, PieceKind};
///
/// let two = Hand::EMPTY.with_count(PieceKind::Pawn, 2);
/// let three = two.with_count(PieceKind::Gold, 1);
/// assert!(three.covers(two) && !two.covers(three));
/// ```
// One byte for each kind. Its top bit stays clear, to catch a borrow in `covers`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand(pub(crate) u64);

const TOP_BITS: u64 = 0x8080_8080_8080_8080;

impl Hand {
    /// No piece.
    pub const EMPTY: Hand = Hand(0);

    /// How many of this kind it holds: always 0 for a king or a promoted piece.
    #[inline(always)]
    pub const fn count(self, kind: PieceKind) -> u8 {
        if kind.index() < 7 { (self.0 >> (8 * kind.index())) as u8 } else { 0 }
    }

    /// This hand with `count` of this kind, up to 127. A king or a promoted kind changes nothing.
    #[inline]
    #[must_use]
    pub fn with_count(self, kind: PieceKind, count: u8) -> Hand {
        if kind.index() >= 7 {
            return self;
        }
        Hand(self.0 ^ u64::from(self.count(kind) ^ count.min(127)) << (8 * kind.index()))
    }

    /// Whether it holds nothing.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds at least as many as `other` of every kind.
    #[inline(always)]
    pub const fn covers(self, other: Hand) -> bool {
        ((self.0 | TOP_BITS) - other.0) & TOP_BITS == TOP_BITS
    }

    /// Each kind that it holds, with its count, from rook to pawn.
    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = (PieceKind, u8)> + Clone {
        let counts = PieceKind::IN_HAND.into_iter().map(move |kind| (kind, self.count(kind)));
        counts.filter(|&(_, count)| count > 0)
    }

    #[inline(always)]
    pub(crate) const fn has(self, kind: PieceKind) -> bool {
        self.count(kind) > 0
    }

    /// What one piece of this kind, promoted or not, adds to the bits. A king adds nothing.
    #[inline(always)]
    pub(crate) const fn unit(kind: PieceKind) -> u64 {
        (1 << (8 * (kind.index() % 8))) & (u64::MAX >> 8)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
