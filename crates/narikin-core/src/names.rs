//! Reading the small types back from the text that they give.

use std::str::FromStr;

use crate::sfen::read_piece;
use crate::{Color, Ending, Handicap, Piece, PieceKind, PointRule, RuleSet};

/// The text names no value of the type asked for.
///
/// ```
/// use narikin_core::{Color, Handicap};
///
/// assert_eq!("two-pieces".parse(), Ok(Handicap::TwoPieces));
/// assert_eq!("red".parse::<Color>().unwrap_err().to_string(), "not a side such as black");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not {expected}")]
pub struct ParseNameError {
    expected: &'static str,
}

macro_rules! read_by_name {
    ($($type:ident: $expected:literal,)*) => {$(
        /// Reads exactly what [`name`](Self::name) gives.
        impl FromStr for $type {
            type Err = ParseNameError;

            fn from_str(text: &str) -> Result<$type, ParseNameError> {
                let named = $type::ALL.iter().find(|value| value.name() == text);
                named.copied().ok_or(ParseNameError { expected: $expected })
            }
        }
    )*};
}

read_by_name! {
    Color: "a side such as black",
    Ending: "an ending such as checkmate",
    Handicap: "a handicap such as two-pieces",
    PieceKind: "a kind of piece such as pawn",
    PointRule: "a point rule such as 27",
    RuleSet: "a rule set such as standard",
}

/// Reads a piece as it displays: `P`, `+r`.
impl FromStr for Piece {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Piece, ParseNameError> {
        match *text.as_bytes() {
            [letter] => read_piece(letter.into(), false),
            [b'+', letter] => read_piece(letter.into(), true),
            _ => None,
        }
        .ok_or(ParseNameError { expected: "a piece such as P or +r" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_is_read_back_from_its_text() {
        assert!(Ending::ALL.iter().all(|&it| it.name().parse() == Ok(it)));
        assert!(Handicap::ALL.iter().all(|&it| it.name().parse() == Ok(it)));
        assert!(PointRule::ALL.iter().all(|&it| it.name().parse() == Ok(it)));
        assert!(RuleSet::ALL.iter().all(|&it| it.name().parse() == Ok(it)));
        for (color, kind) in Color::ALL.into_iter().flat_map(|c| PieceKind::ALL.map(|k| (c, k))) {
            assert_eq!((color.name().parse(), kind.name().parse()), (Ok(color), Ok(kind)));
            assert_eq!(Piece::new(color, kind).to_string().parse(), Ok(Piece::new(color, kind)));
        }
        assert!(["", "+", "+G", "PP", "é", "歩"].iter().all(|it| it.parse::<Piece>().is_err()));
    }
}
