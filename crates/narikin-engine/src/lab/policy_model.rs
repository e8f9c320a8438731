//! The policy in floating point: its loss, the gradient of that loss, and its rounding to integers.

use narikin_core::{MoveClass, MoveList, Position};

use super::Loss;
use super::families::policy_families;
use super::learner::Model;
use super::optimiser::{Gradient, Lanes, Pace};
use super::sample::Sample;
use crate::influence::Influence;
use crate::network::policy::{CEILING, ONE, Outputs, Policy, ROWS, STEPS};
use crate::network::surroundings::{CONTESTS, INPUTS, Recent, Surroundings};

const PACE: Pace = Pace { batch: 16, first_rate: 0.006, haste: 1.0, decay: 2.0, limit: 4.0 };
/// For a run from a policy.
const GENTLE_PACE: Pace = Pace { first_rate: 0.002, ..PACE };
const TOP: f32 = (CEILING / ONE) as f32;

/// Rows laid out as in [`Policy`].
pub fn model(start: Option<&Policy>, rng: &mut fastrand::Rng) -> Model {
    // Every square has one of the first inputs, so these wake the neurons.
    let mut random = |row| match row {
        _ if start.is_some() => 0.0,
        ..CONTESTS => 0.2,
        CONTESTS..INPUTS => (rng.f32() - 0.5) * 0.1,
        INPUTS..STEPS => (rng.f32() - 0.5) * 0.4,
        _ => 0.0,
    };
    let noise = (0..ROWS).map(|row| Lanes::from_fn(|_| random(row))).collect();
    let pace = if start.is_some() { GENTLE_PACE } else { PACE };
    let mut known = start.into_iter().flat_map(Policy::weights);
    let mut weight = |_| f32::from(known.next().unwrap_or(0)) / ONE as f32;
    let start = (0..ROWS).map(|_| Lanes::from_fn(&mut weight)).collect();
    Model { judge, pace, start, noise, inputs: INPUTS, families: policy_families() }
}

pub fn rounded(weights: &[Lanes]) -> Policy {
    let numbers = weights.iter().flat_map(|lanes| lanes.times(ONE as f32).0);
    Policy::from_weights(&Vec::from_iter(numbers.map(|number| number.round() as i16)))
}

vectorised! {
    /// The loss is the cross-entropy of the best move among the quiet ones.
    fn judge(weights: &[Lanes], samples: &[Sample], gradient: Option<&mut Gradient>) -> Loss {
        let (mut gradient, mut quiets, mut loss) = (gradient, MoveList::new(), Loss::default());
        for sample in samples.iter().filter(|sample| sample.teaches_policy()) {
            sample.position.generate(MoveClass::Quiets, &mut quiets);
            let Some(best) = quiets.iter().position(|&mv| mv == sample.best) else { continue };
            let pass = Pass::forward(weights, &sample.position, sample.recent, &quiets);
            if let Some(gradient) = &mut gradient {
                pass.backward(weights, best, gradient);
            }
            loss.add(-pass.chances[best].max(f32::MIN_POSITIVE).ln());
        }
        loss
    }
}

/// One position's way through the policy.
struct Pass {
    surroundings: Surroundings,
    /// By square.
    neurons: [Lanes; 81],
    /// By quiet move.
    outputs: Vec<Outputs>,
    chances: Vec<f32>,
}

impl Pass {
    #[inline(always)]
    fn forward(weights: &[Lanes], position: &Position, recent: Recent, quiets: &MoveList) -> Pass {
        let surroundings = Surroundings::of(position, &Influence::of(position), recent);
        let (mut shared, mut neurons) = (Lanes::default(), [Lanes::default(); 81]);
        for row in surroundings.held {
            shared += &weights[row];
        }
        for square in surroundings.squares {
            let mut sums = shared;
            for row in surroundings.rows(square) {
                sums += &weights[row];
            }
            neurons[square.index()] = sums.clamped(0.0, TOP);
        }

        let outputs = Vec::from_iter(quiets.iter().map(|&mv| Outputs::of(position, mv)));
        let mut chances = Vec::with_capacity(outputs.len());
        for &Outputs { ends, step } in &outputs {
            let mut terms = Lanes::default();
            for (square, row) in ends {
                terms += &Lanes::from_fn(|lane| neurons[square].0[lane] * weights[row].0[lane]);
            }
            chances.push(terms.total() + weights[step.0].0[step.1]);
        }
        let highest = chances.iter().fold(f32::MIN, |highest, &score| highest.max(score));
        chances.iter_mut().for_each(|score| *score = (*score - highest).exp());
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        Pass { surroundings, neurons, outputs, chances }
    }

    #[inline(always)]
    fn backward(&self, weights: &[Lanes], best: usize, gradient: &mut Gradient) {
        /// Moves that are already thought this unlikely are not worth the time.
        const NEGLIGIBLE: f32 = 1e-4;

        let mut of_neurons = [Lanes::default(); 81];
        for (nth, &Outputs { ends, step }) in self.outputs.iter().enumerate() {
            let slope = self.chances[nth] - f32::from(nth == best);
            if slope.abs() > NEGLIGIBLE {
                for (square, row) in ends {
                    of_neurons[square] += &weights[row].times(slope);
                    gradient.add(row, &self.neurons[square].times(slope));
                }
                gradient.add(step.0, &Lanes::from_fn(|lane| slope * f32::from(lane == step.1)));
            }
        }
        let mut of_shared = Lanes::default();
        for square in self.surroundings.squares {
            let (Lanes(neurons), Lanes(slopes)) =
                (&self.neurons[square.index()], &of_neurons[square.index()]);
            let of_sums = Lanes::from_fn(|lane| {
                slopes[lane] * f32::from((neurons[lane] > 0.0) & (neurons[lane] < TOP))
            });
            of_shared += &of_sums;
            for row in self.surroundings.rows(square) {
                gradient.add(row, &of_sums);
            }
        }
        for row in self.surroundings.held {
            gradient.add(row, &of_shared);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::Vectors;
    use crate::lab::learner::tests::check_gradient;
    use crate::network::{Evaluator, Network};

    #[test]
    fn the_gradient_matches_finite_differences() {
        check_gradient(judge, model(None, &mut fastrand::Rng::with_seed(1)).noise);
    }

    /// The float model is the integer policy's slow twin.
    #[test]
    fn integer_priors_agree_with_the_model_on_each_path() {
        let (network, mut rng) = (Network::embedded(), fastrand::Rng::with_seed(1));
        let weights = model(Some(&network.policy), &mut rng).start;
        assert!(rounded(&weights) == network.policy);
        let mut evaluators =
            [Vectors::BASELINE, Vectors::best()].map(|it| Evaluator::new(network.clone(), it));
        let (mut position, mut recent, mut quiets) =
            (Position::default(), [None; 2], MoveList::new());
        for _ in 0..300 {
            position.generate(MoveClass::Quiets, &mut quiets);
            let [baseline, best] = evaluators.each_mut().map(|evaluator| {
                let mut priors = vec![0; quiets.len()];
                evaluator.start(&position);
                evaluator.evaluate(0, &position);
                evaluator.survey(0, &position, recent, &quiets, &mut priors);
                priors
            });
            assert_eq!(baseline, best);
            for (prior, chance) in
                best.iter().zip(Pass::forward(&weights, &position, recent, &quiets).chances)
            {
                let error = *prior as f32 / ONE as f32 - chance.ln();
                assert!(error.abs() < 0.1, "{error} in {position}");
            }
            let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
            position.play_unchecked(mv);
            recent = [Some(mv.to()), recent[0]];
        }
    }
}
