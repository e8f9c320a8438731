//! Who plays one side.

use narikin_engine::Level;

use super::OptionsError;
use crate::engines;
use crate::people::Person;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this computer.
    Human,
    /// Someone who plays over the network, through a link.
    Guest,
    Computer(Level),
    /// One of the user's own, by its registered name.
    Engine(String),
}

impl Seat {
    /// The player that a user means by `human`, a level (`5`, `level5`) or an engine's name.
    pub fn named(person: &Person, who: &str) -> Result<Seat, OptionsError> {
        if who.eq_ignore_ascii_case("human") {
            return Ok(Seat::Human);
        }
        let Some(number) = engines::level_number(who) else {
            let engine = engines::find(person, who).map_err(OptionsError::Engine)?;
            return Ok(Seat::Engine(engine.name));
        };
        let level = number.try_into().ok().and_then(Level::new);
        level.map(Seat::Computer).ok_or(OptionsError::Unknown("level"))
    }

    /// Whether it moves by itself: a level or a registered engine.
    pub fn is_computer(&self) -> bool {
        matches!(self, Seat::Computer(_) | Seat::Engine(_))
    }

    /// The name of the registered engine that sits here.
    pub fn engine(&self) -> Option<&str> {
        if let Seat::Engine(name) = self { Some(name) } else { None }
    }

    pub(super) fn stored(&self) -> String {
        match self {
            Seat::Human => "human".to_owned(),
            Seat::Guest => "guest".to_owned(),
            Seat::Computer(level) => format!("level:{}", level.number()),
            Seat::Engine(name) => format!("engine:{name}"),
        }
    }

    pub(super) fn from_stored(text: &str) -> Option<Seat> {
        match text.split_once(':') {
            None if text == "human" => Some(Seat::Human),
            None if text == "guest" => Some(Seat::Guest),
            Some(("level", number)) => Level::new(number.parse().ok()?).map(Seat::Computer),
            Some(("engine", name)) => Some(Seat::Engine(name.to_owned())),
            _ => None,
        }
    }
}
