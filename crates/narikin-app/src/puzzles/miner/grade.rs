//! How hard a problem is likely to be. The weights are a judgement, not fitted to any players.

use narikin_core::{Move, Position};

/// The plainest problem of 1, 3, 5 … moves.
const BY_LENGTH: [u32; 6] = [50, 350, 650, 900, 1100, 1300];
const DOUBLING_OF_TRIES: u32 = 40;
const DOUBLING_OF_NODES: u32 = 10;
const SACRIFICE: u32 = 90;
/// Beginners look at their hand first.
const STARTING_ON_THE_BOARD: u32 = 50;
const DISCOVERED_CHECK: u32 = 80;
const PIECE_ON_THE_BOARD: u32 = 15;

/// `positions` come before each move and after the last. `tries` is how many wrong checks there
/// are on the way, and `nodes` what it took to refute them.
pub fn grade(solution: &[Move], positions: &[Position], tries: u32, nodes: u64) -> u32 {
    BY_LENGTH[solution.len() / 2]
        + DOUBLING_OF_TRIES * u64::from(tries + 1).pow(4).ilog2() / 4
        + DOUBLING_OF_NODES * (nodes + 1).ilog2()
        + SACRIFICE * sacrifices(solution, positions) as u32
        + STARTING_ON_THE_BOARD * u32::from(solution[0].from().is_some())
        + DISCOVERED_CHECK * discoveries(solution, positions) as u32
        + PIECE_ON_THE_BOARD * positions[0].occupied().len() as u32
}

/// Checks that capture nothing and are captured at once (sutegoma, 捨て駒).
pub fn sacrifices(solution: &[Move], positions: &[Position]) -> usize {
    let pairs = solution.chunks_exact(2).zip(positions.iter().step_by(2));
    let is_given = |(pair, before): &(&[Move], &Position)| {
        pair[1].to() == pair[0].to() && before.piece_at(pair[0].to()).is_none()
    };
    pairs.filter(is_given).count()
}

/// Checks by another piece than the one moved (akiōte, 開き王手).
pub fn discoveries(solution: &[Move], positions: &[Position]) -> usize {
    let checks = solution.iter().zip(&positions[1..]).step_by(2);
    checks.filter(|(mv, next)| next.checkers() != mv.to().into()).count()
}
