//! Inputs that depend on what attacks what: the [danger](super::king_danger) to a side's king, and
//! the [threats](super::threats) to its other pieces.
//!
//! One move can change them all, so they are found afresh for each evaluation. That is dear, but a
//! small network could not work them out from the squares alone.

use narikin_core::{Color, Position};

use super::features::{PLACEMENTS, ROLES};
use super::{king_danger, threats};
use crate::influence::Influence;

// Where each group starts. The function that finds a group says what it means.
pub const CHECKS: usize = 0;
pub const BESIDE_KING: usize = CHECKS + (1 << 8);
pub const THREATS: usize = BESIDE_KING + 9 * 3 * 2 * 3;
pub const NEAR_KING: usize = THREATS + ROLES * 4 * 2 * 4 * 4;
pub const FLIGHTS: usize = NEAR_KING + 25 * 3 * 2 * 3;
pub const LINES: usize = FLIGHTS + (1 << 8);
pub const ESCAPES: usize = LINES + 3 * (2 + 2 * ROLES * 2);
pub const MOBILITY: usize = ESCAPES + ROLES * 3 * 2;
pub const HEADS: usize = MOBILITY + 4 * 16;
pub const FORKS: usize = HEADS + ROLES * 2 * 2 * 2;
pub const HOLES: usize = FORKS + 2 * 2 * 3 * 3;
pub const SPACE: usize = HOLES + 16 * 3;
/// How many there are for one side. The side to move has one set of rows, and the side that waits
/// another, since only the first can answer a threat.
pub const ATTACKS: usize = SPACE + 16 * 5;

pub const INPUTS: usize = PLACEMENTS + 2 * ATTACKS;

/// The inputs that are on for one side.
pub struct AttackInputs {
    /// The first `len` are on. No position of 40 pieces fills it.
    rows: [u16; 128],
    len: usize,
    first_row: usize,
}

impl AttackInputs {
    #[inline(always)]
    pub fn of(position: &Position, influence: &Influence, us: Color) -> AttackInputs {
        let first_row = PLACEMENTS + ATTACKS * usize::from(us != position.turn());
        let mut inputs = AttackInputs { rows: [0; _], len: 0, first_row };
        if let Some(king) = position.king(us) {
            king_danger::find(position, influence, us, king, &mut inputs);
        }
        threats::find(position, influence, us, &mut inputs);
        inputs
    }

    #[inline(always)]
    pub fn push(&mut self, input: usize) {
        self.rows[self.len] = (self.first_row + input) as u16;
        self.len += 1;
    }

    #[inline(always)]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.len]
    }
}

#[cfg(test)]
pub mod tests {
    use std::ops::Range;

    use super::*;

    fn inputs(position: &Position, us: Color) -> Vec<usize> {
        let inputs = AttackInputs::of(position, &Influence::of(position), us);
        let mut found =
            Vec::from_iter(inputs.rows().iter().map(|&row| usize::from(row) - inputs.first_row));
        found.sort_unstable();
        found
    }

    /// Black's inputs in one group, counted from its start.
    pub fn group(sfen: &str, group: Range<usize>) -> Vec<usize> {
        let all = inputs(&sfen.parse().unwrap(), Color::Black);
        all.iter().filter(|input| group.contains(input)).map(|input| input - group.start).collect()
    }

    #[test]
    fn turning_or_mirroring_the_board_changes_nothing() {
        let seen = |sfen: &str, us| inputs(&sfen.parse().unwrap(), us);
        let first = seen("k8/9/9/6r2/8l/5b3/5n1p1/6SK1/8L b gsp 1", Color::Black);
        for group in [BESIDE_KING..THREATS, NEAR_KING..FLIGHTS, LINES..ESCAPES] {
            assert!(first.iter().any(|input| group.contains(input)), "{group:?}");
        }
        assert_eq!(seen("8k/9/9/2r6/l8/3b5/1p1n5/1KS6/L8 b gsp 1", Color::Black), first);
        assert_eq!(seen("l8/1ks6/1P1N5/3B5/L8/2R6/9/9/8K w GSP 1", Color::White), first);
    }

    #[test]
    fn each_side_keeps_to_its_own_rows_and_names_no_group_twice_by_mistake() {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(1), Position::default());
        for _ in 0..3000 {
            match rng.choice(position.legal_moves().to_vec()) {
                Some(mv) => position.play_unchecked(mv),
                None => position = Position::default(),
            }
            for found in Color::ALL.map(|us| inputs(&position, us)) {
                assert!(found.iter().all(|&input| input < ATTACKS), "{position}");
                for single in [CHECKS..BESIDE_KING, FLIGHTS..LINES, FORKS..HOLES, HOLES..SPACE] {
                    let count = found.iter().filter(|input| single.contains(input)).count();
                    assert_eq!(count, 1, "{single:?} in {position}");
                }
            }
        }
    }
}
