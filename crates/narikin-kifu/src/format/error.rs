//! Why a file cannot be read or written.

use narikin_core::{Position, SetupError, SfenError};

use crate::MoveError;

/// A bound on what is read, far above any real record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// Bytes in a file.
    Bytes,
    /// Moves in one game, with all its variations.
    Moves,
    /// Moves in one line, from the start.
    LineLength,
    /// Different headers in one game.
    Headers,
    /// Variations within variations, in JKF. The other formats have no such limit.
    Nesting,
}

impl Limit {
    /// The most that is allowed.
    pub const fn max(self) -> usize {
        match self {
            Limit::Bytes => 64 << 20,
            Limit::Moves => 1_000_000,
            Limit::LineLength => 100_000,
            Limit::Headers => 1_000,
            Limit::Nesting => 500,
        }
    }
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// There is nothing in it.
    #[error("the file is empty")]
    Empty,
    /// It is in none of the formats.
    #[error("not a shogi record")]
    UnknownFormat,
    /// It goes past a limit.
    #[error("over the limit of {} ({:?})", .0.max(), .0)]
    Limit(Limit),
    /// The text means nothing in its format, or not in that place.
    #[error("unexpected text")]
    Unexpected,
    /// A move is damaged or ambiguous, or illegal and not the last of its line.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// A move has another number than this one, which is due: some are missing or repeated.
    #[error("expected move {0}")]
    MoveNumber(u32),
    /// The line goes on after this end.
    #[error("moves follow the end")]
    AfterEnd,
    /// A variation replaces a move that is not there.
    #[error("no move for the variation to replace")]
    Variation,
    /// A bracket is never closed.
    #[error("unclosed bracket")]
    Unclosed,
    /// A row or a hand of the starting position is damaged or missing.
    #[error("damaged position")]
    Diagram,
    /// Nothing says who moves first.
    #[error("no side to move")]
    NoTurn,
    /// The handicap has no known name, and no diagram.
    #[error("unknown handicap")]
    Handicap,
    /// The starting position is impossible.
    #[error(transparent)]
    Position(#[from] SetupError),
    /// SFEN cannot be read.
    #[error(transparent)]
    Sfen(#[from] SfenError),
    /// The JSON is damaged, or does not have the shape of JKF.
    #[error("not JKF")]
    Json,
    /// A link does not itself hold a position or a game. Nothing is fetched.
    #[error("the link holds no position")]
    Link,
}

/// Where and why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", line.map_or(String::new(), |line| format!("line {line}, {text:?}: ")))]
pub struct ReadError {
    pub(super) line: Option<usize>,
    pub(super) text: String,
    pub(super) problem: Box<Problem>,
    pub(super) position: Option<Box<Position>>,
}

impl ReadError {
    /// The line, counting from 1; `None` if the file as a whole is at fault.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Up to 60 characters of the text at fault, as they are in the file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// For a [`Problem::Move`], the position in which the move was to be played.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_deref()
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError { line: None, text: String::new(), problem: Box::new(problem), position: None }
    }
}

/// Why records cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// Shift_JIS lacks this character. [`Format::in_utf8`](crate::Format::in_utf8) has it.
    #[error("Shift_JIS has no {0:?}")]
    Unencodable(char),
    /// The file would go past a limit, and so could not be read back.
    #[error("over the limit of {} ({:?})", .0.max(), .0)]
    Limit(Limit),
}

/// A problem, at a slice of the file's text. Lines are counted only if there is one.
#[derive(Debug)]
pub(super) struct Fault<'a> {
    pub at: &'a str,
    pub problem: Box<Problem>,
    pub position: Option<Box<Position>>,
}

pub(super) type Reading<'a, T = ()> = Result<T, Fault<'a>>;

#[cold]
pub(super) fn fault(at: &str, problem: impl Into<Problem>) -> Fault<'_> {
    Fault { at, problem: Box::new(problem.into()), position: None }
}
