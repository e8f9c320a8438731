//! Where a piece can be, and where that is on the screen.

use narikin_core::{Color, Move, MoveView, Piece, PieceKind, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Square(Square),
    /// The slot for this piece in its side's hand.
    Hand(Piece),
}

/// The far hand is row 0, the board rows 1 to 9, and the near hand this one.
const LAST_ROW: u8 = 10;

impl Place {
    pub fn all() -> impl Iterator<Item = Place> {
        let hand = |color| PieceKind::IN_HAND.map(|kind| Place::Hand(Piece::new(color, kind)));
        Square::all().map(Place::Square).chain(Color::ALL.into_iter().flat_map(hand))
    }

    /// Where a move of `side`'s starts.
    pub fn origin(mv: Move, side: Color) -> Place {
        match mv.view() {
            MoveView::Board { from, .. } => Place::Square(from),
            MoveView::Drop { kind, .. } => Place::Hand(Piece::new(side, kind)),
        }
    }

    /// The move from here, without promotion.
    pub fn move_to(self, to: Square) -> Option<Move> {
        match self {
            Place::Square(from) => Some(Move::board(from, to, false)),
            Place::Hand(piece) => Move::drop(piece.kind(), to),
        }
    }

    pub fn piece(self, position: &Position) -> Option<Piece> {
        match self {
            Place::Square(square) => position.piece_at(square),
            Place::Hand(piece) => {
                (position.hand(piece.color()).count(piece.kind()) > 0).then_some(piece)
            }
        }
    }

    /// The column, 0 to 8 from the left, and the row. Each hand lies to its player's right.
    pub fn cell(self, near: Color) -> (u8, u8) {
        match self {
            Place::Square(square) => (9 - square.seen_by(near).file(), square.seen_by(near).rank()),
            Place::Hand(piece) => {
                let slot =
                    PieceKind::IN_HAND.iter().take_while(|&&it| it != piece.kind()).count() as u8;
                if piece.color() == near { (2 + slot, LAST_ROW) } else { (6 - slot, 0) }
            }
        }
    }

    /// The place that is nearest to so many columns right and rows down.
    pub fn stepped(self, near: Color, right: i8, down: i8) -> Place {
        let (column, row) = self.cell(near);
        let (column, row) = (column.saturating_add_signed(right), row.saturating_add_signed(down));
        let distance = |place: &Place| {
            let cell = place.cell(near);
            (cell.1.abs_diff(row), cell.0.abs_diff(column))
        };
        Place::all().min_by_key(distance).unwrap_or(self)
    }
}
