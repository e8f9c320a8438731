//! The inputs for what one side's pieces have to fear, now or from a drop.

use std::hint::select_unpredictable;

use narikin_core::{Color, Piece, PieceKind, Position, Square, SquareSet, attacks};

use super::attack_inputs::{AttackInputs, ESCAPES, FORKS, HEADS, HOLES, MOBILITY, SPACE, THREATS};
use super::features::role;
use crate::influence::{Influence, has};

/// Threatened pieces past this many go unnoticed.
const MOST_THREATS: usize = 14;

#[inline(always)]
pub fn find(position: &Position, influence: &Influence, us: Color, inputs: &mut AttackInputs) {
    use PieceKind::*;
    let (Influence { once, by_pawns, rings, untouched, .. }, them) = (influence, !us);
    let (own, empty) = (position.occupied_by(us), !position.occupied());
    let pieces = own - position.pieces(us, Pawn);
    let safe = !(own | once[them]);

    for square in (own & (once[them] | rings[them])).into_iter().take(MOST_THREATS) {
        let Some(piece) = position.piece_at(square) else { continue };
        inputs.push(THREATS + threat(influence, piece, square));
        if piece.kind() != Pawn {
            let escapes = (attacks(piece, square, !empty) & safe).len().min(2);
            inputs.push(
                ESCAPES + (role(piece.kind()) * 3 + escapes) * 2 + has(&by_pawns[them], square),
            );
        }
    }
    mobility(position, us, [Bishop, Horse], safe, inputs);
    mobility(position, us, [Rook, Dragon], safe, inputs);

    // Each piece that a pawn can be dropped in front of (叩き), and who would attack that pawn.
    let has_pawn = position.hand(them).count(Pawn) > 0;
    let for_pawns =
        if has_pawn { position.pieces(them, Pawn).free_files() & empty } else { SquareSet::EMPTY };
    let [backed, opposed] = [them, us].map(|side| once[side].advanced(them, 1));
    for square in pieces & for_pawns.advanced(them, 1) {
        let Some(piece) = position.piece_at(square) else { continue };
        let contest = has(&backed, square) * 2 + has(&opposed, square);
        inputs.push(HEADS + (role(piece.kind()) * 4 + contest) * 2 + has(&rings[us], square));
    }
    inputs.push(FORKS + forks(position, influence, us));

    // Unguarded room in our camp, and where a pawn could be dropped to promote next (垂れ歩).
    let (camp, unguarded) = (SquareSet::promotion_zone(them), untouched[us] & empty);
    let dangles = (for_pawns & unguarded & camp.advanced(us, 1)).len();
    inputs.push(HOLES + (unguarded & camp).len().min(15) * 3 + dangles.min(2));
    let loose = ((pieces - position.pieces(us, Lance)) & untouched[us]).len();
    inputs.push(SPACE + (once[us].len() / 4).min(15) * 5 + loose.min(4));
}

/// How many safe squares each bishop or each rook has.
#[inline(always)]
fn mobility(
    position: &Position,
    us: Color,
    [plain, promoted]: [PieceKind; 2],
    safe: SquareSet,
    inputs: &mut AttackInputs,
) {
    let crowned = position.pieces(us, promoted);
    for from in position.pieces(us, plain) | crowned {
        let steps = attacks(Piece::new(us, PieceKind::King), from, SquareSet::ALL);
        let squares = attacks(Piece::new(us, plain), from, position.occupied())
            | select_unpredictable(crowned.contains(from), steps, SquareSet::EMPTY);
        let major = usize::from(plain == PieceKind::Rook) + 2 * has(&crowned, from);
        inputs.push(MOBILITY + major * 16 + (squares & safe).len().min(15));
    }
}

/// A number for a piece under attack. It tells:
///
/// - the cheapest attacker: a pawn (3), a lance or knight, a general, or anything else (0);
/// - whether there is a second;
/// - the guard: nothing (0), the king alone, one other piece, or more (3);
/// - the zone: the far ranks (0), the middle, its own camp, or beside its king (3).
#[inline(always)]
fn threat(influence: &Influence, piece: Piece, square: Square) -> usize {
    let (us, them) = (piece.color(), !piece.color());
    let Influence { once, twice, by_pawns, by_light, by_minors, rings, .. } = influence;
    let (beside_king, guarded) = (has(&rings[us], square), has(&once[us], square));
    let attacker =
        has(&by_pawns[them], square) + has(&by_light[them], square) + has(&by_minors[them], square);
    let guard = 2 * guarded + (has(&twice[us], square) | beside_king);
    let zone = (usize::from(square.seen_by(us).rank() - 1) / 3) | (3 * beside_king);
    role(piece.kind()) * 128 + attacker * 32 + has(&twice[them], square) * 16 + guard * 4 + zone
}

