//! A checked position: what it holds, and the plain questions about it.

mod play;
mod threats;
mod zobrist;

use std::sync::LazyLock;

use crate::attacks::{GAITS, Gait};
use crate::{Color, Hand, Piece, PieceKind, Setup, SetupError, Square, SquareSet};

/// A possible position, with no history and nothing on the heap. To take a move back, keep a clone.
///
/// Either king may be absent, as in mate problems. It reads and displays as SFEN, and the default
/// is the start of an even game.
///
/// ```
/// use narikin_core::Position;
///
/// let mut position = Position::default();
/// position.play("7g7f".parse()?)?;
/// assert_eq!(
///     position.to_string(),
///     "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    by_color: [SquareSet; 2],
    by_gait: [SquareSet; GAITS],
    /// The pieces that check the side to move, and that side's pinned pieces.
    checkers: SquareSet,
    pinned: SquareSet,
    board_key: u64,
    hands: [Hand; 2],
    board: [Option<Piece>; 81],
    turn: Color,
    move_number: u32,
}

impl Default for Position {
    fn default() -> Position {
        static START: LazyLock<Position> =
            LazyLock::new(|| crate::sfen::START.parse().expect("the start position is sound"));
        START.clone()
    }
}

impl Position {
    /// Checks a setup.
    pub fn new(setup: &Setup) -> Result<Position, SetupError> {
        setup.check_pawns_and_dead_pieces()?;
        Position::composed(setup)
    }

    /// Like [`new`](Self::new), for a composer's fancy that no game could reach: a side may have
    /// several pawns on a file, and pieces that can never move. Moves follow the usual rules.
    pub fn composed(setup: &Setup) -> Result<Position, SetupError> {
        setup.check_numbers()?;
        let position = Position::assemble(setup);
        position.exposed_king().map_or(Ok(position), |king| Err(SetupError::ExposedKing(king)))
    }

    /// The setup must have passed `check_numbers`.
    pub(crate) fn assemble(setup: &Setup) -> Position {
        let mut position = Position {
            by_color: [SquareSet::EMPTY; 2],
            by_gait: [SquareSet::EMPTY; GAITS],
            checkers: SquareSet::EMPTY,
            pinned: SquareSet::EMPTY,
            board_key: if setup.turn == Color::White { zobrist::WHITE_TO_MOVE } else { 0 },
            hands: setup.hands,
            board: setup.board,
            turn: setup.turn,
            move_number: setup.move_number,
        };
        for (square, piece) in setup.pieces() {
            position.toggle(piece.color(), piece, square);
        }
        position.find_threats();
        position
    }

    /// An editable copy.
    pub fn to_setup(&self) -> Setup {
        Setup {
            board: self.board,
            hands: self.hands,
            turn: self.turn,
            move_number: self.move_number,
        }
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The number of the next move, counting both sides' moves from 1.
    #[inline(always)]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The piece on a square.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// One side's hand.
    #[inline(always)]
    pub fn hand(&self, color: Color) -> Hand {
        self.hands[color]
    }

    /// Where one side's king stands, if it has one.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Option<Square> {
        self.side(color, Gait::King).first()
    }

    /// The squares that hold a piece.
    #[inline(always)]
    pub fn occupied(&self) -> SquareSet {
        self.by_color[0] | self.by_color[1]
    }

    /// The squares that hold a piece of one side.
    #[inline(always)]
    pub fn occupied_by(&self, color: Color) -> SquareSet {
        self.by_color[color]
    }

    /// The squares that hold one side's pieces of exactly this kind.
    #[inline(always)]
    pub fn pieces(&self, color: Color, kind: PieceKind) -> SquareSet {
        let alike = self.side(color, Gait::of(kind));
        if Gait::of(kind) != Gait::Gold {
            return alike;
        }
        let piece = Some(Piece::new(color, kind));
        alike.into_iter().filter(|&square| self.piece_at(square) == piece).collect()
    }

    /// The pieces that check the side to move.
    #[inline(always)]
    pub fn checkers(&self) -> SquareSet {
        self.checkers
    }

    /// Whether the side to move is in check (王手).
    #[inline(always)]
    pub fn in_check(&self) -> bool {
        !self.checkers.is_empty()
    }

    /// The pieces of the side to move that alone shield their king from a sliding piece.
    #[inline(always)]
    pub fn pinned(&self) -> SquareSet {
        self.pinned
    }

    /// A hash of the board, both hands and the side to move. Its value is unspecified.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.board_key ^ zobrist::hands(self.hands)
    }

    /// A hash of the board and the side to move, without the hands. Its value is unspecified.
    #[inline(always)]
    pub fn board_key(&self) -> u64 {
        self.board_key
    }

    /// Whether board, hands and side to move are the same: equality but for the move number.
    #[inline]
    pub fn repeats(&self, other: &Position) -> bool {
        self.board_key == other.board_key
            && (self.hands, self.turn) == (other.hands, other.turn)
            && self.board == other.board
    }

    /// Both sides' pieces that move this way.
    #[inline(always)]
    pub(crate) fn all(&self, gait: Gait) -> SquareSet {
        self.by_gait[gait as usize]
    }

    /// One side's pieces that move this way.
    #[inline(always)]
    pub(crate) fn side(&self, color: Color, gait: Gait) -> SquareSet {
        self.all(gait) & self.by_color[color]
    }

    /// Adds a piece to the sets and the hash, or takes it out. The caller sees to `board`.
    #[inline(always)]
    fn toggle(&mut self, color: Color, piece: Piece, square: Square) {
        self.by_color[color] ^= square.into();
        self.by_gait[Gait::of_piece(piece) as usize] ^= square.into();
        self.board_key ^= zobrist::piece(piece, square);
    }
}
