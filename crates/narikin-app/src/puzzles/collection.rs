//! The problems that the program carries, and the judge of each.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::forced_mate::ForcedMate;
use super::one_move::{Aim, OneMove};
use super::problem::{Problem, id};
use super::theme::Theme;
use crate::drills::{Drill, Entry, Judge, Key, Kind, Schedule};

/// What `narikin lab puzzles` and `narikin lab tactics` printed.
pub static COLLECTION: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let lines = include_str!("problems.tsv").lines().chain(include_str!("tactics.tsv").lines());
    lines.map(|line| Problem::parse(line).expect("a line that a miner wrote")).collect()
});

static BY_ID: LazyLock<HashMap<&str, &Problem>> =
    LazyLock::new(|| COLLECTION.iter().map(|problem| (problem.id.as_str(), problem)).collect());

impl Problem {
    pub fn find(id: &str) -> Option<&'static Problem> {
        BY_ID.get(id).copied()
    }

    /// The problem that a result is for, if the collection still has it.
    pub fn of(entry: &Entry) -> Option<&'static Problem> {
        Problem::find(&id(&entry.item))
    }

    pub fn drill(&self) -> Drill {
        let key = Key { kind: Kind::Problem, item: self.position.to_string() };
        Drill { key, judge: self.judge(), schedule: Schedule::Rated { grade: self.grade } }
    }

    fn judge(&self) -> Box<dyn Judge> {
        let (start, known) = (self.position.clone(), self.solution.clone());
        let aim = match self.task() {
            Theme::Mate => return Box::new(ForcedMate::new(start, known)),
            Theme::MateOrDefend if start.gives_check(known[0]) => {
                return Box::new(ForcedMate { is_race: true, ..ForcedMate::new(start, known) });
            }
            Theme::MateOrDefend => Aim::Race,
            Theme::Defence => Aim::Defence,
            Theme::Brinkmate => Aim::Brinkmate,
            _ => Aim::Material { idea: self.themes[1], subjects: self.subjects.clone() },
        };
        Box::new(OneMove { equals: self.equals.clone(), ..OneMove::new(start, known, aim) })
    }
}
