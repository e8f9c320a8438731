//! Move generation.
//!
//! One generator ([`legal`]) hands sets of destinations to a [`Sink`], which lists them, counts
//! them or narrows them to checks. Pins and checks are masks on those sets, so no move that
//! reaches a sink needs another test.

mod checks;
mod drops;
mod legal;
mod list;
mod mate;

pub use list::MoveList;

use crate::attacks::Gait;
use crate::{Color, Move, PieceKind, Position, Square, SquareSet};

/// Which of the legal moves to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveClass {
    /// Every legal move. In check, these are the evasions.
    All,
    /// Those that capture.
    Captures,
    /// Those that do not capture, drops included.
    Quiets,
    /// Those that do not capture and are not drops. In check, the king's steps and interpositions.
    QuietBoardMoves,
    /// Those that give check.
    Checks,
}

/// Receives legal moves, a set of destinations at a time.
trait Sink {
    /// The pawns of `color` step onto these squares.
    fn pawn_moves(&mut self, color: Color, to: SquareSet, promote: bool);

    /// The piece on `from` goes to these squares. `gait` is how it moves once it is there.
    fn piece_moves(&mut self, gait: Gait, from: Square, to: SquareSet, promote: bool);

    /// A piece of this kind is dropped on these squares.
    fn drops(&mut self, kind: PieceKind, to: SquareSet);

    /// The pieces worth asking about. Leaving one out is only a saving.
    #[inline(always)]
    fn movers(&self) -> SquareSet {
        SquareSet::ALL
    }
}

struct Counter(usize);

impl Sink for Counter {
    #[inline(always)]
    fn pawn_moves(&mut self, _: Color, to: SquareSet, _: bool) {
        self.0 += to.len();
    }

    #[inline(always)]
    fn piece_moves(&mut self, _: Gait, _: Square, to: SquareSet, _: bool) {
        self.0 += to.len();
    }

    #[inline(always)]
    fn drops(&mut self, _: PieceKind, to: SquareSet) {
        self.0 += to.len();
    }
}

impl Position {
    /// Every legal move, pointless non-promotions included, in an unspecified order.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::new();
        self.generate(MoveClass::All, &mut list);
        list
    }

    /// Replaces what `list` holds with one class of the legal moves. Nothing is allocated.
    ///
    /// ```
    /// use narikin_core::{MoveClass, MoveList, Position};
    ///
    /// let position: Position = "4k4/9/4P4/9/9/9/9/9/9 b G 1".parse()?;
    /// let mut checks = MoveList::new();
    /// position.generate(MoveClass::Checks, &mut checks);
    /// assert_eq!(checks.len(), 7);
    /// assert_eq!(position.mate_in_one(), Some("G*5b".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn generate(&self, class: MoveClass, list: &mut MoveList) {
        match class {
            MoveClass::All => list_moves(self, SquareSet::ALL, true, list),
            MoveClass::Captures => list_moves(self, self.occupied(), false, list),
            MoveClass::Quiets => list_moves(self, !self.occupied(), true, list),
            MoveClass::QuietBoardMoves => list_moves(self, !self.occupied(), false, list),
            MoveClass::Checks => checks::list_checks(self, list),
        }
    }

    /// How many legal moves there are. Quicker than listing them.
    #[inline]
    pub fn count_legal_moves(&self) -> usize {
        count_moves(self)
    }

    /// Whether the side to move is in check and has no legal move (詰み).
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && self.count_legal_moves() == 0
    }

    /// A legal move that checkmates at once (一手詰め), if there is any.
    #[inline]
    pub fn mate_in_one(&self) -> Option<Move> {
        mate::mate_in_one(self)
    }

    /// How many sequences of `depth` legal moves there are (perft). Repetition is ignored.
    ///
    /// ```
    /// assert_eq!(narikin_core::Position::default().perft(3), 25_470);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        let after = |mv| {
            let mut next = self.clone();
            next.play_unchecked(mv);
            match depth {
                2 => next.count_legal_moves() as u64,
                _ => next.perft(depth - 1),
            }
        };
        match depth {
            0 => 1,
            1 => self.count_legal_moves() as u64,
            _ => self.legal_moves().iter().copied().map(after).sum(),
        }
    }
}

tuned! {
    fn list_moves(position: &Position, within: SquareSet, with_drops: bool, list: &mut MoveList) {
        let mut writer = list.writer();
        legal::generate(position, within, with_drops, &mut writer);
        writer.finish();
    }
}

tuned! {
    fn count_moves(position: &Position) -> usize {
        let mut counter = Counter(0);
        legal::generate(position, SquareSet::ALL, true, &mut counter);
        counter.0
    }
}
