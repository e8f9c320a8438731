//! A person's finished games against the levels, and the rating on that ladder which they earn.

use narikin_core::{Color, Handicap, Position};
use narikin_engine::Level;

use super::{Seat, TableError, Tables, rows};

/// The odds with which a level beats the one below, about 73%.
const STEP_ODDS: f64 = 2.7;
/// What is left of a game's weight after each later game.
const MEMORY: f64 = 0.94;
/// Before any game, a person is taken to be within about so many levels of the first.
const DOUBT: f64 = 6.0;
/// The ratings considered, to each level.
const GRAIN: u16 = 10;

/// One finished game. `won` is `None` for a draw.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub level: u8,
    /// Which the player received.
    pub handicap: Handicap,
    pub won: Option<bool>,
    pub at: i64,
}

impl Tables {
    /// The oldest first. A set position, or a handicap that the player gave, says little about their
    /// strength, and is left out.
    pub fn against_levels(&self) -> Result<Vec<Played>, TableError> {
        let games = self.person.read(|db| rows::finished_against_levels(db, self.person.id))?;
        let played = games.into_iter().filter_map(|(start, black, white, winner, at)| {
            let (own, level) = match [black, white].map(|seat| Seat::from_stored(&seat)) {
                [_, Some(Seat::Computer(level))] => (Color::Black, level.number()),
                [Some(Seat::Computer(level)), _] => (Color::White, level.number()),
                _ => return None,
            };
            let handicap = Handicap::of(&start.parse::<Position>().ok()?)?;
            let won = winner.map(|winner| winner == own.name());
            (handicap == Handicap::Even || own == Color::Black).then_some(Played {
                level,
                handicap,
                won,
                at,
            })
        });
        Ok(played.collect())
    }
}

/// After each even game: when it ended, and the level against which the player would then win half.
///
/// That is the likeliest level given all results so far, so a win over a far weaker level, or a loss
/// to a far stronger one, says next to nothing.
pub fn ladder_ratings(games: &[Played]) -> Vec<(i64, f64)> {
    let levels = 0..=GRAIN * u16::from(Level::MAX.number() + 1);
    let mut fits = Vec::from_iter(levels.map(|step| (f64::from(step) / f64::from(GRAIN), 0.0)));
    let rate = |game: &Played| {
        let score = game.won.map_or(0.5, f64::from);
        for (rating, fit) in &mut fits {
            let chance = 1.0 / (1.0 + STEP_ODDS.powf(f64::from(game.level) - *rating));
            *fit = MEMORY * *fit + score * chance.ln() + (1.0 - score) * (1.0 - chance).ln();
        }
        let belief = |&(rating, fit): &(f64, f64)| fit - ((rating - 1.0) / DOUBT).powi(2) / 2.0;
        let likeliest = fits.iter().max_by(|a, b| belief(a).total_cmp(&belief(b)));
        (game.at, likeliest.map_or(0.0, |fit| fit.0))
    };
    games.iter().filter(|game| game.handicap == Handicap::Even).map(rate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn even(level: u8, won: bool) -> Played {
        Played { level, handicap: Handicap::Even, won: Some(won), at: 0 }
    }

    #[test]
    fn the_rating_finds_a_players_level_and_follows_it_up() {
        let (mut rng, mut games) = (fastrand::Rng::with_seed(1), Vec::new());
        for strength in [4, 9, 15] {
            for _ in 0..50 {
                let level = rng.u8(strength - 2..=strength + 2);
                let odds = STEP_ODDS.powf(f64::from(level) - f64::from(strength));
                games.push(even(level, rng.f64() < 1.0 / (1.0 + odds)));
            }
            let rating = ladder_ratings(&games).last().unwrap().1;
            assert!((rating - f64::from(strength)).abs() < 1.2, "{rating} for {strength}");
        }
    }

    #[test]
    fn losing_to_the_top_level_and_winning_with_a_handicap_earn_nothing() {
        let given = Played { handicap: Handicap::TenPieces, ..even(20, true) };
        assert_eq!(ladder_ratings(&[even(20, false), given]), [(0, 1.0)]);
    }
}
