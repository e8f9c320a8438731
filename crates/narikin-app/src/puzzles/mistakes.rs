//! A person's own missed mates and blunders, which come back on the spaced schedule.

use narikin_core::{Move, Position};
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Row};

use super::forced_mate::ForcedMate;
use super::one_move::{Aim, OneMove};
use crate::drills::{Drill, Judge, Key, Kind, Schedule, spacing};
use crate::people::Person;
use crate::searches::Searches;
use crate::store;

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

/// Keeps the position in which the player chose `played`, due at once.
///
/// Says whether it is new. A position that is kept already stays as it is, even if it was dismissed.
/// One that the official rules do not allow, as a king-capture game can have, is left out.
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
    let insert = "INSERT INTO mistakes (person, position, fault, played, better, added_at)
                  VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
    let (played, better, now) = (played.to_string(), better.to_string(), store::now());
    let values = (person.id, setup.to_string(), fault.name(), played, better, now);
    person.write(|db| {
        let is_new = db.execute(insert, values)? == 1;
        if is_new {
            spacing::begin(db, person.id, &key(db.last_insert_rowid()), now)?;
        }
        Ok(is_new)
    })
}

fn key(id: i64) -> Key {
    Key { kind: Kind::Mistake, item: id.to_string() }
}

pub struct Mistake {
    pub key: Key,
    pub(crate) position: Position,
    pub(crate) fault: Fault,
    pub(crate) played: Move,
    pub(crate) better: Move,
}

impl Mistake {
    pub fn find(person: &Person, id: i64) -> rusqlite::Result<Option<Mistake>> {
        let query =
            "SELECT position, fault, played, better FROM mistakes WHERE id = ? AND person = ?";
        let read = |row: &Row| {
            let is_mate = row.get::<_, String>(1)? == Fault::MissedMate.name();
            Ok(Mistake {
                key: key(id),
                position: parsed(row, 0)?,
                fault: if is_mate { Fault::MissedMate } else { Fault::Blunder },
                played: parsed(row, 2)?,
                better: parsed(row, 3)?,
            })
        };
        person.read(|db| db.query_row(query, [id, person.id], read).optional())
    }

    pub async fn drill(&self, searches: &Searches) -> Drill {
        let judge = judge(&self.position, self.played, self.better, self.fault, searches).await;
        Drill { key: self.key.clone(), judge, schedule: Schedule::Spaced }
    }
}

/// The judge of a try in place of `played`. A missed mate that the solver cannot prove again is left
/// to the engine.
pub async fn judge(
    position: &Position,
    played: Move,
    best: Move,
    fault: Fault,
    searches: &Searches,
) -> Box<dyn Judge> {
    let start = position.clone();
    let mate = match fault {
        Fault::MissedMate => ForcedMate::beginning(&start, best, searches).await,
        Fault::Blunder => None,
    };
    match mate {
        Some(known) => {
            Box::new(ForcedMate { played: Some(played), ..ForcedMate::new(start, known) })
        }
        None => Box::new(OneMove::new(start, vec![best], Aim::Better { played })),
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
