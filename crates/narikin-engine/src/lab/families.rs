//! Inputs that mean much the same share part of their weights while training.
//!
//! A gold on some square, or a knight at some offset from the king, is seen in few games. So each
//! input's row is the sum of its own and those of its families, which learn from all their
//! members. Only the sum is saved, so play costs nothing more.

use std::collections::HashMap;
use std::hash::Hash;

use narikin_core::{Color, Piece, PieceKind, Square};

use crate::network::attack_inputs::Threat;
use crate::network::features::{ROLES, Viewpoint, role};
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

/// Those of the evaluation.
pub fn value_families(blocks: usize) -> Families {
    let mut pairs = Vec::new();
    let pieces = Color::ALL.map(|color| PieceKind::ALL.map(|kind| Piece::new(color, kind)));
    for king in Square::all().filter(|king| king.file() <= 5) {
        let view = Viewpoint::new(Color::Black, Some(king));
        for (piece, square) in
            pieces.as_flattened().iter().flat_map(|piece| Square::all().map(move |at| (piece, at)))
        {
            let [placed, offset] = view.placed(*piece, square);
            let (role, rank) = (role(piece.kind()) as i8, square.rank() as i8);
            let (aside, ahead) =
                (square.file().abs_diff(king.file()) as i8, king.rank() as i8 - rank);
            for (input, family) in [
                (placed, ("rank", role, rank, 0)),
                (placed, ("square", -1, rank, square.file() as i8)),
                (offset, ("distance", role, aside.max(ahead.abs()), 0)),
                (offset, ("mirror", role, aside, ahead)),
            ] {
                pairs.push((input, (piece.color(), family)));
            }
        }
    }
    for threat in Threat::all() {
        let Threat { role, attacker, doubled, guard, zone } = threat;
        for (name, a, b, c) in [
            ("attacker", role, attacker, guard / 2),
            ("guard", role, guard, doubled),
            ("zone", zone, guard, 2 * doubled + role.min(1)),
        ] {
            pairs.push((threat.input(), (Color::Black, (name, a as i8, b as i8, c as i8))));
        }
    }
    Families::new(pairs, ROWS, blocks)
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
