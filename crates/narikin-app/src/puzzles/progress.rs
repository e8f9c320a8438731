//! The player's results at mate problems, their rating, and the problem that suits them next.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use rusqlite::Connection;

use super::DAY;
use super::problem::{self, Problem};
use crate::people::{Person, PersonId};

/// A new player starts among the easiest problems.
const FIRST_RATING: f64 = 250.0;
/// Problems are chosen this far below the rating, so that about two in three are solved.
const COMFORT: f64 = 120.0;
/// Elo's K. It shrinks with each miss, so a strong newcomer climbs fast until problems get hard.
const FIRST_STEP: f64 = 160.0;
const SHRINK: f64 = 0.85;
const LAST_STEP: f64 = 40.0;
/// Solving a problem lifts the rating to within this of its grade.
const REACH: f64 = 400.0;

/// What speaks against a problem, in points of distance from the grade wanted.
const CHANCE: f64 = 80.0;
const MISSED_BEFORE: f64 = 20.0;
const SOLVED_BEFORE: f64 = 400.0;
const SEEN_TODAY: f64 = 10_000.0;

/// How a problem or an exercise went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Solved,
    /// A hint was taken.
    Helped,
    /// A wrong move was played, or the solution asked for.
    Failed,
}

impl Mark {
    pub fn name(self) -> &'static str {
        ["solved", "helped", "failed"][self as usize]
    }
}

struct Entry {
    /// The problem's id. It may be one that the collection no longer has.
    problem: String,
    mark: Mark,
    rating: f64,
    at: i64,
}

/// Every result, the oldest first, as it stands at one moment.
pub struct Progress {
    entries: Vec<Entry>,
    now: i64,
}

impl Progress {
    pub fn load(person: &Person, now: i64) -> rusqlite::Result<Progress> {
        person.read(|db| Progress::read(db, person.id, now))
    }

    fn read(db: &Connection, person: PersonId, now: i64) -> rusqlite::Result<Progress> {
        let query = "SELECT problem, result, rating, at FROM puzzle_results
                     WHERE person = ? ORDER BY number";
        let mut query = db.prepare(query)?;
        let entries = query.query_map([person], |row| {
            let (sfen, result): (String, String) = (row.get(0)?, row.get(1)?);
            let mark = [Mark::Solved, Mark::Helped].into_iter().find(|it| it.name() == result);
            let (problem, mark) = (problem::id(&sfen), mark.unwrap_or(Mark::Failed));
            Ok(Entry { problem, mark, rating: row.get(2)?, at: row.get(3)? })
        })?;
        Ok(Progress { entries: entries.collect::<Result<_, _>>()?, now })
    }

    /// Stores a result, unless the problem has one today: a second try is only practice.
    pub fn record(
        &mut self,
        person: &Person,
        problem: &Problem,
        mark: Mark,
    ) -> rusqlite::Result<()> {
        person.write(|db| {
            // Another tab may have come between.
            *self = Progress::read(db, person.id, self.now)?;
            if self.change(problem).is_some() {
                return Ok(());
            }
            let rating = self.rating_after(f64::from(problem.grade), mark);
            let insert = "INSERT INTO puzzle_results (problem, result, rating, at, person)
                          VALUES (?, ?, ?, ?, ?)";
            let sfen = problem.position.to_string();
            db.execute(insert, (sfen, mark.name(), rating, self.now, person.id))?;
            self.entries.push(Entry { problem: problem.id.clone(), mark, rating, at: self.now });
            Ok(())
        })
    }

    fn rating_after(&self, grade: f64, mark: Mark) -> f64 {
        let misses = self.entries.iter().filter(|entry| entry.mark != Mark::Solved).count();
        let step = (FIRST_STEP * SHRINK.powf(misses as f64)).max(LAST_STEP);
        let expected = 1.0 / (1.0 + 10f64.powf((grade - self.rating()) / 400.0));
        let rating = match mark {
            Mark::Solved => (self.rating() + step * (1.0 - expected)).max(grade - REACH),
            Mark::Helped => self.rating() - step * expected / 2.0,
            Mark::Failed => self.rating() - step * expected,
        };
        rating.max(0.0)
    }

    pub fn rating(&self) -> f64 {
        self.rating_before(self.entries.len())
    }

    fn rating_before(&self, index: usize) -> f64 {
        self.entries[..index].last().map_or(FIRST_RATING, |entry| entry.rating)
    }

    /// The points that this problem won or lost today, if it was tried.
    pub fn change(&self, problem: &Problem) -> Option<i64> {
        let is_it = |entry: &Entry| entry.problem == problem.id && self.is_today(entry);
        let index = self.entries.iter().rposition(is_it)?;
        Some((self.rating_before(index + 1).round() - self.rating_before(index).round()) as i64)
    }

    fn is_today(&self, entry: &Entry) -> bool {
        (self.now - entry.at).abs() < DAY
    }

    /// How many of these problems were ever solved without help.
    pub fn solved(&self, problems: &[Problem]) -> usize {
        let solved = self.entries.iter().filter(|entry| entry.mark == Mark::Solved);
        let solved: HashSet<&str> = solved.map(|entry| entry.problem.as_str()).collect();
        problems.iter().filter(|problem| solved.contains(problem.id.as_str())).count()
    }

    /// The last few marks, the oldest first.
    pub fn recent(&self, count: usize) -> impl Iterator<Item = Mark> {
        self.entries[self.entries.len().saturating_sub(count)..].iter().map(|entry| entry.mark)
    }

    /// The best fit among these problems. Solved ones return once the new ones are far off.
    pub fn choose<'a>(
        &self,
        problems: impl Iterator<Item = &'a Problem>,
        rng: &mut Rng,
    ) -> Option<&'a Problem> {
        let last: HashMap<&str, &Entry> =
            self.entries.iter().map(|entry| (entry.problem.as_str(), entry)).collect();
        let wanted = self.rating() - COMFORT;
        let costs = problems.map(|problem| {
            let history = match last.get(problem.id.as_str()) {
                None => 0.0,
                Some(entry) if self.is_today(entry) => SEEN_TODAY * (1.0 + rng.f64()),
                Some(entry) if entry.mark == Mark::Solved => SOLVED_BEFORE,
                Some(_) => MISSED_BEFORE,
            };
            ((f64::from(problem.grade) - wanted).abs() + history + CHANCE * rng.f64(), problem)
        });
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, problem)| problem)
    }
}
