//! Scores inside the search: centipawns, with wins and losses at the ends of the range.

use crate::Score;

/// The longest line that the search follows.
pub const MAX_PLY: usize = 128;

pub const INFINITE: i32 = 32_001;
/// Less the number of moves from the root to the end of the game.
const MATE: i32 = 32_000;
/// Scores at least this far from zero are mates.
pub const MATES: i32 = MATE - 2 * MAX_PLY as i32;
/// A cycle that one side cannot keep up: it gives perpetual check, or loses a piece on each round.
pub const WON_CYCLE: i32 = 28_000;
/// Evaluations stay below this, so anything beyond it was seen and not guessed.
pub const MAX_EVAL: i32 = 27_000;

pub const fn mate_in(ply: usize) -> i32 {
    MATE - ply as i32
}

pub const fn is_decisive(score: i32) -> bool {
    score.abs() > MAX_EVAL
}

/// Counts a mate from a position `plies` deeper, as the hash table needs; negative undoes it.
pub fn rebased(score: i32, plies: i32) -> i32 {
    if score.abs() >= MATES { score + score.signum() * plies } else { score }
}

pub fn public(score: i32) -> Score {
    if score.abs() >= MATES {
        Score::Mate(score.signum() * (MATE - score.abs()))
    } else {
        Score::Centipawns(score)
    }
}
