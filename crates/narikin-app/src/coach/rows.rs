//! Finished reviews in the database.

use narikin_core::Color;
use rusqlite::OptionalExtension;

use super::{Cause, Evidence, Label, Review, Subject};
use crate::people::Person;
use crate::puzzles::exercises::{self, Fault};
use crate::store;

/// A longer mate is no fair exercise for the player who missed it.
const LONGEST_EXERCISE: usize = 11;

/// What was reviewed, and by which engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// One of these two is set.
    pub game: Option<i64>,
    pub record: Option<i64>,
    /// Empty for our own.
    pub engine: String,
}

/// The stored review, if it is of these very moves. One that cannot be read is simply made again.
pub fn load(
    person: &Person,
    key: &Key,
    subject: &Subject,
) -> rusqlite::Result<Option<Vec<Evidence>>> {
    let query = "SELECT evidence FROM reviews
        WHERE game IS ? AND record IS ? AND engine = ? AND subject = ?";
    let values = (key.game, key.record, &key.engine, subject.fingerprint());
    let json: Option<String> =
        person.read(|db| db.query_row(query, values, |row| row.get(0)).optional())?;
    let evidence = json.and_then(|json| serde_json::from_str::<Vec<_>>(&json).ok());
    Ok(evidence.filter(|evidence| evidence.len() == subject.len()))
}

/// Stores a review, and makes exercises of the missed mates and blunders of the sides in `own`.
pub fn save(
    person: &Person,
    key: &Key,
    subject: &Subject,
    evidence: &[Evidence],
    own: &[Color],
) -> anyhow::Result<()> {
    for (note, position) in Review::new(subject, evidence).notes.iter().zip(&subject.positions) {
        let fault = match note.causes.first() {
            Some(Cause::MissedMate(Some(..=LONGEST_EXERCISE))) => Fault::MissedMate,
            Some(Cause::MissedMate(_)) => continue,
            _ if note.label == Label::Blunder => Fault::Blunder,
            _ => continue,
        };
        if let Some(&better) = note.better.first().filter(|_| own.contains(&note.side)) {
            exercises::add(person, position, note.played, better, fault)?;
        }
    }
    // Last, so that a stored review never lacks its exercises.
    let json = serde_json::to_string(evidence)?;
    let values = (key.game, key.record, &key.engine, subject.fingerprint(), json, store::now());
    person.write(|db| db.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?)", values))?;
    Ok(())
}
