//! How a line of a record ends.

use narikin_core::{Color, Ending, Outcome};

/// Why a record stops: the endings of the rules, and those that only documents know.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// An ending that a [`Game`](narikin_core::Game) can have. A foul is [`Ending::Forfeit`].
    Game(Ending),
    /// Both kings entered, and the players agreed to count (持将棋).
    Impasse,
    /// A draw for no stated reason.
    Draw,
    /// The loser did not play (不戦勝, 不戦敗).
    Walkover,
    /// Play was suspended (中断).
    Interruption,
    /// The problem has no mate (不詰).
    NoMate,
    /// A word that no format lists, such as 封じ手.
    Other(String),
}

impl Cause {
    /// The cause as an identifier: an [`Ending::name`], or one such as `no-mate` or `other`.
    pub const fn name(&self) -> &'static str {
        match self {
            Cause::Game(ending) => ending.name(),
            Cause::Impasse => "impasse",
            Cause::Draw => "draw",
            Cause::Walkover => "walkover",
            Cause::Interruption => "interruption",
            Cause::NoMate => "no-mate",
            Cause::Other(_) => "other",
        }
    }
}

/// The end of a line: its cause and its winner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct End {
    pub(crate) cause: Cause,
    pub(crate) winner: Option<Color>,
}

impl End {
    /// An end. The white space in the word of [`Cause::Other`] is tidied.
    pub fn new(mut cause: Cause, winner: Option<Color>) -> End {
        if let Cause::Other(word) = &mut cause {
            *word = word.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        End { cause, winner }
    }

    /// Why the line ends.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Who won; `None` for a draw, and for a game with no result.
    pub fn winner(&self) -> Option<Color> {
        self.winner
    }

    /// Whether the game was finished and no one won.
    pub fn is_draw(&self) -> bool {
        self.winner.is_none() && matches!(self.cause, Cause::Game(_) | Cause::Impasse | Cause::Draw)
    }
}

impl From<Outcome> for End {
    fn from(outcome: Outcome) -> End {
        End { cause: Cause::Game(outcome.ending()), winner: outcome.winner() }
    }
}
