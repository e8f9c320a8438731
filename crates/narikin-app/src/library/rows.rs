//! A record as rows of `records` and `documents`.

use std::collections::HashMap;
use std::io::Read;

use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use narikin_core::Color;
use narikin_kifu::{Format, Limit, Problem, Record, WriteError};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, params};

use super::index::{Index, SHELF};
use super::revisions::{self, Direction};
use super::{Error, RecordId, Source, Stored, Summary, Verdict, duplicates, keys};
use crate::locale::folded;
use crate::openings::Style;
use crate::people::PersonId;
use crate::store;
use crate::table::GameId;

/// Characters of a name or an event that lists show and searches see.
pub const NAME_LENGTH: usize = 100;
/// The headers that can name a record, the best first.
const TITLES: [&str; 3] = [Record::EVENT, "表題", "作品名"];

/// All that is stored of a record, worked out beforehand so that its transaction is short.
pub struct Entry {
    jkf: Vec<u8>,
    pub print: i64,
    minute: Option<u32>,
    /// Black, White and the event.
    names: [String; 3],
    file: String,
    day: Option<u32>,
    result: Verdict,
    index: Index,
}

impl Entry {
    pub fn of(record: &Record) -> Result<Entry, Error> {
        let text = Format::Jkf.write([record])?.bytes;
        if text.len() > Limit::Bytes.max() {
            return Err(WriteError::Limit(Limit::Bytes).into());
        }
        let mut jkf = Vec::new();
        ZlibEncoder::new(&text[..], Compression::new(2)).read_to_end(&mut jkf)?;
        let [black, white] = Color::ALL.map(|color| record.player(color));
        let event = TITLES.iter().filter_map(|key| record.header(key)).find(|it| !it.is_empty());
        let names = [black, white, event].map(|name| shortened(name.unwrap_or("")));
        let result = Verdict::of(record);
        Ok(Entry {
            jkf,
            print: keys::fingerprint(record, result),
            minute: duplicates::start_time(record)[0],
            names,
            file: String::new(),
            day: keys::day(record),
            result,
            index: Index::of(record),
        })
    }

    /// For a record that no reader has seen, and that may have outgrown what one accepts.
    pub fn checked(record: &Record) -> Result<Entry, Error> {
        let entry = Entry::of(record)?;
        match narikin_kifu::read(&unpack(&entry.jkf)?) {
            Ok(_) => Ok(entry),
            Err(error) => Err(match *error.problem() {
                Problem::Limit(limit) => WriteError::Limit(limit).into(),
                _ => std::io::Error::other(error).into(),
            }),
        }
    }

    pub fn in_file(self, name: &str) -> Entry {
        Entry { file: shortened(name), ..self }
    }

    /// What a search sees: the names and the event or, with none, the file that stands in for them.
    fn words(&self) -> String {
        if self.names.iter().all(String::is_empty) {
            return folded(&self.file);
        }
        self.names.each_ref().map(|name| folded(name)).join(" ")
    }

    /// Roughly how many rows it writes.
    pub fn weight(&self) -> usize {
        self.index.rows() + self.jkf.len() / 100
    }

    /// The records that this one may repeat, those in the bin last.
    pub fn candidates(&self, db: &Connection, person: PersonId) -> rusqlite::Result<Vec<RecordId>> {
        let query = "SELECT id FROM records
                     WHERE (first_print = ?1 OR later_print = ?1) AND person = ?2
                       AND coalesce(minute = ?3, true)
                     ORDER BY deleted_at IS NOT NULL";
        let mut query = db.prepare_cached(query)?;
        query.query_map((self.print, person, self.minute), |row| row.get(0))?.collect()
    }

