//! Mate problems and a person's own mistakes, and the two judges that make drills of them.

mod best_move;
pub mod choice;
mod forced_mate;
mod mate_scene;
mod miner;
pub mod mistakes;
mod problem;
#[cfg(test)]
mod tests;

pub use miner::Miner;
pub use problem::{COLLECTION, LENGTHS, Problem, positions};

use crate::drills::Drill;
use crate::people::Person;
use mistakes::Mistake;

/// The most moves shown of an escape, or of the engine's line.
const SHOWN: usize = 5;
/// A mistake's name is this and its id. A problem's is its id alone.
const OWN: &str = "own-";

pub enum Puzzle {
    Problem(&'static Problem),
    Mistake(Box<Mistake>),
}

impl Puzzle {
    /// What a name in an address stands for.
    pub fn find(person: &Person, name: &str) -> rusqlite::Result<Option<Puzzle>> {
        Ok(match mistake_item(name).and_then(|id| id.parse().ok()) {
            Some(id) => Mistake::find(person, id)?.map(Box::new).map(Puzzle::Mistake),
            None => Problem::find(name).map(Puzzle::Problem),
        })
    }

    pub fn name(&self) -> String {
        match self {
            Puzzle::Problem(problem) => problem.id.clone(),
            Puzzle::Mistake(mistake) => mistake_name(&mistake.key.item),
        }
    }

    pub async fn drill(&self, person: &Person) -> Drill {
        match self {
            Puzzle::Problem(problem) => problem.drill(),
            Puzzle::Mistake(mistake) => mistake.drill(&person.searches).await,
        }
    }
}

pub(crate) fn mistake_name(item: &str) -> String {
    format!("{OWN}{item}")
}

pub(crate) fn mistake_item(name: &str) -> Option<&str> {
    name.strip_prefix(OWN)
}
