//! Problems of rising grade, one after another: for three minutes, or until the first miss.
//!
//! There are no hints and no second tries, and the rating is left alone.

use fastrand::Rng;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::Deserialize;

use super::{COLLECTION, Problem, choice};
use crate::drills::{Action, Request, Scene, Stage};
use crate::people::Person;

/// In milliseconds.
pub const RUN_TIME: i64 = 180_000;
pub const COST_OF_A_MISS: i64 = 10_000;
/// The grade of the first problem, and what each one solved adds.
const FIRST_GRADE: f64 = 150.0;
const RISE: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Run,
    Streak,
}

impl Mode {
    pub const ALL: [Mode; 2] = [Mode::Run, Mode::Streak];

    pub fn name(self) -> &'static str {
        ["run", "streak"][self as usize]
    }

    /// The most problems that the person has solved in one go.
    pub fn best(self, person: &Person) -> rusqlite::Result<usize> {
        self.best_before(person, i64::MAX)
    }

    pub fn best_before(self, person: &Person, run: i64) -> rusqlite::Result<usize> {
        let query = "SELECT coalesce(max(length(replace(marks, '-', ''))), 0) FROM runs
                     WHERE person = ? AND mode = ? AND id < ?";
        let values = (person.id, self.name(), run);
        person
            .read(|db| db.query_row(query, values, |row| row.get::<_, u32>(0)))
            .map(|it| it as usize)
    }
}

pub struct Run {
    pub id: i64,
    pub mode: Mode,
    started_at: i64,
    /// The ids of the problems dealt: one more than the marks.
    problems: Vec<String>,
    /// Whether each was solved.
    marks: Vec<bool>,
}

impl Run {
    /// Its clock starts at once.
    pub fn start(person: &Person, mode: Mode, now: i64, rng: &mut Rng) -> rusqlite::Result<i64> {
        let insert = "INSERT INTO runs (person, mode, started_at, problems) VALUES (?, ?, ?, ?)";
        let first = deal(&[], 0, rng);
        person.write(|db| db.prepare(insert)?.insert((person.id, mode.name(), now, first)))
    }

    pub fn find(person: &Person, id: i64) -> rusqlite::Result<Option<Run>> {
        person.read(|db| Run::read(db, person, id))
    }

    fn read(db: &Connection, person: &Person, id: i64) -> rusqlite::Result<Option<Run>> {
        let query =
            "SELECT mode, started_at, problems, marks FROM runs WHERE id = ? AND person = ?";
        let read = |row: &Row| {
            let (mode, started_at, problems, marks): (String, _, String, String) =
                row.try_into()?;
            Ok(Run {
                id,
                mode: if mode == Mode::Run.name() { Mode::Run } else { Mode::Streak },
                started_at,
                problems: problems.split(' ').map(str::to_owned).collect(),
                marks: marks.chars().map(|mark| mark == '+').collect(),
            })
        };
        db.query_row(query, [id, person.id], read).optional()
    }

    pub fn solved(&self) -> usize {
        self.marks.iter().filter(|&&is_solved| is_solved).count()
    }

    /// The problems answered so far, each with whether it was solved.
    pub fn answered(&self) -> impl Iterator<Item = (&str, bool)> {
        self.problems.iter().map(String::as_str).zip(self.marks.iter().copied())
    }

    /// In milliseconds; `None` in a streak.
    pub fn time_left(&self, now: i64) -> Option<i64> {
        let misses = (self.marks.len() - self.solved()) as i64;
        let spent = (now - self.started_at).max(0) + misses * COST_OF_A_MISS;
        (self.mode == Mode::Run).then(|| (RUN_TIME - spent).max(0))
    }

    /// The problem to solve now, and its number from 0. `None` once the run is over.
    pub fn present(&self, now: i64) -> Option<(usize, &'static Problem)> {
        let goes_on = self.time_left(now).map_or(!self.marks.contains(&false), |left| left > 0);
        let number = Some(self.marks.len()).filter(|_| goes_on)?;
        Some((number, Problem::find(self.problems.get(number)?)?))
    }

    /// The judge's answer about the problem with this number. It counts if that is the present one,
    /// so a move that comes too late, or twice, changes nothing.
    pub async fn answer(
        &self,
        person: &Person,
        number: usize,
        request: &Request,
        now: i64,
    ) -> rusqlite::Result<Option<Scene>> {
        let problem = self.problems.get(number).and_then(|id| Problem::find(id));
        let is_offered = matches!(request.action, Action::Look | Action::Play(_));
        let Some(problem) = problem.filter(|_| is_offered) else { return Ok(None) };
        let scene = problem.drill().judge.answer(request, &person.searches).await;
        if let Some(stage @ (Stage::Solved | Stage::Wrong)) = scene.as_ref().map(|it| it.stage) {
            person.write(|db| {
                let run = Run::read(db, person, self.id)?;
                let run = run.filter(|run| run.present(now).is_some_and(|it| it.0 == number));
                run.map_or(Ok(()), |run| run.mark(db, stage == Stage::Solved))
            })?;
        }
        Ok(scene)
    }

    fn mark(&self, db: &Connection, is_solved: bool) -> rusqlite::Result<()> {
        let mut rng = Rng::with_seed(self.started_at as u64 ^ self.marks.len() as u64);
        let next = deal(&self.problems, self.solved() + usize::from(is_solved), &mut rng);
        let update =
            "UPDATE runs SET marks = marks || ?, problems = problems || ' ' || ? WHERE id = ?";
        db.execute(update, (if is_solved { "+" } else { "-" }, next, self.id)).map(drop)
    }
}

/// The id of a problem that has not been dealt yet, or nothing once all have.
fn deal(dealt: &[String], solved: usize, rng: &mut Rng) -> &'static str {
    let grade = FIRST_GRADE + RISE * solved as f64;
    let fresh = COLLECTION.iter().filter(|problem| !dealt.contains(&problem.id));
    let costs = fresh.map(|problem| (choice::cost(problem, grade, rng), problem.id.as_str()));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or("", |(_, id)| id)
}
