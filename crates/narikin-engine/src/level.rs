//! Opponents of graded strength, who err as people do.

use narikin_core::{Game, Handicap, Move, MoveView, between};

use crate::habits::traits::Sight;
use crate::habits::{self, ONE};

/// An opponent's strength, from 1, a beginner's, to [`MAX`](Self::MAX).
///
/// Levels are limited by nodes, so each plays the same on any computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// How a level falls short. The default falls short in nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frailty {
    pub nodes: Option<u64>,
    /// The longest line it follows, captures and mates included.
    pub horizon: Option<usize>,
    /// The centipawns that it would give for a move that people choose e times as often.
    pub habit: i32,
    /// How far it strays from its first choice. At 100, habit alone would choose as often as people do.
    pub whim: i32,
    /// On how many turns in a hundred it does not look at what the opponent attacks.
    pub lapses: u32,
    /// How many in a hundred later drops and long slides it fails to foresee.
    pub blindness: u32,
}

/// The fields of `Frailty`, by level. `docs/levels.md` has the matches between them.
const LADDER: [(u64, usize, i32, i32, u32, u32); 20] = [
    (500, 1, 1500, 170, 100, 0),
    (500, 1, 1500, 128, 100, 0),
    (500, 1, 1500, 98, 79, 0),
    (500, 1, 1500, 73, 48, 0),
    (500, 1, 1500, 50, 11, 0),
    (1_000, 2, 1050, 44, 4, 62),
    (1_000, 2, 550, 38, 0, 40),
    (1_000, 4, 480, 35, 0, 25),
    (1_000, 6, 350, 30, 0, 13),
    (1_300, 10, 245, 22, 0, 2),
    (1_800, 128, 182, 17, 0, 0),
    (2_700, 128, 140, 14, 0, 0),
    (4_000, 128, 108, 11, 0, 0),
    (7_000, 128, 78, 10, 0, 0),
    (13_000, 128, 58, 10, 0, 0),
    (24_000, 128, 45, 5, 0, 0),
    (47_000, 128, 33, 0, 0, 0),
    (100_000, 128, 21, 0, 0, 0),
    (220_000, 128, 10, 0, 0, 0),
    (500_000, 128, 0, 0, 0, 0),
];

/// For so many moves of a game every level has at least this habit and whim, so that openings vary
/// as people's do.
const FIRST_MOVES: (usize, i32, i32) = (10, 150, 90);

impl Level {
    /// The strongest level: after its first moves, the whole engine for about a second.
    pub const MAX: Level = Level(LADDER.len() as u8);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Level> {
        if number >= 1 && number <= Level::MAX.0 { Some(Level(number)) } else { None }
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn frailty(self) -> Frailty {
        let (nodes, horizon, habit, whim, lapses, blindness) = LADDER[usize::from(self.0) - 1];
        Frailty { nodes: Some(nodes), horizon: Some(horizon), habit, whim, lapses, blindness }
    }
}

impl Frailty {
    /// The same with the habit and whim that vary a game's first moves, if it is still at them.
    pub fn varying(self, game: &Game) -> Frailty {
        let (moves, habit, whim) = FIRST_MOVES;
        let is_early = game.moves().len() < moves && Handicap::of(&game.positions()[0]).is_some();
        if is_early {
            Frailty { habit: self.habit.max(habit), whim: self.whim.max(whim), ..self }
        } else {
            self
        }
    }

    /// Whether this move escapes notice. As with a person, it is the same moves throughout one
    /// think, and those that come from afar: drops and long slides.
    pub fn overlooks(&self, mv: Move, seed: u64) -> bool {
        let from_afar = match mv.view() {
            MoveView::Board { from, to, .. } => between(from, to).len() >= 2,
            MoveView::Drop { .. } => true,
        };
        from_afar && dice(mv, seed).u32(..100) < self.blindness
    }

    /// What is added to the score of each first move.
    pub fn likings(&self, game: &Game, moves: &[Move], seed: u64) -> Vec<i32> {
        if self.habit == 0 {
            return vec![0; moves.len()];
        }
        let has_lapse = fastrand::Rng::with_seed(seed).u32(..100) < self.lapses;
        let appeal =
            habits::appeal(game, moves, if has_lapse { Sight::Careless } else { Sight::Careful });
        // Whim would otherwise undo the last move more often than people do.
        let last = game.moves().iter().nth_back(1);
        let goes_back = |mv: Move| {
            last.is_some_and(|it| (it.from(), mv.from()) == (Some(mv.to()), Some(it.to())))
        };
        let liking = |(&mv, appeal): (&Move, i32)| {
            let noise = gumbel(&mut dice(mv, !seed)) - if goes_back(mv) { 2 * ONE } else { 0 };
            appeal + noise * self.whim / 100
        };
        let likings = Vec::from_iter(moves.iter().zip(appeal).map(liking));
        let most = likings.iter().copied().max().unwrap_or(0);
        likings
            .into_iter()
            .map(|liking| (liking - most).max(-12 * ONE) * self.habit / ONE)
            .collect()
    }
}

fn dice(mv: Move, seed: u64) -> fastrand::Rng {
    fastrand::Rng::with_seed(seed ^ u64::from(mv.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// The noise after which the greatest of some logarithms is each as often as its odds say, in units of
/// [`ONE`]. It is -ln(-ln u) but for a constant, in integers, to be the same on every CPU.
fn gumbel(rng: &mut fastrand::Rng) -> i32 {
    // With 16 bits after the point, and straight lines between the powers of two.
    let log2 =
        |value: u64| (u64::from(value.ilog2()) << 16) + (value << 16 >> value.ilog2()) - (1 << 16);
    let exponential = (32 << 16) - log2(rng.u64(1..1 << 32));
    -((log2(exponential.max(1)) as i32 * ONE / 100 * 69) >> 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_has_each_move_chosen_about_as_often_as_its_odds_say() {
        let mut rng = fastrand::Rng::with_seed(1);
        let wins = (0..10_000).filter(|_| ONE + gumbel(&mut rng) > gumbel(&mut rng)).count();
        assert!((7_000..7_600).contains(&wins), "e to 1 is 73%, not {wins}");
    }
}
