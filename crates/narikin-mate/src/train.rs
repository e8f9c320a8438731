//! Makes the weights of `search/network.rs` from the solver's own searches.
//!
//! Nodes are drawn from the trees of short searches, and each is solved alone within a small limit.
//! The network learns how that ended, and after how many nodes.

use std::collections::HashSet;

use fastrand::Rng;
use narikin_core::{Move, Position};

use crate::limits::{Limits, Meter};
use crate::node::UNBOUNDED;
use crate::proof::checks;
use crate::search::Search;
use crate::search::inputs::{INPUTS, Surroundings};
use crate::search::network::{BIASES, CHECK, POSITION, ROWS, UNIT, WIDTH};

const NODES_TO_SOLVE_A_SAMPLE: u64 = 1500;
/// A tree gives one sample for so many of its nodes.
const NODES_FOR_EACH_SAMPLE: usize = 12;
const EPOCHS: u8 = 24;
const FIRST_RATE: f32 = 0.004;
const DECAY: f32 = 0.002;

/// A node, and how its search ended.
pub struct Sample {
    inputs: Vec<usize>,
    first_output: usize,
    /// `None` if the limit was reached.
    mate: Option<bool>,
    /// The logarithm of the nodes spent.
    cost: f32,
}

/// Searches each problem for so many nodes, and draws samples from its tree.
pub fn samples(problems: impl Iterator<Item = Position>, nodes: u64) -> Vec<Sample> {
    let (mut tree, mut alone) = (Search::new(256 << 20), Search::new(16 << 20));
    let (mut rng, mut samples) = (Rng::with_seed(nodes), Vec::new());
    for root in problems {
        tree.reset(root.turn());
        solve(&mut tree, &root, nodes);
        let (wanted, mut seen) =
            (tree.meter.nodes() as usize / NODES_FOR_EACH_SAMPLE, HashSet::new());
        let steps = (0..wanted).flat_map(|_| side_steps(&tree, &root, &mut rng));
        let new = steps.filter(|(position, mv)| seen.insert(position.after_unchecked(*mv).key()));
        let solved = new.filter_map(|(position, mv)| {
            alone.reset(root.turn());
            sample(&mut alone, &position, mv)
        });
        samples.extend(solved.take(wanted));
    }
    samples
}

fn solve(search: &mut Search, position: &Position, nodes: u64) -> Option<bool> {
    search.meter = Meter::new(&Limits::default().nodes(nodes), None);
    search.settle(position, None, UNBOUNDED).ok().map(|(value, _)| value.is_proof())
}

/// Walks down a tree, mostly where the work was, and picks random moves beside the way.
fn side_steps(tree: &Search, root: &Position, rng: &mut Rng) -> Vec<(Position, Move)> {
    let (mut position, mut steps) = (root.clone(), Vec::new());
    // A walk may go round a repetition.
    for _ in 0..100 {
        let (attacking, node) = (position.turn() == tree.attacker, tree.node(&position));
        let moves = if attacking { checks(&position) } else { position.legal_moves().to_vec() };
        // The search tries few of the many interposing drops, so one is drawn again.
        let first = rng.choice(&moves).filter(|mv| attacking || mv.from().is_some());
        let aside = first.or(rng.choice(&moves)).filter(|_| rng.bool());
        steps.extend(aside.map(|&mv| (position.clone(), mv)));

        let share = |&mv: &Move| {
            let work = tree.table.probe(node.after(&position, mv, attacking), UNBOUNDED).work;
            (work.saturating_sub(1) as f32).powf(0.7)
        };
        let mut left = rng.f32() * moves.iter().map(share).sum::<f32>();
        let next = moves.iter().find(|mv| {
            left -= share(mv);
            left < 0.0
        });
        let Some(&next) = next else { break };
        position.play_unchecked(next);
    }
    steps
}

/// The node after a move, unless the search settles it without asking the network.
fn sample(search: &mut Search, position: &Position, mv: Move) -> Option<Sample> {
    let (next, is_check) = (position.after_unchecked(mv), position.turn() == search.attacker);
    let attack = if is_check { position } else { &next };
    let (checks, mut inputs) = (checks(attack), Vec::new());
    if !is_check && (checks.is_empty() || next.mate_in_one().is_some()) {
        return None;
    }
    let around = Surroundings::of(attack, &checks, |input| inputs.push(input));
    if is_check {
        around.check(position, mv, |input| inputs.push(input));
    }
    let mate = solve(search, &next, NODES_TO_SOLVE_A_SAMPLE);
    let first_output = if is_check { CHECK } else { POSITION };
    Some(Sample { inputs, first_output, mate, cost: (search.meter.nodes() as f32).log2() })
}

/// The weights before they are rounded.
pub struct Network(Vec<[f32; WIDTH]>);

