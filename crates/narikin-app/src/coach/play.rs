//! A line of moves, and the material that it wins.

use narikin_core::{Color, Move, MoveView, Piece, PieceKind, Position, Square, SquareSet, attacks};

/// Material is counted in pawns, as teachers count it, and not as any engine does.
fn worth(kind: PieceKind) -> i32 {
    use PieceKind::*;
    match kind {
        King => 0,
        Pawn => 1,
        Lance => 3,
        Knight => 4,
        Silver => 5,
        Gold | Tokin | PromotedLance | PromotedKnight | PromotedSilver => 6,
        Bishop => 8,
        Rook | Horse => 10,
        Dragon => 12,
    }
}

/// What a capture changes: one side loses the piece, and the other gains it unpromoted.
pub fn price(kind: PieceKind) -> i32 {
    worth(kind) + worth(kind.unpromoted())
}

/// A piece where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub kind: PieceKind,
    pub square: Square,
}

impl Placed {
    pub fn at(position: &Position, square: Square) -> Option<Placed> {
        position.piece_at(square).map(|piece| Placed { kind: piece.kind(), square })
    }
}

/// A gold or a silver, of which castles are built.
pub fn is_general(kind: PieceKind) -> bool {
    matches!(kind, PieceKind::Gold | PieceKind::Silver)
}

/// The squares that the piece on `square` attacks.
pub fn reach(position: &Position, square: Square) -> SquareSet {
    let piece = position.piece_at(square);
    piece.map_or(SquareSet::EMPTY, |piece| attacks(piece, square, position.occupied()))
}

/// In a king's steps.
pub fn distance(a: Square, b: Square) -> u8 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()))
}

/// The side to move's legal capture on a square with its cheapest piece, promoting if it can.
pub fn cheapest_capture(position: &Position, square: Square) -> Option<Move> {
    let cost = |mv: &Move| {
        let kind = mv.from().and_then(|from| position.piece_at(from)).map(Piece::kind);
        (kind == Some(PieceKind::King), kind.map(price), !mv.is_promotion())
    };
    position.piece_at(square)?;
    position.legal_moves().iter().copied().filter(|mv| mv.to() == square).min_by_key(cost)
}

/// How far `side` is ahead once the side to move, and then each in turn, has captured on `square`
/// for as long as that pays.
fn lead_after_exchange(position: &Position, square: Square, side: Color) -> i32 {
    let standing = lead(position, side);
    let Some(capture) = cheapest_capture(position, square) else { return standing };
    let mut next = position.clone();
    next.play_unchecked(capture);
    let going_on = lead_after_exchange(&next, square, side);
    if position.turn() == side { standing.max(going_on) } else { standing.min(going_on) }
}

fn lead(position: &Position, side: Color) -> i32 {
    let material = |color| -> i32 {
        let on_board = PieceKind::ALL.map(|kind| (kind, position.pieces(color, kind).len() as u8));
        let owned = on_board.into_iter().chain(position.hand(color).iter());
        owned.map(|(kind, count)| worth(kind) * i32::from(count)).sum()
    };
    material(side) - material(!side)
}

/// Legal moves with their positions. Gains are those of the side that moves first.
pub struct Play {
    pub moves: Vec<Move>,
    /// One more than the moves.
    pub positions: Vec<Position>,
    /// The indices of the moves that are known to threaten mate.
    pub threats: Vec<usize>,
}

/// What becomes of one piece in a line, as indices of its moves.
pub struct Life {
    pub moves: Vec<usize>,
    pub taken: Option<usize>,
}

impl Play {
    /// The line as far as the official rules allow it.
    pub fn new(start: &Position, line: &[Move]) -> Play {
        let mut play =
            Play { moves: Vec::new(), positions: vec![start.clone()], threats: Vec::new() };
        let mut position = start.clone();
        for &mv in line {
            if position.exposed_king().is_some() || position.play(mv).is_err() {
                break;
            }
            play.moves.push(mv);
            play.positions.push(position.clone());
        }
        play
    }

    pub fn side(&self) -> Color {
        self.positions[0].turn()
    }

