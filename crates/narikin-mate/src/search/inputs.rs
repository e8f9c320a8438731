//! What the network sees of a position, and of a check from it.
//!
//! An input is on or off. Any change to them needs a newly trained network.

use std::sync::LazyLock;

use narikin_core::PieceKind::{Bishop, Dragon, Horse, King, Knight, Lance, Pawn, Rook, Silver};
use narikin_core::{Move, MoveView, Piece, PieceKind, Position, Square, SquareSet, attacks};

use crate::node::landed;

/// Promoted pieces that move as a gold are golds. The attacker's king is one too.
const CLASSES: usize = 9;
/// The squares within two steps of the king, left and right alike.
const PLACES: usize = 15;

/// Gives each group of inputs its first index, after those before it.
macro_rules! inputs {
    ($at:expr;) => { pub const INPUTS: usize = $at; };
    ($at:expr; $name:ident: $count:expr, $($rest:tt)*) => {
        const $name: usize = $at;
        inputs!($name + $count; $($rest)*);
    };
}

inputs! { 0;
    HAND: 7 * 4,
    DEFENDERS_HAND: 2 * 4,
    KING_RANK: 9,
    KING_FILE: 5,
    BOARD_CHECKS: 12,
    CAPTURING_CHECKS: 6,
    DROP_CHECKS: 12,
    FLIGHTS: 9,
    COVERED: 9,
    NEAR_PIECE: 2 * CLASSES * PLACES,
    FAR_PIECE: CLASSES,
    OUTER_ATTACKERS: 8,
    IN_CHECK: 1,
    NO_ATTACKING_KING: 1,
    ROOM_TO_RUN: 9,
    COVERED_TWICE: 5,
    CHECKER: 2 * CLASSES,
    CHECK_PLACE: PLACES + 1,
    EXCHANGE: 2 * 3 * 3,
    CAPTURED: CLASSES,
    FLIGHTS_LEFT: 9,
    DISCOVERED: 1,
}

#[inline(always)]
fn class(kind: PieceKind) -> usize {
    match kind {
        Pawn => 0,
        Lance => 1,
        Knight => 2,
        Silver => 3,
        Bishop => 5,
        Rook => 6,
        Horse => 7,
        Dragon => 8,
        _ => 4,
    }
}

/// By the king's square, those within two steps of it, and those within four.
static AROUND: LazyLock<Vec<[SquareSet; 2]>> = LazyLock::new(|| {
    let within = |king: Square, steps: u8| {
        let near = |it: &Square| {
            it.file().abs_diff(king.file()).max(it.rank().abs_diff(king.rank())) <= steps
        };
        Square::all().filter(near).collect()
    };
    Square::all().map(|king| [within(king, 2), within(king, 4)]).collect()
});

/// What all the checks of one position share.
pub struct Surroundings {
    king: Square,
    /// The squares within two steps of the king, and within one.
    near: SquareSet,
    ring: SquareSet,
    flights: SquareSet,
    /// What the attacker attacks, leaving out pieces too far off to reach the ring.
    covered: SquareSet,
    /// Without the king.
    occupied: SquareSet,
}

