//! What the solver says about a position.

use narikin_core::{Hand, Move};

/// Whether the attacker can force mate, checking on every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Proved: there is a mate (詰み).
    Mate,
    /// Proved: there is none, of any length (不詰).
    NoMate,
    /// A limit was reached first.
    Unknown,
}

impl Verdict {
    /// `mate`, `nomate` or `unknown`.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Mate => "mate",
            Verdict::NoMate => "nomate",
            Verdict::Unknown => "unknown",
        }
    }
}

/// A verdict, and the line that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) verdict: Verdict,
    pub(crate) moves: Vec<Move>,
    pub(crate) shortest: bool,
    pub(crate) leftover: Hand,
    pub(crate) nodes: u64,
}

impl Answer {
    pub(crate) fn bare(verdict: Verdict) -> Answer {
        Answer { verdict, moves: Vec::new(), shortest: false, leftover: Hand::EMPTY, nodes: 0 }
    }

    /// Mate, no mate, or not known.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Legal moves from the position asked about.
    ///
    /// For a mate, the mating line. With [`Goal::Quick`](crate::Goal::Quick) it ends in checkmate;
    /// a composer's line may end with futile interpositions still possible. For no mate, it is
    /// empty, except from [`Solver::defend`](crate::Solver::defend), which shows the escape.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether the line is proved to be the shortest attack against the longest defence.
    pub fn is_shortest(&self) -> bool {
        self.shortest
    }

    /// What the attacker still holds at the end of a mating line (駒余り).
    pub fn leftover(&self) -> Hand {
        self.leftover
    }

    /// How many nodes were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// Whether a side is in brinkmate. See [`Solver::brinkmate`](crate::Solver::brinkmate).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brinkmate {
    pub(crate) verdict: Verdict,
    pub(crate) defence: Option<Move>,
    pub(crate) only_checks_left: bool,
    pub(crate) nodes: u64,
}

impl Brinkmate {
    pub(crate) fn bare(verdict: Verdict) -> Brinkmate {
        Brinkmate { verdict, defence: None, only_checks_left: false, nodes: 0 }
    }

    /// [`Verdict::Mate`] for brinkmate, and [`Verdict::NoMate`] for a position proved to be none.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// A move that escapes. A position that is no brinkmate has one, unless mate was not even
    /// threatened.
    pub fn defence(&self) -> Option<Move> {
        self.defence
    }

    /// Whether it is proved that mate is threatened, and follows every move that is no check.
    ///
    /// This is settled first, and is what players mostly mean by the word. Following the defender's
    /// checks to their end can cost far more, so it is often known while the verdict is not.
    pub fn only_checks_left(&self) -> bool {
        self.only_checks_left
    }

    /// How many nodes were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// The moves that do what was asked. Every legal move in neither list is a check, or proved not to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    pub(crate) proved: Vec<Move>,
    pub(crate) unsettled: Vec<Move>,
    pub(crate) nodes: u64,
}

impl Candidates {
    /// The moves that are proved to do it.
    pub fn proved(&self) -> &[Move] {
        &self.proved
    }

    /// The moves that were still open when a limit was reached, or enough had been found.
    pub fn unsettled(&self) -> &[Move] {
        &self.unsettled
    }

    /// How many nodes were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
