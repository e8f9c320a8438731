//! What the network sees of a position, and of a check from it.
//!
//! An input is on or off. Any change to them needs a newly trained network.

use std::sync::LazyLock;

use narikin_core::PieceKind::{Bishop, Dragon, Horse, King, Knight, Lance, Pawn, Rook, Silver};
use narikin_core::{Move, MoveView, Piece, PieceKind, Position, Square, SquareSet, attacks};

use crate::node::landed;

/// Promoted pieces that move as a gold are golds. The attacker's king is one too.
const CLASSES: usize = 9;
/// The places up to three steps from the king, and up to four: see `Surroundings::place`.
const PLACES: usize = 4 * 7;
const FAR_PLACES: usize = 5 * 9;

/// Gives each group of inputs its first index, after those before it.
macro_rules! inputs {
    ($at:expr;) => { pub const INPUTS: usize = $at; };
    ($at:expr; $name:ident: $count:expr, $($rest:tt)*) => {
        const $name: usize = $at;
        inputs!($name + $count; $($rest)*);
    };
}

inputs! { 0;
    HAND: 7 * 5,
    DEFENDERS_HAND: 2 * 4,
    KING_RANK: 9,
    KING_FILE: 5,
    CHECK_COUNTS: 6 * 12,
    FLIGHTS: 9,
    COVERED: 9,
    ATTACKER: CLASSES * FAR_PLACES,
    DEFENDER: 2 * CLASSES * PLACES,
    IN_CHECK: 1,
    NO_ATTACKING_KING: 1,
    ROOM_TO_RUN: 9,
    COVERED_TWICE: 5,
    CHECKER: 2 * CLASSES * 3,
    CHECK_PLACE: PLACES,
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
    /// The squares beside the king.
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
        let mut around = Surroundings { king, ring, flights: ring, covered: ring, occupied };
        let (ours, theirs) = (position.occupied_by(us), position.occupied_by(!us) & occupied);
        let all = |kind| position.pieces(us, kind) | position.pieces(!us, kind);
        let majors = all(Bishop) | all(Rook) | all(Horse) | all(Dragon);

        let (mut covered, mut twice) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for square in ours & (outer | majors | all(Lance)) {
            let Some(piece) = position.piece_at(square) else { continue };
            on(ATTACKER + class(piece.kind()) * FAR_PLACES + around.place::<4>(position, square));
            let squares = attacks(piece, square, occupied);
            (covered, twice) = (covered | squares, twice | covered & squares);
        }
        let mut guarded = SquareSet::EMPTY;
        for square in theirs & (near | majors | covered) {
            let Some(piece) = position.piece_at(square) else { continue };
            let (class, place) = (class(piece.kind()), around.place::<3>(position, square));
            on(DEFENDER + (2 * class + usize::from(covered.contains(square))) * PLACES + place);
            guarded |= attacks(piece, square, position.occupied());
        }
        around.flights = ring - covered - theirs;
        around.covered = covered;
        on(COVERED_TWICE + (ring & twice).len().min(4));
        on(ROOM_TO_RUN + (near - ring - covered - position.occupied()).len() / 2);
        if position.king(us).is_none() {
            on(NO_ATTACKING_KING);
        }
        on(FLIGHTS + around.flights.len());
        on(COVERED + (ring & covered).len());
        on(KING_RANK + usize::from(king.seen_by(us).rank() - 1));
        on(KING_FILE + usize::from(king.file().abs_diff(5)));
        if position.in_check() {
            on(IN_CHECK);
        }
        hands(position, &mut on);

        // A piece that moves no longer covers the square that it moves to.
        let safe = [covered, twice].map(|backed| !(guarded | (ring - backed)));
        let (mut counts, mut captures, mut by_majors) = ([[0; 2]; 2], 0, 0);
        for &check in checks {
            let (to, moves) = (check.to(), usize::from(check.from().is_some()));
            counts[moves][0] += 1;
            counts[moves][1] += usize::from(safe[moves].contains(to));
            captures += usize::from(position.piece_at(to).is_some());
            by_majors += usize::from(majors.contains(check.from().unwrap_or(to))) & moves;
        }
        let [[drops, safe_drops], [moves, safe_moves]]: [[usize; 2]; 2] = counts;
        let tally = [drops.div_ceil(2), safe_drops, moves, safe_moves, captures, by_majors];
        for (nth, count) in tally.into_iter().enumerate() {
            on(CHECK_COUNTS + 12 * nth + count.min(11));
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

    /// Where a square lies from the king, left and right alike. Over `STEPS` counts as that many.
    #[inline(always)]
    fn place<const STEPS: u8>(&self, position: &Position, square: Square) -> usize {
        let rank = |square: Square| square.seen_by(position.turn()).rank();
        let ranks = (STEPS + rank(square)).saturating_sub(rank(self.king)).min(2 * STEPS);
        usize::from((STEPS + 1) * ranks + square.file().abs_diff(self.king.file()).min(STEPS))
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
        let checker = usize::from(mv.from().is_none()) * CLASSES + class(piece.kind());
        let peril = if takers > 0 { 2 } else { usize::from(touches && guards == 0) };
        on(CHECKER + 3 * checker + peril);
        on(CHECK_PLACE + self.place::<3>(position, to));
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

/// Lists the inputs for what the attacker can drop, and the defender interpose.
#[inline(always)]
fn hands(position: &Position, on: &mut impl FnMut(usize)) {
    let (ours, theirs) = (position.hand(position.turn()), position.hand(!position.turn()));
    let mut blockers = 0;
    for (nth, kind) in PieceKind::IN_HAND.into_iter().enumerate() {
        on(HAND + 5 * nth + usize::from(ours.count(kind).min(4)));
        blockers += usize::from(theirs.count(kind));
    }
    let pawns = usize::from(theirs.count(Pawn));
    on(DEFENDERS_HAND + 4 * pawns.min(1) + (blockers - pawns).min(3));
}
