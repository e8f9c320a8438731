//! Inputs that depend on what attacks what: a side's threatened pieces, the attacked squares beside
//! its king, and the checks that it could not answer by a capture.
//!
//! One move can change them all, so they are found afresh for each evaluation. That is dear, but a
//! small network could not work them out from the squares alone.

use narikin_core::{Color, Piece, PieceKind, Position, Square, SquareSet, attacks};

use super::features::{PLACEMENTS, ROLES, Viewpoint, role};
use crate::influence::{Influence, has};

const CHECKS: usize = PLACEMENTS;
const BESIDE_KING: usize = CHECKS + (1 << 8);
const THREATS: usize = BESIDE_KING + 9 * 3 * 2 * 3;
pub const INPUTS: usize = THREATS + ROLES * 4 * 2 * 4 * 4;

/// Threatened pieces past this many go unnoticed.
const MOST_THREATS: usize = 14;

/// The inputs that are on for one side.
#[derive(Clone, Copy)]
pub struct AttackInputs {
    rows: [u16; AttackInputs::MOST],
    len: u16,
}

/// A piece under attack.
#[derive(Clone, Copy)]
pub struct Threat {
    pub role: usize,
    /// The cheapest attacker: a pawn (3), a lance or knight, a general, or anything else (0).
    pub attacker: usize,
    /// 1 if there is a second.
    pub doubled: usize,
    /// Nothing (0), the king alone, one other piece, or more (3).
    pub guard: usize,
    /// The far ranks (0), the middle, its own camp, or beside its king (3).
    pub zone: usize,
}

impl Threat {
    #[cfg(any(feature = "lab", test))]
    pub fn all() -> impl Iterator<Item = Threat> {
        (0..INPUTS - THREATS).map(|at| Threat {
            role: at / 128,
            attacker: at / 32 % 4,
            doubled: at / 16 % 2,
            guard: at / 4 % 4,
            zone: at % 4,
        })
    }

    #[inline(always)]
    fn at(influence: &Influence, piece: Piece, square: Square) -> Threat {
        let (us, them) = (piece.color(), !piece.color());
        let Influence { once, twice, by_pawns, by_light, by_minors, rings, .. } = influence;
        let (beside_king, guarded) = (has(&rings[us], square), has(&once[us], square));
        Threat {
            role: role(piece.kind()),
            attacker: has(&by_pawns[them], square)
                + has(&by_light[them], square)
                + has(&by_minors[them], square),
            doubled: has(&twice[them], square),
            guard: 2 * guarded + (has(&twice[us], square) | beside_king),
            zone: (usize::from(square.seen_by(us).rank() - 1) / 3) | (3 * beside_king),
        }
    }

    #[inline(always)]
    pub fn input(self) -> usize {
        THREATS
            + self.role * 128
            + self.attacker * 32
            + self.doubled * 16
            + self.guard * 4
            + self.zone
    }
}

impl AttackInputs {
    /// The checks, the squares beside the king, and the threats.
    pub const MOST: usize = 1 + 8 + MOST_THREATS;

    #[inline(always)]
    pub fn of(position: &Position, influence: &Influence, us: Color) -> AttackInputs {
        let mut inputs = AttackInputs { rows: [0; _], len: 0 };
        let (Influence { once, twice, rings, .. }, them) = (influence, !us);
        if let Some(king) = position.king(us) {
            inputs.push(CHECKS + safe_checks(position, influence, us, king));
            let view = Viewpoint::new(us, Some(king));
            for square in rings[us] & once[them] {
                let occupant = match position.piece_at(square) {
                    Some(piece) => 1 + usize::from(piece.color() == them),
                    None => 0,
                };
                let place = view.direction(square) * 3 + occupant;
                let guards = has(&once[us], square) + has(&twice[us], square);
                inputs.push(BESIDE_KING + (place * 2 + has(&twice[them], square)) * 3 + guards);
            }
        }
        let threatened = position.occupied_by(us) & (once[them] | rings[them]);
        for square in threatened.into_iter().take(MOST_THREATS) {
            if let Some(piece) = position.piece_at(square) {
                inputs.push(Threat::at(influence, piece, square).input());
            }
        }
        inputs
    }

    #[inline(always)]
    fn push(&mut self, row: usize) {
        self.rows[usize::from(self.len)] = row as u16;
        self.len += 1;
    }

    #[inline(always)]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.len.into()]
    }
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
    use super::*;

    fn rows(sfen: &str, us: Color) -> Vec<usize> {
        let position = sfen.parse().unwrap();
        let inputs = AttackInputs::of(&position, &Influence::of(&position), us);
        let mut rows = Vec::from_iter(inputs.rows().iter().map(|&row| usize::from(row)));
        rows.sort_unstable();
        rows
    }

    #[test]
    fn a_threat_names_its_cheapest_attacker_and_its_guards() {
        let silver = role(PieceKind::Silver);
        let threat = Threat { role: silver, attacker: 3, doubled: 1, guard: 2, zone: 1 };
        assert_eq!(
            rows("k8/9/9/9/4p4/4S4/4P4/9/9 b - 1", Color::Black),
            [Threat { doubled: 0, ..threat }.input()]
        );
        assert_eq!(rows("k8/9/9/9/4p4/r3S4/4P4/9/9 b - 1", Color::Black), [threat.input()]);
        assert!(Threat::all().map(Threat::input).eq(THREATS..INPUTS));
    }

    #[test]
    fn a_check_is_safe_where_nothing_could_take_the_piece() {
        let checks = |sfen| rows(sfen, Color::Black)[0] - CHECKS;
        let (knight, gold, rook_move) = (1 << 1, 1 << 3, 1 << 7);
        assert_eq!(checks("k8/9/9/9/9/9/9/9/4K4 b gn 1"), knight);
        assert_eq!(checks("k8/9/9/9/9/9/4p4/9/4K4 b gn 1"), knight | gold);
        assert_eq!(checks("k8/9/9/9/9/9/4p4/3P1P3/3GK4 b gn 1"), 0);
        assert_eq!(checks("k7r/9/9/9/9/9/9/4P4/4K4 b - 1"), rook_move);
    }

    #[test]
    fn turning_or_mirroring_the_board_changes_nothing() {
        let seen = rows("k8/9/9/9/8l/5b3/5n1p1/6S2/7KL b g 1", Color::Black);
        assert!(seen.iter().any(|row| (BESIDE_KING..THREATS).contains(row)));
        assert_eq!(rows("8k/9/9/9/l8/3b5/1p1n5/2S6/LK7 b g 1", Color::Black), seen);
        assert_eq!(rows("lk7/2s6/1P1N5/3B5/L8/9/9/9/8K w G 1", Color::White), seen);
    }
}
