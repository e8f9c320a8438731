//! Club night: members on their phones, what the host sends them, their games, and a tournament.
//!
//! Whatever must outlast the program is in the database. Who is here, challenges and the
//! projector's board are only in memory, since the pages bring them back.

mod boards;
mod grade;
mod members;
mod news;
mod pairing;
mod poll;
mod room;
mod standings;
mod tasks;
#[cfg(test)]
mod tests;
mod tournament;

use std::sync::{Arc, Mutex, MutexGuard};

use rusqlite::{Connection, OptionalExtension};

pub use boards::{Board, Challenge};
pub use grade::Grade;
pub use members::{Claim, Member, Pass};
pub use news::News;
pub use pairing::{Pairing, Score, System};
pub use room::{Presence, Visit};
pub use standings::Standing;
pub use tasks::{Answer, Task, TaskId, Work};
pub use tournament::{Entrant, Terms, Tournament};

use crate::drills::HOUR;
use crate::host::Host;
use crate::library;
use crate::locale::Lang;
use crate::people::{NameError, People};
use crate::store::{self, Store, lock};
use crate::table::{Hall, OptionsError, TableError, secret};

/// A club that was left open for longer does not open again with the program.
const LONGEST_MEETING: i64 = 24 * HOUR;

#[derive(Debug, thiserror::Error)]
pub enum ClubError {
    /// With the key of the message that says why.
    #[error("refused: {0}")]
    Refused(&'static str),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("the terms of the games are not valid")]
    Terms(OptionsError),
    #[error(transparent)]
    Library(#[from] library::Error),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Store(#[from] store::Error),
}

impl ClubError {
    /// `None` for a fault of ours or of the machine.
    pub fn words(&self, lang: Lang) -> Option<String> {
        match self {
            ClubError::Refused(key) => Some(t!(lang, key)),
            ClubError::Name(NameError::Store(_)) => None,
            ClubError::Name(error) => Some(error.words(lang)),
            ClubError::Terms(error) => Some(error.words(lang)),
            _ => None,
        }
    }
}

/// What a request answered has changed since its page was drawn.
const STALE: ClubError = ClubError::Refused("club-stale");

/// Clones share everything. Every call may block on the database.
#[derive(Clone)]
pub struct Club(Arc<Shared>);

struct Shared {
    people: People,
    hall: Hall,
    host: Arc<dyn Host>,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    listeners: news::Listeners,
    room: room::Room,
    floor: boards::Floor,
}

/// The club while it is open.
pub struct Meeting {
    /// The secret of the QR code, which is new each time that the club opens.
    pub token: String,
    pub opened_at: i64,
    /// Whether the door is open to phones that are not yet known.
    pub admits: bool,
}

impl Club {
    pub(crate) fn new(people: People, hall: Hall, host: Arc<dyn Host>) -> Club {
        Club(Arc::new(Shared { people, hall, host, memory: Mutex::default() }))
    }

    pub fn meeting(&self) -> rusqlite::Result<Option<Meeting>> {
        self.store().read(meeting)
    }

    pub fn open(&self) -> Result<(), ClubError> {
        let insert = "INSERT INTO meeting SELECT ?, ?, 1 WHERE NOT EXISTS (SELECT * FROM meeting)";
        self.store().write(|db| db.execute(insert, (secret(), store::now())))?;
        self.settle()
    }

    /// Games and a tournament wait for the next meeting.
    pub fn close(&self) -> Result<(), ClubError> {
        self.change(|db| {
            members::drop_claims(db)?;
            Ok(db.execute("DELETE FROM meeting", []).map(drop)?)
        })
    }

    /// Goes on where the program stopped, and says whether the club is open.
    pub fn resume(&self) -> Result<bool, ClubError> {
        match self.meeting()? {
            Some(it) if store::now() - it.opened_at < LONGEST_MEETING => {
                self.settle().map(|()| true)
            }
            Some(_) => self.close().map(|()| false),
            None => Ok(false),
        }
    }

    pub fn set_door(&self, admits: bool) -> Result<(), ClubError> {
        self.change(|db| Ok(db.execute("UPDATE meeting SET admits = ?", [admits]).map(drop)?))
    }

    /// Makes a change that any page of the club may have to show.
    fn change<T>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T, ClubError>,
    ) -> Result<T, ClubError> {
        let result = self.store().write(|db| change(db))?;
        self.watch_boards()?;
        self.tell(News::Programme);
        Ok(result)
    }

    fn store(&self) -> &Store {
        self.0.people.store()
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        lock(&self.0.memory)
    }
}

fn meeting(db: &Connection) -> rusqlite::Result<Option<Meeting>> {
    let mut query = db.prepare_cached("SELECT token, opened_at, admits FROM meeting")?;
    let found = query.query_row([], |row| row.try_into()).optional()?;
    Ok(found.map(|(token, opened_at, admits)| Meeting { token, opened_at, admits }))
}

/// A column that holds JSON.
fn from_json<T: serde::de::DeserializeOwned>(text: String) -> rusqlite::Result<T> {
    let damaged = |error: serde_json::Error| {
        rusqlite::Error::FromSqlConversionFailure(0, rusqlite::types::Type::Text, error.into())
    };
    serde_json::from_str(&text).map_err(damaged)
}
