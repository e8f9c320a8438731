//! Which records are problems, and the folders that they were imported from.

use std::path::Path;

use narikin_core::{Color, Handicap};
use narikin_kifu::Record;
use rusqlite::{Connection, OptionalExtension};

use super::RecordId;
use crate::people::Person;

/// With both kings and more moves than this, a record is a game unless every move checks.
const LONGEST_ANSWER: usize = 31;
const NAME_LENGTH: usize = 100;

pub struct Folder {
    /// Empty for the problems that came one by one.
    pub name: String,
    /// In the order of their files' names, with `2` before `10`.
    pub records: Vec<RecordId>,
}

pub(super) fn is_problem(record: &Record) -> bool {
    let start = record.start();
    let checks_throughout = || {
        let mut position = start.clone();
        record.moves().all(|mv| {
            position.play(mv).is_ok() && (position.turn() == start.turn() || position.in_check())
        })
    };
    let lacks_a_king = Color::ALL.iter().any(|&color| start.king(color).is_none());
    Handicap::of(start).is_none()
        && start.king(!start.turn()).is_some()
        && (lacks_a_king || record.moves().count() <= LONGEST_ANSWER || checks_throughout())
}

/// A file of several problems is a folder by itself.
pub(super) fn name(file: &Path, has_several: bool) -> String {
    let folder = if has_several { Some(file) } else { file.parent() };
    let name = folder.and_then(Path::file_name).unwrap_or_default();
    let name = narikin_kifu::decode(name.as_encoded_bytes());
    name.trim().chars().filter(|it| !it.is_control()).take(NAME_LENGTH).collect()
}

/// A problem that is imported again moves to its new folder, if it has one.
pub(super) fn put(db: &Connection, id: RecordId, folder: &str) -> rusqlite::Result<()> {
    let update = "UPDATE records SET folder = ?1 WHERE id = ?2 AND (?1 != '' OR folder IS NULL)";
    db.prepare_cached(update)?.execute((folder, id)).map(drop)
}

/// `None` unless the record is a problem of this person's, and out of the bin.
pub fn folder_of(person: &Person, id: RecordId) -> rusqlite::Result<Option<String>> {
    let query = "SELECT folder FROM records
                 WHERE id = ? AND person = ? AND folder IS NOT NULL AND deleted_at IS NULL";
    person.read(|db| db.query_row(query, [id, person.id], |row| row.get(0)).optional())
}

/// By name.
pub fn folders(person: &Person) -> rusqlite::Result<Vec<Folder>> {
    let query = "SELECT folder, file, id FROM records
                 WHERE person = ? AND folder IS NOT NULL AND deleted_at IS NULL";
    let mut rows: Vec<(String, String, RecordId)> = person.read(|db| {
        db.prepare_cached(query)?.query_map([person.id], |row| row.try_into())?.collect()
    })?;
    rows.sort_by_cached_key(|(folder, file, id)| {
        (natural(folder), folder.clone(), natural(file), *id)
    });
    let folders = rows.chunk_by(|one, other| one.0 == other.0).map(|rows| Folder {
        name: rows[0].0.clone(),
        records: rows.iter().map(|row| row.2).collect(),
    });
    Ok(folders.collect())
}

/// A key under which numbers in names sort by their value.
fn natural(name: &str) -> Vec<(usize, String)> {
    let letters = Vec::from_iter(crate::locale::folded(name).chars());
    let parts = letters.chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
    let key = |part: &[char]| match String::from_iter(part) {
        digits if part[0].is_ascii_digit() => {
            let digits = digits.trim_start_matches('0');
            (digits.len(), digits.to_owned())
        }
        text => (usize::MAX, text),
    };
    parts.map(key).collect()
}
