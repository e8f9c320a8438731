//! Spaced repetition: a drill comes back ever later, until it is learnt.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension};

use super::{DAY, HOUR, Key, Kind, Mark};
use crate::people::{Person, PersonId};

/// Days until a drill returns: after a miss, then after each solve in a row. One more solve, and
/// it is learnt.
const INTERVALS: [i64; 4] = [1, 3, 7, 21];
/// How many drills that were never tried come due in a day, when many come at once.
const NEW_IN_A_DAY: i64 = 10;

/// Puts a drill on the schedule, due at once.
pub(crate) fn begin(
    db: &Connection,
    person: PersonId,
    key: &Key,
    now: i64,
) -> rusqlite::Result<()> {
    let insert = "INSERT INTO due_dates (person, kind, item, due_at) VALUES (?, ?, ?, ?)";
    db.execute(insert, (person, key.kind.name(), &key.item, now)).map(drop)
}

/// Makes these the scheduled drills whose items have this prefix. New ones are due at once.
pub(crate) fn keep_only(
    db: &Connection,
    person: PersonId,
    kind: Kind,
    prefix: &str,
    items: &[String],
    now: i64,
) -> rusqlite::Result<()> {
    let query = "SELECT item FROM due_dates WHERE person = ? AND kind = ? AND instr(item, ?) = 1";
    let mut query = db.prepare_cached(query)?;
    let known = query.query_map((person, kind.name(), prefix), |row| row.get(0))?;
    let mut gone: HashSet<String> = known.collect::<Result<_, _>>()?;
    for item in items.iter().filter(|&item| !gone.remove(item)) {
        begin(db, person, &Key { kind, item: item.clone() }, now)?;
    }
    let delete = "DELETE FROM due_dates WHERE person = ? AND kind = ? AND item = ?";
    gone.iter().try_for_each(|item| db.execute(delete, (person, kind.name(), item)).map(drop))
}

/// Spreads the drills begun `since` that instant over the days, behind those still untried.
pub(crate) fn ration(
    db: &Connection,
    person: PersonId,
    kind: Kind,
    since: i64,
) -> rusqlite::Result<()> {
    let update = "UPDATE due_dates SET due_at = max(due_at, ?3 + place / ?4 * ?5)
                  FROM (SELECT number AS untried, row_number() OVER (ORDER BY number) - 1 AS place
                        FROM due_dates WHERE person = ?1 AND kind = ?2 AND due_at NOT NULL
                        AND item NOT IN (SELECT item FROM results WHERE person = ?1 AND kind = ?2))
                  WHERE number = untried AND due_at BETWEEN ?3 AND ?6";
    let values = (person, kind.name(), since, NEW_IN_A_DAY, 24 * HOUR, crate::store::now());
    db.execute(update, values).map(drop)
}

/// Sets a drill's next date if it was due, and says whether it was.
pub(super) fn advance(
    db: &Connection,
    person: PersonId,
    key: &Key,
    mark: Mark,
    now: i64,
) -> rusqlite::Result<bool> {
    let query = "SELECT number, streak FROM due_dates
                 WHERE person = ? AND kind = ? AND item = ? AND due_at <= ?";
    let values = (person, key.kind.name(), &key.item, now);
    let due = db.query_row(query, values, |row| <(i64, u32)>::try_from(row)).optional()?;
    let Some((number, streak)) = due else { return Ok(false) };
    let streak = if mark == Mark::Solved { streak + 1 } else { 0 };
    let due_at = INTERVALS.get(streak as usize).map(|days| now + (days - 1) * 24 * HOUR + DAY);
    let update = "UPDATE due_dates SET streak = ?, due_at = ? WHERE number = ?";
    db.execute(update, (streak, due_at, number))?;
    Ok(true)
}

/// Takes a drill off the schedule for good.
pub fn dismiss(person: &Person, key: &Key) -> rusqlite::Result<()> {
    let update = "UPDATE due_dates SET due_at = NULL WHERE person = ? AND kind = ? AND item = ?";
    person.write(|db| db.execute(update, (person.id, key.kind.name(), &key.item)).map(drop))
}

/// The drills of one kind that are still to be learnt, the soonest first, each with the whole days
/// until it is due.
pub fn waiting(person: &Person, kind: Kind, now: i64) -> rusqlite::Result<Vec<(String, u64)>> {
    let query = "SELECT item, due_at FROM due_dates
                 WHERE person = ? AND kind = ? AND due_at IS NOT NULL ORDER BY due_at, number";
    let days =
        |due_at: i64| u64::try_from(due_at - now).map_or(0, |it| it.div_ceil(24 * HOUR as u64));
    person.read(|db| {
        let mut query = db.prepare_cached(query)?;
        query
            .query_map((person.id, kind.name()), |row| Ok((row.get(0)?, days(row.get(1)?))))?
            .collect()
    })
}

/// Whole days until a drill returns: 0 if it is due, and `None` if it never will.
pub fn days_to_wait(person: &Person, key: &Key, now: i64) -> rusqlite::Result<Option<u64>> {
    let waiting = waiting(person, key.kind, now)?;
    Ok(waiting.into_iter().find(|(item, _)| *item == key.item).map(|(_, days)| days))
}
