//! The problems of a person's library as drills. Each folder that they imported is a set.

use std::collections::HashSet;

use narikin_core::{Move, Position};
use narikin_mate::Verdict;

use super::forced_mate::{ForcedMate, settle};
use super::imported_name;
use super::one_move::{Aim, OneMove, brinkmate};
use super::theme::positions;
use crate::drills::{Drill, Judge, Key, Kind, Schedule, results};
use crate::library::{self, RecordId};
use crate::locale::Lang;
use crate::people::Person;
use crate::searches::Searches;

pub struct Set {
    /// Its folder's, which may be empty.
    pub name: String,
    /// In order, each with whether it has been solved.
    problems: Vec<(RecordId, bool)>,
}

impl Set {
    pub fn all(person: &Person) -> rusqlite::Result<Vec<Set>> {
        let results = results(person, Kind::Imported)?;
        let solved: HashSet<RecordId> =
            results.iter().filter_map(|it| it.item.parse().ok()).collect();
        let sets = library::folders(person)?.into_iter().map(|folder| Set {
            name: folder.name,
            problems: folder.records.into_iter().map(|id| (id, solved.contains(&id))).collect(),
        });
        Ok(sets.collect())
    }

    pub fn named(person: &Person, name: &str) -> rusqlite::Result<Option<Set>> {
        Ok(Set::all(person)?.into_iter().find(|set| set.name == name))
    }

    pub fn title(&self, lang: Lang) -> String {
        if self.name.is_empty() { t!(lang, "puzzle-set-loose") } else { self.name.clone() }
    }

    /// The names of so many of its problems, or of all, in their order.
    pub fn sample(&self, count: usize, rng: &mut fastrand::Rng) -> Vec<String> {
        let mut places = rng.choose_multiple(0..self.problems.len(), count);
        places.sort();
        places.into_iter().map(|place| imported_name(self.problems[place].0)).collect()
    }

    /// How many are solved, and of how many.
    pub fn score(&self) -> (usize, usize) {
        (self.problems.iter().filter(|(_, is_solved)| *is_solved).count(), self.problems.len())
    }

    /// The name of the first unsolved problem after this one, going round. A set that is done can
    /// be gone through once more, and gives `None` after its last problem.
    pub fn next(&self, after: &str) -> Option<String> {
        let place = self.problems.iter().position(|&(id, _)| imported_name(id) == after);
        let (passed, ahead) = self.problems.split_at(place.map_or(0, |place| place + 1));
        let unsolved = ahead.iter().chain(passed).find(|(_, is_solved)| !is_solved);
        unsolved.or(ahead.first()).map(|&(id, _)| imported_name(id))
    }
}

pub struct Imported {
    pub id: RecordId,
    pub set: String,
    /// The problem's own, or its file's name.
    pub title: String,
    start: Position,
    /// The record's main line, as far as the official rules allow it.
    line: Vec<Move>,
}

impl Imported {
    /// A damaged record counts as missing. The library's own pages say what is wrong with it.
    pub fn find(person: &Person, id: RecordId) -> rusqlite::Result<Option<Imported>> {
        let Some(set) = library::folder_of(person, id)? else { return Ok(None) };
        let library::Stored { summary, record, .. } = match library::load(person, id) {
            Ok(stored) => stored,
            Err(library::Error::Store(error)) => return Err(error),
            Err(_) => return Ok(None),
        };
        let (start, mut position) = (record.start().clone(), record.start().clone());
        let is_legal = |&mv: &Move| position.exposed_king().is_none() && position.play(mv).is_ok();
        let line = record.moves().take_while(is_legal).collect();
        let title = if summary.event.is_empty() { summary.file } else { summary.event };
        Ok(Some(Imported { id, set, title, start, line }))
    }

    /// The record's own solution says what is asked. With none, it must be a mate.
    pub async fn drill(&self, searches: &Searches) -> Option<Drill> {
        let (start, line) = (self.start.clone(), self.line.clone());
        let positions = positions(&start, &line);
        let all_check = positions.iter().skip(1).step_by(2).all(Position::in_check);
        let has_king = start.king(start.turn()).is_some();
        let mate = if !all_check || start.exposed_king().is_some() {
            None
        } else if line.len() % 2 == 1 && positions[line.len()].is_checkmate() {
            Some(line.clone())
        } else {
            let found = settle(searches, &start, false).await;
            (found.verdict == Verdict::Mate).then_some(found.moves)
        };
        let judge: Box<dyn Judge> = match mate {
            Some(known) => Box::new(ForcedMate::new(start, known)),
            None if line.is_empty() => return None,
            None if has_king => Box::new(OneMove::new(start, line, Aim::Best)),
            None if brinkmate(&positions[1], searches).await.verdict == Verdict::Mate => {
                Box::new(OneMove::new(start, line, Aim::Brinkmate))
            }
            None => return None,
        };
        let key = Key { kind: Kind::Imported, item: self.id.to_string() };
        Some(Drill { key, judge, schedule: Schedule::UntilSolved })
    }
}
