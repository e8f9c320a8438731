//! Training data: files of fixed rows, each a position with a move, a score and the game's result.

mod huffman;

use narikin_core::{Color, Move, MoveView, PieceKind, Position, SetupError, Square};

/// One row of training data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// The position. HCPE keeps no move number, and PackedSfenValue none above 65,535.
    pub position: Position,
    /// The move to learn. Read from a row, it is `None` unless that has a legal move: tools that
    /// swap a position for a quieter one leave the old move behind.
    pub best: Option<Move>,
    /// How good the position is for the side to move.
    pub score: i16,
    /// Who won the game; `None` for a draw.
    pub winner: Option<Color>,
}

impl Sample {
    /// A position with no move, a score of 0 and no winner.
    pub fn new(position: Position) -> Sample {
        Sample { position, best: None, score: 0, winner: None }
    }
}

/// A format of training data. A file is its rows and nothing else.
///
/// ```
/// use narikin_core::Position;
/// use narikin_kifu::{Packing, Sample};
///
/// let mut sample = Sample::new(Position::default());
/// sample.best = Some("7g7f".parse()?);
/// let file = Packing::Hcpe.write(&sample)?.repeat(3);
/// for row in file.chunks(Packing::Hcpe.row_len()) {
///     assert_eq!(Packing::Hcpe.read(row)?, sample);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Packing {
    /// YaneuraOu's: 32 bytes of position, then the score, the move and the move number in two
    /// little-endian bytes each, the result for the side to move (1, 0 or -1), and a zero.
    PackedSfenValue,
    /// Apery's and dlshogi's HuffmanCodedPosAndEval: 32 bytes of position, then the score and the
    /// move in two little-endian bytes each, the winner (1 Black, 2 White, 0 neither), and a zero.
    Hcpe,
}

/// Why a [`Sample`] cannot be written, or a row read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The row has this many bytes, which is not [`Packing::row_len`].
    #[error("a row cannot have {0} bytes")]
    Length(usize),
    /// The bits do not spell a set of pieces.
    #[error("not a packed position: it is damaged, or in another format")]
    Damaged,
    /// A side has no king. Such a position takes 257 bits, and a row has room for 256.
    #[error("a packed position needs both kings")]
    NoKing,
    /// No game under the standard rules reaches the position.
    #[error(transparent)]
    Impossible(#[from] SetupError),
}

impl Packing {
    /// The bytes in a row: 40 for PackedSfenValue and 38 for HCPE.
    pub const fn row_len(self) -> usize {
        match self {
            Packing::PackedSfenValue => 40,
            Packing::Hcpe => 38,
        }
    }

    /// The row for a sample.
    pub fn write(self, sample: &Sample) -> Result<Vec<u8>, PackError> {
        let setup = sample.position.to_setup();
        // A composer's position, or one from a king-capture game, could not be read back.
        Position::new(&setup)?;
        let mut row = Vec::with_capacity(self.row_len());
        row.extend(self.code().pack(&setup)?);
        row.extend(sample.score.to_le_bytes());
        row.extend(sample.best.map_or(0, |mv| self.pack_move(mv)).to_le_bytes());
        if self == Packing::PackedSfenValue {
            row.extend(u16::try_from(setup.move_number).unwrap_or(u16::MAX).to_le_bytes());
        }
        row.extend([sample.winner.map_or(0, |winner| self.result(winner, setup.turn)), 0]);
        Ok(row)
    }

    /// The sample in a row.
    pub fn read(self, row: &[u8]) -> Result<Sample, PackError> {
        let parts = row.split_first_chunk().filter(|_| row.len() == self.row_len());
        let (position, rest) = parts.ok_or(PackError::Length(row.len()))?;
        let word = |at: usize| u16::from_le_bytes([rest[at], rest[at + 1]]);
        let mut setup = self.code().unpack(position)?;
        if self == Packing::PackedSfenValue {
            setup.move_number = word(4).max(1).into();
        }
        let position = Position::new(&setup).map_err(|error| match error {
            SetupError::TooMany(_) => PackError::Damaged,
            _ => error.into(),
        })?;
        let result = rest[rest.len() - 2];
        Ok(Sample {
            best: self.unpack_move(word(2)).filter(|&mv| position.is_legal(mv)),
            score: word(0).cast_signed(),
            winner: Color::ALL.into_iter().find(|&side| self.result(side, setup.turn) == result),
            position,
        })
    }

    fn code(self) -> &'static huffman::Code {
        match self {
            Packing::PackedSfenValue => &huffman::PACKED_SFEN,
            Packing::Hcpe => &huffman::HCP,
        }
    }

    fn result(self, winner: Color, turn: Color) -> u8 {
        match self {
            Packing::PackedSfenValue if winner == turn => 1,
            Packing::PackedSfenValue => (-1_i8).cast_unsigned(),
            Packing::Hcpe => [1, 2][winner],
        }
    }

    /// A move has its destination in the low seven bits, and its origin above them. This gives
    /// the origin that stands for a dropped pawn, and what promotion adds to an origin.
    const fn move_marks(self) -> (usize, usize) {
        match self {
            Packing::PackedSfenValue => (129, 256),
            Packing::Hcpe => (81, 128),
        }
    }

    fn pack_move(self, mv: Move) -> u16 {
        let (pawn_drop, promotion) = self.move_marks();
        let origin = match mv.view() {
            MoveView::Board { from, promote, .. } => {
                from.index() + usize::from(promote) * promotion
            }
            MoveView::Drop { kind, .. } => pawn_drop + kind.index(),
        };
        (origin << 7 | mv.to().index()) as u16
    }

    fn unpack_move(self, bits: u16) -> Option<Move> {
        let (pawn_drop, promotion) = self.move_marks();
        let (origin, to) = (usize::from(bits >> 7), square(usize::from(bits & 127))?);
        match square(origin & !promotion) {
            Some(from) => Some(Move::board(from, to, origin & promotion != 0)),
            None => Move::drop(*PieceKind::ALL.get(origin.checked_sub(pawn_drop)?)?, to),
        }
    }
}

/// Both formats number the squares as [`Square::index`] does.
#[inline]
fn square(index: usize) -> Option<Square> {
    let index = u8::try_from(index).ok()?;
    Square::new(index / 9 + 1, index % 9 + 1)
}
