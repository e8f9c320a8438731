//! The policy: a second, smaller network that says which quiet moves look best.
//!
//! Each square gets a row of neurons from its [`Surroundings`]. A move's score weighs the rows of
//! its two squares by the kind of piece that moves.

use narikin_core::{Move, Position};

use super::features::{ROLES, role};
pub use super::surroundings::Recent;
use super::surroundings::{INPUTS, OFFSET, OFFSETS, Surroundings};
use crate::cpu::dots;
use crate::influence::Influence;
use crate::material::mover;

/// Neurons for each square.
pub const UNITS: usize = 32;
/// 1.0 for a weight, a neuron, and a score, which is a natural logarithm.
pub const ONE: i32 = 256;
/// Neurons are clipped here, so that no score can overflow.
pub const CEILING: i32 = 4 * ONE;

/// A role on the move, promoting or being dropped.
const MOVERS: usize = 3 * ROLES;
/// After a row for each input come the output weights: a row for each mover's arriving and for
/// its leaving, and then one weight for each of its steps.
const ARRIVING: usize = INPUTS;
const LEAVING: usize = ARRIVING + MOVERS;
pub const STEPS: usize = LEAVING + MOVERS;
pub const ROWS: usize = STEPS + (MOVERS * OFFSETS).div_ceil(UNITS);

/// The weights that score one move.
pub struct Outputs {
    /// Two squares' indices, each with its row of output weights. A drop has its own square twice.
    pub ends: [(usize, usize); 2],
    /// A row and a place in it: the weight of this kind of step.
    pub step: (usize, usize),
}

impl Outputs {
    #[inline(always)]
    pub fn of(position: &Position, quiet: Move) -> Outputs {
        let (us, to) = (position.turn(), quiet.to());
        let manner = usize::from(quiet.is_promotion()) + 2 * usize::from(quiet.from().is_none());
        let (who, from) =
            (manner * ROLES + role(mover(position, quiet)), quiet.from().unwrap_or(to));
        let step =
            who * OFFSETS + usize::from(OFFSET[from.seen_by(us).index()][to.seen_by(us).index()]);
        Outputs {
            ends: [(to.index(), ARRIVING + who), (from.index(), LEAVING + who)],
            step: (STEPS + step / UNITS, step % UNITS),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(align(64))]
struct Row([i16; UNITS]);

/// What the policy has made of one position.
#[derive(Clone)]
pub struct Survey {
    /// By square.
    neurons: [Row; 81],
}

impl Default for Survey {
    fn default() -> Survey {
        Survey { neurons: [Row([0; _]); _] }
    }
}

/// A set of weights.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Policy(Box<[Row; ROWS]>);

impl Policy {
    /// From `ROWS` rows of `UNITS`.
    pub fn from_weights(weights: &[i16]) -> Policy {
        let rows = Vec::from_iter(weights.as_chunks().0.iter().copied().map(Row));
        Policy(rows.try_into().expect("a weight for each place"))
    }

    pub fn weights(&self) -> impl Iterator<Item = i16> {
        self.0.iter().flat_map(|row| row.0)
    }

    #[inline(always)]
    fn sum<const N: usize>(&self, mut sums: [i16; UNITS], rows: [usize; N]) -> [i16; UNITS] {
        for row in rows {
            let weights = &self.0[row].0;
            sums = std::array::from_fn(|unit| sums[unit].wrapping_add(weights[unit]));
        }
        sums
    }

    #[inline(always)]
    fn score(&self, survey: &Survey, position: &Position, quiet: Move) -> i32 {
        let Outputs { ends: [to, from], step } = Outputs::of(position, quiet);
        let pair = |(square, row): (usize, usize)| [&survey.neurons[square].0, &self.0[row].0];
        dots(pair(to), pair(from)) / ONE + i32::from(self.0[step.0].0[step.1])
    }
}

vectorised! {
    /// Works out the neurons of every square that a quiet move may use.
    pub fn look(policy: &Policy, position: &Position, influence: &Influence, recent: Recent, survey: &mut Survey) {
        let surroundings = Surroundings::of(position, influence, recent);
        let shared = policy.sum([0; _], surroundings.held);
        for square in surroundings.squares {
            let sums = policy.sum(shared, surroundings.rows(square));
            survey.neurons[square.index()].0 = std::array::from_fn(|unit| sums[unit].clamp(0, CEILING as i16));
        }
    }
}

vectorised! {
    /// Puts in `priors` the logarithm of each quiet move's chance of being the best.
    pub fn rank(policy: &Policy, position: &Position, quiets: &[Move], priors: &mut [i32], survey: &Survey) {
        let priors = &mut priors[..quiets.len()];
        for (prior, &quiet) in priors.iter_mut().zip(quiets) {
            *prior = policy.score(survey, position, quiet);
        }
        let excess = log_sum_exp(priors);
        priors.iter_mut().for_each(|prior| *prior -= excess);
    }
}

/// In integers, to be the same on every CPU: powers of two, and straight lines between them.
#[inline(always)]
fn log_sum_exp(scores: &[i32]) -> i32 {
    const LN_2: i32 = 177;
    const LOG2_E: i32 = 369;
    /// The best score's term is 1 shifted by this.
    const BITS: i32 = 20;

    let best = scores.iter().fold(i32::MIN / 2, |best, &score| best.max(score));
    let term = |&score: &i32| {
        let halvings = (best - score).min(14 * ONE) * LOG2_E / ONE;
        ((2 * ONE - halvings % ONE) << (BITS - 9)) >> (halvings / ONE)
    };
    let total = scores.iter().map(term).sum::<i32>().max(1 << BITS);
    let whole = total.ilog2() as i32;
    best + ((whole - BITS - 1) * ONE + (total >> (whole - 8))) * LN_2 / ONE
}
