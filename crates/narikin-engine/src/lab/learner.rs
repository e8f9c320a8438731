//! Weights while they learn: gradient descent, spread over the pool's threads.

use rayon::prelude::*;

use super::Loss;
use super::dataset::PackedGame;
use super::families::Families;
use super::optimiser::{Gradient, Lanes, Pace, Parameter, Schedule, descend};
use super::sample::Sample;
use crate::cpu::Vectors;

/// A family's weights have more evidence than its members', and decay this much as fast.
const SHARED_DECAY: f32 = 0.05;

/// Gives the loss under these weights of one game's samples, in their order, and adds the gradient
/// of that loss to the one given, if any.
pub type Judge = fn(Vectors, &[Lanes], &[Sample], Option<&mut Gradient>) -> Loss;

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

impl Model {
    /// The weights at one place.
    #[inline]
    fn composed(&self, at: usize, own: &Parameter, shared: &[Parameter]) -> Lanes {
        let mut sums = self.start[at];
        sums += &own.weights;
        self.families.of[at].iter().for_each(|&family| sums += &shared[family].weights);
        sums.clamped(-self.pace.limit, self.pace.limit)
    }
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
        self.weights.par_iter_mut().enumerate().for_each(|(at, weights)| {
            *weights = self.model.composed(at, &self.own[at], &self.shared);
        });
    }

    pub fn loss(&self, games: &[PackedGame]) -> Loss {
        let loss = |game: &PackedGame| {
            (self.model.judge)(self.vectors, &self.weights, &game.unpack(), None)
        };
        games.par_iter().map(loss).sum()
    }

    /// Takes a step for each batch of these games, and gives their loss before it.
    pub fn learn(&mut self, games: &[PackedGame], mut schedule: Schedule) -> Loss {
        let pace = self.model.pace;
        let kept = pace.kept(schedule, games.len());
        let step = |batch: &[PackedGame]| {
            let loss = self.find_gradients(batch);
            self.step(pace.rate(schedule));
            schedule.seen += batch.len();
            loss
        };
        let loss = games.chunks(pace.batch).map(step).sum();
        let inputs = &mut self.own[..self.model.inputs];
        for (parameters, kept) in [(inputs, kept), (&mut self.shared, kept.powf(SHARED_DECAY))] {
            parameters.par_iter_mut().for_each(|it| it.weights = it.weights.times(kept));
        }
        self.compose();
        loss
    }

    fn find_gradients(&mut self, batch: &[PackedGame]) -> Loss {
        let (judge, threads) = (self.model.judge, self.gradients.len());
        let losses = self.gradients.par_iter_mut().enumerate().map(|(thread, gradient)| {
            gradient.clear();
            let loss = |game: &PackedGame| {
                judge(self.vectors, &self.weights, &game.unpack(), Some(gradient))
            };
            batch.iter().skip(thread).step_by(threads).map(loss).sum::<Loss>()
        });
        losses.sum()
    }

    /// An input that the batch did not use catches up with its families later.
    fn step(&mut self, rate: f32) {
        let Learner { model, vectors, weights, own, shared, gradients } = self;
        let Pace { haste, limit, .. } = model.pace;
        shared.par_iter_mut().zip(&model.families.members).for_each(|(parameter, members)| {
            descend(*vectors, parameter, gradients, members, rate, limit);
        });
        own.par_iter_mut().zip(weights).enumerate().for_each(|(at, (parameter, weights))| {
            let rate = if at < model.inputs { rate } else { haste * rate };
            if descend(*vectors, parameter, gradients, &[at], rate, limit) {
                *weights = model.composed(at, parameter, shared);
            }
        });
    }
}

#[cfg(test)]
pub mod tests {
    use narikin_core::Position;

    use super::*;
    use crate::lab::optimiser::LANES;

    /// Compares a judge's gradient with finite differences of its loss, over moves that include a
    /// capture, a drop, a promotion and a king's step.
    pub fn check_gradient(judge: Judge, mut weights: Vec<Lanes>) {
        let sfen = "lns1kgsnl/3g2r2/pp1p1p1p1/2p6/3Pp3p/2P3p2/PP2PPPPP/2SRG1SK1/LN3G1NL b Bb 25";
        let (mut position, mut samples) = (sfen.parse::<Position>().unwrap(), Vec::new());
        for best in "7h6g 3f3g+ 3h3g 5a4b 2h3h B*4d".split(' ').map(|mv| mv.parse().unwrap()) {
            let recent = ["3f".parse().ok(), None];
            samples.push(Sample { position: position.clone(), recent, best, label: 0.9 });
            position.play(best).unwrap();
        }
        let mut gradient = Gradient::new(weights.len());
        let loss = judge(Vectors::best(), &weights, &samples, Some(&mut gradient)).total;
        let (mut error, mut size) = (0.0, 0.0);
        for (at, slopes) in (0..weights.len()).filter_map(|at| Some((at, gradient.get(at)?))) {
            for lane in [at % LANES, (at + 11) % LANES, (at + 22) % LANES] {
                let kept = weights[at];
                let [up, down] = [1e-3, -1e-3].map(|step| {
                    weights[at].0[lane] = kept.0[lane] + step;
                    judge(Vectors::best(), &weights, &samples, None).total as f32
                });
                weights[at] = kept;
                let slope = slopes.0[lane];
                error += ((up - down) / 2e-3 - slope).abs();
                size += slope.abs();
            }
        }
        assert!(size > 0.1 && error < size / 50.0, "error {error} of {size}");

        for at in (0..weights.len()).filter(|&at| gradient.get(at).is_none()) {
            weights[at] += &Lanes([0.5; _]);
        }
        let unmoved = judge(Vectors::best(), &weights, &samples, None).total;
        assert_eq!(unmoved, loss, "a weight with no slope has a say");
    }
}
