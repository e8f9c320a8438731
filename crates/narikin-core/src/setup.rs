//! An arrangement of pieces, and what makes one impossible.

use std::ops::{Index, IndexMut};

use crate::{Color, Hand, Piece, PieceKind, Square, SquareSet};

/// Any arrangement of pieces, editable and unchecked. Index it by [`Square`].
///
/// It reads and displays as SFEN. [`Position::new`](crate::Position::new) checks it.
///
/// ```
/// use narikin_core::{Color, Piece, PieceKind, Position, Setup, SetupError};
///
/// let mut setup = Setup::empty();
/// let pawn = Some(Piece::new(Color::Black, PieceKind::Pawn));
/// setup["5e".parse()?] = pawn;
/// assert_eq!(setup.to_string(), "9/9/9/9/4P4/9/9/9/9 b - 1");
///
/// setup["5g".parse()?] = pawn;
/// assert!(matches!(Position::new(&setup), Err(SetupError::TwoPawns(..))));
/// # Ok::<(), narikin_core::ParseSquareError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(crate) board: [Option<Piece>; 81],
    /// Each side's hand, indexed by [`Color`].
    pub hands: [Hand; 2],
    /// The side to move.
    pub turn: Color,
    /// The number of the next move, counting both sides' moves from 1.
    pub move_number: u32,
}

/// Why a [`Setup`] is not a [`Position`](crate::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// More of this kind than a set has, counting promoted pieces and hands.
    #[error("more than {} of the {}", .0.count_in_set(), .0.name())]
    TooMany(PieceKind),
    /// One side has kings on both of these squares.
    #[error("two kings of one side, on {0} and {1}")]
    TwoKings(Square, Square),
    /// One side has unpromoted pawns on both of these squares, on one file.
    #[error("two pawns of one side on a file, on {0} and {1}")]
    TwoPawns(Square, Square),
    /// The piece on this square could never move.
    #[error("the piece on {0} could never move")]
    DeadPiece(Square),
    /// The side to move could capture the king on this square.
    #[error("the king on {0} is in check, and it is not its turn")]
    ExposedKing(Square),
}

impl Setup {
    /// An empty board and empty hands, with Black to play move 1.
    pub const fn empty() -> Setup {
        Setup { board: [None; 81], hands: [Hand::EMPTY; 2], turn: Color::Black, move_number: 1 }
    }

    /// Each piece on the board, with its square.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone {
        self.occupied().into_iter().filter_map(|square| Some((square, self[square]?)))
    }

    /// Found eight squares at a time, since a branch for each square is often mispredicted.
    fn occupied(&self) -> SquareSet {
        let mut flags = [0; 88];
        flags.iter_mut().zip(&self.board).for_each(|(flag, piece)| *flag = piece.is_some().into());
        // The product gathers the low bit of each byte into the top byte.
        let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let eights = flags.as_chunks().0.iter().rev();
        SquareSet(eights.fold(0, |bits, &eight| bits << 8 | u128::from(gather(eight))))
    }

    /// The pieces of a set of 40, kings aside, that are neither on the board nor in a hand.
    pub fn unused(&self) -> Hand {
        let used = self.used();
        PieceKind::IN_HAND.into_iter().fold(Hand::EMPTY, |hand, kind| {
            let left = u32::from(kind.count_in_set()).saturating_sub(used[kind.index()]);
            hand.with_count(kind, left as u8)
        })
    }

    /// How many there are of each unpromoted kind.
    fn used(&self) -> [u32; 8] {
        let mut used = [0; 8];
        for (_, piece) in self.pieces() {
            used[piece.kind().unpromoted().index()] += 1;
        }
        for (kind, count) in self.hands.into_iter().flat_map(Hand::iter) {
            used[kind.index()] += u32::from(count);
        }
        used
    }

    /// Finds the pieces that no move could have put where they stand.
    pub(crate) fn check_pawns_and_dead_pieces(&self) -> Result<(), SetupError> {
        // By table and for every kind alike, since a branch on the kind is often mispredicted.
        static DEAD_ENDS: [SquareSet; 32] = {
            let (mut sets, mut at) = ([SquareSet::EMPTY; 32], 0);
            while at < 28 {
                let (color, kind) = (Color::ALL[at % 2], PieceKind::ALL[at / 2]);
                sets[Piece::new(color, kind).code()] = SquareSet::dead_ends(color, kind);
                at += 1;
            }
            sets
        };
        let mut pawn_files = [0_u16; 2];
        for (square, piece) in self.pieces() {
            if DEAD_ENDS[piece.code()].contains(square) {
                return Err(SetupError::DeadPiece(square));
            }
            let file = u16::from(piece.kind() == PieceKind::Pawn) << square.file();
            if pawn_files[piece.color()] & file != 0 {
                let rival = |&(at, it): &_| it == piece && Square::file(at) == square.file();
                let first = self.pieces().find(rival).map_or(square, |(at, _)| at);
                return Err(SetupError::TwoPawns(first, square));
            }
            pawn_files[piece.color()] |= file;
        }
        Ok(())
    }

    /// Finds more pieces than a set has.
    pub(crate) fn check_numbers(&self) -> Result<(), SetupError> {
        let mut kings = [None; 2];
        for (square, king) in self.pieces().filter(|(_, piece)| piece.kind() == PieceKind::King) {
            if let Some(other) = kings[king.color()].replace(square) {
                return Err(SetupError::TwoKings(other, square));
            }
        }
        let used = self.used();
        let excess = |kind: &PieceKind| used[kind.index()] > kind.count_in_set().into();
        PieceKind::IN_HAND
            .into_iter()
            .find(excess)
            .map_or(Ok(()), |kind| Err(SetupError::TooMany(kind)))
    }
}

impl Index<Square> for Setup {
    type Output = Option<Piece>;

    fn index(&self, square: Square) -> &Option<Piece> {
        &self.board[square.index()]
    }
}

impl IndexMut<Square> for Setup {
    fn index_mut(&mut self, square: Square) -> &mut Option<Piece> {
        &mut self.board[square.index()]
    }
}
