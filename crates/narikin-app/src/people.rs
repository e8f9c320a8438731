//! Those who share this computer, and the handle through which each one's own things are reached.

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, Transaction};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::host::Host;
use crate::locale::{Lang, folded};
use crate::searches::{Queue, Searches};
use crate::store::{self, Store};

pub type PersonId = i64;

/// The person whom a new database starts with, and who owns what was stored before there were people.
pub const FIRST: PersonId = 1;
/// In characters.
pub const LONGEST_NAME: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum NameError {
    #[error("not a name")]
    Unfit,
    #[error("the name {0} is taken")]
    Taken(String),
    #[error(transparent)]
    Store(#[from] store::Error),
}

impl NameError {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            NameError::Unfit => t!(lang, "people-unfit-name", limit = LONGEST_NAME),
            NameError::Taken(name) => t!(lang, "people-name-taken", name = name),
            NameError::Store(cause) => t!(lang, "error-failed", cause = cause.to_string()),
        }
    }
}

/// Everyone. Only those who sit at this computer are given it.
#[derive(Clone)]
pub struct People {
    store: Store,
    host: Arc<dyn Host>,
    queue: Arc<Queue>,
    /// Whom the program serves when no one else is chosen, if that is not the first.
    pub preferred: Option<PersonId>,
}

/// One person. Whatever takes this reads and changes only what is theirs.
#[derive(Clone)]
pub struct Person {
    pub id: PersonId,
    /// Empty for someone who has always been alone.
    pub name: String,
    /// Whether they come to the club over the network, and do not share this computer.
    pub is_member: bool,
    pub searches: Searches,
    pub(crate) store: Store,
    pub(crate) host: Arc<dyn Host>,
}

impl People {
    pub(crate) fn new(store: Store, host: Arc<dyn Host>, queue: Arc<Queue>) -> People {
        People { store, host, queue, preferred: None }
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    /// In the order that they came.
    pub fn all(&self) -> Result<Vec<Person>, store::Error> {
        let rows = self.store.read(rows)?;
        Ok(rows.into_iter().map(|row| self.person(row)).collect())
    }

    /// Those who share this computer, without the club's members. There is always one.
    pub fn household(&self) -> Result<Vec<Person>, store::Error> {
        Ok(self.all()?.into_iter().filter(|person| !person.is_member).collect())
    }

    pub(crate) fn first(&self) -> Result<Person, store::Error> {
        self.household()?.into_iter().next().ok_or(store::Error::QueryReturnedNoRows)
    }

    pub fn find(&self, id: PersonId) -> Result<Option<Person>, store::Error> {
        Ok(self.all()?.into_iter().find(|person| person.id == id))
    }

    /// Whatever its case, width, accents and spaces.
    pub fn named(&self, name: &str) -> Result<Option<Person>, store::Error> {
        Ok(self.all()?.into_iter().find(|person| folded(&person.name) == folded(name)))
    }

    /// Whom the program serves when no one has been chosen.
    pub fn usual(&self) -> Result<Person, store::Error> {
        self.preferred.map_or(Ok(None), |id| self.find(id))?.map_or_else(|| self.first(), Ok)
    }

    pub fn add(&self, name: &str) -> Result<Person, NameError> {
        let id = self.store.write(|db| insert(db, name, false))?;
        Ok(self.find(id)?.ok_or(store::Error::QueryReturnedNoRows)?)
    }

    pub fn rename(&self, id: PersonId, name: &str) -> Result<(), NameError> {
        self.store.write(|db| {
            let name = free_name(db, name, Some(id))?;
            db.execute("UPDATE people SET name = ? WHERE id = ?", (name, id))?;
            Ok(())
        })
    }

    /// Removes someone for good, with all that is theirs. Their library must have been cleared.
    pub fn remove(&self, id: PersonId) -> Result<(), store::Error> {
        self.store.write(|db| {
            db.execute("DELETE FROM people WHERE id = ?", [id])?;
            ensure_someone(db)
        })
    }

    fn person(&self, (id, name, is_member): PersonRow) -> Person {
        let (store, host) = (self.store.clone(), self.host.clone());
        Person { id, name, is_member, searches: self.queue.for_person(id), store, host }
    }
}

/// The program always serves someone.
pub(crate) fn ensure_someone(db: &Connection) -> rusqlite::Result<()> {
    let insert = "INSERT INTO people (name)
                  SELECT '' WHERE NOT EXISTS (SELECT * FROM people WHERE NOT is_member)";
    db.execute(insert, []).map(drop)
}

pub(crate) fn insert(db: &Connection, name: &str, is_member: bool) -> Result<PersonId, NameError> {
    let values = (free_name(db, name, None)?, is_member);
    db.execute("INSERT INTO people (name, is_member) VALUES (?, ?)", values)?;
    Ok(db.last_insert_rowid())
}

type PersonRow = (PersonId, String, bool);

fn rows(db: &Connection) -> rusqlite::Result<Vec<PersonRow>> {
    let mut query = db.prepare_cached("SELECT id, name, is_member FROM people ORDER BY id")?;
    query.query_map([], |row| row.try_into())?.collect()
}

/// The name with its spaces tidied, unless someone other than `owner` would be mistaken for it.
fn free_name(db: &Connection, name: &str, owner: Option<PersonId>) -> Result<String, NameError> {
    let name = Vec::from_iter(name.split_whitespace()).join(" ");
    let key = folded(&name);
    if key.is_empty() || name.chars().count() > LONGEST_NAME || name.contains(char::is_control) {
        return Err(NameError::Unfit);
    }
    let twin =
        rows(db)?.into_iter().find(|(id, other, _)| Some(*id) != owner && folded(other) == key);
    twin.map_or(Ok(name), |(_, other, _)| Err(NameError::Taken(other)))
}

impl Person {
    /// The name, or what stands in for it.
    pub fn name_in(&self, lang: Lang) -> String {
        if self.name.is_empty() { t!(lang, "people-nameless") } else { self.name.clone() }
    }

    /// Keeps a small convenience, such as the options last chosen.
    pub fn remember(&self, key: &str, value: &impl Serialize) -> anyhow::Result<()> {
        let values = (self.id, key, serde_json::to_string(value)?);
        self.write(|db| db.execute("REPLACE INTO memory VALUES (?, ?, ?)", values))?;
        Ok(())
    }

    /// What was remembered under `key`, if it still has the shape of a `T`.
    pub fn recall<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, store::Error> {
        let query = "SELECT value FROM memory WHERE person = ? AND key = ?";
        let json: Option<String> = self.read(|db| {
            db.prepare_cached(query)?.query_row((self.id, key), |row| row.get(0)).optional()
        })?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    /// As [`Store::read`]. The queries must name this person's id.
    pub(crate) fn read<T, E: From<rusqlite::Error>>(
        &self,
        queries: impl FnOnce(&Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        self.store.read(queries)
    }

    /// As [`Store::write`]. The statements must name this person's id.
    pub(crate) fn write<T, E: From<rusqlite::Error>>(
        &self,
        change: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        self.store.write(change)
    }
}
