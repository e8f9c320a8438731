//! Checks: the generator's moves, narrowed on their way to another sink.

use super::{MoveList, Sink, legal};
use crate::attacks::{self, Gait, ray, reach, vicinity};
use crate::{Color, PieceKind, Position, Square, SquareSet};

pub(super) struct OnlyChecks<S> {
    pub sink: S,
    them: Color,
    king: Square,
    diagonals: SquareSet,
    straights: SquareSet,
    /// Our pieces that uncover a check (開き王手) by leaving their line.
    discoverers: SquareSet,
    movers: SquareSet,
}

impl<S> OnlyChecks<S> {
    #[inline(always)]
    pub fn new(position: &Position, king: Square, sink: S) -> OnlyChecks<S> {
        let (us, occupied) = (position.turn(), position.occupied());
        let discoverers = position.lines(us, king, occupied).shields & position.occupied_by(us);
        OnlyChecks {
            sink,
            them: !us,
            king,
            diagonals: attacks::bishop(king, occupied),
            straights: attacks::rook(king, occupied),
            discoverers,
            movers: vicinity(king) | position.sliders() | discoverers,
        }
    }

    /// The squares from which such a piece of ours checks.
    #[inline(always)]
    fn checking(&self, gait: Gait) -> SquareSet {
        let on_empty_board = reach(self.them, gait, self.king);
        match gait {
            Gait::Pawn | Gait::Knight | Gait::Silver | Gait::Gold => on_empty_board,
            _ => on_empty_board & (self.diagonals | self.straights),
        }
    }
}

impl<S: Sink> Sink for OnlyChecks<S> {
    #[inline(always)]
    fn pawn_moves(&mut self, color: Color, to: SquareSet, promote: bool) {
        let file = reach(Color::Black, Gait::Lance, self.king)
            | reach(Color::White, Gait::Lance, self.king);
        let uncovering = (self.discoverers - file).advanced(color, 1);
        let direct = self.checking(if promote { Gait::Gold } else { Gait::Pawn });
        self.sink.pawn_moves(color, to & (direct | uncovering), promote);
    }

    #[inline(always)]
    fn piece_moves(&mut self, gait: Gait, from: Square, to: SquareSet, promote: bool) {
        let mut checking = self.checking(gait);
        if self.discoverers.contains(from) {
            checking |= !ray(self.king, from);
        }
        if to.intersects(checking) {
            self.sink.piece_moves(gait, from, to & checking, promote);
        }
    }

    #[inline(always)]
    fn drops(&mut self, kind: PieceKind, to: SquareSet) {
        self.sink.drops(kind, to & self.checking(Gait::of(kind)));
    }

    #[inline(always)]
    fn movers(&self) -> SquareSet {
        self.movers
    }
}

tuned! {
    pub(super) fn list_checks(position: &Position, list: &mut MoveList) {
        let writer = list.writer();
        let Some(king) = position.king(!position.turn()) else { return writer.finish() };
        let mut checks = OnlyChecks::new(position, king, writer);
        legal::generate(position, SquareSet::ALL, true, &mut checks);
        checks.sink.finish();
    }
}
