//! Backups: the whole database in one file.
//!
//! A backup is a ZIP archive that holds the SQLite file. That is a third of the size, and its
//! checksum catches damage within a record, which SQLite's own check cannot see.

use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, MAIN_DB, ffi};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{FILE_NAME, SCHEMA, Store, lock, migrate, now};
use crate::locale::Lang;

/// The most that SQLite holds in one piece of memory: some 250,000 games.
const LARGEST: u64 = 2000 << 20;
const SQLITE_MAGIC: &[u8; 16] = b"SQLite format 3\0";

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("not a sound backup: {0}")]
    Damaged(String),
    #[error("made by a newer release")]
    Newer,
    #[error("larger than {0} MiB")]
    Large(u64),
    /// The backup is sound, and the present data could not be copied or replaced.
    #[error(transparent)]
    Store(#[from] rusqlite::Error),
}

impl RestoreError {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            RestoreError::Damaged(cause) => t!(lang, "backup-damaged", cause = cause),
            RestoreError::Newer => t!(lang, "backup-newer"),
            RestoreError::Large(limit) => t!(lang, "backup-large", limit = limit.to_string()),
            RestoreError::Store(cause) => {
                t!(lang, "backup-not-restored", cause = cause.to_string())
            }
        }
    }
}

impl Store {
    /// Writes everything as it stands at one moment. Others may go on reading and writing.
    pub fn back_up(&self, out: impl Write) -> io::Result<()> {
        let mut archive = ZipWriter::new_stream(out);
        self.with_reader(|db| {
            let options = SimpleFileOptions::default().compression_level(Some(1));
            archive.start_file(FILE_NAME, options)?;
            anyhow::Ok(archive.write_all(&db.serialize(MAIN_DB)?)?)
        })
        .map_err(|error| error.downcast().unwrap_or_else(io::Error::other))?;
        archive.finish()?;
        Ok(())
    }

    /// Replaces everything by a backup, or by a plain copy of the database. `keep` first carries
    /// over whatever must not come from the backup.
    ///
    /// What was there is first copied to the file whose path is returned. A store that has no
    /// folder makes no copy, so its user must be given a backup beforehand.
    pub(crate) fn restore(
        &self,
        file: impl Read + Seek,
        keep: impl FnOnce(&Connection, &Connection) -> rusqlite::Result<()>,
    ) -> Result<Option<PathBuf>, RestoreError> {
        let query =
            "SELECT max_page_count * page_size FROM pragma_max_page_count, pragma_page_size";
        let room: i64 = lock(&self.0.writer).query_row(query, [], |row| row.get(0))?;
        let incoming = checked(file, LARGEST.min(room as u64)).map_err(|error| {
            error.downcast().unwrap_or_else(|other| RestoreError::Damaged(other.to_string()))
        })?;
        self.ensure_writable()?;
        let mut writer = lock(&self.0.writer);
        keep(&writer, &incoming)?;
        let kept = self.folder().map(|dir| dir.join(format!("before-restore-{}.sqlite", now())));
        if let Some(path) = &kept {
            copy(&writer, &mut Connection::open(path)?)?;
        }
        copy(&incoming, &mut writer)?;
        Ok(kept)
    }
}

/// Replaces all of one database by another, in one transaction.
pub(super) fn copy(from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None)),
    }
}

/// The backup's database, sound and upgraded, in a temporary file.
fn checked(file: impl Read + Seek, room: u64) -> anyhow::Result<Connection> {
    let found = unpacked(file, room)?;
    let version: u32 = found.pragma_query_value(None, "user_version", |row| row.get(0))?;
    anyhow::ensure!(version as usize <= SCHEMA.len(), RestoreError::Newer);
    // A trigger or a computed column of a stranger's could write to any table later on.
    let mut pristine = Connection::open_in_memory()?;
    migrate(&mut pristine, version.max(1) as usize)?;
    anyhow::ensure!(shape(&found)? == shape(&pristine)?, "the tables are not Narikin's");
    let verdict: String = found.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    anyhow::ensure!(verdict == "ok", verdict);

    let mut scratch = Connection::open("")?;
    copy(&found, &mut scratch)?;
    drop(found);
    migrate(&mut scratch, SCHEMA.len())?;
    let is_torn = scratch.prepare("PRAGMA foreign_key_check")?.exists([])?;
    anyhow::ensure!(!is_torn, "a row refers to one that is missing");
    Ok(scratch)
}

fn unpacked(mut file: impl Read + Seek, room: u64) -> anyhow::Result<Connection> {
    let mut magic = [0; SQLITE_MAGIC.len()];
    file.read_exact(&mut magic)?;
    let size = file.seek(io::SeekFrom::End(0))?;
    file.rewind()?;
    if magic == *SQLITE_MAGIC {
        return in_memory(file, size, room);
    }
    let mut archive = ZipArchive::new(file)?;
    let member = archive.by_name(FILE_NAME)?;
    let size = member.size();
    in_memory(member, size, room)
}

fn in_memory(mut file: impl Read, size: u64, room: u64) -> anyhow::Result<Connection> {
    anyhow::ensure!(size <= room, RestoreError::Large(room >> 20));
    // These two bytes say that the file has a write-ahead log, which memory cannot have.
    let mut header = [0; 20];
    file.read_exact(&mut header)?;
    header[18..].fill(1);
    let mut db = Connection::open_in_memory()?;
    db.deserialize_read_exact(MAIN_DB, header.chain(&mut file), size as usize, true)?;
    // An archive compares its checksum once it is read to the end.
    anyhow::ensure!(file.read(&mut [0])? == 0, "longer than it says");
    Ok(db)
}

/// Every table, index, view and trigger, with its columns.
fn shape(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let query =
        "SELECT concat_ws(' ', it.type, it.name, field.name, field.hidden, field.dflt_value)
                 FROM sqlite_schema AS it LEFT JOIN pragma_table_xinfo(it.name) AS field
                 WHERE it.name NOT LIKE 'sqlite_stat%' OR it.type != 'table' ORDER BY 1";
    db.prepare(query)?.query_map([], |row| row.get(0))?.collect()
}
