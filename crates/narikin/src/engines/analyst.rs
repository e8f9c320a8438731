//! One way to search, whichever engine does it.

use std::sync::Mutex;

use narikin_core::Game;
use narikin_engine::{Control, Decision, Engine, Limits};

use super::external::External;
use super::{EngineError, Line, Report, find};
use crate::store::{Store, lock};

/// Shared by everything, so that an idle game holds no memory. A new engine for each search took
/// 130 MB in twenty moves, since the allocator keeps a freed hash table for each thread.
static IDLE: Mutex<Vec<Engine>> = Mutex::new(Vec::new());
const IDLE_ENGINES: usize = 2;

/// An engine on loan, which remembers its searches until it is dropped.
///
/// It costs nothing until its first search, and the next borrower finds it loaded.
pub struct Analyst(Kind);

enum Kind {
    BuiltIn(Option<Box<Engine>>),
    External(Box<External>),
}

impl Analyst {
    pub fn built_in() -> Analyst {
        Analyst(Kind::BuiltIn(None))
    }

    /// The registered engine of this name; with none, or an empty one, the built-in engine.
    pub fn open(store: &Store, name: Option<&str>) -> Result<Analyst, EngineError> {
        let Some(name) = name.filter(|name| !name.is_empty()) else {
            return Ok(Analyst::built_in());
        };
        Ok(Analyst(Kind::External(Box::new(External::new(find(store, name)?)))))
    }

    /// Searches the game's present position, blocking until a limit is met or `control` stops it.
    ///
    /// The decision is legal; in a finished game it is to resign. A registered engine heeds `depth`,
    /// `nodes`, `time`, `clock` and, if it can, `lines` and `only`. It may report nothing, as for a
    /// book move. After a failure the next search starts it afresh.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        mut report: impl FnMut(&Report),
    ) -> Result<Decision, EngineError> {
        match &mut self.0 {
            Kind::External(external) => external.search(game, limits, control, &mut report),
            Kind::BuiltIn(held) => {
                // Taken out, so that an engine that panics is never used again.
                let idle = held.take().or_else(|| lock(&IDLE).pop().map(Box::new));
                let mut engine = idle.unwrap_or_default();
                let decision = engine.search(game, limits, control, |found| {
                    let lines = found.lines.iter();
                    let lines =
                        lines.map(|line| Line { score: line.score, moves: line.moves.clone() });
                    report(&Report {
                        depth: found.depth,
                        nodes: found.nodes,
                        lines: lines.collect(),
                    });
                });
                *held = Some(engine);
                Ok(decision)
            }
        }
    }

    /// Has a registered engine running and ready. `loading` is called first if that means a wait.
    pub fn load(&mut self, control: &Control, loading: impl FnOnce()) -> Result<(), EngineError> {
        match &mut self.0 {
            Kind::BuiltIn(_) => Ok(()),
            Kind::External(external) => external.load(control, loading),
        }
    }
}

impl Drop for Analyst {
    fn drop(&mut self) {
        if let Kind::BuiltIn(held) = &mut self.0
            && let Some(mut engine) = held.take()
        {
            // A low level must not inherit what a hint has found.
            engine.clear();
            let mut idle = lock(&IDLE);
            if idle.len() < IDLE_ENGINES {
                idle.push(*engine);
            }
        }
    }
}
