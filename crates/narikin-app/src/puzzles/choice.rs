//! The problem that suits a player next.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::problem::{Problem, id};
use crate::drills::{Mark, Rating};

/// Problems are chosen this far below the rating, so that about two in three are solved.
const COMFORT: f64 = 120.0;

/// What speaks against a problem, in points of distance from the grade wanted.
const CHANCE: f64 = 80.0;
const MISSED_BEFORE: f64 = 20.0;
const SAME_TASK_AS_LAST: f64 = 30.0;
const CRUDE: f64 = 300.0;
const SOLVED_BEFORE: f64 = 400.0;
const SEEN_TODAY: f64 = 10_000.0;

/// The best fit among these problems. Solved ones return once the new ones are far off.
pub fn choose<'a>(
    problems: impl Iterator<Item = &'a Problem>,
    rating: &Rating,
    rng: &mut Rng,
) -> Option<&'a Problem> {
    let last: HashMap<_, _> = rating.entries.iter().map(|entry| (id(&entry.item), entry)).collect();
    let wanted = rating.points() - COMFORT;
    let latest = rating.entries.last().and_then(Problem::of);
    let costs = problems.map(|problem| {
        let is_alike = latest.is_some_and(|latest| latest.task() == problem.task());
        let history = match last.get(&problem.id) {
            None => 0.0,
            Some(entry) if rating.is_today(entry) => SEEN_TODAY * (1.0 + rng.f64()),
            Some(entry) if entry.mark == Mark::Solved => SOLVED_BEFORE,
            Some(_) => MISSED_BEFORE,
        };
        (cost(problem, wanted, rng) + history + SAME_TASK_AS_LAST * f64::from(is_alike), problem)
    });
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, problem)| problem)
}

/// What speaks against a problem for anyone who wants this grade.
pub(super) fn cost(problem: &Problem, grade: f64, rng: &mut Rng) -> f64 {
    let distance = (f64::from(problem.grade) - grade).abs();
    distance + CRUDE * f64::from(problem.is_crude) + CHANCE * rng.f64()
}

/// How many of these problems were ever solved without help.
pub fn solved(problems: &[Problem], rating: &Rating) -> usize {
    let solved = rating.entries.iter().filter(|entry| entry.mark == Mark::Solved);
    let solved: HashSet<_> = solved.map(|entry| id(&entry.item)).collect();
    problems.iter().filter(|problem| solved.contains(&problem.id)).count()
}
