//! Moves as people write them.

mod clue;
pub(crate) mod japanese;
pub(crate) mod western;

use narikin_core::{Color, Move, PieceKind, Position, Refusal, RuleSet, Square};

pub(crate) use clue::{Clue, Motion, Side};

/// A way of writing moves for people.
///
/// ```
/// use narikin_core::Position;
/// use narikin_kifu::Notation;
///
/// let (start, mv) = (Position::default(), "6i5h".parse()?);
/// let written: Vec<_> = Notation::ALL.iter().map(|n| n.write(&start, mv, None)).collect();
/// assert_eq!(written, ["G69-58", "G6i-5h", "G69-58", "５八金左"]);
/// # Ok::<(), narikin_core::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Numbers for files and ranks: `P-76`, `Bx22+`, `P*55`.
    #[default]
    Western,
    /// Letters for ranks: `P-7f`, `Bx2b+`, `P*5e`.
    Hodges,
    /// `P76`, `Bx22+`, `P'55`, and `Sx` for a recapture.
    Hosking,
    /// `７六歩`, `２二角成`, `同銀`, `５八金右`, without the ▲ or △ of the side.
    Japanese,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Notation] =
        &[Notation::Western, Notation::Hodges, Notation::Hosking, Notation::Japanese];

    /// `western`, `hodges`, `hosking` or `japanese`.
    pub const fn name(self) -> &'static str {
        match self {
            Notation::Western => "western",
            Notation::Hodges => "hodges",
            Notation::Hosking => "hosking",
            Notation::Japanese => "japanese",
        }
    }

    /// Writes a move that is about to be played in `position`, which `previous` led to.
    ///
    /// The move need not be legal. One whose origin is empty comes out as USI.
    pub fn write(self, position: &Position, mv: Move, previous: Option<Move>) -> String {
        let Some(clue) = Clue::describe(position, mv, previous) else { return mv.to_string() };
        let mut text = String::new();
        match self {
            Notation::Japanese => japanese::write(&mut text, &clue, position),
            _ => western::write(&mut text, &clue, position, self),
        }
        text
    }
}

/// Why a text is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not a move in any notation.
    #[error("not a move")]
    Unreadable,
    /// It fits all of these moves.
    #[error("ambiguous: it fits {0:?}")]
    Ambiguous(Vec<Move>),
    /// It names one move, which breaks a rule.
    #[error(transparent)]
    Illegal(#[from] Refusal),
    /// No piece of this kind can go to this square in the way that is written.
    #[error("no {} can go to {} in that way", .0.name(), .1)]
    NoSuchMove(PieceKind, Square),
    /// It takes back on "the same square" (同), and there is no move before it.
    #[error("there is no previous move")]
    NoPreviousMove,
    /// It is marked as a move of this side, whose turn it is not.
    #[error("it is not {}'s turn", .0.name())]
    OutOfTurn(Color),
}

/// Reads a legal move that a player typed, in USI or any [`Notation`], in either case and width.
///
/// `previous` is the move that led to `position`. A move that may promote, and says neither that
/// it does nor where it starts, is ambiguous.
///
/// ```
/// use narikin_core::{Position, Reason, RuleSet};
/// use narikin_kifu::{MoveError, read_move};
///
/// let read = |text| read_move(text, &Position::default(), None, RuleSet::Standard);
/// assert_eq!(read("p76"), read("７六歩"));
/// assert!(matches!(read("G-58"), Err(MoveError::Ambiguous(moves)) if moves.len() == 2));
/// assert!(matches!(read("R-26"), Err(MoveError::Illegal(r)) if r.reason() == Reason::PathBlocked));
/// ```
pub fn read_move(
    text: &str,
    position: &Position,
    previous: Option<Move>,
    rules: RuleSet,
) -> Result<Move, MoveError> {
    let text: String = text.chars().filter(|c| !c.is_whitespace()).map(narrow).collect();
    let whole = |(clue, rest): (Clue, &str)| rest.is_empty().then_some(clue);
    let clue = japanese::read(&text).and_then(whole);
    let clue = clue.or_else(|| western::read(&text, true).and_then(whole));
    let clue = clue.ok_or(MoveError::Unreadable)?;
    let mv = clue.resolve(position, previous, rules)?;
    rules.check(position, mv)?;
    if let (None, None, Some(from)) = (clue.promote, clue.from, mv.from()) {
        let promotion = Move::board(from, mv.to(), true);
        if promotion != mv && rules.check(position, promotion).is_ok() {
            return Err(MoveError::Ambiguous(vec![promotion, mv]));
        }
    }
    Ok(mv)
}

/// The ASCII twin of a full-width character; any other is itself.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

/// Consumes the first character of `text` if `read` makes something of it.
#[inline]
pub(crate) fn take<T>(text: &mut &str, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
    let mut chars = text.chars();
    let value = read(chars.next()?)?;
    *text = chars.as_str();
    Some(value)
}

/// Consumes `prefix` if `text` starts with it.
#[inline]
pub(crate) fn eat(text: &mut &str, prefix: &str) -> bool {
    text.strip_prefix(prefix).map(|rest| *text = rest).is_some()
}
