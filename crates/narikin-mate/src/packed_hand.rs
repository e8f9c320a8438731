//! Hands in 32 bits, with the arithmetic that proof and disproof hands need.

use narikin_core::{Hand, PieceKind};

/// A count for each kind: four bits each, and the top byte for pawns. The top bit of each field
/// stays clear, to catch a borrow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PackedHand(u32);

const GUARDS: u32 = 0x8088_8888;
const PAWNS: u32 = 0x7f00_0000;

impl PackedHand {
    pub const EMPTY: PackedHand = PackedHand(0);
    /// Every piece of a set.
    pub const FULL: PackedHand = PackedHand(0x1242_2444);

    #[inline(always)]
    pub fn of(hand: Hand) -> PackedHand {
        let field = |&kind| u32::from(hand.count(kind)) * PackedHand::one(kind).0;
        PackedHand(PieceKind::IN_HAND.iter().map(field).sum())
    }

    /// One piece, as it goes into a hand. It must not be a king.
    #[inline(always)]
    pub fn one(kind: PieceKind) -> PackedHand {
        const UNITS: [u32; 8] = [1 << 24, 1, 1 << 4, 1 << 8, 1 << 12, 1 << 16, 1 << 20, 0];
        PackedHand(UNITS[kind.index() % 8])
    }

    #[inline(always)]
    pub fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub fn covers(self, other: PackedHand) -> bool {
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    /// All ones in the fields where this has at least as many as `other`.
    #[inline(always)]
    fn not_below(self, other: PackedHand) -> u32 {
        let guards = ((self.0 | GUARDS) - other.0) & GUARDS;
        let low = guards & 0x00ff_ffff;
        (low - (low >> 3)) | ((guards >> 31) * PAWNS)
    }

    #[inline(always)]
    pub fn max(self, other: PackedHand) -> PackedHand {
        let ours = self.not_below(other);
        PackedHand(self.0 & ours | other.0 & !ours)
    }

    #[inline(always)]
    pub fn min(self, other: PackedHand) -> PackedHand {
        let ours = self.not_below(other);
        PackedHand(other.0 & ours | self.0 & !ours)
    }

    #[inline(always)]
    pub fn plus(self, other: PackedHand) -> PackedHand {
        PackedHand(self.0 + other.0)
    }

    /// Counts stop at zero.
    #[inline(always)]
    pub fn minus(self, other: PackedHand) -> PackedHand {
        PackedHand(self.max(other).0 - other.0)
    }

    /// Only the kinds of which `other` has none.
    #[inline(always)]
    pub fn missing_from(self, other: PackedHand) -> PackedHand {
        PackedHand(self.0 & PackedHand::EMPTY.not_below(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_arithmetic_agrees_with_counting() {
        let mut rng = fastrand::Rng::with_seed(1);
        let build = |count: &mut dyn FnMut(PieceKind) -> u8| {
            PieceKind::IN_HAND.iter().fold(Hand::EMPTY, |hand, &k| hand.with_count(k, count(k)))
        };
        for _ in 0..2000 {
            let [a, b] = [(); 2].map(|()| build(&mut |kind| rng.u8(..=kind.count_in_set())));
            let each =
                |f: fn(u8, u8) -> u8| PackedHand::of(build(&mut |k| f(a.count(k), b.count(k))));
            let (x, y) = (PackedHand::of(a), PackedHand::of(b));
            assert_eq!(x.covers(y), a.covers(b));
            assert_eq!(x.max(y), each(u8::max));
            assert_eq!(x.min(y), each(u8::min));
            assert_eq!(x.minus(y), each(u8::saturating_sub));
            assert_eq!(x.missing_from(y), each(|a, b| if b == 0 { a } else { 0 }));
        }
    }
}
