//! The one SQLite file that keeps everything. Several processes may use it at once.
//!
//! This module opens it and lends transactions. Queries live with the feature that owns the tables.

mod backup;
mod snapshot;

use std::cell::Cell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use backup::RestoreError;
pub use rusqlite::Error;
use rusqlite::config::DbConfig;
use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use web_time::SystemTime;

use crate::locale::{Lang, folded};

/// The schema version is how many of these have run. Add a file; never change a released one.
const SCHEMA: &[M] = &[
    M::up(include_str!("01-games.sql")),
    M::up(include_str!("02-library.sql")),
    M::up(include_str!("03-lessons.sql")),
    M::up(include_str!("04-puzzles.sql")),
    M::up(include_str!("05-reviews.sql")),
    M::up(include_str!("06-seats.sql")),
    M::up(include_str!("07-people.sql")),
    M::up(include_str!("08-undo.sql")),
    M::up(include_str!("09-drills.sql")),
    M::up(include_str!("10-club.sql")),
    M::up(include_str!("11-puzzle-sets.sql")),
    M::up(include_str!("12-openings.sql")),
    M::up(include_str!("13-my-games.sql")),
    M::up(include_str!("14-repertoires.sql")),
];

const FILE_NAME: &str = "narikin.sqlite";

/// How long to wait for another process that is writing.
const PATIENCE: Duration = Duration::from_secs(10);
const IDLE_READERS: usize = 4;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the schema has version {found}, and this release knows {known}")]
    Newer { found: u32, known: u32 },
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] rusqlite_migration::Error),
}

impl OpenError {
    pub fn words(&self, lang: Lang, dir: &Path) -> String {
        let path = dir.join(FILE_NAME).display().to_string();
        match self {
            OpenError::Newer { .. } => t!(lang, "store-newer", path = path),
            cause => t!(lang, "store-unusable", path = path, cause = cause.to_string()),
        }
    }
}

/// The open database. Clones share its connections; every call may block.
#[derive(Clone)]
pub struct Store(Arc<Connections>);

struct Connections {
    /// With none, as in a browser, the writer also reads.
    path: Option<PathBuf>,
    /// Why nothing can be saved, if this is a snapshot.
    refusal: Option<String>,
    /// One writer, so that our own threads queue on a mutex and not in SQLite's sleeping retries.
    writer: Mutex<Connection>,
    readers: Mutex<Vec<Connection>>,
}

impl Store {
    /// Opens the database in `dir`, creating or upgrading it. If it is there and cannot be written,
    /// the store is a snapshot of it, and gives a [`refusal`](Self::refusal).
    pub fn open(dir: &Path) -> Result<Store, OpenError> {
        Store::open_to_write(dir).or_else(|cause| match cause {
            OpenError::Newer { .. } => Err(cause),
            _ => Store::snapshot(&dir.join(FILE_NAME), &cause).map_err(|_| cause),
        })
    }

    fn open_to_write(dir: &Path) -> Result<Store, OpenError> {
        fs::create_dir_all(dir)?;
        // Two programs that start together must not both upgrade the schema.
        let opening = File::create(dir.join("narikin.lock"))?;
        opening.lock()?;

        let path = dir.join(FILE_NAME);
        let writer = connect(&path)?;
        if writer.is_readonly(rusqlite::MAIN_DB)? {
            return Err(std::io::Error::from(std::io::ErrorKind::PermissionDenied).into());
        }
        Store::upgrade(writer, Some(path), None)
    }

    /// Creates or upgrades a database to which there can be only this one connection.
    pub fn over(connection: Connection) -> Result<Store, OpenError> {
        Store::upgrade(connection, None, None)
    }

    fn upgrade(
        mut writer: Connection,
        path: Option<PathBuf>,
        refusal: Option<String>,
    ) -> Result<Store, OpenError> {
        let found = writer.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let known = SCHEMA.len() as u32;
        if found > known {
            writer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            return Err(OpenError::Newer { found, known });
        }
        if path.is_some() {
            // A commit then survives the death of the process without waiting for the disk. A power
            // cut can lose the last commits, but leaves the file sound.
            writer.pragma_update(None, "journal_mode", "WAL")?;
            writer.pragma_update(None, "synchronous", "NORMAL")?;
        }
        migrate(&mut writer, SCHEMA.len())?;
        let (writer, readers) = (Mutex::new(writer), Mutex::default());
        Ok(Store(Arc::new(Connections { path, refusal, writer, readers })))
    }

