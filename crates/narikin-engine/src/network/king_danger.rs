//! The inputs for the danger to one side's king.

use narikin_core::{Color, Piece, PieceKind, Position, Square, SquareSet, attacks, between};

use super::attack_inputs::{AttackInputs, BESIDE_KING, CHECKS, FLIGHTS, LINES, NEAR_KING};
use super::features::{ROLES, Viewpoint, role};
use crate::influence::{Influence, has};

#[inline(always)]
pub fn find(
    position: &Position,
    influence: &Influence,
    us: Color,
    king: Square,
    inputs: &mut AttackInputs,
) {
    let (Influence { once, twice, rings, .. }, them) = (influence, !us);
    let (view, own, theirs) =
        (Viewpoint::new(us, Some(king)), position.occupied_by(us), position.occupied_by(them));
    inputs.push(CHECKS + safe_checks(position, influence, us, king));
    inputs.push(FLIGHTS + view.neighbours(rings[us] - own - once[them]));

    // Each attacked square within two steps: where it is, whose piece is on it, and how many
    // attack and guard it.
    let [left, right] = rings[us].flanks();
    let wide = rings[us] | left | right;
    let near = (wide | wide.advanced(us, 1) | wide.advanced(them, 1)) - king.into();
    for square in near & once[them] {
        let occupant = has(&own, square) + 2 * has(&theirs, square);
        let guards = has(&once[us], square) + has(&twice[us], square);
        let contest = (occupant * 2 + has(&twice[them], square)) * 3 + guards;
        let (file, rank) = view.seen_from_king(square);
        let beside = BESIDE_KING - 4 * 18 + (file * 3 + rank) * 18;
        let further = NEAR_KING + (file * 5 + rank) * 18;
        inputs.push(contest + if rings[us].contains(square) { beside } else { further });
    }
    lines(position, influence, us, king, inputs);
}

/// Each bishop, rook or lance in line with the king, and what stands between: one piece, which is
/// pinned or can uncover a check, or else two, or more.
#[inline(always)]
fn lines(
    position: &Position,
    influence: &Influence,
    us: Color,
    king: Square,
    inputs: &mut AttackInputs,
) {
    use PieceKind::*;
    let rooks = aiming(position, us, king, [Rook, Dragon]);
    let lances = aiming(position, us, king, [Lance, Lance]);
    for from in aiming(position, us, king, [Bishop, Horse]) | rooks | lances {
        let screen = between(king, from) & position.occupied();
        let lone = screen.first().filter(|_| screen.len() == 1);
        let shelter = match lone.and_then(|at| Some((at, position.piece_at(at)?))) {
            Some((at, piece)) => {
                let who = usize::from(piece.color() == us) * ROLES + role(piece.kind());
                2 + who * 2 + has(&influence.twice[!us], at)
            }
            None => usize::from(screen.len() > 2),
        };
        inputs.push(LINES + shelter * 3 + has(&rooks, from) + 2 * has(&lances, from));
    }
}

/// Their pieces of these kinds whose slide would reach our king on an empty board.
#[inline(always)]
fn aiming(
    position: &Position,
    us: Color,
    king: Square,
    [plain, promoted]: [PieceKind; 2],
) -> SquareSet {
    (position.pieces(!us, plain) | position.pieces(!us, promoted))
        & attacks(Piece::new(us, plain), king, SquareSet::EMPTY)
}

/// A bit for each way to check `us` from a square where we could not take: by dropping each of six
/// kinds, and by moving a bishop or a rook.
#[inline(always)]
fn safe_checks(position: &Position, influence: &Influence, us: Color, king: Square) -> usize {
    use PieceKind::*;
    let (Influence { once, twice, by_majors, rings, .. }, them) = (influence, !us);
    let for_drops = !position.occupied() - once[us] - (rings[us] - once[them]);
    let for_moves = !position.occupied_by(them) - once[us] - (rings[us] - twice[them]);
    let held = position.hand(them);
    let mut bits = 0;
    // A macro, so that each kind is a constant.
    macro_rules! note {
        ($bit:literal, $kind:ident, $from:expr) => {
            let (piece, from) = (Piece::new(us, $kind), $from);
            if attacks(piece, king, SquareSet::EMPTY).intersects(from) {
                bits |=
                    usize::from(attacks(piece, king, position.occupied()).intersects(from)) << $bit;
            }
        };
        ($bit:literal, $kind:ident) => {
            if held.count($kind) > 0 {
                let squares = attacks(Piece::new(us, $kind), king, position.occupied());
                bits |= usize::from(squares.intersects(for_drops)) << $bit;
            }
        };
    }
    note!(0, Lance);
    note!(1, Knight);
    note!(2, Silver);
    note!(3, Gold);
    note!(4, Bishop);
    note!(5, Rook);
    note!(6, Bishop, by_majors[0][them] & for_moves);
    note!(7, Rook, by_majors[1][them] & for_moves);
    bits
}

#[cfg(test)]
mod tests {
    use super::super::attack_inputs::tests::group;
    use super::super::attack_inputs::{ESCAPES, THREATS};
    use super::*;

    #[test]
    fn a_check_is_safe_where_nothing_could_take_the_piece() {
        let checks = |sfen| group(sfen, CHECKS..BESIDE_KING)[0];
        let (knight, gold, rook_move) = (1 << 1, 1 << 3, 1 << 7);
        assert_eq!(checks("k8/9/9/9/9/9/9/9/4K4 b gn 1"), knight);
        assert_eq!(checks("k8/9/9/9/9/9/4p4/9/4K4 b gn 1"), knight | gold);
        assert_eq!(checks("k8/9/9/9/9/9/4p4/3P1P3/3GK4 b gn 1"), 0);
        assert_eq!(checks("k7r/9/9/9/9/9/9/4P4/4K4 b - 1"), rook_move);
    }

    #[test]
    fn an_attacked_square_counts_within_two_steps_and_is_no_flight() {
        let counts = |sfen| {
            let flights = group(sfen, FLIGHTS..LINES)[0].count_ones() as usize;
            [
                group(sfen, BESIDE_KING..THREATS).len(),
                group(sfen, NEAR_KING..FLIGHTS).len(),
                flights,
            ]
        };
        assert_eq!(counts("k8/9/9/9/4p4/9/9/9/4K4 b - 1"), [0, 0, 5]);
        assert_eq!(counts("k8/9/9/9/9/4p4/9/9/4K4 b - 1"), [0, 1, 5]);
        assert_eq!(counts("k8/9/9/9/9/9/4p4/9/4K4 b - 1"), [1, 0, 4]);
        assert_eq!(counts("k8/9/9/9/9/9/r8/9/7GK b - 1"), [0, 3, 2]);
    }

    #[test]
    fn a_line_to_the_king_names_a_lone_piece_between() {
        let lines = |sfen| group(sfen, LINES..ESCAPES);
        let (pinned_gold, lance) = (2 + (ROLES + role(PieceKind::Gold)) * 2, 2);
        assert_eq!(lines("k3l4/9/9/9/9/9/9/4G4/4K4 b - 1"), [pinned_gold * 3 + lance]);
        assert_eq!(lines("k3l4/9/9/9/9/9/4P4/4G4/4K4 b - 1"), [lance]);
        assert_eq!(lines("k4l3/9/9/9/9/9/9/4G4/4K4 b - 1"), []);
    }
}
