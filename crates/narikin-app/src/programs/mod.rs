//! What a search needs to know of a registered engine: how to start it, and how it can fail.

mod program;

pub use program::{Failure, Program};

use crate::locale::Lang;

/// In characters.
pub(crate) const MAX_NAME: usize = 40;

#[derive(Clone, Debug, serde::Serialize)]
pub struct Registered {
    pub name: String,
    /// What it calls itself.
    pub title: String,
    #[serde(flatten)]
    pub program: Program,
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
        t!(lang, key, engine = engine, text = text, limit = MAX_NAME)
    }
}
