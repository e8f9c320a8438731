//! Starting numbers for nodes not yet searched (df-pn+). They steer the search and prove nothing.
//!
//! One defence to answer is worth about 4. The guesses are kept flat on purpose: a composer's key
//! move is the one that looks worst, and sharper guesses solved fewer problems.

use narikin_core::{Move, MoveView, Piece, PieceKind, Position, Square, SquareSet, attacks};

use crate::node::{Value, landed};

/// For a node disproved by repetition, when it is met on a path where that does not hold.
pub const REPEATED: Value = Value::open(8, 1);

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

/// A check is as hard to prove as it has answers, and hard to refute if it wins or keeps a piece.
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
    let answers = flights + takers + u32::from(hangs) + u32::from(distant);
    let safe = takers == 0 && !hangs;
    Value::open(2 + 4 * answers, 8 + 4 * (u32::from(captures) + u32::from(safe)))
}

/// An evasion is as hard to disprove as it leaves checks, and more promising if it captures.
#[inline(always)]
pub fn evasion(position: &Position, mv: Move, checks: usize) -> Value {
    let (pn, dn) = if position.piece_at(mv.to()).is_some() { (10, 8) } else { (8, 10) };
    Value::open(pn, dn + 2 * checks as u32)
}
