//! The level or handicap to try next, from how the last games against the computer went.

use narikin_core::{Color, Handicap};
use narikin_engine::Level;

use super::{Seat, Table, TableError, Tables, rows};
use crate::locale::{Lang, shogi};

/// Games that must have been finished before anything is suggested.
const ENOUGH: usize = 3;
const REMEMBERED: u32 = 20;
const LONGEST_STEP: usize = 3;
/// The handicaps that teachers give, from none to the largest.
const HANDICAPS: [Handicap; 7] = [
    Handicap::Even,
    Handicap::Rook,
    Handicap::TwoPieces,
    Handicap::FourPieces,
    Handicap::SixPieces,
    Handicap::EightPieces,
    Handicap::TenPieces,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub level: u8,
    /// Which the player receives.
    pub handicap: Handicap,
    /// Wins in a row or, if negative, losses; 0 if results are mixed.
    streak: isize,
}

/// One finished game. `won` is `None` for a draw.
#[derive(Clone, Copy)]
struct Played {
    level: u8,
    handicap: Handicap,
    won: Option<bool>,
}

impl Tables {
    pub fn suggestion(&self) -> Result<Option<Suggestion>, TableError> {
        let person = self.person.id;
        self.person.read(|db| {
            let ids = rows::finished_against_levels(db, person, REMEMBERED)?;
            let games =
                ids.into_iter().filter_map(|id| Played::at(&rows::load(db, person, id).ok()?));
            Ok(suggest(&games.collect::<Vec<_>>()))
        })
    }
}

impl Played {
    /// A set position, or a handicap that the player gave, says little about their strength.
    fn at(table: &Table) -> Option<Played> {
        let own = *table.humans().first()?;
        let Seat::Computer(level) = table.seats[!own] else { return None };
        let handicap =
            table.handicap().filter(|&it| it == Handicap::Even || own == Color::Black)?;
        let won = table.game.outcome()?.winner().map(|winner| winner == own);
        Some(Played { level: level.number(), handicap, won })
    }
}

/// `games` has the latest first. A longer streak takes a longer step from that game.
fn suggest(games: &[Played]) -> Option<Suggestion> {
    let last @ Played { mut level, mut handicap, .. } =
        *games.first().filter(|_| games.len() >= ENOUGH)?;
    let run = games.iter().take_while(|game| game.won == last.won).count();
    let Some(won) = last.won.filter(|_| run > 1) else {
        return Some(Suggestion { level, handicap, streak: 0 });
    };
    let size = |handicap| Handicap::ALL.iter().position(|&it| it == handicap);
    for _ in 0..(run - 1).min(LONGEST_STEP) {
        let smaller = HANDICAPS.into_iter().rfind(|&it| size(it) < size(handicap));
        let larger = HANDICAPS.into_iter().find(|&it| size(it) > size(handicap));
        match (won, smaller, larger) {
            (true, Some(smaller), _) => handicap = smaller,
            (true, None, _) => level = (level + 1).min(Level::MAX.number()),
            // Whoever already takes a handicap has chosen that way to even the odds.
            (false, _, Some(larger)) if level == 1 || smaller.is_some() => handicap = larger,
            (false, ..) => level = (level - 1).max(1),
        }
    }
    let streak = if won { run.cast_signed() } else { -run.cast_signed() };
    ((level, handicap) != (last.level, last.handicap)).then_some(Suggestion {
        level,
        handicap,
        streak,
    })
}

impl Suggestion {
    /// Why it is made, and what it is.
    pub fn words(self, lang: Lang) -> [String; 2] {
        let (level, count) = (self.level, self.streak.unsigned_abs());
        let reason = match self.streak {
            0 => t!(lang, "suggest-mixed"),
            1.. => t!(lang, "suggest-won", count = count),
            _ => t!(lang, "suggest-lost", count = count),
        };
        let game = match self.handicap {
            Handicap::Even => t!(lang, "suggest-level", level = level),
            given => {
                t!(lang, "suggest-handicap", level = level, name = shogi::handicap(lang, given))
            }
        };
        [reason, game]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Handicap::*;

    #[test]
    fn a_streak_moves_the_level_or_the_handicap() {
        // Results have the latest first.
        for (level, handicap, results, expected) in [
            (5, Even, "ww", None),
            (5, Even, "wlw", Some((5, Even))),
            (5, Even, "ddd", Some((5, Even))),
            (5, Even, "wwl", Some((6, Even))),
            (5, Even, "wwwwww", Some((8, Even))),
            (19, Even, "wwww", Some((20, Even))),
            (20, Even, "www", None),
            (5, Even, "lll", Some((3, Even))),
            (2, Even, "lll", Some((1, Rook))),
            (1, Even, "lll", Some((1, TwoPieces))),
            (9, Bishop, "llw", Some((9, Rook))),
            (9, Bishop, "www", Some((10, Even))),
            (9, TenPieces, "llw", Some((8, TenPieces))),
            (1, TenPieces, "lll", None),
        ] {
            let game =
                |result| Played { level, handicap, won: (result != 'd').then_some(result == 'w') };
            let suggested = suggest(&Vec::from_iter(results.chars().map(game)));
            assert_eq!(suggested.map(|it| (it.level, it.handicap)), expected, "{level} {results}");
        }
    }
}
