//! What a name in an address stands for, and how the player stands with it.

use narikin_core::Move;

use crate::puzzles::exercises::{self, Exercise};
use crate::puzzles::{Mark, Problem, Progress, Task};
use crate::store::{self, Store};
use crate::web::Error;

pub struct Puzzle {
    pub source: Source,
    pub task: Task,
    pub progress: Progress,
    /// How many exercises are due.
    pub due: usize,
}

pub enum Source {
    Problem(&'static Problem),
    Exercise(Box<Exercise>),
}

pub fn exercise_name(id: i64) -> String {
    format!("own-{id}")
}

pub fn exercise_id(name: &str) -> Option<i64> {
    name.strip_prefix("own-")?.parse().ok()
}

impl Puzzle {
    pub fn open(store: &Store, name: &str) -> Result<Puzzle, Error> {
        let now = store::now();
        let source = match exercise_id(name) {
            Some(id) => {
                store.read(|db| Exercise::find(db, id))?.map(Box::new).map(Source::Exercise)
            }
            None => Problem::find(name).map(Source::Problem),
        };
        let source = source.ok_or(Error::NotFound)?;
        let task = match &source {
            Source::Problem(problem) => Task::of_problem(problem),
            Source::Exercise(exercise) => Task::of_exercise(exercise),
        };
        store.read(|db| {
            let (progress, due) = (Progress::load(db, now)?, exercises::due(db, now)?.len());
            Ok(Puzzle { source, task, progress, due })
        })
    }

    pub fn name(&self) -> String {
        match &self.source {
            Source::Problem(problem) => problem.id.clone(),
            Source::Exercise(exercise) => exercise_name(exercise.id),
        }
    }

    /// For an exercise, the move that the player made in the game.
    pub fn played(&self) -> Option<Move> {
        match &self.source {
            Source::Problem(_) => None,
            Source::Exercise(exercise) => Some(exercise.played),
        }
    }

    /// What was read before the search is read again, since another tab may have come between.
    pub fn record(&mut self, store: &Store, mark: Mark) -> Result<(), Error> {
        let now = store::now();
        store.write(|db| {
            match &mut self.source {
                Source::Problem(problem) => {
                    self.progress = Progress::load(db, now)?;
                    self.progress.record(db, problem, mark)?;
                }
                Source::Exercise(exercise) => {
                    **exercise = Exercise::find(db, exercise.id)?.ok_or(Error::NotFound)?;
                    exercise.record(db, mark, now)?;
                    self.due = exercises::due(db, now)?.len();
                }
            }
            Ok(())
        })
    }
}
