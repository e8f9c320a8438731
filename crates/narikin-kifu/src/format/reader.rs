//! From bytes to records: the encoding, the format, and one game after another.

use std::borrow::Cow;

use narikin_core::{Reason, RuleSet};

use super::builder::Builder;
use super::error::{Fault, Reading};
use super::usen::Branching;
use super::{
    Limit, Problem, ReadError, csa, encoding, jkf, kif, link, offset, trim, usen, usi, western,
};
use crate::{MoveError, Record, referee};

/// Reads every game of a file, of which there is at least one, or stops at the first error.
///
/// ```
/// use narikin_kifu::{MoveError, Problem};
///
/// let error = narikin_kifu::read("▲７六歩 △３四歩\n▲５八金".as_bytes()).unwrap_err();
/// assert_eq!((error.line(), error.text()), (Some(2), "▲５八金"));
/// assert!(matches!(error.problem(), Problem::Move(MoveError::Ambiguous(_))));
/// ```
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    Reader::new(bytes)?.collect()
}

/// The games of a file, one at a time. A damaged game is an error, and the next is still read.
///
/// ```
/// let file = b"startpos moves 7g7f\nstartpos moves 7g7e 3c3d\nstartpos moves 2g2f";
/// let sound: Vec<bool> = narikin_kifu::Reader::new(file)?.map(|game| game.is_ok()).collect();
/// assert_eq!(sound, [true, false, true]);
/// # Ok::<(), narikin_kifu::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    text: Cow<'a, str>,
    family: Family,
    /// Where the next game starts.
    next: usize,
    /// A place up to which lines have been counted, and its line.
    counted: (usize, usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Family {
    Kif,
    Csa,
    Jkf,
    Usi,
    Usen,
    Western,
    Link,
}

impl<'a> Reader<'a> {
    /// Tells the encoding and the format from the content.
    pub fn new(bytes: &'a [u8]) -> Result<Reader<'a>, ReadError> {
        if bytes.len() > Limit::Bytes.max() {
            return Err(Problem::Limit(Limit::Bytes).into());
        }
        let mut text = encoding::decode_file(bytes);
        if memchr::memchr(b'\r', text.as_bytes()).is_some() {
            text = with_line_feeds(&text).into();
        }
        if trim(&text).is_empty() {
            return Err(Problem::Empty.into());
        }
        let family = Family::of(&text).ok_or(Problem::UnknownFormat)?;
        Ok(Reader { text, family, next: 0, counted: (0, 1) })
    }

    /// The same reader, with its own copy of the text.
    #[doc(hidden)]
    pub fn into_owned(self) -> Reader<'static> {
        let Reader { text, family, next, counted } = self;
        Reader { text: text.into_owned().into(), family, next, counted }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        // DOS editors end a file with Ctrl-Z.
        let rest = self.text[self.next..].trim_end_matches('\x1a');
        if trim(rest).is_empty() {
            return None;
        }
        let (game, rest) = self.family.split(rest);
        self.next = offset(&self.text, rest);
        Some(self.family.read(game).map_err(|Fault { at, problem, position }| {
            let (from, line) = self.counted;
            let place = offset(&self.text, at).max(from);
            self.counted = (place, line + self.text[from..place].matches('\n').count());
            let words = at.split_whitespace().flat_map(|word| word.chars().chain([' ']));
            let text = words.take(60).collect::<String>().trim_end().to_owned();
            ReadError { line: Some(self.counted.1), text, problem, position }
        }))
    }
}

fn with_line_feeds(text: &str) -> String {
    let mut pieces = text.split('\r');
    let mut plain = String::with_capacity(text.len());
    plain.extend(pieces.next());
    for piece in pieces {
        plain.extend([if piece.starts_with('\n') { "" } else { "\n" }, piece]);
    }
    plain
}

impl Family {
    /// The first line that only one format could have decides.
    pub fn of(text: &str) -> Option<Family> {
        if jkf::claims(trim(text)) {
            return Some(Family::Jkf);
        }
        let claim = text.lines().map(trim).find_map(|line| match line {
            _ if usen::claims(line) => Some(Family::Usen),
            _ if csa::claims(line) => Some(Family::Csa),
            _ if usi::claims(line) => Some(Family::Usi),
            _ if kif::claims(line) => Some(Family::Kif),
            _ if western::claims(line) => Some(Family::Western),
            _ => None,
        });
        // A record may cite a link, so a link is the game only where there is no other.
        claim
            .or_else(|| kif::claims_headers(text).then_some(Family::Kif))
            .or_else(|| link::claims(text).then_some(Family::Link))
    }

    /// The first game's text, and what is left.
    fn split(self, text: &str) -> (&str, &str) {
        match self {
            Family::Kif => kif::split(text),
            Family::Csa => csa::split(text),
            Family::Jkf => jkf::split(text),
            Family::Usi | Family::Usen => usi::split(text),
            Family::Link => link::split(text),
            Family::Western => western::split(text),
        }
    }

    /// A game that does not state its rules is one of king capture if it ends by taking a king.
    fn read(self, game: &str) -> Reading<'_, Record> {
        self.read_under(game, RuleSet::Standard).or_else(|fault| match *fault.problem {
            Problem::Move(MoveError::Illegal(refusal))
                if refusal.reason() == Reason::KingInCheck =>
            {
                let record = self.read_under(game, RuleSet::KingCapture).ok();
                let taken = |r: &Record| referee::king_taken(r.start(), &r.position(r.last()));
                record.filter(taken).ok_or(fault)
            }
            _ => Err(fault),
        })
    }

    fn read_under(self, game: &str, rules: RuleSet) -> Reading<'_, Record> {
        let mut builder = Builder::new(rules);
        match self {
            Family::Kif => kif::read(game, &mut builder),
            Family::Csa => csa::read(game, &mut builder),
            Family::Jkf => jkf::read(game, &mut builder),
            Family::Usi => usi::read(game, &mut builder),
            Family::Usen => usen::read(game, &mut builder, Branching::Nested),
            Family::Western => western::read(game, &mut builder),
            Family::Link => link::read(game, &mut builder),
        }
        .map_err(|fault| builder.locate(fault))?;
        // A caller may keep a whole file of positions, each with the room that a game would need.
        builder.record.nodes.shrink_to_fit();
        Ok(builder.record)
    }
}
