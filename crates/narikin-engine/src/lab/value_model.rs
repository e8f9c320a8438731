//! The evaluation in floating point: its loss, the gradient of that loss, and its rounding to integers.

use narikin_core::{Color, Position};

use super::families::value_families;
use super::learner::Model;
use super::optimiser::{Gradient, LANES, Lanes, Pace};
use super::sample::Sample;
use crate::influence::Influence;
use crate::material::balance;
use crate::network::attack_inputs::AttackInputs;
use crate::network::features::Viewpoint;
use crate::network::{
    BIAS_ROW, MAX_WIDTH, NEURON_ONE, Network, OUTPUT_ONE, OUTPUT_ROWS, ROWS, SCALE,
};

const PACE: Pace = Pace { batch: 4096, first_rate: 0.002, decay: 6.0, limit: 1.98 };
/// For a run from a network. Longer steps would trade what it knows for the noise in a few games.
const GENTLE_PACE: Pace = Pace { first_rate: 0.0004, decay: 1.0, ..PACE };

pub fn winning_chance(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}

/// What 1.0 is in this row of the integer network.
fn unit(row: usize) -> f32 {
    (if row > BIAS_ROW { OUTPUT_ONE } else { NEURON_ONE }) as f32
}

/// Rows laid out as in [`Network`], at least `width` wide.
pub fn model(start: Option<&Network>, width: usize, rng: &mut fastrand::Rng) -> Model {
    let known = Vec::from_iter(start.into_iter().flat_map(Network::weights));
    let known_width = known.len() / ROWS;
    let blocks = width.max(known_width) / LANES;
    let rows = |weight: &mut dyn FnMut(usize, usize) -> f32| {
        let lanes = |at| Lanes::from_fn(|lane| weight(at / blocks, at % blocks * LANES + lane));
        (0..ROWS * blocks).map(lanes).collect()
    };
    // New neurons start half awake, with an output that changes sign with the turn. Beside those
    // that have learnt already, they have little say.
    let (say, pace) = if start.is_none() { (0.15, PACE) } else { (0.03, GENTLE_PACE) };
    let noise = rows(&mut |row, neuron| match row {
        _ if neuron < known_width => 0.0,
        ..BIAS_ROW => (rng.f32() - 0.5) * 0.03,
        BIAS_ROW => 0.3,
        _ if (row + neuron) % 2 == 0 => say,
        _ => -say,
    });
    let start = rows(&mut |row, neuron| {
        let known = known[row * known_width..][..known_width].get(neuron);
        known.map_or(0.0, |&weight| f32::from(weight) / unit(row))
    });
    let (inputs, families) = (BIAS_ROW * blocks, value_families(blocks));
    Model { judge, pace, start, noise, inputs, families }
}

pub fn rounded(weights: &[Lanes]) -> Vec<i16> {
    let blocks = weights.len() / ROWS;
    let round =
        |(at, lanes): (usize, &Lanes)| lanes.times(unit(at / blocks)).0.map(|it| it.round() as i16);
    weights.iter().enumerate().flat_map(round).collect()
}

/// The rows that are on for one side.
#[inline(always)]
fn inputs(position: &Position, influence: &Influence, side: Color) -> Vec<usize> {
    let (view, mut rows) = (Viewpoint::new(side, position.king(side)), Vec::with_capacity(112));
    rows.push(BIAS_ROW);
    for square in position.occupied() {
        if let Some(piece) = position.piece_at(square) {
            rows.extend_from_slice(&view.placed(piece, square));
        }
    }
    for owner in Color::ALL {
        for (kind, count) in position.hand(owner).iter() {
            rows.extend((0..count).map(|nth| view.held(owner, kind, nth)));
        }
    }
    rows.extend(
        AttackInputs::of(position, influence, side).rows().iter().map(|&row| usize::from(row)),
    );
    rows
}

vectorised! {
    /// The loss is the squared error in winning chance.
    fn judge(weights: &[Lanes], sample: &Sample, gradient: Option<&mut Gradient>) -> Option<f32> {
        if !sample.teaches_value() {
            return None;
        }
        let mut pass = Pass::new(&sample.position);
        let chance = winning_chance(pass.forward(weights, &sample.position));
        if let Some(gradient) = gradient {
            pass.backward(weights, 2.0 * (chance - sample.label) * chance * (1.0 - chance), gradient);
        }
        Some((chance - sample.label).powi(2))
    }
}

/// One position's way through the network: the mover's inputs and clipped neurons, then the opponent's.
struct Pass {
    inputs: [Vec<usize>; 2],
    neurons: [[Lanes; MAX_WIDTH / LANES]; 2],
}

