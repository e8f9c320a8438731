//! A network's file: eight bytes that name the format, and then its numbers.

use std::io::{self, Read};

use super::attack_inputs::{ATTACKS, NEAR_KING};
use super::features::PLACEMENTS;
use super::policy::{self, Policy};
use super::{BIAS_ROW, BLOCK, DENSE_ONE, DIRECT, MAX_WIDTH, Network, ROWS, dense_row};

/// The policy's rows and then the evaluation's. A number is one signed byte, or else `LONG` and a
/// little-endian 16-bit number.
const MAGIC: &[u8; 8] = b"NARINET2";
const LONG: u8 = i8::MIN as u8;
const POLICY_NUMBERS: usize = policy::ROWS * policy::UNITS;

/// An evaluation alone, in little-endian 16-bit numbers. It has no hidden layer, and only the attack
/// inputs before `NEAR_KING`, which serve both sides. Then come the biases and two rows of output weights.
const FIRST_MAGIC: &[u8; 8] = b"NARINET1";
const FIRST_INPUTS: usize = PLACEMENTS + NEAR_KING;
const FIRST_OUTPUT_ONE: i32 = 64;

/// The width of so many numbers in so many rows, if a network may have it.
fn width(numbers: usize, rows: usize) -> Option<usize> {
    let width = numbers / rows;
    let sound = numbers == rows * width && width.is_multiple_of(BLOCK);
    (sound && (BLOCK..=MAX_WIDTH).contains(&width)).then_some(width)
}

fn read_numbers(mut bytes: &[u8]) -> Option<Vec<i16>> {
    let mut numbers = Vec::with_capacity(bytes.len());
    loop {
        let number;
        (number, bytes) = match bytes {
            [] => return Some(numbers),
            [LONG, low, high, rest @ ..] => (i16::from_le_bytes([*low, *high]), rest),
            [LONG, ..] => return None,
            [short, rest @ ..] => ((*short as i8).into(), rest),
        };
        numbers.push(number);
    }
}

/// Today's rows, such that they give the scores that the first format's gave.
fn upgraded(bytes: &[u8]) -> Option<Vec<i16>> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    let width = width(pairs.len(), FIRST_INPUTS + 3)?;
    let mut weights = vec![0; ROWS * width];
    let mut copy = |from: usize, rows: usize, to: usize, factor: i32| {
        let old = &pairs[from * width..][..rows * width];
        for (weight, &pair) in weights[to * width..].iter_mut().zip(old) {
            *weight = i16::from_le_bytes(pair).saturating_mul(factor as i16);
        }
    };
    copy(0, FIRST_INPUTS, 0, 1);
    copy(PLACEMENTS, NEAR_KING, PLACEMENTS + ATTACKS, 1);
    copy(FIRST_INPUTS, 1, BIAS_ROW, 1);
    copy(FIRST_INPUTS + 1, 2, dense_row(DIRECT), DENSE_ONE / FIRST_OUTPUT_ONE);
    Some(weights)
}

impl Network {
    /// Reads a file from `narikin lab train`. Anything else is [`io::ErrorKind::InvalidData`].
    pub fn read(file: impl Read) -> io::Result<Network> {
        let (mut bytes, too_long) =
            (Vec::new(), MAGIC.len() + 3 * (POLICY_NUMBERS + ROWS * MAX_WIDTH) + 1);
        file.take(too_long as u64).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes)
            .or_else(|| Network::from_first_format(&bytes))
            .ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "not a Narikin network"))
    }

    fn from_first_format(bytes: &[u8]) -> Option<Network> {
        let weights = upgraded(bytes.strip_prefix(FIRST_MAGIC)?)?;
        Some(Network::from_weights(&weights, Network::embedded().policy.clone()))
    }

    /// Undoes [`to_bytes`](Self::to_bytes). Unlike [`read`](Self::read), it does not link the built-in
    /// weights into a program.
    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let numbers = read_numbers(bytes.strip_prefix(MAGIC)?)?;
        let (policy, weights) = numbers.split_at_checked(POLICY_NUMBERS)?;
        width(weights.len(), ROWS)?;
        Some(Network::from_weights(weights, Policy::from_weights(policy)))
    }

    /// The file that [`read`](Self::read) reads.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        for number in self.policy.weights().chain(self.weights()) {
            match number.to_le_bytes() {
                [short, _] if (-127..=127).contains(&number) => bytes.push(short),
                [low, high] => bytes.extend([LONG, low, high]),
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use narikin_core::{Color, Position};

    use super::super::Evaluator;
    use super::super::anchors::Seen;
    use super::super::attack_inputs::AttackInputs;
    use super::super::features::Viewpoint;
    use super::*;
    use crate::cpu::Vectors;
    use crate::influence::Influence;
    use crate::material::balance;

    /// The score as the first format defines it, from rows of 64 weights.
    fn first_score(rows: &[[i16; 64]], position: &Position) -> i32 {
        let (influence, mut output) = (Influence::of(position), 0);
        for side in Color::ALL {
            let (mut on, mut seen) = (vec![8462], Seen::EMPTY);
            seen.turn_into(
                Viewpoint::new(side, position.king(side)),
                position,
                &mut on,
                &mut vec![],
            );
            let attacks = AttackInputs::of(position, &influence, side);
            let known =
                attacks.rows().iter().map(|&row| 6764 + (usize::from(row) - 6764) % ATTACKS);
            on.extend(known.filter(|&row| row < 8462));
            for (neuron, &weight) in
                rows[8463 + usize::from(side != position.turn())].iter().enumerate()
            {
                let sum = on.iter().map(|&row| i64::from(rows[row][neuron])).sum::<i64>();
                output += sum.clamp(0, 255).pow(2) * i64::from(weight);
            }
        }
        balance(position) + (output * 600 / (255 * 255 * 64)) as i32
    }

    #[test]
    fn a_file_of_the_first_format_gives_the_scores_that_it_gave() {
        let mut rng = fastrand::Rng::with_seed(1);
        let rows = Vec::from_iter((0..8465).map(|_| [(); 64].map(|()| rng.i16(-18..=20))));
        let numbers = rows.as_flattened().iter().flat_map(|number| number.to_le_bytes());
        let file = Vec::from_iter(b"NARINET1".iter().copied().chain(numbers));
        assert!(Network::read(&file[..file.len() - 1]).is_err());

        let network = Arc::new(Network::read(&file[..]).unwrap());
        assert!(network.width() == 64 && network.policy == Network::embedded().policy);
        let (mut evaluator, mut position) =
            (Evaluator::new(network, Vectors::best()), Position::default());
        for _ in 0..150 {
            evaluator.start(&position);
            let (score, first) = (evaluator.evaluate(0, &position), first_score(&rows, &position));
            assert!((score - first).abs() <= 2, "{score} against {first} in {position}");
            let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
            position.play_unchecked(mv);
        }
    }

    #[test]
    fn every_number_survives_the_file() {
        let weights = Vec::from_iter((0..ROWS * BLOCK).map(|at| at as i16));
        let network = Network::from_weights(&weights, Network::embedded().policy.clone());
        assert!(Network::read(&network.to_bytes()[..]).unwrap() == network);
    }
}
