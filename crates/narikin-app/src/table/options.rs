//! What a player chooses before a game, and the table that it sets.

use std::ops::RangeInclusive;
use std::time::Duration;

use narikin_core::{Game, Handicap, Outcome, PointRule, Position, Refusal, RuleSet, Rules};
use narikin_engine::{Level, Opening};
use serde::{Deserialize, Serialize};

use super::{Seat, TimeControl};
use crate::engines::{EngineError, Fault};
use crate::pasted::{self, Unreadable};

/// As in professional play.
const MOVE_LIMIT: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Computer,
    /// One of the user's own.
    Engine,
    Friend,
    /// A friend at another device.
    Network,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Black,
    White,
    /// Five pawns are tossed (振り駒). With a handicap there is no toss: the player receives it.
    Furigoma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClockKind {
    None,
    SuddenDeath,
    Byoyomi,
    Fischer,
}

/// The choices, unchecked. The default is a sensible first game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub opponent: Opponent,
    pub level: u8,
    /// An [`Opening::name`] for a level to play, or empty for a surprise.
    pub opening: String,
    /// The name of a registered engine.
    pub engine: String,
    pub side: Side,
    /// Over the network, both seats go to guests.
    pub watching: bool,
    /// A [`Handicap::name`].
    pub handicap: String,
    /// A position to start from instead, unless it is blank.
    pub sfen: String,
    pub clock: ClockKind,
    pub minutes: u32,
    /// Of byoyomi or of increment.
    pub seconds: u32,
    /// A [`RuleSet::name`].
    pub rules: String,
    /// The rule for declaring: 27 or 24.
    pub points: u8,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            opponent: Opponent::Computer,
            level: 1,
            opening: String::new(),
            engine: String::new(),
            side: Side::Black,
            watching: false,
            handicap: Handicap::Even.name().to_owned(),
            sfen: String::new(),
            clock: ClockKind::None,
            minutes: 10,
            seconds: 30,
            rules: RuleSet::Standard.name().to_owned(),
            points: 27,
        }
    }
}

#[derive(Debug)]
pub enum OptionsError {
    /// The name of an option whose value is not on offer.
    Unknown(&'static str),
    Clock,
    Position(Unreadable),
    /// One of the moves that lead to the start: its number, where it was tried, and why it fails.
    Illegal(usize, Box<Position>, Refusal),
    Finished(Outcome),
    Engine(EngineError),
}

/// A table ready to be stored.
pub struct Seating {
    pub game: Game,
    pub seats: [Seat; 2],
    pub time_control: TimeControl,
    pub opening: Option<Opening>,
    /// After furigoma, how many of the five pawns fell unpromoted. Three or more take Black.
    pub toss: Option<u8>,
}

impl Options {
    pub const MINUTES: RangeInclusive<u32> = 0..=600;
    pub const SECONDS: RangeInclusive<u32> = 1..=600;

    /// Checks the choices, and tosses for sides if they ask for it.
    pub fn seating(&self) -> Result<Seating, OptionsError> {
        let opponent = match self.opponent {
            Opponent::Friend => return self.seating_of([Seat::Human, Seat::Human]),
            Opponent::Network if self.watching => {
                return self.seating_of([Seat::Guest, Seat::Guest]);
            }
            Opponent::Network => Seat::Guest,
            Opponent::Engine => Seat::Engine(self.engine.clone()),
            Opponent::Computer => {
                Seat::Computer(Level::new(self.level).ok_or(OptionsError::Unknown("level"))?)
            }
        };
        let mut seating = self.seating_of([Seat::Human, opponent])?;
        let handicap = Handicap::of(seating.game.position()).unwrap_or_default();
        if self.side == Side::Furigoma && handicap == Handicap::Even {
            seating.toss = Some((0..5).map(|_| u8::from(fastrand::bool())).sum());
        }
        if self.side == Side::White || seating.toss.is_some_and(|pawns| pawns < 3) {
            seating.seats.reverse();
        }
        Ok(seating)
    }

