//! A repertoire: a study that says what its owner means to play with one side. Each of its lines is
//! a drill on the spaced schedule.

mod judge;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::HashSet;

use narikin_core::Color;

pub use tree::{Departure, Tree};

use crate::drills::{Drill, Key, Kind, Schedule, spacing};
use crate::library::{self, Error, RecordId, Stored};
use crate::people::Person;

pub struct Repertoire {
    pub study: Stored,
    pub side: Color,
    tree: Tree,
}

/// Each record, its side, and the version whose lines are scheduled.
fn rows(person: &Person) -> rusqlite::Result<Vec<(RecordId, Color, Option<i64>)>> {
    let query = "SELECT record, side = 'white', version FROM repertoires WHERE person = ?";
    let read = |row: &rusqlite::Row| {
        let (record, is_white, version): (_, bool, _) = row.try_into()?;
        Ok((record, Color::ALL[usize::from(is_white)], version))
    };
    person.read(|db| db.prepare_cached(query)?.query_map([person.id], read)?.collect())
}

/// The side for which this record is a repertoire, if it is one.
pub fn side_of(person: &Person, id: RecordId) -> rusqlite::Result<Option<Color>> {
    Ok(rows(person)?.into_iter().find(|row| row.0 == id).map(|row| row.1))
}

/// Makes a record a repertoire or, with no side, an ordinary study again.
pub fn set_side(person: &Person, id: RecordId, side: Option<Color>) -> Result<(), Error> {
    library::load(person, id)?;
    person.write(|db| match side {
        Some(side) => db.execute(
            "REPLACE INTO repertoires VALUES (?, ?, ?, NULL)",
            (id, person.id, side.name()),
        ),
        None => db.execute("DELETE FROM repertoires WHERE record = ?", [id]),
    })?;
    Ok(())
}

/// The record of a line's drill.
pub fn record_of(item: &str) -> Option<RecordId> {
    item.split_once('-')?.0.parse().ok()
}

/// The lines still to be learnt, the soonest first, with the days until each is due. The schedule
/// first follows whatever has changed in the studies; one in the bin waits there.
pub fn waiting(person: &Person, now: i64) -> Result<Vec<(String, u64)>, Error> {
    let mut present = HashSet::new();
    for (id, side, scheduled) in rows(person)? {
        let Some(version) = library::live_version(person, id)? else { continue };
        if scheduled != Some(version) {
            match Repertoire::load(person, id, side) {
                Err(Error::Damaged(..)) => continue,
                loaded => loaded?.schedule(person, now)?,
            }
        }
        present.insert(Some(id));
    }
    let mut lines = spacing::waiting(person, Kind::Line, now)?;
    lines.retain(|(item, _)| present.contains(&record_of(item)));
    Ok(lines)
}

impl Repertoire {
    fn load(person: &Person, id: RecordId, side: Color) -> Result<Repertoire, Error> {
        let study = library::load(person, id)?;
        Ok(Repertoire { tree: Tree::of([&study.record]), study, side })
    }

    pub fn find(person: &Person, id: RecordId) -> Result<Repertoire, Error> {
        Repertoire::load(person, id, side_of(person, id)?.ok_or(Error::NotFound)?)
    }

    /// Those that are sound, and outside the bin.
    pub fn all(person: &Person) -> Result<Vec<Repertoire>, Error> {
        let all = rows(person)?.into_iter().map(|(id, side, _)| Repertoire::load(person, id, side));
        let all = all.filter(|it| !matches!(it, Err(Error::Damaged(..))));
        all.filter(|it| !matches!(it, Ok(it) if it.study.summary.deleted)).collect()
    }

    /// The item of each line's drill, the main line first.
    pub fn items(&self) -> Vec<String> {
        self.tree.lines(&self.study.record, self.side).iter().map(|line| self.item(line)).collect()
    }

    fn item(&self, line: &tree::Line) -> String {
        format!("{}-{:x}", self.study.summary.id, line.hash)
    }

    /// New lines come due a few each day. Those that have stayed the same keep their dates.
    fn schedule(&self, person: &Person, now: i64) -> rusqlite::Result<()> {
        let (id, items) = (self.study.summary.id, self.items());
        person.store.derive(|db| {
            spacing::keep_only(db, person.id, Kind::Line, &format!("{id}-"), &items, now)?;
            spacing::ration(db, person.id, Kind::Line, now)?;
            let update = "UPDATE repertoires SET version = ? WHERE record = ?";
            db.execute(update, [self.study.version, id]).map(drop)
        })
    }

    /// `None` if the study no longer has this line.
    pub fn drill(&self, item: &str) -> Option<Drill> {
        let record = &self.study.record;
        let line =
            self.tree.lines(record, self.side).into_iter().find(|it| self.item(it) == item)?;
        let judge = judge::Recall::new(&self.tree, record.start(), self.side, line.moves(record));
        let key = Key { kind: Kind::Line, item: item.to_owned() };
        Some(Drill { key, judge: Box::new(judge), schedule: Schedule::Spaced })
    }
}
