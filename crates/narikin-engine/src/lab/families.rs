//! Inputs that mean much the same share part of their weights while training.
//!
//! Many an input, such as a guarded gold two steps to the left, is seen in few games. So each
//! input's row is the sum of its own and those of its families, which learn from all their
//! members. Only the sum is saved, so play costs nothing more.

use std::collections::HashMap;
use std::hash::Hash;

use crate::network::attack_inputs::ATTACKS;
use crate::network::features::{PLACEMENTS, ROLES};
use crate::network::surroundings::{CODES, CONTESTS, JUMPS, LANDMARKS, OFFSETS, SIGHTS};
use crate::network::{ROWS, policy};

/// Who shares with whom, by places among the weights.
pub struct Families {
    /// For each of the model's places, its families' places; and the reverse.
    pub of: Vec<Vec<usize>>,
    pub members: Vec<Vec<usize>>,
}

impl Families {
    /// From pairs of an input and the name of a family, for a model of `rows` rows of `blocks` places.
    fn new(pairs: Vec<(usize, impl Hash + Eq)>, rows: usize, blocks: usize) -> Families {
        let (mut numbers, mut of, mut members) =
            (HashMap::new(), vec![vec![]; rows * blocks], vec![]);
        for (input, name) in pairs {
            let next = numbers.len();
            let family = *numbers.entry(name).or_insert(next);
            members.resize(numbers.len() * blocks, vec![]);
            if !of[input * blocks].contains(&(family * blocks)) {
                for block in 0..blocks {
                    of[input * blocks + block].push(family * blocks + block);
                    members[family * blocks + block].push(input * blocks + block);
                }
            }
        }
        Families { of, members }
    }
}

/// Those of the evaluation: an attack input means much the same whichever side is to move.
pub fn value_families(blocks: usize) -> Families {
    let pairs = (0..2 * ATTACKS).map(|nth| (PLACEMENTS + nth, nth % ATTACKS));
    Families::new(pairs.collect(), ROWS, blocks)
}

/// Those of the policy.
pub fn policy_families() -> Families {
    let mut pairs =
        Vec::from_iter((0..CONTESTS).map(|square| (square, ("rank", square % 9, 0, 0))));
    for input in CONTESTS..LANDMARKS {
        let contest = input - CONTESTS;
        pairs.push((input, ("their attacks", contest % 12, 0, 0)));
        pairs.push((input, ("balance", contest % 3, contest / 12 % 3, 0)));
    }
    for input in LANDMARKS..SIGHTS {
        let (landmark, offset) = ((input - LANDMARKS) / OFFSETS, (input - LANDMARKS) % OFFSETS);
        let distance = (offset / 17).max((offset % 17).abs_diff(8));
        pairs.push((input, ("distance", landmark, distance, 0)));
    }
    for input in SIGHTS..JUMPS + CODES {
        // A line is a direction and a distance, or a knight's jump.
        let (line, code) = ((input - SIGHTS) / CODES, (input - SIGHTS) % CODES);
        let (who, attackers) = (code.div_ceil(4), code % 4);
        pairs.push((input, ("piece", line, who, 0)));
        pairs.push((input, ("attackers", line, who.div_ceil(ROLES), attackers)));
        pairs.push((input, ("any direction", usize::from(line % 3 == 0), code, 0)));
    }
    Families::new(pairs, policy::ROWS, 1)
}
