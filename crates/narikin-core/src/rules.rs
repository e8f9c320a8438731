//! The rules that players agree on before a game, and the ways it can end.

use std::fmt;

use crate::{Color, Move, MoveList, PointRule, Position, Refusal, king_capture};

/// Whether a king may be left under attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// The official rules: such a move is refused.
    #[default]
    Standard,
    /// Such a move stands, and the opponent may take the king and win. Checkmate still ends the
    /// game, unless the mated side can take the other king.
    KingCapture,
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[RuleSet] = &[RuleSet::Standard, RuleSet::KingCapture];

    /// `standard` or `king-capture`.
    pub const fn name(self) -> &'static str {
        match self {
            RuleSet::Standard => "standard",
            RuleSet::KingCapture => "king-capture",
        }
    }

    /// The legal moves under these rules. What needs history, such as repetition, is left to a
    /// [`Game`](crate::Game), here and in the next two.
    pub fn legal_moves(self, position: &Position) -> MoveList {
        match self {
            RuleSet::Standard => position.legal_moves(),
            RuleSet::KingCapture => king_capture::legal_moves(position),
        }
    }

    /// Says why a move is illegal under these rules, if it is.
    #[inline]
    pub fn check(self, position: &Position, mv: Move) -> Result<(), Refusal> {
        match self {
            // Finding that a move is legal is quicker than finding out why it might not be.
            RuleSet::Standard if position.is_legal(mv) => Ok(()),
            RuleSet::Standard => position.check(mv),
            RuleSet::KingCapture => king_capture::check(position, mv),
        }
    }

    /// The position after a move under these rules, or why the move is illegal.
    ///
    /// ```
    /// use narikin_core::{Position, RuleSet};
    ///
    /// let position: Position = "3rk4/9/9/9/9/9/9/9/4K4 b - 1".parse()?;
    /// let into_check = "5i6i".parse()?;
    /// assert!(RuleSet::Standard.after(&position, into_check).is_err());
    /// let next = RuleSet::KingCapture.after(&position, into_check)?;
    /// assert_eq!(next.exposed_king(), Some("6i".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn after(self, position: &Position, mv: Move) -> Result<Position, Refusal> {
        self.check(position, mv)?;
        let mut next = position.clone();
        next.force(mv);
        Ok(next)
    }
}

/// The rules of one game. The default is standard, 27 points and no move limit.
///
/// ```
/// use narikin_core::{RuleSet, Rules};
///
/// let mut rules = Rules::from(RuleSet::KingCapture);
/// rules.move_limit = Some(500);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Whether a king may be left under attack.
    pub set: RuleSet,
    /// How a declaration is scored.
    pub points: PointRule,
    /// The game is drawn once it has this many moves, counting both sides' (professionals use 500).
    /// If that move gave check, play goes on until that side's run of checks ends.
    pub move_limit: Option<u32>,
}

impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Rules {
        Rules { set, ..Rules::default() }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The loser is in check and has no legal move (詰み).
    Checkmate,
    /// The loser is not in check and has no legal move.
    NoMoves,
    /// The loser's king was taken, under the king-capture rules.
    KingCaptured,
    /// A position occurred for the fourth time (千日手). No one wins.
    Repetition,
    /// The same, with the loser checking on every move since the first time (連続王手の千日手).
    PerpetualCheck,
    /// A valid declaration: a win, or under the 24-point rule perhaps a draw.
    Declaration,
    /// The loser declared without meeting the conditions.
    FalseDeclaration,
    /// The move limit was reached. No one wins.
    MoveLimit,
    /// The loser resigned (投了).
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// A referee ruled against the loser, as for an illegal move.
    Forfeit,
}

impl Ending {
    #[rustfmt::skip]
    pub(crate) const ALL: &[Ending] = {
        use Ending::*;
        &[
            Checkmate, NoMoves, KingCaptured, Repetition, PerpetualCheck, Declaration,
            FalseDeclaration, MoveLimit, Resignation, Timeout, Forfeit,
        ]
    };

    /// The ending as an identifier, such as `perpetual-check`.
    pub const fn name(self) -> &'static str {
        match self {
            Ending::Checkmate => "checkmate",
            Ending::NoMoves => "no-moves",
            Ending::KingCaptured => "king-captured",
            Ending::Repetition => "repetition",
            Ending::PerpetualCheck => "perpetual-check",
            Ending::Declaration => "declaration",
            Ending::FalseDeclaration => "false-declaration",
            Ending::MoveLimit => "move-limit",
            Ending::Resignation => "resignation",
            Ending::Timeout => "timeout",
            Ending::Forfeit => "forfeit",
        }
    }
}

/// How a game ended. It displays as the ending and any winner: `checkmate:black`, `repetition`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) winner: Option<Color>,
}

impl Outcome {
    /// Why the game ended.
    pub fn ending(self) -> Ending {
        self.ending
    }

    /// Who won; `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        self.winner
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.ending.name())?;
        self.winner.map_or(Ok(()), |winner| write!(f, ":{}", winner.name()))
    }
}