    /// The same for any two seats, Black's first, whatever the choices say of opponent and side.
    pub fn seating_of(&self, seats: [Seat; 2]) -> Result<Seating, OptionsError> {
        let game = self.game()?;
        for seat in &seats {
            if let Seat::Engine(name) = seat
                && game.rules().set != RuleSet::Standard
            {
                return Err(OptionsError::Engine(Fault::OtherRules.of(name)));
            }
        }
        let opening = Opening::from_name(&self.opening);
        if opening.is_none() && !self.opening.is_empty() {
            return Err(OptionsError::Unknown("opening"));
        }
        let opening =
            opening.filter(|_| seats.iter().any(|seat| matches!(seat, Seat::Computer(_))));
        Ok(Seating { game, seats, time_control: self.time_control()?, opening, toss: None })
    }

    fn game(&self) -> Result<Game, OptionsError> {
        let mut rules = rules(&self.rules, self.points).ok_or(OptionsError::Unknown("rules"))?;
        rules.move_limit = Some(MOVE_LIMIT);
        if self.sfen.trim().is_empty() {
            let handicap = Handicap::ALL.iter().find(|handicap| handicap.name() == self.handicap);
            let handicap = handicap.ok_or(OptionsError::Unknown("handicap"))?;
            return Ok(Game::new(handicap.position(), rules));
        }
        let game = read_start(&self.sfen, rules)?;
        if let Some(outcome) = game.outcome() {
            return Err(OptionsError::Finished(outcome));
        }
        // The moves only lead to the start: nobody at this table played them.
        Ok(Game::new(game.position().clone(), rules))
    }

    fn time_control(&self) -> Result<TimeControl, OptionsError> {
        let checked = |value: u32, range: RangeInclusive<u32>, unit: u32| {
            let seconds = range.contains(&value).then(|| value * unit).ok_or(OptionsError::Clock);
            seconds.map(|seconds| Duration::from_secs(seconds.into()))
        };
        let mut control = TimeControl::default();
        match self.clock {
            ClockKind::None => return Ok(control),
            ClockKind::SuddenDeath => {}
            ClockKind::Byoyomi => control.byoyomi = checked(self.seconds, Self::SECONDS, 1)?,
            ClockKind::Fischer => control.increment = checked(self.seconds, Self::SECONDS, 1)?,
        }
        control.main = checked(self.minutes, Self::MINUTES, 60)?;
        if control.is_limited() { Ok(control) } else { Err(OptionsError::Clock) }
    }
}

/// The game that a pasted text describes, such as `position startpos moves 7g7f` or a link.
pub fn read_start(text: &str, rules: Rules) -> Result<Game, OptionsError> {
    let (setup, moves) = pasted::main_line(text).map_err(OptionsError::Position)?;
    let game = Game::from_setup(&setup, rules);
    let mut game = game.map_err(|error| OptionsError::Position(Unreadable::Sfen(error.into())))?;
    for (number, mv) in (1..).zip(moves) {
        let played = game.play(mv);
        played.map_err(|why| OptionsError::Illegal(number, game.position().clone().into(), why))?;
    }
    Ok(game)
}

/// The rules with this name and this many points for declaring.
pub(super) fn rules(name: &str, points: u8) -> Option<Rules> {
    let mut rules = Rules::from(*RuleSet::ALL.iter().find(|set| set.name() == name)?);
    rules.points = match points {
        27 => PointRule::TwentySeven,
        24 => PointRule::TwentyFour,
        _ => return None,
    };
    Some(rules)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Lang;

    fn start(text: &str) -> Result<String, String> {
        let game = Options { sfen: text.to_owned(), ..Options::default() }.game();
        let game = game.map_err(|error| error.words(Lang::English))?;
        assert!(game.moves().is_empty());
        Ok(game.position().to_string())
    }

    #[test]
    fn moves_lead_to_the_start() {
        let after = "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2";
        for text in ["position startpos moves 7g7f", "startpos moves 7g7f\n", after, "~0.7ku."] {
            assert_eq!(start(text).as_deref(), Ok(after));
        }
        assert!(start("startpos moves 7g7f 7f7e").unwrap_err().starts_with("Move 2, 7f7e,"));
    }

    #[test]
    fn a_finished_game_is_no_start() {
        let repeated = format!("startpos moves {}", "2h3h 8b7b 3h2h 7b8b ".repeat(3));
        for (text, why) in [
            ("4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1", "Checkmate"),
            ("4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b", "Checkmate"),
            ("8k/6G2/7G1/9/9/9/9/9/K8 w - 1", "no legal move"),
            (&repeated, "four times"),
        ] {
            let refusal = start(text).unwrap_err();
            assert!(refusal.contains("already over") && refusal.contains(why), "{refusal}");
        }
    }
}
