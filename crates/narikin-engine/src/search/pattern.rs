//! Quiet moves grouped by their tactics: which piece, what it flees, who attacks the square where it
//! lands, and how that square lies to the kings. A lesson about one such move holds all over the board.

use std::sync::LazyLock;

use narikin_core::{Color, Move, PieceKind, Position, Square, SquareSet};

use crate::influence::{Influence, counts, has};
use crate::material::{mover, value};
use crate::network::features::{ROLES, role};

/// A square as the mover sees it: `12 * zone + 3 * theirs + ours`. The last two count attackers
/// up to 2, and `theirs` is 3 if one of them is a pawn.
pub type Spot = u8;
const CONTESTS: u8 = 12;

/// The squares, padded to whole words.
const PADDED: usize = 88;

/// By the mover, by whether the king is the opponent's, by that king's square or none, and by
/// square: the zone's part of a spot. Of a square's two zones, the higher counts.
type Zones = [[[[Spot; PADDED]; 82]; 2]; 2];

static ZONES: LazyLock<Zones> = LazyLock::new(|| {
    let mut zones = [[[[0; _]; _]; _]; _];
    for (us, square) in Square::all().flat_map(|at| Color::ALL.map(|us| (us, at))) {
        let far = u8::from(SquareSet::promotion_zone(us).contains(square));
        for king in Square::all() {
            let aside = square.file().abs_diff(king.file());
            let ahead = king.seen_by(us).rank() as i8 - square.seen_by(us).rank() as i8;
            let by_our_king = match (aside, ahead) {
                (0..=1, 1) => 3 + aside,
                (0..=1, -1) => 5,
                (0..=1, 0) => 6,
                (0..=2, -2..=2) => 2,
                _ => far,
            };
            let by_their_king = match (aside, ahead) {
                (0..=2, -2..=2) => (7 + 5 * aside + (ahead + 2) as u8).min(20),
                _ => far,
            };
            zones[us][0][king.index()][square.index()] = by_our_king * CONTESTS;
            zones[us][1][king.index()][square.index()] = by_their_king * CONTESTS;
        }
    }
    zones
});

/// The spots of one position.
pub struct Spots {
    zones: [&'static [Spot; PADDED]; 2],
    /// Each of a square's two counts is how many of these sets have it.
    theirs: [SquareSet; 3],
    ours: [SquareSet; 2],
}

impl Spots {
    #[inline(always)]
    pub fn new(position: &Position, influence: &Influence) -> Spots {
        let (us, them) = (position.turn(), !position.turn());
        let Influence { once, twice, by_pawns, rings, .. } = influence;
        let king = |color| position.king(color).map_or(81, Square::index);
        let zones = &ZONES[us];
        let several = |color: Color| twice[color] | (once[color] & rings[color]);
        Spots {
            zones: [&zones[0][king(us)], &zones[1][king(them)]],
            theirs: [once[them] | rings[them], several(them) | by_pawns[them], by_pawns[them]],
            ours: [once[us] | rings[us], several(us)],
        }
    }

    #[inline(always)]
    fn at(&self, square: Square) -> Spot {
        let count = |sets: &[SquareSet]| sets.iter().map(|set| has(set, square) as u8).sum::<u8>();
        let zone = self.zones[0][square.index()].max(self.zones[1][square.index()]);
        zone + 3 * count(&self.theirs) + count(&self.ours)
    }

    #[inline(always)]
    pub fn pattern(&self, position: &Position, legal: Move) -> Pattern {
        let from = legal.from().map(|from| self.at(from));
        Pattern::new(mover(position, legal), legal.is_promotion(), from, self.at(legal.to()))
    }

    /// Every square's spot.
    #[inline(always)]
    pub fn all(&self) -> [Spot; PADDED] {
        let ([a, b, c], [d, e]) = (self.theirs, self.ours);
        let mut spots = counts([(a, 3), (b, 3), (c, 3), (d, 1), (e, 1)]);
        for (at, spot) in spots.iter_mut().enumerate() {
            *spot += self.zones[0][at].max(self.zones[1][at]);
        }
        spots
    }
}

/// Where a piece comes from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Hand,
    Safety,
    /// Attacked, but guarded as often.
    Contest,
    Danger,
}

/// By spot.
static ORIGINS: [Origin; 256] = {
    let (mut origins, mut spot) = ([Origin::Safety; 256], 0);
    while spot < 256 {
        let (theirs, ours) = (spot % CONTESTS as usize / 3, spot % 3);
        if theirs > 0 {
            origins[spot] = if theirs > ours { Origin::Danger } else { Origin::Contest };
        }
        spot += 1;
    }
    origins
};

/// A quiet move's group: an index into a table like [`PREJUDICES`].
#[derive(Clone, Copy)]
pub struct Pattern(pub usize);

impl Pattern {
    /// `kind` is the piece before it moves.
    #[inline(always)]
    pub fn new(kind: PieceKind, promotes: bool, from: Option<Spot>, to: Spot) -> Pattern {
        let origin = from.map_or(Origin::Hand, |spot| ORIGINS[usize::from(spot)]);
        let mover = (usize::from(promotes) * 4 + origin as usize) * ROLES + role(kind);
        Pattern(mover * 256 + usize::from(to))
    }
}

/// What to expect of each pattern before any search: it is good to flee, and bad to offer a piece.
/// History alone would not learn the second, since such moves are pruned before they can fail.
pub static PREJUDICES: LazyLock<Vec<i16>> = LazyLock::new(|| {
    let mut scores = vec![0; 2 * 4 * ROLES * 256];
    for (kind, promotes) in PieceKind::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let (major, worth) = (value(kind) > value(PieceKind::Gold), value(kind).min(800) + 100);
        for from in [None].into_iter().chain((0..CONTESTS).map(Some)) {
            let origin = from.map(|spot| ORIGINS[usize::from(spot)]);
            let flees = origin == Some(Origin::Danger) || major && origin == Some(Origin::Contest);
            for to in 0..=Spot::MAX {
                let (theirs, ours) = (to % CONTESTS / 3, to % 3);
                // A piece on the board is itself one of those that attack the square.
                let unguarded = ours <= u8::from(from.is_some());
                let to_a_pawn = theirs == 3 && kind != PieceKind::Pawn;
                let offered = theirs > 0 && (unguarded || major || to_a_pawn);
                let sign = if offered { -1 } else { i32::from(flees) };
                scores[Pattern::new(kind, promotes, from, to).0] = (4 * sign * worth) as i16;
            }
        }
    }
    scores
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spots_are_the_same_together_and_one_by_one() {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(1), Position::default());
        for _ in 0..200 {
            let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
            position.play_unchecked(mv);
            let spots = Spots::new(&position, &Influence::of(&position));
            let one_by_one = Vec::from_iter(Square::all().map(|square| spots.at(square)));
            assert_eq!(spots.all()[..81], one_by_one, "{position}");
        }
    }

    #[test]
    fn fleeing_is_expected_to_pay_and_offering_a_piece_is_not() {
        let position: Position = "4k4/9/9/2p6/4p4/4S4/9/9/4K4 b G 1".parse().unwrap();
        let spots = Spots::new(&position, &Influence::of(&position));
        let expected = ["5f4e", "5i5h", "G*1e", "G*7e", "G*5b"]
            .map(|mv| PREJUDICES[spots.pattern(&position, mv.parse().unwrap()).0].signum());
        assert_eq!(expected, [1, 0, 0, -1, -1]);
    }
}
