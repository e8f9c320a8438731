//! What an exercise may ask for, and the small words in which its file says so.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::Context;
use narikin_core::{Piece, PieceKind, Position, Square, SquareSet, attacks};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::LEARNER;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Move a piece to each of these squares, capturing whatever stands there.
    Visit(Words<Square>),
    /// Have these pieces on these squares.
    Arrange(Words<Placement>),
    /// Make a move of one of these shapes.
    Play(Words<Pattern>),
    Check,
    /// Be so many pawns' worth better off, once the exchanges are over.
    Gain(i32),
    /// End the game in this way, an [`Ending::name`](narikin_core::Ending::name), without losing.
    End(String),
    /// Meet the conditions for declaring a win.
    Declare,
    /// Threaten mate (tsumero, 詰めろ), and not be mated first.
    Threat,
    /// Threaten a mate that nothing can stop (hisshi, 必至).
    Brinkmate,
    /// Leave the opponent without a mate. A check that only puts it off does not.
    Safety,
    /// Play the solution, each move of which is clearly the best.
    Best,
    /// Play the solution, which is one sound way among others, and which the words describe.
    Plan,
}

impl Goal {
    pub fn is_checkmate(&self) -> bool {
        matches!(self, Goal::End(ending) if ending == "checkmate")
    }

    /// Whether the mate solver judges it.
    pub fn is_race(&self) -> bool {
        matches!(self, Goal::Threat | Goal::Brinkmate | Goal::Safety)
    }

    pub fn is_line(&self) -> bool {
        matches!(self, Goal::Best | Goal::Plan)
    }
}

/// A value that the file writes as a string.
pub struct Word<T>(pub T);

/// Several, with spaces between them.
pub struct Words<T>(pub Vec<T>);

impl<T> Default for Words<T> {
    fn default() -> Words<T> {
        Words(Vec::new())
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Word<T>, D::Error> {
        String::deserialize(source)?.parse().map(Word).map_err(Error::custom)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Words<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Words<T>, D::Error> {
        let text = String::deserialize(source)?;
        let words: Result<_, _> = text.split_whitespace().map(str::parse).collect();
        words.map(Words).map_err(Error::custom)
    }
}

/// A move or a square in USI, in which `?` stands for any one character: `P*4?`, `?c`.
pub struct Pattern(String);

impl FromStr for Pattern {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Pattern, Self::Err> {
        Ok(Pattern(text.to_owned()))
    }
}

impl Words<Pattern> {
    pub fn fit(&self, thing: &impl Display) -> bool {
        let text = thing.to_string();
        self.0.iter().any(|Pattern(pattern)| {
            pattern.len() == text.len()
                && pattern.chars().zip(text.chars()).all(|(want, is)| want == '?' || want == is)
        })
    }
}

/// A kind as in SFEN: `G`, `+P`.
pub struct Kind(pub PieceKind);

impl FromStr for Kind {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Kind> {
        let mut kinds = PieceKind::ALL.into_iter();
        let kind = kinds.find(|&kind| Piece::new(LEARNER, kind).to_string() == text);
        kind.map(Kind).with_context(|| format!("{text} is no piece"))
    }
}

/// One of the learner's pieces on a square: `K2h`, `+P5c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub square: Square,
}

impl FromStr for Placement {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Placement> {
        let (kind, square) = text.split_at(text.len().saturating_sub(2));
        Ok(Placement {
            piece: Piece::new(LEARNER, kind.parse::<Kind>()?.0),
            square: square.parse()?,
        })
    }
}

impl Placement {
    pub fn holds(self, position: &Position) -> bool {
        position.piece_at(self.square) == Some(self.piece)
    }

    /// The fewest moves that it could take, were nothing in the way. A piece that is still to be
    /// dropped, captured or promoted counts one.
    pub fn distance(self, position: &Position) -> usize {
        let kind = self.piece.kind();
        let mut reached = position.pieces(LEARNER, kind);
        if self.holds(position) {
            return 0;
        }
        if reached.is_empty() || kind.is_promoted() || position.hand(LEARNER).count(kind) > 0 {
            return 1;
        }
        for moves in 1.. {
            let step = |so_far, from| so_far | attacks(self.piece, from, SquareSet::EMPTY);
            let wider = reached.into_iter().fold(reached, step);
            if wider.contains(self.square) {
                return moves;
            }
            if wider == reached {
                break;
            }
            reached = wider;
        }
        // Out of reach for ever, and small enough to add up.
        usize::from(u8::MAX)
    }
}
