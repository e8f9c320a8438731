//! How hard a problem is likely to be. The weights are a judgement, not fitted to any players.

use narikin_core::{Move, Position};

use crate::puzzles::{Theme, mating_ideas};

/// The plainest problem of 1, 3, 5 … moves.
const BY_LENGTH: [u32; 6] = [50, 350, 650, 900, 1100, 1300];
const DOUBLING_OF_TRIES: u32 = 40;
const DOUBLING_OF_NODES: u32 = 10;
const SACRIFICE: u32 = 90;
/// Beginners look at their hand first.
const STARTING_ON_THE_BOARD: u32 = 50;
const DISCOVERED_CHECK: u32 = 80;
const PIECE_ON_THE_BOARD: u32 = 15;
const DEPTH: u32 = 70;
const DEEPEST: u32 = 8;

/// `positions` come before each move and after the last. `tries` is how many wrong checks there
/// are on the way, and `nodes` what it took to refute them.
pub fn of_mate(solution: &[Move], positions: &[Position], tries: u32, nodes: u64) -> u32 {
    let ideas = mating_ideas(solution, positions);
    let count = |theme| ideas.iter().filter(|idea| idea.0 == theme).count() as u32;
    BY_LENGTH[solution.len() / 2]
        + DOUBLING_OF_TRIES * u64::from(tries + 1).pow(4).ilog2() / 4
        + DOUBLING_OF_NODES * (nodes + 1).ilog2()
        + SACRIFICE * count(Theme::Sacrifice)
        + STARTING_ON_THE_BOARD * u32::from(solution[0].from().is_some())
        + DISCOVERED_CHECK * count(Theme::DiscoveredCheck)
        + PIECE_ON_THE_BOARD * positions[0].occupied().len() as u32
}

/// What a choice of one move adds: for the moves to choose from, and for the depth at which the
/// engine found it.
pub fn of_choice(position: &Position, depth: u32) -> u32 {
    position.count_legal_moves() as u32 + DEPTH * (depth.min(DEEPEST) - 1)
}