impl Surroundings {
    /// Also lists the inputs that are on for a position, in which the attacker has these checks.
    #[inline(always)]
    pub fn of(position: &Position, checks: &[Move], mut on: impl FnMut(usize)) -> Surroundings {
        let us = position.turn();
        let king = position.king(!us).expect("a check needs a king");
        let [near, outer] = AROUND[king.index()];
        let occupied = position.occupied() - king.into();
        let ring = attacks(Piece::new(us, King), king, occupied);
        let mut around = Surroundings { king, near, ring, flights: ring, covered: ring, occupied };

        let (mut covered, mut twice) = (SquareSet::EMPTY, SquareSet::EMPTY);
        let mut cover = |squares| (covered, twice) = (covered | squares, twice | covered & squares);
        for square in occupied & near {
            let Some(piece) = position.piece_at(square) else { continue };
            let ours = piece.color() == us;
            let row = usize::from(ours) * CLASSES + class(piece.kind());
            on(NEAR_PIECE + row * PLACES + around.place(position, square));
            if ours {
                cover(attacks(piece, square, occupied));
            }
        }
        for kind in [Knight, Lance, Bishop, Rook, Horse, Dragon] {
            let in_range = if kind == Knight { outer } else { SquareSet::ALL };
            for square in position.pieces(us, kind) & (in_range - near) {
                on(FAR_PIECE + class(kind));
                cover(attacks(Piece::new(us, kind), square, occupied));
            }
        }
        around.flights = ring - covered - position.occupied_by(!us);
        around.covered = covered;
        on(COVERED_TWICE + (ring & twice).len().min(4));
        on(ROOM_TO_RUN + (near - ring - covered - position.occupied()).len() / 2);
        if position.king(us).is_none() {
            on(NO_ATTACKING_KING);
        }
        on(FLIGHTS + around.flights.len());
        on(COVERED + (ring & covered).len());
        on(OUTER_ATTACKERS + ((outer - near) & position.occupied_by(us)).len().min(7));
        on(KING_RANK + usize::from(king.seen_by(us).rank() - 1));
        on(KING_FILE + usize::from(king.file().abs_diff(5)));

        let (ours, theirs) = (position.hand(us), position.hand(!us));
        let mut blockers = 0;
        for (nth, kind) in PieceKind::IN_HAND.into_iter().enumerate() {
            let count = usize::from(ours.count(kind));
            if count > 0 {
                on(HAND + 4 * nth + count.min(4) - 1);
            }
            blockers += usize::from(theirs.count(kind));
        }
        let pawns = usize::from(theirs.count(Pawn));
        on(DEFENDERS_HAND + 4 * pawns.min(1) + (blockers - pawns).min(3));

        let drops = checks.iter().filter(|mv| mv.from().is_none()).count();
        let captures = checks.iter().filter(|mv| position.piece_at(mv.to()).is_some()).count();
        on(BOARD_CHECKS + (checks.len() - drops).min(11));
        on(CAPTURING_CHECKS + captures.min(5));
        on(DROP_CHECKS + drops.div_ceil(2).min(11));
        if position.in_check() {
            on(IN_CHECK);
        }
        around
    }

    /// A mate in one by a piece that touches the king, or by a knight. It misses a few, such as
    /// those that rest on a pin, and the search then finds them.
    #[inline(always)]
    pub fn plain_mate(&self, position: &Position, checks: &[Move]) -> Option<Move> {
        if self.flights.len() > 4 {
            return None;
        }
        let us = position.turn();
        let knight = Piece::new(!us, Knight);
        let targets = self.ring & self.covered | attacks(knight, self.king, self.occupied);
        checks.iter().copied().filter(|mv| targets.contains(mv.to())).find(|&mv| {
            let (to, (piece, occupied)) = (mv.to(), self.after(position, mv));
            (self.flights - attacks(piece, to, occupied)).is_empty()
                && position.attackers(!us, to, occupied).is_empty()
                && !(self.ring.contains(to) && position.attackers(us, to, occupied).is_empty())
                && position.after_unchecked(mv).is_checkmate()
        })
    }

    /// The piece that has checked, and the squares that are occupied but for it and the king.
    #[inline(always)]
    fn after(&self, position: &Position, check: Move) -> (Piece, SquareSet) {
        match check.view() {
            MoveView::Drop { kind, .. } => (Piece::new(position.turn(), kind), self.occupied),
            MoveView::Board { from, .. } => {
                let piece = position.piece_at(from).expect("a move starts from a piece");
                (landed(piece, check), self.occupied - from.into())
            }
        }
    }

    /// The number of a square within two steps of the king.
    #[inline(always)]
    fn place(&self, position: &Position, square: Square) -> usize {
        let rank = |square: Square| square.seen_by(position.turn()).rank();
        usize::from(
            3 * (2 + rank(square) - rank(self.king)) + square.file().abs_diff(self.king.file()),
        )
    }

    /// Lists the further inputs that are on for a check.
    #[inline(always)]
    pub fn check(&self, position: &Position, mv: Move, mut on: impl FnMut(usize)) {
        let (us, to) = (position.turn(), mv.to());
        let (piece, occupied) = self.after(position, mv);
        let reach = attacks(piece, to, occupied);
        let flights = (self.flights - reach - to.into()).len();
        let takers = position.attackers(!us, to, occupied).len();
        let guards = position.attackers(us, to, occupied).len();
        let touches = self.ring.contains(to);
        on(CHECKER + usize::from(mv.from().is_none()) * CLASSES + class(piece.kind()));
        on(CHECK_PLACE + if self.near.contains(to) { self.place(position, to) } else { PLACES });
        on(EXCHANGE + 9 * usize::from(touches) + 3 * takers.min(2) + guards.min(2));
        on(FLIGHTS_LEFT + flights);
        if let Some(captured) = position.piece_at(to) {
            on(CAPTURED + class(captured.kind()));
        }
        if !reach.contains(self.king) {
            on(DISCOVERED);
        }
    }
}
