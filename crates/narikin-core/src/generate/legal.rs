//! The generator: board moves that are legal by construction.

use super::{Sink, drops};
use crate::attacks::{self, Gait, between, ray, reach};
use crate::{Color, PieceKind, Position, Square, SquareSet};

/// Gives `sink` every legal move that ends within these squares.
#[inline(always)]
pub(super) fn generate(
    position: &Position,
    within: SquareSet,
    with_drops: bool,
    sink: &mut impl Sink,
) {
    // Each arm is compiled with its colour as a constant.
    match position.turn() {
        Color::Black => generate_for(Color::Black, position, within, with_drops, sink),
        Color::White => generate_for(Color::White, position, within, with_drops, sink),
    }
}

#[inline(always)]
fn generate_for(
    us: Color,
    position: &Position,
    within: SquareSet,
    with_drops: bool,
    sink: &mut impl Sink,
) {
    let occupied = position.occupied();
    let mut targets = within - position.occupied_by(us);
    let movers = position.occupied_by(us) & sink.movers();

    if let Some(king) = position.king(us) {
        let steps = reach(us, Gait::King, king) & targets;
        if movers.contains(king) && !steps.is_empty() {
            sink.piece_moves(Gait::King, king, position.flights(us, king, steps, occupied), false);
        }
        let checkers = position.checkers();
        if let Some(checker) = checkers.first() {
            if checkers.has_several() {
                return;
            }
            // Capture the checker or step into its line. No pinned piece can do either.
            targets &= checkers | between(king, checker);
        } else {
            for from in position.pinned() & movers {
                let gait = position.gait_at(from);
                let to = attacks::by_gait(us, gait, from, occupied) & targets & ray(king, from);
                with_promotions(us, gait, from, to, sink);
            }
        }
    }

    let free = movers - position.pinned();
    let pushes = (position.all(Gait::Pawn) & free).advanced(us, 1) & targets;
    sink.pawn_moves(us, pushes - SquareSet::dead_ends(us, PieceKind::Pawn), false);
    if pushes.intersects(SquareSet::promotion_zone(us)) {
        sink.pawn_moves(us, pushes & SquareSet::promotion_zone(us), true);
    }

    // A macro, so that each loop is compiled with its gait as a constant.
    macro_rules! each {
        ($($gait:ident),*) => {$(
            for from in position.all(Gait::$gait) & free {
                let to = attacks::by_gait(us, Gait::$gait, from, occupied) & targets;
                with_promotions(us, Gait::$gait, from, to, sink);
            }
        )*};
    }
    each!(Lance, Knight, Silver, Gold, Bishop, Rook, Horse, Dragon);

    if with_drops && !position.hand(us).is_empty() {
        drops::generate(us, position, targets - occupied, sink);
    }
}

/// A move into, within or out of the zone may promote, and must if the piece would be stuck.
#[inline(always)]
fn with_promotions(us: Color, gait: Gait, from: Square, to: SquareSet, sink: &mut impl Sink) {
    let (stuck, promoted) = match gait {
        Gait::Pawn | Gait::Lance => (SquareSet::dead_ends(us, PieceKind::Lance), Gait::Gold),
        Gait::Knight => (SquareSet::dead_ends(us, PieceKind::Knight), Gait::Gold),
        Gait::Silver => (SquareSet::EMPTY, Gait::Gold),
        Gait::Bishop => (SquareSet::EMPTY, Gait::Horse),
        Gait::Rook => (SquareSet::EMPTY, Gait::Dragon),
        _ => return sink.piece_moves(gait, from, to, false),
    };
    sink.piece_moves(gait, from, to - stuck, false);
    let zone = SquareSet::promotion_zone(us);
    let can_leave_zone = matches!(gait, Gait::Silver | Gait::Bishop | Gait::Rook);
    if can_leave_zone && zone.contains(from) {
        sink.piece_moves(promoted, from, to, true);
    } else if to.intersects(zone) {
        sink.piece_moves(promoted, from, to & zone, true);
    }
}
