//! The one record of results, for drills of every kind.

use rusqlite::Connection;

use crate::people::{Person, PersonId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Step,
    Problem,
    Mistake,
    /// A position that a club's host has sent.
    Poll,
    /// A problem of the person's library, by the id of its record.
    Imported,
    /// Of a repertoire.
    Line,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        ["step", "problem", "mistake", "poll", "imported", "line"][self as usize]
    }
}

/// What a drill is stored under. `store/09-drills.sql` says what the item of each kind is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub kind: Kind,
    pub item: String,
}

/// How a try at a drill went.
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

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub item: String,
    pub mark: Mark,
    /// The person's afterwards, if the drill is rated.
    pub rating: Option<f64>,
    pub at: i64,
}

/// The person's results at drills of one kind, the oldest first.
pub fn results(person: &Person, kind: Kind) -> rusqlite::Result<Vec<Entry>> {
    person.read(|db| read(db, person.id, kind))
}

pub(super) fn read(db: &Connection, person: PersonId, kind: Kind) -> rusqlite::Result<Vec<Entry>> {
    let query =
        "SELECT item, mark, rating, at FROM results WHERE person = ? AND kind = ? ORDER BY number";
    let mut query = db.prepare_cached(query)?;
    let entries = query.query_map((person, kind.name()), |row| {
        let name: String = row.get(1)?;
        let mark = [Mark::Solved, Mark::Helped].into_iter().find(|mark| mark.name() == name);
        let mark = mark.unwrap_or(Mark::Failed);
        Ok(Entry { item: row.get(0)?, mark, rating: row.get(2)?, at: row.get(3)? })
    })?;
    entries.collect()
}

pub(super) fn add(
    db: &Connection,
    person: PersonId,
    key: &Key,
    mark: Mark,
    rating: Option<f64>,
    now: i64,
) -> rusqlite::Result<()> {
    let insert =
        "INSERT INTO results (person, kind, item, mark, rating, at) VALUES (?, ?, ?, ?, ?, ?)";
    db.execute(insert, (person, key.kind.name(), &key.item, mark.name(), rating, now)).map(drop)
}
