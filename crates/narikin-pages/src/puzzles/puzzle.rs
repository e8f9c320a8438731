//! What a name in an address stands for, and how the player stands with it.

use narikin_core::Move;

use crate::error::Error;
use narikin_app::people::Person;
use narikin_app::puzzles::exercises::{self, Exercise};
use narikin_app::puzzles::{Mark, Problem, Progress, Task};
use narikin_app::store;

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
    pub async fn open(person: &Person, name: &str) -> Result<Puzzle, Error> {
        let now = store::now();
        let source = match exercise_id(name) {
            Some(id) => Exercise::find(person, id)?.map(Box::new).map(Source::Exercise),
            None => Problem::find(name).map(Source::Problem),
        };
        let source = source.ok_or(Error::NotFound)?;
        let task = match &source {
            Source::Problem(problem) => Task::of_problem(problem),
            Source::Exercise(exercise) => Task::of_exercise(exercise, &person.searches).await,
        };
        let (progress, due) = (Progress::load(person, now)?, exercises::due(person, now)?.len());
        Ok(Puzzle { source, task, progress, due })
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
    pub fn record(&mut self, person: &Person, mark: Mark) -> Result<(), Error> {
        let now = store::now();
        match &mut self.source {
            Source::Problem(problem) => {
                self.progress.record(person, problem, mark)?;
            }
            Source::Exercise(exercise) => {
                **exercise = Exercise::find(person, exercise.id)?.ok_or(Error::NotFound)?;
                exercise.record(person, mark, now)?;
                self.due = exercises::due(person, now)?.len();
            }
        }
        Ok(())
    }
}
