//! What the engine and the solver found about one move. It is stored as JSON, so a field may be
//! added, with a default, and never renamed.

use narikin_core::Move;
use serde::{Deserialize, Serialize};

/// The score of a game that is won by force. No estimate comes near it.
pub const WON: i32 = 32_000;
/// Missing a mate this short, or walking into one, is a fault however the game stands.
const SHORT_MATE: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub before: Outlook,
    pub after: Outlook,
    /// After the best move instead, if the one played looked like a mistake.
    pub instead: Option<Outlook>,
    /// The mate that the mover would have next, if the opponent passed.
    pub threat: Option<Outlook>,
    /// There was a mate by checks, and it is proved that the move played gave it up.
    pub escapes: bool,
    /// The move allows a mate that the opponent was already threatening.
    #[serde(default)]
    pub was_threatened: bool,
}

/// How a position stands for the side to move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// In centipawns, or [`WON`] either way.
    pub score: i32,
    /// The play expected. It is empty if the game is over.
    #[serde(with = "usi")]
    pub line: Vec<Move>,
    /// Set if the solver proved a mate by checks, by either side, which is then the line.
    pub proof: Option<Proof>,
    /// The indices of the line's first moves that are proved to threaten mate. They are looked for
    /// only around a fault.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub threats: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    /// The length of the line says nothing.
    Mate,
    /// The shortest attack against the longest defence.
    ShortestMate,
}

impl Outlook {
    /// Whether the side to move has a proved mate by checks.
    pub fn mates(&self) -> bool {
        self.proof.is_some() && self.score == WON
    }

    pub fn is_short_mate(&self) -> bool {
        self.mates() && self.length().is_some_and(|length| length <= SHORT_MATE)
    }

    /// The number of moves to mate, if that is proved.
    pub fn length(&self) -> Option<usize> {
        (self.proof == Some(Proof::ShortestMate)).then_some(self.line.len())
    }
}

mod usi {
    use narikin_core::Move;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(line: &[Move], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&Vec::from_iter(line.iter().map(Move::to_string)).join(" "))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Move>, D::Error> {
        let text = String::deserialize(from)?;
        text.split_whitespace().map(|usi| usi.parse().map_err(D::Error::custom)).collect()
    }
}
