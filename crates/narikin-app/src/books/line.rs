//! The lines of a book, and what can be wrong with one.

use std::fmt;
use std::io::{self, BufRead, Read};

use narikin_core::{Move, Position};

use crate::locale::Lang;

/// No sound line is longer than a few hundred bytes.
const LONGEST: u64 = 4096;
const QUOTED: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub mv: Move,
    /// The answer that the book expects. It has not been checked.
    pub reply: Option<Move>,
    /// In centipawns, for the side that moves.
    pub value: i32,
    pub depth: u32,
    /// How often it was played or chosen.
    pub count: u64,
}

impl BookMove {
    /// A legal move of this position, or `None` for a line that names no move, such as `resign`.
    pub(super) fn read(line: &str, position: &Position) -> Result<Option<BookMove>, Problem> {
        fn number<T: std::str::FromStr>(word: Option<&str>, usual: T) -> Result<T, Problem> {
            word.map_or(Ok(usual), |word| word.parse().map_err(|_| Problem::Unreadable))
        }
        let mut words = line.split_whitespace().take_while(|word| !is_comment(word));
        let mut next_move = || match words.next() {
            None | Some("none" | "None" | "resign") => Ok(None),
            Some(word) => word.parse().map(Some).map_err(|_| Problem::Unreadable),
        };
        let (mv, reply) = (next_move()?, next_move()?);
        let (value, depth) = (number(words.next(), 0)?, number(words.next(), 0i32)?.max(0) as u32);
        let count = number(words.next(), 1)?;
        match mv {
            Some(mv) if !position.is_legal(mv) => Err(Problem::Illegal),
            _ => Ok(mv.map(|mv| BookMove { mv, reply, value, depth, count })),
        }
    }

    /// The lowest comes first: the most played, and then the best.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        std::cmp::Reverse((self.count, self.value))
    }
}

impl fmt::Display for BookMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let BookMove { mv, reply, value, depth, count } = self;
        let reply = reply.map_or("none".to_owned(), |reply| reply.to_string());
        write!(f, "{mv} {reply} {value} {depth} {count}")
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    line.is_empty() || line.starts_with('#') || line.starts_with("//")
}

/// An SFEN without its move number, and that number.
pub(super) fn split_number(sfen: &str) -> (&str, Option<u32>) {
    let parts = sfen.rsplit_once(' ').and_then(|(rest, last)| Some((rest, last.parse().ok()?)));
    parts.map_or((sfen, None), |(rest, number)| (rest.trim_end(), Some(number)))
}

/// Where a line begins. Its number is not known in a book that was never read through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub byte: u64,
    pub line: Option<u64>,
}

/// Reads the line at `place`, without the spaces around it, and moves `place` on to the next.
pub(super) fn read(input: &mut impl BufRead, place: &mut Place) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let mut length = input.by_ref().take(LONGEST).read_until(b'\n', &mut bytes)?;
    if length as u64 == LONGEST && !bytes.ends_with(b"\n") {
        length += input.skip_until(b'\n')?;
    }
    *place = Place { byte: place.byte + length as u64, line: place.line.map(|line| line + 1) };
    let text = || String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
    Ok((length > 0).then(text))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    Unreadable,
    Illegal,
    BadPosition,
}

/// A line that is passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    place: Place,
    problem: Problem,
    text: String,
}

impl Damage {
    pub(super) fn new(place: Place, problem: Problem, line: &str) -> Damage {
        let text = line.chars().take(QUOTED).map(|c| if c.is_control() { ' ' } else { c });
        Damage { place, problem, text: text.collect() }
    }

    pub fn words(&self, lang: Lang) -> String {
        let place = match self.place.line {
            Some(line) => t!(lang, "book-at-line", number = line.to_string()),
            None => t!(lang, "book-at-byte", number = self.place.byte.to_string()),
        };
        let key = ["book-unreadable", "book-illegal", "book-bad-position"][self.problem as usize];
        t!(lang, key, place = place, text = &self.text)
    }
}
