//! The level or handicap to try next, from how the last games against the computer went.

use narikin_core::Handicap;
use narikin_engine::Level;

use super::Played;
use crate::locale::{Lang, shogi};

/// So many games are the latest, and with fewer a suggestion is only a guess.
const ENOUGH: usize = 3;
const LONGEST_STEP: usize = 3;
/// For telling which of two games is harder, each of the handicaps below counts as so many levels.
const LEVELS_TO_A_HANDICAP: isize = 2;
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
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    TooFewGames,
    Mixed,
    /// So many in a row.
    Won(usize),
    Lost(usize),
    /// There is nothing harder, or nothing easier.
    Top,
    Bottom,
}

fn size(handicap: Handicap) -> Option<usize> {
    Handicap::ALL.iter().position(|&it| it == handicap)
}

fn hardness(level: u8, handicap: Handicap) -> isize {
    let steps = HANDICAPS.iter().filter(|&&it| size(it) < size(handicap)).count();
    isize::from(level) - LEVELS_TO_A_HANDICAP * steps.cast_signed()
}

fn step((level, handicap): (u8, Handicap), is_up: bool) -> (u8, Handicap) {
    let smaller = HANDICAPS.into_iter().rfind(|&it| size(it) < size(handicap));
    let larger = HANDICAPS.into_iter().find(|&it| size(it) > size(handicap));
    match (is_up, smaller, larger) {
        (true, Some(smaller), _) => (level, smaller),
        (true, None, _) => ((level + 1).min(Level::MAX.number()), handicap),
        // Whoever already takes a handicap has chosen that way to even the odds.
        (false, _, Some(larger)) if level == 1 || smaller.is_some() => (level, larger),
        (false, ..) => ((level - 1).max(1), handicap),
    }
}

impl Suggestion {
    /// `games` has the oldest first. A longer streak takes a longer step.
    pub fn after(games: &[Played]) -> Suggestion {
        let Some(last) = games.last() else {
            return Suggestion { level: 1, handicap: Handicap::Even, reason: Reason::TooFewGames };
        };
        let terms = |game: &Played| (game.level, game.handicap);
        let rank = |&(level, handicap): &(u8, Handicap)| hardness(level, handicap);
        let run = games.iter().rev().take_while(|game| game.won == last.won).count();
        let is_losing = last.won == Some(false) && run > 1;
        // No game just won is harder than the suggestion, unless one as easy was then lost twice.
        let wins = games.iter().rev().take(run + ENOUGH - 1).filter(|game| game.won == Some(true));
        let wins = wins.map(terms).filter(|won| !is_losing || rank(won) < rank(&terms(last)));
        let hardest_won = wins.max_by_key(rank);
        let raised = |game| hardest_won.filter(|won| rank(won) > rank(&game)).unwrap_or(game);

        let from = raised(terms(last));
        let steps = if last.won.is_some() { (run - 1).min(LONGEST_STEP) } else { 0 };
        let stepped = (0..steps).fold(from, |game, _| step(game, !is_losing));
        let (level, handicap) = raised(stepped);
        let reason = match (steps, is_losing, stepped == from) {
            _ if games.len() < ENOUGH => Reason::TooFewGames,
            (0, ..) => Reason::Mixed,
            (_, false, false) => Reason::Won(run),
            (_, true, false) => Reason::Lost(run),
            (_, false, true) => Reason::Top,
            (_, true, true) => Reason::Bottom,
        };
        Suggestion { level, handicap, reason }
    }

    pub fn is_a_guess(self) -> bool {
        self.reason == Reason::TooFewGames
    }

    /// Why it is made, and what it is.
    pub fn words(self, lang: Lang) -> [String; 2] {
        let level = self.level;
        let reason = match self.reason {
            Reason::TooFewGames => t!(lang, "suggest-few"),
            Reason::Mixed => t!(lang, "suggest-mixed"),
            Reason::Won(count) => t!(lang, "suggest-won", count = count),
            Reason::Lost(count) => t!(lang, "suggest-lost", count = count),
            Reason::Top => t!(lang, "suggest-top"),
            Reason::Bottom => t!(lang, "suggest-bottom"),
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

    fn game(level: u8, handicap: Handicap, result: char) -> Played {
        Played { level, handicap, won: (result != 'd').then_some(result == 'w'), at: 0 }
    }

    fn suggested(games: &[Played]) -> (u8, Handicap) {
        let Suggestion { level, handicap, .. } = Suggestion::after(games);
        (level, handicap)
    }

    #[test]
    fn a_streak_moves_the_level_or_the_handicap() {
        for (level, handicap, results, expected) in [
            (5, Even, "", (1, Even)),
            (5, Even, "ww", (6, Even)),
            (5, Even, "wlw", (5, Even)),
            (5, Even, "ddd", (5, Even)),
            (5, Even, "lww", (6, Even)),
            (5, Even, "wwwwww", (8, Even)),
            (19, Even, "wwww", (20, Even)),
            (20, Even, "www", (20, Even)),
            (5, Even, "lll", (3, Even)),
            (2, Even, "lll", (1, Rook)),
            (1, Even, "lll", (1, TwoPieces)),
            (9, Bishop, "wll", (9, Rook)),
            (9, Bishop, "www", (10, Even)),
            (9, TenPieces, "wll", (8, TenPieces)),
            (1, TenPieces, "lll", (1, TenPieces)),
        ] {
            let games = Vec::from_iter(results.chars().map(|it| game(level, handicap, it)));
            assert_eq!(suggested(&games), expected, "{level} {results}");
        }
    }

    #[test]
    fn the_suggestion_is_never_easier_than_the_games_just_won() {
        let even = |games: &[(u8, char)]| {
            suggested(&Vec::from_iter(games.iter().map(|&(level, it)| game(level, Even, it)))).0
        };
        assert_eq!(even(&[(10, 'w'), (10, 'w'), (3, 'w')]), 12);
        assert_eq!(even(&[(10, 'w'), (12, 'l'), (3, 'w')]), 10);
        assert_eq!(even(&[(10, 'w'), (10, 'w'), (3, 'l')]), 10);
        assert_eq!(even(&[(14, 'w'), (15, 'l'), (15, 'l'), (15, 'l'), (15, 'l')]), 14);
        let for_fun = [game(8, Even, 'w'), game(8, Even, 'w'), game(8, TenPieces, 'w')];
        assert_eq!(suggested(&for_fun), (10, Even));
    }
}
