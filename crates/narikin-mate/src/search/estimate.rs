//! Starting numbers for nodes not yet searched (df-pn+). They steer the search and prove nothing.

use narikin_core::{Move, MoveView, Piece, PieceKind, Position, Square, SquareSet, attacks};

use crate::node::{Value, landed};
use crate::tune::p;

/// What all the checks of one position share.
pub struct Surroundings {
    flights: SquareSet,
    ring: SquareSet,
    occupied: SquareSet,
}

impl Surroundings {
    #[inline(always)]
    pub fn of(position: &Position) -> Surroundings {
        let attacker = position.turn();
        let king = position.king(!attacker).expect("a check needs a king");
        let occupied = position.occupied() - king.into();
        let ring = attacks(Piece::new(attacker, PieceKind::King), king, occupied);
        let free = |&to: &Square| position.attackers(attacker, to, occupied).is_empty();
        let flights = (ring - position.occupied_by(!attacker)).into_iter().filter(free).collect();
        Surroundings { flights, ring, occupied }
    }
}

#[inline(always)]
pub fn check(position: &Position, around: &Surroundings, mv: Move) -> Value {
    let (us, to) = (position.turn(), mv.to());
    let (piece, occupied) = match mv.view() {
        MoveView::Drop { kind, .. } => (Piece::new(us, kind), around.occupied),
        MoveView::Board { from, .. } => {
            let piece = position.piece_at(from).expect("a move starts from a piece");
            (landed(piece, mv), around.occupied - from.into())
        }
    };
    let flights = (around.flights - attacks(piece, to, occupied) - to.into()).len() as u32;
    let takers = position.attackers(!us, to, occupied).len() as u32;
    let near = around.ring.contains(to);
    let hangs = near && position.attackers(us, to, occupied).is_empty();
    let distant = !near && piece.kind() != PieceKind::Knight;
    let captures = position.piece_at(to).is_some();
    let pn = p(20)
        + p(21) * flights
        + p(22) * takers
        + p(23) * u32::from(hangs)
        + p(24) * u32::from(distant)
        + p(25) * u32::from(!captures);
    let safe = takers == 0 && !hangs;
    let dn = p(26) + p(27) * u32::from(captures) + p(28) * u32::from(safe);
    Value::open(pn, dn)
}

#[inline(always)]
pub fn evasion(before: &Position, mv: Move, after: &Position, checks: &[Move]) -> Value {
    let captures = before.piece_at(mv.to()).is_some();
    let _ = after;
    let n = checks.len() as u32;
    let pn = p(30) + p(31) * u32::from(captures) + p(32) / (n + 1);
    let dn = p(33) + p(34) * n + p(35) * u32::from(!captures);
    Value::open(pn, dn)
}
