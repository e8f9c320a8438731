//! Making a move.

use super::{Position, zobrist};
use crate::attacks::{Gait, between, reach};
use crate::{Color, Hand, Move, MoveView, Piece, Refusal, SquareSet};

impl Position {
    /// Plays a move, or says why it is illegal and leaves the position as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check(mv)?;
        self.force(mv);
        Ok(())
    }

    /// Plays a move that is known to be legal, such as one just generated.
    ///
    /// After an illegal move, or from a king-capture game's position in which a king can be taken,
    /// the position is unspecified and later calls may panic. Memory stays safe.
    #[inline]
    pub fn play_unchecked(&mut self, legal: Move) {
        play_unchecked(self, legal);
    }

    /// The position after a move, or why the move is illegal.
    ///
    /// ```
    /// use narikin_core::{Color, Position};
    ///
    /// let start = Position::default();
    /// assert_eq!(start.after("7g7f".parse()?)?.turn(), Color::White);
    /// assert!(start.after("7g7e".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn after(&self, mv: Move) -> Result<Position, Refusal> {
        let mut next = self.clone();
        next.play(mv)?;
        Ok(next)
    }

    /// The position after a move that is known to be legal, on the terms of
    /// [`play_unchecked`](Self::play_unchecked).
    #[inline]
    #[must_use]
    pub fn after_unchecked(&self, legal: Move) -> Position {
        let mut next = self.clone();
        next.play_unchecked(legal);
        next
    }

    /// Gives the turn to the other side, as a search's null move does. `None` in check.
    #[inline]
    #[must_use]
    pub fn passed(&self) -> Option<Position> {
        if self.in_check() {
            return None;
        }
        let mut next = self.clone();
        next.end_turn();
        next.find_threats();
        Some(next)
    }

    /// Plays a move that may leave a king under attack, or take one.
    pub(crate) fn force(&mut self, mv: Move) {
        self.place(self.turn, mv);
        self.find_threats();
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.turn = !self.turn;
        self.board_key ^= zobrist::WHITE_TO_MOVE;
        self.move_number = self.move_number.saturating_add(1);
    }

    /// Moves the piece and ends the turn. Returns the piece as it then stands.
    #[inline(always)]
    fn place(&mut self, us: Color, mv: Move) -> Piece {
        let to = mv.to();
        let piece = match mv.view() {
            MoveView::Drop { kind, .. } => {
                self.hands[us].0 -= Hand::unit(kind);
                Piece::new(us, kind)
            }
            MoveView::Board { from, promote, .. } => {
                let piece = self.board[from.index()].take().expect("a move starts from a piece");
                self.toggle(us, piece, from);
                if let Some(captured) = self.board[to.index()] {
                    self.toggle(!us, captured, to);
                    self.hands[us].0 += Hand::unit(captured.kind());
                }
                piece.promoted_if(promote)
            }
        };
        self.toggle(us, piece, to);
        self.board[to.index()] = Some(piece);
        self.end_turn();
        piece
    }

    #[inline(always)]
    fn play_as(&mut self, us: Color, legal: Move) {
        let to = legal.to();
        let piece = self.place(us, legal);
        (self.checkers, self.pinned) = (SquareSet::EMPTY, SquareSet::EMPTY);
        let Some(king) = self.king(!us) else { return };
        let lines = self.lines(us, king, self.occupied());
        self.pinned = lines.shields & self.by_color[!us];
        self.checkers = lines.checkers;
        // Only the piece that moved can check by a step.
        if reach(us, Gait::of_piece(piece), to).contains(king) && between(king, to).is_empty() {
            self.checkers |= to.into();
        }
    }
}

tuned! {
    fn play_unchecked(position: &mut Position, legal: Move) {
        debug_assert!(position.is_legal(legal), "{legal} is illegal in {position}");
        match position.turn {
            Color::Black => position.play_as(Color::Black, legal),
            Color::White => position.play_as(Color::White, legal),
        }
    }
}
