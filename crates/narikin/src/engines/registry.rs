//! The user's engines as rows of `engines`.

use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Row};

use super::{EngineError, Fault};
use crate::store::Store;
use crate::table::Seat;
use crate::usi::host::{Host, Program};

pub(super) const MAX_NAME: usize = 40;

#[derive(Clone, Debug, serde::Serialize)]
pub struct Registered {
    pub name: String,
    /// What it calls itself.
    pub title: String,
    #[serde(flatten)]
    pub program: Program,
}

/// Registers a program, once it has shown that it speaks USI, has those options and can get ready.
pub fn add(
    store: &Store,
    name: &str,
    program: Program,
    replace: bool,
) -> Result<Registered, EngineError> {
    if !is_good_name(name) {
        return Err(Fault::BadName.of(name));
    }
    if !replace && find(store, name).is_ok() {
        return Err(Fault::NameTaken.of(name));
    }
    let program = program.anchored();
    let host = Host::start(&program).and_then(|host| host.new_game().map(|()| host));
    let title = host.map_err(|failure| Fault::Host(failure).of(name))?.name.clone();
    let json = serde_json::to_string(&program).map_err(unstored(name))?;
    let insert = "REPLACE INTO engines VALUES (?, ?, ?)";
    store.write(|db| db.execute(insert, (name, &title, json))).map_err(unstored(name))?;
    Ok(Registered { name: name.to_owned(), title, program })
}

/// A name must not be mistaken for another kind of player, or for a flag.
fn is_good_name(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.chars().count())
        && name.starts_with(char::is_alphabetic)
        && name.trim() == name
        && !name.contains(char::is_control)
        && !name.eq_ignore_ascii_case("narikin")
        && !Seat::is_reserved(name)
}

pub fn remove(store: &Store, name: &str) -> Result<(), EngineError> {
    let removed = store.write(|db| db.execute("DELETE FROM engines WHERE name = ?", [name]));
    (removed.map_err(unstored(name))? > 0).then_some(()).ok_or_else(|| Fault::Unregistered.of(name))
}

/// The engine of this name, in any letter case.
pub fn find(store: &Store, name: &str) -> Result<Registered, EngineError> {
    let query = "SELECT * FROM engines WHERE name = ?";
    let found = store.read(|db| db.query_row(query, [name], registered).optional());
    found.map_err(unstored(name))?.ok_or_else(|| Fault::Unregistered.of(name))
}

pub fn list(store: &Store) -> rusqlite::Result<Vec<Registered>> {
    let query = "SELECT * FROM engines ORDER BY name";
    store.read(|db| db.prepare(query)?.query_map([], registered)?.collect())
}

/// All that a page may know of the user's engines.
pub fn names(store: &Store) -> rusqlite::Result<Vec<String>> {
    Ok(list(store)?.into_iter().map(|engine| engine.name).collect())
}

fn registered(row: &Row) -> rusqlite::Result<Registered> {
    let program = serde_json::from_str(&row.get::<_, String>("program")?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(2, Type::Text, error.into()))?;
    Ok(Registered { name: row.get("name")?, title: row.get("title")?, program })
}

fn unstored<E: ToString>(name: &str) -> impl FnOnce(E) -> EngineError {
    move |error| Fault::Store(error.to_string()).of(name)
}
