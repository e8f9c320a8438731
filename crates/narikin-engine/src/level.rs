//! Opponents of graded strength.

use narikin_core::{Move, MoveView, between};

/// An opponent's strength, from 1, which is little better than random, to [`MAX`](Self::MAX).
///
/// Levels are limited by nodes, so each plays the same on any computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// How a level falls short. The default falls short in nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frailty {
    pub nodes: Option<u64>,
    /// The longest line it follows, captures and mates included.
    pub horizon: Option<usize>,
    /// How far, in centipawns, its liking for a first move may stray from that move's worth.
    pub whim: i32,
    /// How many in a hundred drops and long slides it fails to foresee.
    pub blindness: u32,
    /// The same for short moves, which it sees at least as well.
    pub carelessness: u32,
}

/// The fields of `Frailty`, by level. `docs/levels.md` has the matches between them.
const LADDER: [(u64, usize, i32, u32, u32); 20] = [
    (500, 1, 2500, 100, 0),
    (500, 1, 1850, 100, 0),
    (500, 1, 1300, 100, 0),
    (500, 1, 750, 100, 0),
    (1_000, 2, 620, 100, 82),
    (1_000, 2, 470, 85, 40),
    (1_000, 2, 420, 65, 16),
    (1_000, 3, 400, 50, 5),
    (1_000, 4, 350, 40, 3),
    (1_000, 5, 300, 30, 1),
    (1_000, 6, 220, 20, 0),
    (1_000, 9, 100, 10, 0),
    (1_600, 16, 40, 0, 0),
    (2_800, 128, 20, 0, 0),
    (5_000, 128, 10, 0, 0),
    (8_200, 128, 0, 0, 0),
    (15_000, 128, 0, 0, 0),
    (28_000, 128, 0, 0, 0),
    (53_000, 128, 0, 0, 0),
    (100_000, 128, 0, 0, 0),
];

impl Level {
    /// The strongest level: the whole search, with no whims or oversights.
    pub const MAX: Level = Level(LADDER.len() as u8);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Level> {
        if number >= 1 && number <= Level::MAX.0 { Some(Level(number)) } else { None }
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn frailty(self) -> Frailty {
        let (nodes, horizon, whim, blindness, carelessness) = LADDER[usize::from(self.0) - 1];
        Frailty { nodes: Some(nodes), horizon: Some(horizon), whim, blindness, carelessness }
    }
}

impl Frailty {
    /// Whether this move escapes notice. As with a person, it is the same moves throughout one
    /// think, and mostly those that come from afar: drops and long slides.
    pub fn overlooks(&self, mv: Move, seed: u64) -> bool {
        let from_afar = match mv.view() {
            MoveView::Board { from, to, .. } => between(from, to).len() >= 2,
            MoveView::Drop { .. } => true,
        };
        dice(mv, seed).u32(..100) < if from_afar { self.blindness } else { self.carelessness }
    }

    /// What is added to a first move's score.
    pub fn liking(&self, mv: Move, seed: u64) -> i32 {
        // Drops outnumber board moves, and would otherwise win most lotteries.
        let whim = if mv.from().is_some() { self.whim } else { self.whim * 3 / 4 };
        dice(mv, !seed).i32(0..=whim) - self.whim
    }
}

fn dice(mv: Move, seed: u64) -> fastrand::Rng {
    fastrand::Rng::with_seed(seed ^ u64::from(mv.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}