impl Pass {
    #[inline(always)]
    fn new(position: &Position) -> Pass {
        let (us, influence) = (position.turn(), Influence::of(position));
        let inputs = [inputs(position, &influence, us), inputs(position, &influence, !us)];
        Pass { inputs, neurons: [[Lanes::default(); _]; 2] }
    }

    /// The score in units of `SCALE` centipawns, material included.
    #[inline(always)]
    fn forward(&mut self, weights: &[Lanes], position: &Position) -> f32 {
        let (blocks, mut terms) = (weights.len() / ROWS, Lanes::default());
        for (side, inputs) in self.inputs.iter().enumerate() {
            for (block, clipped) in self.neurons[side][..blocks].iter_mut().enumerate() {
                let mut sums = Lanes::default();
                for row in inputs {
                    sums += &weights[row * blocks + block];
                }
                *clipped = sums.clamped(0.0, 1.0);
                let output = &weights[OUTPUT_ROWS[side] * blocks + block];
                terms += &Lanes::from_fn(|lane| clipped.0[lane] * clipped.0[lane] * output.0[lane]);
            }
        }
        terms.total() + balance(position) as f32 / SCALE as f32
    }

    /// `slope` is that of the loss against the score.
    #[inline(always)]
    fn backward(&self, weights: &[Lanes], slope: f32, gradient: &mut Gradient) {
        let blocks = weights.len() / ROWS;
        for (side, inputs) in self.inputs.iter().enumerate() {
            for (block, Lanes(clipped)) in self.neurons[side][..blocks].iter().enumerate() {
                let at = OUTPUT_ROWS[side] * blocks + block;
                gradient.add(at, &Lanes::from_fn(|lane| slope * clipped[lane] * clipped[lane]));
                let Lanes(output) = weights[at].times(2.0 * slope);
                let of_sums = Lanes::from_fn(|lane| {
                    output[lane] * clipped[lane] * f32::from(clipped[lane] < 1.0)
                });
                for row in inputs {
                    gradient.add(row * blocks + block, &of_sums);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::Vectors;
    use crate::lab::learner::tests::check_gradient;
    use crate::network::Evaluator;
    use crate::search::MAX_PLY;
    use narikin_core::Handicap;

    fn lively_weights() -> Vec<Lanes> {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut weights = model(None, 128, &mut rng).noise;
        weights.iter_mut().for_each(|it| *it += &Lanes::from_fn(|_| (rng.f32() - 0.5) * 0.15));
        weights
    }

    #[test]
    fn the_gradient_matches_finite_differences() {
        check_gradient(judge, lively_weights());
    }

    /// The float model, which sums every input afresh, is the integer evaluator's slow twin.
    #[test]
    fn updated_integer_sums_agree_with_the_model_on_each_path() {
        let policy = Network::embedded().policy.clone();
        let network =
            std::sync::Arc::new(Network::from_weights(&rounded(&lively_weights()), policy));
        assert_eq!(Network::read(&network.to_bytes()[..]).unwrap(), *network);
        let weights = model(Some(&network), 128, &mut fastrand::Rng::new()).start;
        let mut evaluators = [Vectors::BASELINE, Vectors::best()]
            .map(|vectors| Evaluator::new(network.clone(), vectors));
        let mut rng = fastrand::Rng::with_seed(2);
        let kingless: Position = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1".parse().unwrap();
        for start in Handicap::ALL.iter().map(|handicap| handicap.position()).chain([kingless]) {
            evaluators.iter_mut().for_each(|evaluator| evaluator.start(&start));
            // A walk down and up a tree, as in a search, that evaluates only now and then.
            let mut line = vec![start];
            for _ in 0..600 {
                let (ply, mut position) = (line.len() - 1, line[line.len() - 1].clone());
                if rng.bool() {
                    let [baseline, best] =
                        evaluators.each_mut().map(|evaluator| evaluator.evaluate(ply, &position));
                    let exact = Pass::new(&position).forward(&weights, &position) * SCALE as f32;
                    assert_eq!(baseline, best);
                    assert!(
                        (best as f32 - exact).abs() < 1.1,
                        "{best} against {exact} in {position}"
                    );
                }
                let mv = rng.choice(position.legal_moves().to_vec()).filter(|_| ply < MAX_PLY);
                match (rng.u8(..20), mv, position.passed()) {
                    (0, Some(_), Some(passed)) => {
                        evaluators.iter_mut().for_each(|evaluator| evaluator.pass(ply));
                        line.push(passed);
                    }
                    (5.., Some(mv), _) => {
                        evaluators
                            .iter_mut()
                            .for_each(|evaluator| evaluator.play(ply, &position, mv));
                        position.play_unchecked(mv);
                        line.push(position);
                    }
                    _ => line.truncate(ply.max(1)),
                }
            }
        }
    }
}