    /// Runs queries on one consistent view. Readers wait neither for each other nor for a writer.
    pub(crate) fn read<T, E: From<rusqlite::Error>>(
        &self,
        queries: impl FnOnce(&Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        self.with_reader(|reader| queries(&*reader.transaction()?))
    }

    fn with_reader<T, E: From<rusqlite::Error>>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        let _alone = Alone::enter();
        let Some(path) = &self.0.path else { return job(&mut lock(&self.0.writer)) };
        let idle = lock(&self.0.readers).pop();
        let mut reader = idle.map_or_else(|| connect(path), Ok)?;
        let result = job(&mut reader);
        let mut readers = lock(&self.0.readers);
        if readers.len() < IDLE_READERS {
            readers.push(reader);
        }
        result
    }

    /// Makes all of a change or, on an error, none of it. Moves wait meanwhile: keep it short.
    pub(crate) fn write<T, E: From<rusqlite::Error>>(
        &self,
        change: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        self.ensure_writable()?;
        self.derive(change)
    }

    /// The same for a change that can be worked out again, which a snapshot therefore allows.
    pub(crate) fn derive<T, E: From<rusqlite::Error>>(
        &self,
        change: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let _alone = Alone::enter();
        let mut writer = lock(&self.0.writer);
        let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let result = change(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }

    /// Where the database's file lies, if it is one among others.
    pub fn folder(&self) -> Option<&Path> {
        self.0.path.as_ref()?.parent()
    }

    /// Moves recent changes from the log into the file, so that a copy of it alone is complete.
    pub fn settle(&self) -> rusqlite::Result<()> {
        lock(&self.0.writer).pragma_update(None, "wal_checkpoint", "TRUNCATE")
    }

    /// A number that changes whenever another program commits a change.
    pub fn changes_elsewhere(&self) -> rusqlite::Result<i64> {
        lock(&self.0.writer).pragma_query_value(None, "data_version", |row| row.get(0))
    }
}

/// Makes every test fail at a read or a change within another, which the static site's one
/// connection cannot serve.
struct Alone;

thread_local!(static IS_WITHIN: Cell<bool> = const { Cell::new(false) });

impl Alone {
    fn enter() -> Alone {
        debug_assert!(!IS_WITHIN.replace(true), "pass on the connection that is already lent");
        Alone
    }
}

impl Drop for Alone {
    fn drop(&mut self) {
        IS_WITHIN.set(false);
    }
}

/// Whether this is the file or the log of any folder's database, by whatever link it is named.
pub fn is_part_of_a_database(path: &Path) -> bool {
    let name =
        fs::canonicalize(path).ok().and_then(|it| Some(it.file_name()?.to_str()?.to_owned()));
    name.is_some_and(|name| matches!(name.strip_prefix(FILE_NAME), Some("" | "-wal" | "-shm")))
}

/// Brings a database up to this version of the schema.
fn migrate(db: &mut Connection, version: usize) -> Result<(), OpenError> {
    // SQLite adds no column that refers to another table while it checks such references.
    db.pragma_update(None, "foreign_keys", false)?;
    db.create_scalar_function("folded", 1, FunctionFlags::SQLITE_DIRECTONLY, |call| {
        Ok(folded(&call.get::<String>(0)?))
    })?;
    Migrations::from_slice(SCHEMA).to_version(db, version)?;
    Ok(db.pragma_update(None, "foreign_keys", true)?)
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

/// Locks even after a panic, which rolls its transaction back and so leaves nothing half done.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The present, as the database counts it: milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(store: &Store, name: &str) -> rusqlite::Result<usize> {
        store.write(|db| db.execute("INSERT INTO people (name) VALUES (?)", [name]))
    }

    fn people(store: &Store) -> u32 {
        store.read(|db| db.query_row("SELECT count(*) FROM people", [], |row| row.get(0))).unwrap()
    }

    #[test]
    fn programs_that_start_together_share_one_new_database() {
        let dir = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for name in ["a", "b", "c", "d"] {
                let dir = dir.path();
                scope.spawn(move || add(&Store::open(dir).unwrap(), name).unwrap());
            }
        });
        assert_eq!(people(&Store::open(dir.path()).unwrap()), 5);
    }

    #[test]
    fn a_failed_change_leaves_nothing() {
        let dir = tempfile::tempdir().unwrap();
        let store = Store::open(dir.path()).unwrap();
        let twice = "INSERT INTO people VALUES (2, 'a', 0); INSERT INTO people VALUES (2, 'b', 0)";
        assert!(store.write(|db| db.execute_batch(twice)).is_err());
        assert_eq!(people(&store), 1);
    }

    #[test]
    fn only_another_programs_changes_count_as_made_elsewhere() {
        let dir = tempfile::tempdir().unwrap();
        let [ours, theirs] = [(); 2].map(|()| Store::open(dir.path()).unwrap());
        let before = ours.changes_elsewhere().unwrap();
        add(&ours, "a").unwrap();
        assert_eq!(ours.changes_elsewhere().unwrap(), before);
        add(&theirs, "b").unwrap();
        assert_ne!(ours.changes_elsewhere().unwrap(), before);
    }
}
