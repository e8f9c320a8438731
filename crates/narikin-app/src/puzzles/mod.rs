//! Our problems, imported ones and a person's own mistakes, and the judges that make drills of them.

pub mod choice;
mod collection;
mod forced_mate;
mod ideas;
mod mate_scene;
pub mod mistakes;
mod one_move;
mod problem;
pub mod runs;
pub mod sets;
#[cfg(test)]
mod tests;
mod theme;

pub use collection::COLLECTION;
pub use problem::{LENGTHS, Problem};
pub use theme::{Theme, positions};
pub(crate) use theme::{captures, defensive_idea, mating_ideas};

use crate::drills::Drill;
use crate::library;
use crate::people::Person;
use mistakes::Mistake;
use sets::Imported;

/// The most moves shown of an escape, or of the engine's line.
const SHOWN: usize = 5;
/// The name of a mistake, or of an imported problem, is one of these and its id. A problem of ours
/// goes by its id alone.
const OWN: &str = "own-";
const IMPORTED: &str = "set-";

pub enum Puzzle {
    Problem(&'static Problem),
    Mistake(Box<Mistake>),
    Imported(Box<Imported>),
}

impl Puzzle {
    /// What a name in an address stands for.
    pub fn find(person: &Person, name: &str) -> rusqlite::Result<Option<Puzzle>> {
        let id = |prefix| name.strip_prefix(prefix).and_then(|id| id.parse().ok());
        Ok(match (id(OWN), id(IMPORTED)) {
            (Some(id), _) => Mistake::find(person, id)?.map(Box::new).map(Puzzle::Mistake),
            (_, Some(id)) => Imported::find(person, id)?.map(Box::new).map(Puzzle::Imported),
            _ => Problem::find(name).map(Puzzle::Problem),
        })
    }

    pub fn name(&self) -> String {
        match self {
            Puzzle::Problem(problem) => problem.id.clone(),
            Puzzle::Mistake(mistake) => mistake_name(&mistake.key.item),
            Puzzle::Imported(imported) => imported_name(imported.id),
        }
    }

    /// `None` for an imported problem that has no solution, as far as we can tell.
    pub async fn drill(&self, person: &Person) -> Option<Drill> {
        match self {
            Puzzle::Problem(problem) => Some(problem.drill()),
            Puzzle::Mistake(mistake) => Some(mistake.drill(&person.searches).await),
            Puzzle::Imported(imported) => imported.drill(&person.searches).await,
        }
    }
}

pub(crate) fn mistake_name(item: &str) -> String {
    format!("{OWN}{item}")
}

pub(crate) fn mistake_item(name: &str) -> Option<&str> {
    name.strip_prefix(OWN)
}

fn imported_name(id: library::RecordId) -> String {
    format!("{IMPORTED}{id}")
}
