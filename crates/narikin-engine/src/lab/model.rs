//! The network in floating point: its loss, the gradient of that loss, and its rounding to integers.

use super::dataset::Sample;
use crate::network::{
    BIAS_ROW, BLOCK, MAX_WIDTH, NEURON_ONE, Network, OUTPUT_ONE, OUTPUT_ROWS, ROWS, SCALE,
};

/// No weight may pass this, so that the integer network cannot overflow.
pub const MAX_WEIGHT: f32 = 1.98;

/// Rows laid out as in [`Network`]. Gradients and the optimiser's averages have the same shape.
#[derive(Clone)]
pub struct Model {
    pub width: usize,
    pub weights: Vec<f32>,
}

type Lanes = [f32; BLOCK];

pub fn winning_chance(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}

impl Model {
    pub fn zeros(width: usize) -> Model {
        Model { width, weights: vec![0.0; ROWS * width] }
    }

    /// Small weights, neurons that start half awake, and an output that changes sign with the turn.
    pub fn random(width: usize, rng: &mut fastrand::Rng) -> Model {
        let mut model = Model::zeros(width);
        model.weights.fill_with(|| (rng.f32() - 0.5) * 0.03);
        for lane in 0..width {
            let output = if lane % 2 == 0 { 0.15 } else { -0.15 };
            model.weights[BIAS_ROW * width + lane] = 0.3;
            model.weights[OUTPUT_ROWS[0] * width + lane] = output;
            model.weights[OUTPUT_ROWS[1] * width + lane] = -output;
        }
        model
    }

    /// What 1.0 is in the integer network, for the weight at this place.
    fn unit(width: usize, at: usize) -> f32 {
        (if at / width > BIAS_ROW { OUTPUT_ONE } else { NEURON_ONE }) as f32
    }

    pub fn from_network(network: &Network) -> Model {
        let width = network.weights().count() / ROWS;
        let weights = network
            .weights()
            .enumerate()
            .map(|(at, weight)| f32::from(weight) / Model::unit(width, at));
        Model { width, weights: weights.collect() }
    }

    pub fn to_network(&self) -> Network {
        let rounded = self
            .weights
            .iter()
            .enumerate()
            .map(|(at, weight)| (weight * Model::unit(self.width, at)).round() as i16);
        Network::from_weights(&Vec::from_iter(rounded))
    }

    #[inline(always)]
    fn lanes(&self, row: usize, block: usize) -> &Lanes {
        &self.weights.as_chunks().0[row * (self.width / BLOCK) + block]
    }

    #[inline(always)]
    fn add(&mut self, row: usize, block: usize, amounts: &Lanes) {
        let lanes: &mut Lanes =
            &mut self.weights.as_chunks_mut().0[row * (self.width / BLOCK) + block];
        *lanes = std::array::from_fn(|lane| lanes[lane] + amounts[lane]);
    }
}

/// Each side's clipped neurons.
pub type Neurons = [[Lanes; MAX_WIDTH / BLOCK]; 2];

/// What the model makes of one sample.
pub struct Judgement {
    /// In units of `SCALE` centipawns, material included.
    #[cfg_attr(not(test), expect(dead_code))]
    pub output: f32,
    /// The squared error in winning chance.
    pub loss: f32,
}

vectorised! {
    /// Judges a sample, and adds the gradient of its loss to `gradient`, if there is one.
    pub fn judge(model: &Model, sample: &Sample,  neurons: &mut Neurons, gradient: Option<&mut Model>) -> Judgement {
        let (inputs, blocks) = (sample.inputs(), model.width / BLOCK);
        let mut terms = [0.0; BLOCK];
        for side in 0..2 {
            for (block, clipped) in neurons[side][..blocks].iter_mut().enumerate() {
                let mut sums = *model.lanes(BIAS_ROW, block);
                for row in inputs[side].iter() {
                    let weights = model.lanes(row, block);
                    sums = std::array::from_fn(|lane| sums[lane] + weights[lane]);
                }
                *clipped = std::array::from_fn(|lane| sums[lane].clamp(0.0, 1.0));
                let weights = model.lanes(OUTPUT_ROWS[side], block);
                terms = std::array::from_fn(|lane| terms[lane] + clipped[lane] * clipped[lane] * weights[lane]);
            }
        }
        let output = terms.iter().sum::<f32>() + f32::from(sample.material) / SCALE as f32;
        let target = f32::from(sample.label) / f32::from(u16::MAX);
        let chance = winning_chance(output);

        if let Some(gradient) = gradient {
            let slope = 2.0 * (chance - target) * chance * (1.0 - chance);
            for side in 0..2 {
                for (block, clipped) in neurons[side][..blocks].iter().enumerate() {
                    let weights = model.lanes(OUTPUT_ROWS[side], block);
                    gradient.add(OUTPUT_ROWS[side], block, &std::array::from_fn(|lane| slope * clipped[lane] * clipped[lane]));
                    let of_sums = std::array::from_fn(|lane| {
                        if clipped[lane] < 1.0 { slope * weights[lane] * 2.0 * clipped[lane] } else { 0.0 }
                    });
                    gradient.add(BIAS_ROW, block, &of_sums);
                    for row in inputs[side].iter() {
                        gradient.add(row, block, &of_sums);
                    }
                }
            }
        }
        Judgement { output, loss: (chance - target).powi(2) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::Vectors;
    use crate::network::Evaluator;
    use crate::search::MAX_PLY;
    use narikin_core::{Handicap, Position};

    fn judged(model: &Model, sample: &Sample, gradient: Option<&mut Model>) -> Judgement {
        judge(Vectors::best(), model, sample, &mut [[[0.0; _]; _]; 2], gradient)
    }

    fn lively_model(width: usize) -> Model {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut model = Model::random(width, &mut rng);
        model.weights.iter_mut().for_each(|weight| *weight += (rng.f32() - 0.5) * 0.15);
        model
    }

    #[test]
    fn the_gradient_matches_finite_differences() {
        let position = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"
            .parse()
            .unwrap();
        let mut sample = Sample::new(&position, 0.75);
        sample.material = 0;
        let (mut model, mut gradient) = (lively_model(128), Model::zeros(128));
        judged(&model, &sample, Some(&mut gradient));
        let rows = sample.inputs()[0]
            .iter()
            .step_by(9)
            .chain([BIAS_ROW])
            .chain(OUTPUT_ROWS)
            .collect::<Vec<_>>();
        let (mut error, mut size) = (0.0, 0.0);
        for at in rows.into_iter().flat_map(|row| row * 128..(row + 1) * 128) {
            let kept = model.weights[at];
            let [up, down] = [1e-3, -1e-3].map(|step| {
                model.weights[at] = kept + step;
                judged(&model, &sample, None).loss
            });
            model.weights[at] = kept;
            error += ((up - down) / 2e-3 - gradient.weights[at]).abs();
            size += gradient.weights[at].abs();
        }
        assert!(size > 0.1 && error < size / 100.0, "error {error} of {size}");
    }

    /// The float model, which sums every input afresh, is the integer evaluator's slow twin.
    #[test]
    fn updated_integer_sums_agree_with_the_model_on_each_path() {
        let network = std::sync::Arc::new(lively_model(128).to_network());
        assert_eq!(Network::read(&network.to_bytes()[..]).unwrap(), *network);
        let model = Model::from_network(&network);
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
                    let exact =
                        judged(&model, &Sample::new(&position, 0.5), None).output * SCALE as f32;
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