    pub fn insert(
        &self,
        db: &Connection,
        person: PersonId,
        source: Source,
        now: i64,
    ) -> Result<RecordId, Error> {
        let insert = "INSERT INTO records (source, added_at, first_print, result, day, words,
                                           black, white, event, file, length, person, minute,
                                           openings, castles, line_print)
                      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let (openings, castles, line_print) = self.index.columns();
        let Entry { print, result, day, minute, names: [black, white, event], .. } = self;
        let (source, result, length) = (source.name(), result.name(), self.index.length());
        let values = (
            source,
            now,
            print,
            result,
            day,
            self.words(),
            black,
            white,
            event,
            &self.file,
            length,
            person,
            minute,
            openings,
            castles,
            line_print,
        );
        let id = db.prepare_cached(insert)?.insert(values)?;
        db.prepare_cached("INSERT INTO documents VALUES (?, ?)")?.execute((id, &self.jkf))?;
        self.index.insert(db, id)?;
        Ok(id)
    }

    /// Replaces `old`, and takes it out of the bin. `false` if it has changed since it was loaded.
    pub fn update(
        &self,
        db: &Connection,
        old: &Stored,
        by_user: bool,
        step: Option<Direction>,
    ) -> Result<bool, Error> {
        let update = "UPDATE records SET version = version + 1, deleted_at = NULL,
                          first_print = iif(?1, first_print, ?2),
                          later_print = iif(?1, ?2, later_print),
                          result = ?3, day = ?4, words = ?5, black = ?6, white = ?7, event = ?8,
                          length = ?9, minute = ?12
                      WHERE id = ?10 AND version = ?11";
        let Entry { print, result, day, minute, names: [black, white, event], .. } = self;
        let (result, length) = (result.name(), self.index.length());
        let (id, version) = (old.summary.id, old.version);
        let values = params![
            by_user,
            print,
            result,
            day,
            self.words(),
            black,
            white,
            event,
            length,
            id,
            version,
            minute
        ];
        if db.execute(update, values)? == 0 {
            return Ok(false);
        }
        if by_user {
            revisions::keep(db, id, step)?;
        }
        db.execute("UPDATE documents SET jkf = ? WHERE record = ?", (&self.jkf, id))?;
        if old.summary.line_print.is_none() || self.index != Index::of(&old.record) {
            self.index.replace(db, id)?;
        }
        Ok(true)
    }
}

fn shortened(name: &str) -> String {
    name.lines().next().unwrap_or("").chars().take(NAME_LENGTH).collect()
}

pub fn summary(db: &Connection, person: PersonId, id: RecordId) -> Result<Summary, Error> {
    let query = "SELECT source, black, white, event, day, result, length, game,
                        deleted_at IS NOT NULL, file, openings, castles, line_print FROM records
                 WHERE id = ? AND person = ?";
    let summary = db.prepare_cached(query)?.query_row([id, person], |row| {
        let text = |column| row.get_ref(column).map(|it| it.as_str().unwrap_or(""));
        Ok(Summary {
            id,
            source: row.get(0)?,
            names: [row.get(1)?, row.get(2)?],
            event: row.get(3)?,
            day: row.get(4)?,
            result: row.get(5)?,
            length: row.get(6)?,
            game: row.get(7)?,
            deleted: row.get(8)?,
            file: row.get(9)?,
            style: Style::from_stored(text(10)?, text(11)?),
            line_print: row.get(12)?,
        })
    });
    summary.optional()?.ok_or(Error::NotFound)
}

pub fn load(db: &Connection, person: PersonId, id: RecordId) -> Result<Stored, Error> {
    let summary = summary(db, person, id)?;
    let query = "SELECT version, jkf FROM records JOIN documents ON record = id WHERE id = ?";
    let (version, jkf): (_, Vec<u8>) =
        db.prepare_cached(query)?.query_row([id], |row| row.try_into())?;
    Ok(Stored { summary, version, record: parse(id, &jkf)?, steps: steps(db, id)? })
}

pub fn live_version(db: &Connection, id: RecordId) -> rusqlite::Result<Option<i64>> {
    let query = "SELECT version FROM records WHERE id = ? AND deleted_at IS NULL";
    db.prepare_cached(query)?.query_row([id], |row| row.get(0)).optional()
}

pub fn steps(db: &Connection, id: RecordId) -> rusqlite::Result<[bool; 2]> {
    Ok([revisions::exists(db, id, Direction::Undo)?, revisions::exists(db, id, Direction::Redo)?])
}

fn unpack(jkf: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut text = Vec::new();
    ZlibDecoder::new(jkf).read_to_end(&mut text)?;
    Ok(text)
}

