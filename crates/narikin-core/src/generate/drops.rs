//! Drops, and their three limits: no dead piece, no two pawns, no mate by a pawn.

use super::Sink;
use crate::attacks::{Gait, reach};
use crate::{Color, PieceKind, Position, Square, SquareSet};

#[inline(always)]
pub(super) fn generate(us: Color, position: &Position, empty: SquareSet, sink: &mut impl Sink) {
    if empty.is_empty() {
        return;
    }
    let hand = position.hand(us);
    if hand.has(PieceKind::Pawn) {
        let mut to = empty & position.pawn_drop_squares(us);
        if let Some(king) = position.king(!us)
            && let Some(front) = (reach(!us, Gait::Pawn, king) & to).first()
            && position.pawn_drop_mates(us, front, king)
        {
            to ^= front.into();
        }
        sink.drops(PieceKind::Pawn, to);
    }
    macro_rules! each {
        ($($kind:ident),*) => {$(
            if hand.has(PieceKind::$kind) {
                sink.drops(PieceKind::$kind, empty - SquareSet::dead_ends(us, PieceKind::$kind));
            }
        )*};
    }
    each!(Lance, Knight, Silver, Gold, Bishop, Rook);
}

impl Position {
    /// Two pawns (nifu, 二歩): none may be dropped on a file that has an unpromoted one of its side.
    #[inline(always)]
    pub(crate) fn pawn_drop_squares(&self, us: Color) -> SquareSet {
        self.side(us, Gait::Pawn).free_files() - SquareSet::dead_ends(us, PieceKind::Pawn)
    }

    /// Pawn-drop mate (uchifuzume, 打ち歩詰め): whether a pawn dropped in front of `king` would mate.
    ///
    /// A contact check cannot be blocked, so the defender must take the pawn or step away.
    #[inline(always)]
    pub(crate) fn pawn_drop_mates(&self, us: Color, pawn: Square, king: Square) -> bool {
        let occupied = self.occupied() | pawn.into();
        !self.attackers(us, pawn, occupied).is_empty()
            && self.has_no_answer(us, pawn, king, occupied)
    }

    /// The rare half of the test, for a pawn that the king cannot take.
    #[inline(never)]
    fn has_no_answer(&self, us: Color, pawn: Square, king: Square, occupied: SquareSet) -> bool {
        let takers = self.attackers(!us, pawn, occupied) - king.into();
        let steps = reach(us, Gait::King, king) - self.occupied_by(!us);
        (takers - self.lines(us, king, occupied).shields).is_empty()
            && self.flights(!us, king, steps, occupied).is_empty()
    }
}