impl Network {
    /// Learns from random weights, by stochastic gradient descent.
    pub fn fit(samples: &[Sample]) -> Network {
        let mut rng = Rng::with_seed(1);
        let row = |_| std::array::from_fn(|_| 0.2 * (rng.f32() - 0.45));
        let mut network = Network((0..ROWS).map(row).collect());
        let mut order = Vec::from_iter(samples);
        for epoch in 0..EPOCHS {
            rng.shuffle(&mut order);
            let rate = FIRST_RATE * f32::from(EPOCHS - epoch) / f32::from(EPOCHS);
            order.iter().for_each(|sample| network.learn(sample, rate));
        }
        network
    }

    /// The contents of `network.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded = self.0.iter().flatten().map(|weight| (weight * UNIT).round() as i16);
        rounded.flat_map(i16::to_le_bytes).collect()
    }

    /// The hidden layer, and the outputs.
    fn forward(&self, sample: &Sample) -> ([f32; WIDTH], [f32; 3]) {
        let mut hidden = [0.0; WIDTH];
        for &input in &sample.inputs {
            hidden = std::array::from_fn(|at| hidden[at] + self.0[input][at]);
        }
        let hidden = hidden.map(|sum: f32| sum.max(0.0));
        let outputs = [0, 1, 2].map(|nth| sample.first_output + nth).map(|output| {
            let terms = hidden.iter().zip(self.0[INPUTS + output]).map(|(a, b)| a * b);
            terms.sum::<f32>() + self.0[BIASES][output]
        });
        (hidden, outputs)
    }

    fn learn(&mut self, sample: &Sample, rate: f32) {
        let (hidden, [odds, proof, disproof]) = self.forward(sample);
        let (chance, cost) = (1.0 / (1.0 + (-odds).exp2()), sample.cost);
        let errors = match sample.mate {
            Some(true) => [3.0 * (chance - 1.0), (proof - cost) / 2.0, 0.0],
            Some(false) => [3.0 * chance, 0.0, (disproof - cost) / 2.0],
            // An open node would cost some more than was spent, and is more often no mate.
            None => [
                chance - 0.25,
                (proof - cost - 1.0).min(0.0) / 8.0,
                (disproof - cost - 2.0).min(0.0) / 2.0,
            ],
        };
        let mut blame = [0.0; WIDTH];
        for (output, error) in (sample.first_output..).zip(errors) {
            let row = &mut self.0[INPUTS + output];
            for at in (0..WIDTH).filter(|&at| hidden[at] > 0.0) {
                blame[at] += error * row[at];
                row[at] -= 0.3 * rate * error * hidden[at];
            }
            self.0[BIASES][output] -= rate * error;
        }
        for &input in &sample.inputs {
            for (weight, blame) in self.0[input].iter_mut().zip(blame) {
                *weight -= rate * (blame + DECAY * *weight);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::network::Hidden;

    fn from_games() -> Vec<Sample> {
        samples(crate::audit::positions(include_str!("../tests/data/games.tsv")), 1000)
    }

    /// How many settled samples get the wrong verdict from these odds, and from always "no mate".
    fn misses(samples: &[Sample], odds: impl Fn(&Sample) -> f32) -> (usize, usize) {
        let missed =
            samples.iter().filter(|it| it.mate.is_some_and(|mate| mate != (odds(it) > 0.0)));
        (missed.count(), samples.iter().filter(|it| it.mate == Some(true)).count())
    }

    #[test]
    fn training_learns_its_samples() {
        let samples = from_games();
        let network = Network::fit(&samples);
        let (missed, mates) = misses(&samples, |sample| network.forward(sample).1[0]);
        assert!(2 * missed < mates, "{missed} {mates}");
        assert_eq!(network.to_bytes().len(), include_bytes!("search/network.bin").len());
    }

    #[test]
    fn the_stored_network_agrees_with_plain_arithmetic_and_fits_its_inputs() {
        let weights = include_bytes!("search/network.bin").chunks(2);
        let mut weights = weights.map(|it| f32::from(i16::from_le_bytes([it[0], it[1]])) / UNIT);
        let row = |_| std::array::from_fn(|_| weights.next().unwrap());
        let (plain, samples) = (Network((0..ROWS).map(row).collect()), from_games());
        let (missed, mates) = misses(&samples, |sample| {
            let mut hidden = Hidden::default();
            sample.inputs.iter().for_each(|&input| hidden.add(input));
            let fast = hidden.outlook(sample.first_output);
            let pairs =
                [fast.odds, fast.proof, fast.disproof].into_iter().zip(plain.forward(sample).1);
            assert!(pairs.into_iter().all(|(fast, plain)| (fast - plain).abs() < 0.001));
            fast.odds
        });
        assert!(4 * missed < 3 * mates, "{missed} {mates}");
    }
}
