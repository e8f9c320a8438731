//! What a search tells its caller.

use std::cmp::Ordering;
use std::time::Duration;

use narikin_core::Move;

/// How good a position is for the side to move.
///
/// A better score is greater: a quicker win, then a slower one, any estimate, and a slower loss.
///
/// ```
/// use narikin_engine::Score::{Centipawns, Mate};
///
/// assert!([Mate(0), Mate(-2), Mate(-8), Centipawns(-90), Centipawns(5), Mate(7), Mate(1)].is_sorted());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// An estimate, in hundredths of a pawn.
    Centipawns(i32),
    /// The game ends by force within this many moves, counting both sides'. Positive if the side
    /// to move wins. Not every move need be a check, and the end may be a declaration.
    Mate(i32),
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        let rank = |score: Score| match score {
            Score::Centipawns(centipawns) => (0, i64::from(centipawns)),
            Score::Mate(moves) => (if moves > 0 { 1 } else { -1 }, -i64::from(moves)),
        };
        rank(*self).cmp(&rank(*other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// One move and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The score of the first move.
    pub score: Score,
    /// The principal variation: at least one move.
    pub moves: Vec<Move>,
}

/// The state of a search, after each depth and at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The nominal depth.
    pub depth: u32,
    /// The length of the longest line tried.
    pub selective_depth: u32,
    /// Moves played in the search, by all threads.
    pub nodes: u64,
    /// Time since the search began.
    pub elapsed: Duration,
    /// How much of the hash table this search has filled, in thousandths.
    pub hash_full: u32,
    /// The best lines, best first: at least one.
    pub lines: Vec<Line>,
}

/// What the engine does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// It moves.
    Play {
        /// Its move.
        best: Move,
        /// The reply that it expects.
        ponder: Option<Move>,
    },
    /// It wins by declaration.
    Declare,
    /// It has no move. The engine never resigns otherwise.
    Resign,
}

impl Decision {
    /// The move, if it is one.
    pub fn best(self) -> Option<Move> {
        match self {
            Decision::Play { best, .. } => Some(best),
            _ => None,
        }
    }
}
