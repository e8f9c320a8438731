//! Who attacks what: checks, pins and the squares that a king must avoid.

use super::Position;
use crate::attacks::{self, Gait, between, reach, vicinity};
use crate::{Color, Move, MoveView, Piece, Square, SquareSet};

/// What one side's sliding pieces do to the other's king.
#[derive(Default)]
pub(crate) struct SliderThreats {
    pub checkers: SquareSet,
    /// Pieces of either side that stand alone between a slider and the king.
    pub shields: SquareSet,
}

impl Position {
    /// The pieces of `color` that attack `square` if just the squares in `occupied` are occupied.
    ///
    /// Pins are ignored. Pass [`occupied`](Self::occupied) for the board as it stands.
    #[inline(always)]
    pub fn attackers(&self, color: Color, square: Square, occupied: SquareSet) -> SquareSet {
        let mut found = self.stepping_attackers(color, square);
        for slider in self.sliders_aimed_at(color, square) {
            if !between(square, slider).intersects(occupied) {
                found |= slider.into();
            }
        }
        found & occupied
    }

    /// Whether a legal move checks the other king.
    #[inline]
    pub fn gives_check(&self, legal: Move) -> bool {
        let (us, to) = (self.turn, legal.to());
        let Some(king) = self.king(!us) else { return false };
        let mut occupied = self.occupied();
        let piece = match legal.view() {
            MoveView::Drop { kind, .. } => Piece::new(us, kind),
            MoveView::Board { from, promote, .. } => {
                let Some(piece) = self.piece_at(from) else { return false };
                occupied = (occupied - from.into()) | to.into();
                if reach(us, Gait::Rook, king).contains(from)
                    | reach(us, Gait::Bishop, king).contains(from)
                {
                    let behind =
                        self.sliders_aimed_at(us, king) & attacks::ray(king, from) & occupied;
                    if behind.into_iter().any(|slider| !between(king, slider).intersects(occupied))
                    {
                        return true;
                    }
                }
                piece.promoted_if(promote)
            }
        };
        reach(us, Gait::of_piece(piece), to).contains(king)
            && !between(to, king).intersects(occupied)
    }

    /// Where the other side's king stands, if the side to move could capture it.
    ///
    /// Only a game under [king capture](crate::RuleSet::KingCapture) reaches such a position. What
    /// assumes the standard rules, such as a search or the mate solver, must not be given one.
    pub fn exposed_king(&self) -> Option<Square> {
        let king = self.king(!self.turn)?;
        (!self.attackers(self.turn, king, self.occupied()).is_empty()).then_some(king)
    }

    /// Works out checkers and pins from nothing.
    pub(super) fn find_threats(&mut self) {
        (self.checkers, self.pinned) = Default::default();
        if let Some(king) = self.king(self.turn) {
            let lines = self.lines(!self.turn, king, self.occupied());
            self.checkers = lines.checkers | self.stepping_attackers(!self.turn, king);
            self.pinned = lines.shields & self.by_color[self.turn];
        }
    }

    /// A piece attacks a square if the same piece of the other side, on that square, attacks it.
    #[inline(always)]
    fn stepping_attackers(&self, color: Color, square: Square) -> SquareSet {
        let by = |gait| reach(!color, gait, square) & self.all(gait);
        let crowned = self.all(Gait::King) | self.all(Gait::Horse) | self.all(Gait::Dragon);
        let found = by(Gait::Pawn) | by(Gait::Knight) | by(Gait::Silver) | by(Gait::Gold);
        (found | reach(color, Gait::King, square) & crowned) & self.by_color[color]
    }

    /// The sliders of `color` that would attack `square` on an empty board.
    #[inline(always)]
    fn sliders_aimed_at(&self, color: Color, square: Square) -> SquareSet {
        let lances = reach(!color, Gait::Lance, square) & self.all(Gait::Lance);
        let bishops =
            reach(color, Gait::Bishop, square) & (self.all(Gait::Bishop) | self.all(Gait::Horse));
        let rooks =
            reach(color, Gait::Rook, square) & (self.all(Gait::Rook) | self.all(Gait::Dragon));
        (lances | bishops | rooks) & self.by_color[color]
    }

    /// Both sides' lances, bishops, rooks, horses and dragons.
    #[inline(always)]
    pub(crate) fn sliders(&self) -> SquareSet {
        let promoted = self.all(Gait::Horse) | self.all(Gait::Dragon);
        self.all(Gait::Lance) | self.all(Gait::Bishop) | self.all(Gait::Rook) | promoted
    }

    #[inline(always)]
    pub(crate) fn lines(
        &self,
        attacker: Color,
        king: Square,
        occupied: SquareSet,
    ) -> SliderThreats {
        let mut lines = SliderThreats::default();
        for slider in self.sliders_aimed_at(attacker, king) {
            let blockers = between(king, slider) & occupied;
            if blockers.is_empty() {
                lines.checkers |= slider.into();
            } else if !blockers.has_several() {
                lines.shields |= blockers;
            }
        }
        lines
    }

    /// Those of `squares`, all next to the king of `color`, to which it could step unattacked.
    #[inline(always)]
    pub(crate) fn flights(
        &self,
        color: Color,
        king: Square,
        squares: SquareSet,
        occupied: SquareSet,
    ) -> SquareSet {
        let them = !color;
        // The king cannot hide behind itself.
        let occupied = occupied - king.into();
        let mut safe = squares - self.side(them, Gait::Pawn).advanced(them, 1);
        let steppers = self.all(Gait::Knight)
            | self.all(Gait::Silver)
            | self.all(Gait::Gold)
            | self.all(Gait::King);
        for from in steppers & self.by_color[them] & vicinity(king) {
            safe -= reach(them, self.gait_at(from), from);
        }
        for from in self.sliders() & self.by_color[them] {
            for to in reach(them, self.gait_at(from), from) & safe {
                if !between(from, to).intersects(occupied) {
                    safe ^= to.into();
                }
            }
        }
        safe
    }

    /// The square must be occupied.
    #[inline(always)]
    pub(crate) fn gait_at(&self, square: Square) -> Gait {
        self.piece_at(square).map_or(Gait::Pawn, Gait::of_piece)
    }
}
