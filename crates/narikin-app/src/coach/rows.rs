//! Finished reviews in the database.

use narikin_core::Color;
use narikin_engine::Network;
use rusqlite::OptionalExtension;
use serde::Serialize;

use super::{Evidence, Label, Note, Review, Subject, Theme};
use crate::analysis::Effort;
use crate::people::Person;
use crate::puzzles::mistakes::{self, Fault};
use crate::store;

const STAMP: &str = " #";

/// What was reviewed, and by which engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// One of these two is set.
    pub game: Option<i64>,
    pub record: Option<i64>,
    /// Empty for our own.
    pub engine: String,
    /// A review made with more will do too.
    pub effort: Effort,
}

pub struct Stored {
    pub evidence: Vec<Evidence>,
    pub effort: Effort,
    /// Otherwise another network or less effort made it, and it serves only until it is made again.
    pub is_current: bool,
}

/// A move as it is stored. Only the evidence is read back: the judgement is there for queries that
/// count faults across games.
#[derive(Serialize)]
struct Judged<'a> {
    #[serde(flatten)]
    evidence: &'a Evidence,
    side: &'static str,
    label: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<&'static str>,
}

/// What a review's row holds as its `subject`. Our own engine's has its network's hash too, and
/// an unusual effort ends it.
fn stamped(key: &Key, subject: &Subject, effort: Effort) -> String {
    let stamp = key.engine.is_empty().then(|| format!("{STAMP}{:08x}", Network::EMBEDDED_HASH));
    let effort = (effort != Effort::Usual).then(|| format!("{STAMP}{}", effort.name()));
    subject.fingerprint() + &stamp.unwrap_or_default() + &effort.unwrap_or_default()
}

/// The stored review, if it is of these very moves. One that cannot be read is simply made again.
pub fn load(person: &Person, key: &Key, subject: &Subject) -> rusqlite::Result<Option<Stored>> {
    let query =
        "SELECT subject, evidence FROM reviews WHERE game IS ? AND record IS ? AND engine = ?";
    let values = (key.game, key.record, &key.engine);
    let row: Option<(String, String)> =
        person.read(|db| db.query_row(query, values, |row| row.try_into()).optional())?;
    Ok(row.and_then(|(of, json)| {
        let evidence: Vec<_> = serde_json::from_str(&json).ok()?;
        let fits = of.split(STAMP).next() == Some(&subject.fingerprint());
        let effort = Effort::ALL.into_iter().find(|it| of.ends_with(it.name())).unwrap_or_default();
        let is_current = effort >= key.effort && of == stamped(key, subject, effort);
        (fits && evidence.len() == subject.len()).then_some(Stored { evidence, effort, is_current })
    }))
}

/// Whatever network made it.
pub fn stored_evidence(
    person: &Person,
    key: &Key,
    subject: &Subject,
) -> rusqlite::Result<Option<Vec<Evidence>>> {
    Ok(load(person, key, subject)?.map(|stored| stored.evidence))
}

/// Everyone's keys that have a review, which may be of other moves. Our own engine's come last.
pub fn reviewed(person: &Person) -> rusqlite::Result<Vec<Key>> {
    let key = |row: &rusqlite::Row| {
        let (game, record, engine) = row.try_into()?;
        Ok(Key { game, record, engine, effort: Effort::Quick })
    };
    let query = "SELECT game, record, engine FROM reviews ORDER BY engine = ''";
    person.read(|db| db.prepare_cached(query)?.query_map([], key)?.collect())
}

/// Stores a review, and makes exercises of the missed mates and blunders of the sides in `own`.
pub fn save(
    person: &Person,
    key: &Key,
    subject: &Subject,
    evidence: &[Evidence],
    own: &[Color],
) -> anyhow::Result<()> {
    let notes = Review::new(subject, evidence).notes;
    for (note, position) in notes.iter().zip(&subject.positions) {
        let is_grave = |fault: &Fault| *fault == Fault::MissedMate || note.label == Label::Blunder;
        let Some(fault) = note.fault().filter(is_grave) else { continue };
        if let Some(&better) = note.better.first().filter(|_| own.contains(&note.side)) {
            mistakes::add(person, position, note.played, better, fault)?;
        }
    }
    // Last, so that a stored review never lacks its exercises.
    let judged = |(evidence, note): (_, &Note)| {
        let (side, label, theme) = (note.side.name(), note.label.name(), note.theme());
        Judged { evidence, side, label, theme: theme.map(Theme::name) }
    };
    let json = serde_json::to_string(&Vec::from_iter(evidence.iter().zip(&notes).map(judged)))?;
    let values =
        (key.game, key.record, &key.engine, stamped(key, subject, key.effort), json, store::now());
    person.write(|db| db.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?)", values))?;
    Ok(())
}

/// Deletes everyone's reviews by the engine of this name, which is to mean another program.
pub fn forget_engine(person: &Person, name: &str) -> rusqlite::Result<()> {
    let delete = "DELETE FROM reviews WHERE engine = ? COLLATE NOCASE";
    person.write(|db| db.execute(delete, [name])).map(drop)
}
