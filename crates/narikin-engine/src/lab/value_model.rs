//! The evaluation in floating point: its first weights, its pace, and its rounding to integers.

use super::families::value_families;
use super::learner::Model;
use super::optimiser::{LANES, Lanes, Pace};
use super::value_pass::judge;
use crate::network::{
    BIAS_ROW, DENSE_ONE, DIRECT, HEAD_ROW, HIDDEN, NEURON_ONE, Network, ROWS, dense_row,
};

const PACE: Pace = Pace { batch: 128, first_rate: 0.002, haste: 3.0, decay: 1.0, limit: 1.98 };
/// For a run from a network. Longer steps would trade what it knows for the noise in a few games.
const GENTLE_PACE: Pace = Pace { first_rate: 0.0004, ..PACE };

/// What 1.0 is in this row of the integer network.
fn unit(row: usize) -> f32 {
    (if row > BIAS_ROW { DENSE_ONE } else { NEURON_ONE }) as f32
}

/// Rows laid out as in [`Network`], at least `width` wide.
pub fn model(start: Option<&Network>, width: usize, rng: &mut fastrand::Rng) -> Model {
    let known = Vec::from_iter(start.into_iter().flat_map(Network::weights));
    let known_width = known.len() / ROWS;
    let has_hidden = known[HEAD_ROW * known_width..].iter().any(|&weight| weight != 0);
    let blocks = width.max(known_width) / LANES;
    let rows = |weight: &mut dyn FnMut(usize, usize) -> f32| {
        let lanes = |at| Lanes::from_fn(|lane| weight(at / blocks, at % blocks * LANES + lane));
        (0..ROWS * blocks).map(lanes).collect()
    };
    // New neurons start half awake, with an output that changes sign with the turn. Beside those
    // that have learnt already, they have little say.
    let (say, pace) = if start.is_none() { (0.12, PACE) } else { (0.02, GENTLE_PACE) };
    let noise = rows(&mut |row, neuron| {
        let signed_say = if (row + neuron) % 2 == 0 { say } else { -say };
        let feeds_hidden = (dense_row(0)..dense_row(DIRECT)).contains(&row);
        match row {
            HEAD_ROW if has_hidden => 0.0,
            HEAD_ROW => *[0.4, 0.0, signed_say].get(neuron / HIDDEN).unwrap_or(&0.0),
            _ if feeds_hidden && has_hidden => 0.0,
            _ if feeds_hidden => (rng.f32() - 0.5) * 0.4,
            _ if neuron < known_width => 0.0,
            ..BIAS_ROW => (rng.f32() - 0.5) * 0.01,
            BIAS_ROW => 0.3,
            _ => signed_say,
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::Vectors;
    use crate::lab::learner::tests::check_gradient;
    use crate::lab::value_pass::tests::{lively_weights, score};
    use crate::network::{Evaluator, SCALE};
    use crate::search::MAX_PLY;
    use narikin_core::{Handicap, Position};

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
                    let exact = score(&weights, &position) * SCALE as f32;
                    assert_eq!(baseline, best);
                    assert!(
                        (best as f32 - exact).abs() < 2.5,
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
