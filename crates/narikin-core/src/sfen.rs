//! SFEN, the one-line text of a position: read as people paste it, written one way.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Color, Hand, Move, Piece, PieceKind, Position, Setup, SetupError, Square};

pub(crate) const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

/// Why a text is not SFEN, or not that of a possible position. Quoted text is cut at 40 characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SfenError {
    /// The board, the side to move or the hands are not there.
    #[error("SFEN needs a board, a side to move and the hands")]
    Incomplete,
    /// The board has this many ranks instead of nine.
    #[error("the board has {0} ranks instead of 9")]
    RankCount(usize),
    /// This rank does not have nine squares.
    #[error("rank {0} does not have 9 squares")]
    RankLength(u8),
    /// This rank has this text where a piece should be.
    #[error("rank {0} has {1:?}, which is not a piece")]
    Piece(u8, String),
    /// The side to move is this text instead of `b` or `w`.
    #[error("the side to move is {0:?} instead of b or w")]
    Turn(String),
    /// The hands are this text, which cannot be read.
    #[error("cannot read the hands {0:?}")]
    Hands(String),
    /// This word stands where the move number, or nothing, should.
    #[error("unexpected {0:?} after the position")]
    Unexpected(String),
    /// The move at this place in the list, counting from 1, is this text, which is not USI.
    #[error("move {0} is {1:?}, which is not a USI move")]
    Move(usize, String),
    /// The text is sound and the position is not.
    #[error(transparent)]
    Impossible(#[from] SetupError),
}

fn quote(text: &str) -> String {
    text.chars().take(40).collect()
}

type Words<'a> = std::iter::Peekable<std::vec::IntoIter<&'a str>>;

/// Web addresses write SFEN with underscores, and Notepad starts a file with a byte order mark.
fn words(text: &str) -> Words<'_> {
    let words = text.split(|c: char| c.is_whitespace() || c == '_' || c == '\u{feff}');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().into_iter().peekable()
}

impl Setup {
    /// Reads a USI `position` command: a start and the moves after it, whose legality is not checked.
    ///
    /// The words `position`, `sfen` and `moves` and the move number may be left out.
    ///
    /// ```
    /// use narikin_core::{Position, Setup};
    ///
    /// let (start, moves) = Setup::parse_usi("position startpos moves 7g7f 3c3d")?;
    /// assert_eq!((start, moves.len()), (Position::default().to_setup(), 2));
    /// # Ok::<(), narikin_core::SfenError>(())
    /// ```
    pub fn parse_usi(text: &str) -> Result<(Setup, Vec<Move>), SfenError> {
        let mut words = words(text);
        let setup = read_setup(&mut words)?;
        words.next_if_eq(&"moves");
        let read = |(at, word): (usize, &str)| {
            word.parse().map_err(|_| SfenError::Move(at + 1, quote(word)))
        };
        Ok((setup, words.enumerate().map(read).collect::<Result<_, _>>()?))
    }
}

impl FromStr for Setup {
    type Err = SfenError;

    fn from_str(text: &str) -> Result<Setup, SfenError> {
        let mut words = words(text);
        let setup = read_setup(&mut words)?;
        words.next().map_or(Ok(setup), |word| Err(SfenError::Unexpected(quote(word))))
    }
}

impl FromStr for Position {
    type Err = SfenError;

    fn from_str(text: &str) -> Result<Position, SfenError> {
        Ok(Position::new(&text.parse()?)?)
    }
}

fn read_setup(words: &mut Words) -> Result<Setup, SfenError> {
    words.next_if_eq(&"position");
    words.next_if_eq(&"sfen");
    if words.next_if_eq(&"startpos").is_some() {
        return START.parse();
    }
    let mut setup = Setup::empty();
    let mut field = || words.next().ok_or(SfenError::Incomplete);
    read_board(field()?, &mut setup)?;
    setup.turn = match field()? {
        "b" => Color::Black,
        "w" => Color::White,
        other => return Err(SfenError::Turn(quote(other))),
    };
    let hands = field()?;
    setup.hands = read_hands(hands).ok_or_else(|| SfenError::Hands(quote(hands)))?;
    if let Some(word) = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())) {
        setup.move_number =
            word.parse::<u32>().map_err(|_| SfenError::Unexpected(quote(word)))?.max(1);
    }
    Ok(setup)
}

pub(crate) fn read_piece(letter: char, promoted: bool) -> Option<Piece> {
    let kind = PieceKind::from_letter(letter.to_ascii_uppercase())?;
    let color = if letter.is_ascii_uppercase() { Color::Black } else { Color::White };
    Some(Piece::new(color, if promoted { kind.promoted()? } else { kind }))
}

fn read_board(text: &str, setup: &mut Setup) -> Result<(), SfenError> {
    let count = text.split('/').count();
    if count != 9 {
        return Err(SfenError::RankCount(count));
    }
    for (rank, row) in (1..).zip(text.split('/')) {
        let wrong_length = || SfenError::RankLength(rank);
        let mut file: u8 = 9;
        let mut chars = row.chars();
        while let Some(c) = chars.next() {
            if let '1'..='9' = c {
                file = file.checked_sub(c as u8 - b'0').ok_or_else(wrong_length)?;
                continue;
            }
            let promoted = c == '+';
            let letter = if promoted { chars.next() } else { Some(c) };
            let piece =
                letter.and_then(|letter| read_piece(letter, promoted)).ok_or_else(|| {
                    SfenError::Piece(
                        rank,
                        promoted.then_some('+').into_iter().chain(letter).collect(),
                    )
                })?;
            setup[Square::new(file, rank).ok_or_else(wrong_length)?] = Some(piece);
            file -= 1;
        }
        if file != 0 {
            return Err(wrong_length());
        }
    }
    Ok(())
}

fn read_hands(text: &str) -> Option<[Hand; 2]> {
    let mut hands = [Hand::EMPTY; 2];
    if text == "-" {
        return Some(hands);
    }
    for item in text.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let mut chars = item.chars();
        let piece = read_piece(chars.next_back()?, false)
            .filter(|piece| piece.kind() != PieceKind::King)?;
        let count = match chars.as_str() {
            "" => 1,
            digits => digits.parse::<std::num::NonZeroU8>().ok()?.get(),
        };
        let hand = &mut hands[piece.color()];
        let total = hand.count(piece.kind()).checked_add(count).filter(|&total| total < 128)?;
        *hand = hand.with_count(piece.kind(), total);
    }
    Some(hands)
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in 1..=9 {
            let row: Vec<_> = (1..=9)
                .rev()
                .filter_map(|file| Square::new(file, rank))
                .map(|at| self[at])
                .collect();
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => write!(f, "{piece}")?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if rank < 9 { '/' } else { ' ' })?;
        }
        f.write_str(["b ", "w "][self.turn])?;
        if self.hands == [Hand::EMPTY; 2] {
            f.write_char('-')?;
        }
        for color in Color::ALL {
            for (kind, count) in self.hands[color].iter() {
                if count > 1 {
                    write!(f, "{count}")?;
                }
                write!(f, "{}", Piece::new(color, kind))?;
            }
        }
        write!(f, " {}", self.move_number)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
