//! What a search tells its caller.

use std::time::Duration;

use narikin_core::Move;

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// An estimate, in hundredths of a pawn.
    Centipawns(i32),
    /// The game ends by force within this many moves, counting both sides'. Positive if the side
    /// to move wins. Not every move need be a check, and the end may be a declaration.
    Mate(i32),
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