/// The squares that are in two of these sets.
#[inline(always)]
fn shared(sets: &[SquareSet]) -> SquareSet {
    let (mut once, mut twice) = (SquareSet::EMPTY, SquareSet::EMPTY);
    for &set in sets {
        (once, twice) = (once | set, twice | (once & set));
    }
    twice
}

/// Which pieces in the other hand could be dropped, out of our reach, to attack two that are worth
/// taking: a knight (1), a silver (2), a bishop (4, or 8 with check) and a rook (12, or 24 with check).
#[inline(always)]
fn forks(position: &Position, influence: &Influence, us: Color) -> usize {
    use PieceKind::*;
    let held = position.hand(!us);
    let own = |kind| position.pieces(us, kind);
    let safe = influence.untouched[us] - position.occupied();
    let loose = (position.occupied_by(us) - own(Pawn)) & influence.untouched[us];
    let dear = own(King) | own(Rook) | own(Dragon);
    let worthy = position.occupied_by(us) - own(Pawn) - own(Lance) - own(Knight) - own(Silver);

    let by_knight = shared(&(worthy | own(Silver)).advanced(us, 2).flanks());
    let ahead = worthy.advanced(us, 1);
    let ([a, b], [c, d]) = (ahead.flanks(), worthy.advanced(!us, 1).flanks());
    let by_silver = shared(&[ahead, a, b, c, d]);
    let mut found = usize::from((held.count(Knight) > 0) & by_knight.intersects(safe))
        + 2 * usize::from((held.count(Silver) > 0) & by_silver.intersects(safe));
    if held.count(Bishop) > 0 {
        found += 4 * long_fork(position, Piece::new(us, Bishop), dear | loose, safe);
    }
    if held.count(Rook) > 0 {
        found += 12 * long_fork(position, Piece::new(us, Rook), loose, safe);
    }
    found
}

/// 1 if their piece of the same kind as `ours` would attack two targets from a safe square, and 2
/// if it would attack one and our king.
#[inline(always)]
fn long_fork(position: &Position, ours: Piece, targets: SquareSet, safe: SquareSet) -> usize {
    let king = position.pieces(ours.color(), PieceKind::King);
    let (mut once, mut twice, mut checks) = (SquareSet::EMPTY, SquareSet::EMPTY, SquareSet::EMPTY);
    for target in targets | king {
        let from = attacks(ours, target, position.occupied()) & safe;
        (once, twice) = (once | from, twice | (once & from));
        checks = select_unpredictable(king.contains(target), from, checks);
    }
    usize::from(!twice.is_empty()) + usize::from(twice.intersects(checks))
}

#[cfg(test)]
mod tests {
    use super::super::attack_inputs::NEAR_KING;
    use super::super::attack_inputs::tests::group;
    use super::*;

    #[test]
    fn a_threat_names_its_cheapest_attacker_and_its_guards() {
        let threats = |sfen| group(sfen, THREATS..NEAR_KING);
        let (by_a_pawn, doubled, one_guard, in_the_middle) = (3 * 32, 16, 2 * 4, 1);
        let threat = role(PieceKind::Silver) * 128 + by_a_pawn + one_guard + in_the_middle;
        assert_eq!(threats("k8/9/9/9/4p4/4S4/4P4/9/9 b - 1"), [threat]);
        assert_eq!(threats("k8/9/9/9/4p4/r3S4/4P4/9/9 b - 1"), [threat + doubled]);
    }

    #[test]
    fn a_pawn_is_dropped_only_from_the_hand_and_on_a_free_file() {
        let heads = |sfen| group(sfen, HEADS..FORKS);
        let (gold, opposed) = (role(PieceKind::Gold) * 8, 2);
        assert_eq!(heads("k8/9/9/9/9/9/4G4/9/9 b p 1"), [gold + opposed]);
        assert_eq!(heads("k8/9/9/9/9/9/4G4/9/9 b P 1"), []);
        assert_eq!(heads("k8/9/4p4/9/9/9/4G4/9/9 b p 1"), []);
    }

    #[test]
    fn a_fork_needs_two_targets_and_a_square_out_of_reach() {
        let forks = |sfen| group(sfen, FORKS..HOLES)[0];
        assert_eq!(forks("k8/9/9/9/9/9/9/3G1G3/9 b n 1"), 1);
        assert_eq!(forks("k8/9/9/9/9/9/4P4/3G1G3/9 b n 1"), 0);
        assert_eq!(forks("k8/9/9/9/9/9/9/3G1R3/9 b s 1"), 2);
        assert_eq!(forks("k8/9/9/9/9/9/9/1K5R1/9 b b 1"), 8);
        assert_eq!(forks("4k4/9/9/9/9/9/9/9/L6N1 b r 1"), 12);
    }
}
