//! Weights while they learn: gradient descent, spread over the pool's threads.

use rayon::prelude::*;

use super::Loss;
use super::families::Families;
use super::optimiser::{Gradient, Lanes, Pace, Parameter, Schedule, descend};
use super::sample::Sample;
use crate::cpu::Vectors;

/// A family's weights have more evidence than its members', and decay this much as fast.
const SHARED_DECAY: f32 = 0.05;

/// Gives a sample's loss under these weights, if it has something to teach them, and adds the
/// gradient of that loss to the one given, if any.
pub type Judge = fn(Vectors, &[Lanes], &Sample, Option<&mut Gradient>) -> Option<f32>;

/// What there is to learn.
pub struct Model {
    pub judge: Judge,
    pub pace: Pace,
    /// The weights that the run begins from, or zeros: what weight decay pulls toward.
    pub start: Vec<Lanes>,
    /// Added to `start`, to tell new neurons apart.
    pub noise: Vec<Lanes>,
    /// How many of the weights belong to inputs. Only these decay.
    pub inputs: usize,
    pub families: Families,
}

pub struct Learner {
    model: Model,
    vectors: Vectors,
    /// The sum of the model's start, `own`, and the `shared` weights of each input's families.
    pub weights: Vec<Lanes>,
    own: Vec<Parameter>,
    shared: Vec<Parameter>,
    /// One for each thread.
    gradients: Vec<Gradient>,
}

impl Learner {
    pub fn new(model: Model) -> Learner {
        let mut learner = Learner {
            vectors: Vectors::best(),
            weights: model.start.clone(),
            own: model.noise.iter().copied().map(Parameter::new).collect(),
            shared: vec![Parameter::default(); model.families.members.len()],
            gradients: vec![Gradient::new(model.start.len()); rayon::current_num_threads()],
            model,
        };
        learner.compose();
        learner
    }

    pub fn parameters(&mut self) -> impl Iterator<Item = &mut Parameter> {
        self.own.iter_mut().chain(&mut self.shared)
    }

    /// Works the weights out from the parameters.
    pub fn compose(&mut self) {
        let Model { start, families, pace, .. } = &self.model;
        self.weights.par_iter_mut().enumerate().for_each(|(at, weights)| {
            let mut sums = start[at];
            sums += &self.own[at].weights;
            families.of[at].iter().for_each(|&family| sums += &self.shared[family].weights);
            *weights = sums.clamped(-pace.limit, pace.limit);
        });
    }

    pub fn loss(&self, samples: &[&Sample]) -> Loss {
        let loss = |sample: &&Sample| (self.model.judge)(self.vectors, &self.weights, sample, None);
        samples.par_iter().filter_map(loss).map(Loss::of).sum()
    }

    /// Takes a step for each batch of these samples, and gives their loss before it.
    pub fn learn(&mut self, samples: &[&Sample], mut schedule: Schedule) -> Loss {
        let size = self.model.pace.batch;
        let step = |batch: &[&Sample]| {
            let loss = self.find_gradients(batch);
            self.step(schedule);
            schedule.seen += batch.len();
            loss
        };
        samples.chunks(size).map(step).sum()
    }

    fn find_gradients(&mut self, batch: &[&Sample]) -> Loss {
        let (judge, threads) = (self.model.judge, self.gradients.len());
        let losses = self.gradients.par_iter_mut().enumerate().map(|(thread, gradient)| {
            // Copying first lets the cache misses overlap.
            let share = batch.iter().skip(thread).step_by(threads);
            let samples = Vec::from_iter(share.map(|&sample| sample.clone()));
            gradient.clear();
            let loss = |sample| judge(self.vectors, &self.weights, sample, Some(gradient));
            samples.iter().filter_map(loss).map(Loss::of).sum::<Loss>()
        });
        losses.sum()
    }

    fn step(&mut self, schedule: Schedule) {
        let Model { pace, inputs, ref families, .. } = self.model;
        let [own, shared, undecayed] = [1.0, SHARED_DECAY, 0.0]
            .map(|share| Pace { decay: share * pace.decay, ..pace }.step(schedule));
        self.own.par_iter_mut().enumerate().for_each(|(at, parameter)| {
            let step = if at < inputs { own } else { undecayed };
            descend(self.vectors, parameter, &self.gradients, &[at], step);
        });
        self.shared.par_iter_mut().zip(&families.members).for_each(|(parameter, members)| {
            descend(self.vectors, parameter, &self.gradients, members, shared);
        });
        self.compose();
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::lab::optimiser::LANES;

    /// Compares a judge's gradient with finite differences of its loss.
    pub fn check_gradient(judge: Judge, mut weights: Vec<Lanes>) {
        let sfen = "lns1kgsnl/3g2r2/pp1p1p1p1/2p6/3Pp3p/2P3p2/PP2PPPPP/2SRG1SK1/LN3G1NL b Bb 25";
        let (position, best) = (sfen.parse().unwrap(), "7h6g".parse().unwrap());
        let sample = Sample { position, recent: ["3f".parse().ok(), None], best, label: 0.9 };
        let mut gradient = Gradient::new(weights.len());
        judge(Vectors::best(), &weights, &sample, Some(&mut gradient));
        let (mut error, mut size) = (0.0, 0.0);
        for at in 0..weights.len() {
            let (lane, kept) = (at % LANES, weights[at]);
            let [up, down] = [2e-3, -2e-3].map(|step| {
                weights[at].0[lane] = kept.0[lane] + step;
                judge(Vectors::best(), &weights, &sample, None).unwrap()
            });
            weights[at] = kept;
            let slope = gradient.get(at).map_or(0.0, |slopes| slopes.0[lane]);
            error += ((up - down) / 4e-3 - slope).abs();
            size += slope.abs();
        }
        assert!(size > 0.1 && error < size / 50.0, "error {error} of {size}");
    }
}
