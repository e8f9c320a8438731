//! The user's own USI engines, which are known by name and shared by everyone at this computer.
//!
//! Only the command line can [`add`] one, so no web request can name a program to run.

mod program;
mod registry;

pub use program::{Failure, Program};
pub use registry::{Registered, add, check_name, chosen, find, list, names, remove};
pub(crate) use registry::{carry_over, level_number};

use crate::locale::Lang;

/// What went wrong with the engine of this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("engine {engine}: {fault:?}")]
pub struct EngineError {
    pub engine: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A fault of ours: the search panicked.
    Crashed,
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
            Fault::Crashed => ("engines-crashed", ""),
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
