//! The engines that the app can consult: its own, and the user's, which are known by name.
//!
//! Only the command line can [`add`] one, so no web request can name a program to run.

mod analyst;
mod external;
mod registry;

pub use analyst::Analyst;
pub use registry::{add, find, list, names, remove};

use narikin_core::Move;
use narikin_engine::Score;

use crate::locale::Lang;
use crate::usi::host::Failure;

/// The state of a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub depth: u32,
    pub nodes: u64,
    /// Best first: at least one, each with a different first move.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// For the side to move.
    pub score: Score,
    /// At least one, and all legal.
    pub moves: Vec<Move>,
}

/// What went wrong with the engine of this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("engine {engine}: {fault:?}")]
pub struct EngineError {
    pub engine: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unregistered,
    BadName,
    NameTaken,
    /// USI has no way to say that the rules are not the standard ones.
    OtherRules,
    /// Its `bestmove`.
    IllegalMove(String),
    Host(Failure),
    /// What the database said.
    Store(String),
}

impl Fault {
    pub fn of(self, engine: &str) -> EngineError {
        EngineError { engine: engine.to_owned(), fault: self }
    }
}

impl EngineError {
    pub fn words(&self, lang: Lang) -> String {
        let engine = self.engine.as_str();
        let (key, text) = match &self.fault {
            Fault::Host(failure) => return failure.worded(lang, engine),
            Fault::Unregistered => ("engines-unregistered", ""),
            Fault::BadName => ("engines-bad-name", ""),
            Fault::NameTaken => ("engines-name-taken", ""),
            Fault::OtherRules => ("engines-other-rules", ""),
            Fault::IllegalMove(text) => ("engines-illegal-move", text.as_str()),
            Fault::Store(text) => ("engines-store", text.as_str()),
        };
        t!(lang, key, engine = engine, text = text, limit = registry::MAX_NAME)
    }
}