    /// The indices of the first side's moves.
    pub fn own(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).step_by(2)
    }

    /// Whether the first side makes this move at any point.
    pub fn plays(&self, mv: Move) -> bool {
        self.own().any(|index| self.moves[index] == mv)
    }

    /// Whether one of the first side's first four moves takes the piece that starts on `square`, in
    /// more than an even trade.
    pub fn wins(&self, square: Square) -> bool {
        let taken = self.life(square, 0).taken.filter(|&taken| taken <= 6);
        taken.is_some_and(|taken| self.gain_by_exchange(taken + 1) > self.gain_at(taken).max(0))
    }

    pub fn checks(&self, index: usize) -> bool {
        self.positions.get(index + 1).is_some_and(Position::in_check)
    }

    pub fn dropped(&self, index: usize) -> Option<PieceKind> {
        match self.moves.get(index)?.view() {
            MoveView::Drop { kind, .. } => Some(kind),
            MoveView::Board { .. } => None,
        }
    }

    /// What a move moves or drops.
    pub fn kind(&self, index: usize) -> Option<PieceKind> {
        self.dropped(index).or_else(|| Some(self.mover(index)?.kind))
    }

    /// The piece on `square` after so many moves, as it stood at the start, unless it was dropped.
    pub fn origin(&self, square: Square, moves: usize) -> Option<Placed> {
        let back = |square, mv: &Move| if mv.to() == square { mv.from() } else { Some(square) };
        Placed::at(&self.positions[0], self.moves[..moves].iter().rev().try_fold(square, back)?)
    }

    /// The future of the piece on `square` after so many moves.
    pub fn life(&self, mut square: Square, moves: usize) -> Life {
        let mut life = Life { moves: Vec::new(), taken: None };
        for (index, mv) in self.moves.iter().enumerate().skip(moves) {
            if mv.to() == square {
                return Life { taken: Some(index), ..life };
            } else if mv.from() == Some(square) {
                square = mv.to();
                life.moves.push(index);
            }
        }
        life
    }

    /// The piece that a move moves, unless it is a drop.
    pub fn mover(&self, index: usize) -> Option<Placed> {
        let from = self.moves.get(index)?.from()?;
        Placed::at(&self.positions[index], from)
    }

    /// The piece that a move takes.
    pub fn victim(&self, index: usize) -> Option<Placed> {
        let to = self.moves.get(index)?.to();
        Placed::at(&self.positions[index], to)
    }

    /// Whether the piece on `square` after `from` moves is still there after `until`.
    pub fn stays(&self, square: Square, from: usize, until: usize) -> bool {
        let mut moves = self.moves.iter().take(until).skip(from);
        moves.all(|mv| mv.from() != Some(square) && mv.to() != square)
    }

    /// The first point, after at least so many moves, where neither side is about to capture or to
    /// check; or the end of the line.
    pub fn calm(&self, moves: usize) -> usize {
        let is_forcing = |index: usize| self.victim(index).is_some() || self.checks(index);
        let end = self.moves.len();
        (moves..end).find(|&at| !is_forcing(at) && !is_forcing(at + 1)).unwrap_or(end)
    }

    /// The gain after just so many moves.
    pub fn gain_at(&self, moves: usize) -> i32 {
        lead(&self.positions[moves], self.side()) - lead(&self.positions[0], self.side())
    }

    /// The gain after so many moves, if the piece that moved last is then taken when that pays.
    pub fn gain_by_exchange(&self, moves: usize) -> i32 {
        let Some(last) = self.moves[..moves].last() else { return 0 };
        let lead_then = lead_after_exchange(&self.positions[moves], last.to(), self.side());
        lead_then - lead(&self.positions[0], self.side())
    }

    /// The gain once things are calm, after at least so many moves.
    pub fn gain(&self, moves: usize) -> i32 {
        match self.calm(moves) {
            // The line may be cut off in the middle of an exchange.
            end if end == self.moves.len() => self.gain_by_exchange(end),
            calm => self.gain_at(calm),
        }
    }

    /// The least and the most that the next few moves gain, and 0.
    pub fn range(&self) -> (i32, i32) {
        let gains = (1..=5).map(|moves| self.gain(moves));
        gains.fold((0, 0), |(least, most), gain| (least.min(gain), most.max(gain)))
    }

    /// How many more of each kind, promoted or not, the first side owns after so many moves.
    pub fn trade(&self, moves: usize) -> Vec<(PieceKind, i32)> {
        let change = |kind| {
            let is_taken = |&index: &usize| {
                self.victim(index).is_some_and(|victim| victim.kind.unpromoted() == kind)
            };
            (kind, (0..moves).filter(is_taken).map(|index| [1, -1][index % 2]).sum())
        };
        PieceKind::IN_HAND.map(change).into_iter().filter(|&(_, count)| count != 0).collect()
    }
}