/// Every move is checked again, so that nothing stored is taken on trust.
pub fn parse(id: RecordId, jkf: &[u8]) -> Result<Record, Error> {
    let read = || anyhow::Ok(narikin_kifu::read(&unpack(jkf)?)?.swap_remove(0));
    read().map_err(|error| Error::Damaged(id, error.to_string()))
}

pub fn set_deleted(
    db: &Connection,
    person: PersonId,
    id: RecordId,
    deleted: bool,
) -> Result<(), Error> {
    let update = "UPDATE records SET deleted_at = ? WHERE id = ? AND person = ?";
    let changed = db.execute(update, (deleted.then(store::now), id, person))?;
    (changed > 0).then_some(()).ok_or(Error::NotFound)
}

/// If the record was put in the bin by this instant, the played game that it follows, if any.
pub fn binned_by(
    db: &Connection,
    id: RecordId,
    by: i64,
) -> rusqlite::Result<Option<Option<GameId>>> {
    let query = "SELECT game FROM records WHERE id = ? AND deleted_at <= ?";
    db.prepare_cached(query)?.query_row([id, by], |row| row.get(0)).optional()
}

pub fn ids(db: &Connection, person: PersonId) -> rusqlite::Result<Vec<RecordId>> {
    let mut query = db.prepare("SELECT id FROM records WHERE person = ? ORDER BY id")?;
    query.query_map([person], |row| row.get(0))?.collect()
}

/// The records that were stored before they had names, the last added first.
pub fn unnamed(
    db: &Connection,
    person: PersonId,
    studies: bool,
) -> rusqlite::Result<Vec<RecordId>> {
    let query = "SELECT id FROM records INDEXED BY unnamed_records
                 WHERE person = ? AND openings IS NULL AND (NOT ? OR source = 'study')
                 ORDER BY id DESC";
    db.prepare_cached(query)?.query_map((person, studies), |row| row.get(0))?.collect()
}

/// Removes these records, which are of one shelf, for good.
pub fn remove(db: &Connection, ids: &[RecordId]) -> rusqlite::Result<()> {
    let Some(first) = ids.first() else { return Ok(()) };
    let ids = Vec::from_iter(ids.iter().map(i64::to_string)).join(",");
    let delete = format!("DELETE FROM positions WHERE shelf = ? AND record IN ({ids})");
    db.execute(&delete, [first / SHELF])?;
    db.execute(&format!("DELETE FROM records WHERE id IN ({ids})"), []).map(drop)
}

/// For each played game that has a record: the version followed, and whether that is in the bin.
pub fn followed(
    db: &Connection,
    person: PersonId,
) -> rusqlite::Result<HashMap<GameId, (i64, bool)>> {
    let query = "SELECT game, game_version, deleted_at IS NOT NULL
                 FROM records INDEXED BY followed_games WHERE game IS NOT NULL AND person = ?";
    let read = |row: &rusqlite::Row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?)));
    db.prepare_cached(query)?.query_map([person], read)?.collect()
}

/// The record of a played game, the version that it has followed, and whether it was ever edited.
pub fn follower(db: &Connection, game: GameId) -> rusqlite::Result<Option<(RecordId, i64, bool)>> {
    let query = "SELECT id, game_version, later_print IS NOT NULL FROM records WHERE game = ?";
    db.query_row(query, [game], |row| row.try_into()).optional()
}

pub fn set_followed(
    db: &Connection,
    id: RecordId,
    game: GameId,
    version: i64,
) -> rusqlite::Result<()> {
    let update = "UPDATE records SET game = ?, game_version = ? WHERE id = ?";
    db.execute(update, [game, version, id]).map(drop)
}

impl FromSql for Source {
    fn column_result(value: ValueRef) -> FromSqlResult<Source> {
        named(value, Source::ALL, Source::name)
    }
}

impl FromSql for Verdict {
    fn column_result(value: ValueRef) -> FromSqlResult<Verdict> {
        named(value, Verdict::ALL, Verdict::name)
    }
}

fn named<T: Copy, const N: usize>(
    value: ValueRef,
    all: [T; N],
    name: impl Fn(T) -> &'static str,
) -> FromSqlResult<T> {
    let text = value.as_bytes()?;
    all.into_iter().find(|&each| name(each).as_bytes() == text).ok_or(FromSqlError::InvalidType)
}
