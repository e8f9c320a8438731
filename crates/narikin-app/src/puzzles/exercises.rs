//! The player's own missed mates and blunders, which come back on a spaced schedule.

use narikin_core::{Move, Position};
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Row};

use super::{DAY, HOUR, Mark};
use crate::people::Person;
use crate::store;

/// Days until an exercise returns: after a miss, then after each solve in a row. One more solve,
/// and it is learnt.
const INTERVALS: [i64; 4] = [1, 3, 7, 21];

/// What went wrong in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// There was a mate by checks alone, and `better` begins it.
    MissedMate,
    Blunder,
}

impl Fault {
    pub fn name(self) -> &'static str {
        match self {
            Fault::MissedMate => "missed-mate",
            Fault::Blunder => "blunder",
        }
    }
}

/// Makes an exercise, due at once, of the position in which the player chose `played`.
///
/// Says whether it is new. A position that is already an exercise stays as it is, and one that the
/// official rules do not allow, as a king-capture game can have, is left out.
pub fn add(
    person: &Person,
    position: &Position,
    played: Move,
    better: Move,
    fault: Fault,
) -> rusqlite::Result<bool> {
    let mut setup = position.to_setup();
    setup.move_number = 1;
    let allowed = |position: Position| position.is_legal(played) && position.is_legal(better);
    if played == better || !Position::new(&setup).is_ok_and(allowed) {
        return Ok(false);
    }
    let insert = "INSERT INTO exercises (position, fault, played, better, added_at, due_at, person)
        VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6) ON CONFLICT DO NOTHING";
    let (played, better) = (played.to_string(), better.to_string());
    let values = (setup.to_string(), fault.name(), played, better, store::now(), person.id);
    Ok(person.write(|db| db.execute(insert, values))? == 1)
}

pub struct Exercise {
    pub id: i64,
    pub position: Position,
    pub fault: Fault,
    pub played: Move,
    pub better: Move,
    /// Times solved in a row when it was due.
    streak: u32,
    /// `None` once it is learnt or dismissed.
    due_at: Option<i64>,
}

impl Exercise {
    pub fn find(person: &Person, id: i64) -> rusqlite::Result<Option<Exercise>> {
        let query = "SELECT position, fault, played, better, streak, due_at FROM exercises
                     WHERE id = ? AND person = ?";
        let read = |row: &Row| {
            let is_mate = row.get::<_, String>(1)? == Fault::MissedMate.name();
            Ok(Exercise {
                id,
                position: parsed(row, 0)?,
                fault: if is_mate { Fault::MissedMate } else { Fault::Blunder },
                played: parsed(row, 2)?,
                better: parsed(row, 3)?,
                streak: row.get(4)?,
                due_at: row.get(5)?,
            })
        };
        person.read(|db| db.query_row(query, [id, person.id], read).optional())
    }

    /// Whole days until it returns: 0 if it is due, and `None` if it never will.
    pub fn days_to_wait(&self, now: i64) -> Option<u64> {
        self.due_at.map(|due_at| days_until(due_at, now))
    }

    /// Sets its next date, if it was due: any other try is only practice.
    pub fn record(&mut self, person: &Person, mark: Mark, now: i64) -> rusqlite::Result<()> {
        if self.days_to_wait(now) == Some(0) {
            self.streak = if mark == Mark::Solved { self.streak + 1 } else { 0 };
            let days = INTERVALS.get(self.streak as usize);
            self.due_at = days.map(|days| now + (days - 1) * 24 * HOUR + DAY);
            let update = "UPDATE exercises SET streak = ?, due_at = ? WHERE id = ?";
            person.write(|db| db.execute(update, (self.streak, self.due_at, self.id)))?;
        }
        Ok(())
    }
}

fn parsed<T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    row: &Row,
    column: usize,
) -> rusqlite::Result<T> {
    let damaged =
        |error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, Box::new(error));
    row.get::<_, String>(column)?.parse().map_err(damaged)
}

fn days_until(time: i64, now: i64) -> u64 {
    u64::try_from(time - now).map_or(0, |wait| wait.div_ceil(24 * HOUR as u64))
}

/// The exercises that are due, those that have waited longest first.
pub fn due(person: &Person, now: i64) -> rusqlite::Result<Vec<i64>> {
    let query = "SELECT id FROM exercises WHERE person = ? AND due_at <= ? ORDER BY due_at, id";
    person.read(|db| db.prepare(query)?.query_map([person.id, now], |row| row.get(0))?.collect())
}

/// Whole days until any exercise is due, if one ever will be.
pub fn days_to_next(person: &Person, now: i64) -> rusqlite::Result<Option<u64>> {
    let query = "SELECT min(due_at) FROM exercises WHERE person = ?";
    let next: Option<i64> = person.read(|db| db.query_row(query, [person.id], |row| row.get(0)))?;
    Ok(next.map(|due_at| days_until(due_at, now)))
}

/// Ends an exercise for good. Its row stays, so that another review does not bring it back.
pub fn dismiss(person: &Person, id: i64) -> rusqlite::Result<()> {
    let update = "UPDATE exercises SET due_at = NULL WHERE id = ? AND person = ?";
    person.write(|db| db.execute(update, [id, person.id]).map(drop))
}
