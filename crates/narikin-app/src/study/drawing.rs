//! Arrows and rings. They are kept in a comment's last line, as in `[%draw 7g7f P*5e 2c]`, so that
//! they pass through every format that has comments.

use std::fmt;
use std::str::FromStr;

use narikin_core::{Color, Move, MoveView, Piece, Square};

const OPENING: &str = "[%draw ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Ring(Square),
    /// The colour tells whose hand it starts from, if it is a drop.
    Arrow(Move, Color),
}

impl FromStr for Drawing {
    type Err = ();

    fn from_str(text: &str) -> Result<Drawing, ()> {
        let (from, to) = text.split_at_checked(2).ok_or(())?;
        if to.is_empty() || from == to {
            return from.parse().map(Drawing::Ring).map_err(drop);
        }
        let is_white = from.ends_with('*') && from != from.to_ascii_uppercase();
        let (usi, color) = match is_white {
            true => (from.to_ascii_uppercase() + to, Color::White),
            false => (text.to_owned(), Color::Black),
        };
        Ok(Drawing::Arrow(usi.parse().map_err(drop)?, color))
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Drawing::Ring(square) => square.fmt(f),
            Drawing::Arrow(mv, color) => match mv.view() {
                MoveView::Drop { kind, to } => write!(f, "{}*{to}", Piece::new(color, kind)),
                MoveView::Board { .. } => mv.fmt(f),
            },
        }
    }
}

/// A comment, taken apart.
pub struct Note {
    pub text: String,
    pub drawings: Vec<Drawing>,
}

impl Note {
    pub fn of(comment: &str) -> Note {
        let (text, last) = comment.rsplit_once('\n').unwrap_or(("", comment));
        let words = last.strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(']'));
        match words.and_then(|words| words.split(' ').map(|word| word.parse().ok()).collect()) {
            Some(drawings) => Note { text: text.to_owned(), drawings },
            None => Note { text: comment.to_owned(), drawings: Vec::new() },
        }
    }

    pub fn comment(&self) -> String {
        let drawings = Vec::from_iter(self.drawings.iter().map(Drawing::to_string)).join(" ");
        match (self.text.trim_end(), drawings.as_str()) {
            (text, "") => text.to_owned(),
            ("", _) => format!("{OPENING}{drawings}]"),
            (text, _) => format!("{text}\n{OPENING}{drawings}]"),
        }
    }

    /// Adds a drawing, or takes it away if it is there.
    pub fn toggle(&mut self, drawing: Drawing) {
        match self.drawings.iter().position(|&known| known == drawing) {
            Some(at) => _ = self.drawings.remove(at),
            None => self.drawings.push(drawing),
        }
    }
}
