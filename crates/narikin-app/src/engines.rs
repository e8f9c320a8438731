//! The user's own USI engines, which are known by name and shared by everyone at this computer.
//!
//! Only the command line can [`add`] one, so no web request can name a program to run.

use rusqlite::types::Type;
use rusqlite::{Connection, Row};
use unicode_normalization::UnicodeNormalization;

use crate::people::Person;
use crate::programs::MAX_NAME;
pub use crate::programs::{EngineError, Failure, Fault, Program, Registered};

/// Whether an engine may be registered under this name.
pub fn check_name(person: &Person, name: &str, replace: bool) -> Result<(), EngineError> {
    if !is_good_name(name) {
        return Err(Fault::BadName.of(name));
    }
    if !replace && find(person, name).is_ok() {
        return Err(Fault::NameTaken.of(name));
    }
    Ok(())
}

/// Registers a program that has shown that it speaks USI, in place of any of the same name.
pub fn add(person: &Person, engine: &Registered) -> Result<(), EngineError> {
    let Registered { name, title, program } = engine;
    let json = serde_json::to_string(program).map_err(unstored(name))?;
    let old = find(person, name).map(|old| old.name).ok();
    let replaced = person.write(|db| {
        db.execute("DELETE FROM engines WHERE name = ?", [old])?;
        db.execute("REPLACE INTO engines VALUES (?, ?, ?)", (name, title, json)).map(drop)
    });
    replaced.map_err(unstored(name))
}

/// A name must not be mistaken for another kind of player, or for a flag.
fn is_good_name(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.chars().count())
        && name.starts_with(char::is_alphabetic)
        && name.trim() == name
        && !name.contains(char::is_control)
        && !["narikin", "human"].iter().any(|taken| name.eq_ignore_ascii_case(taken))
        && level_number(name).is_none()
}

/// The level that a user means by `5` or `level5`, where an engine's name could also stand.
pub(crate) fn level_number(who: &str) -> Option<u64> {
    let who = who.to_ascii_lowercase();
    who.strip_prefix("level")
        .map_or(&*who, |rest| rest.trim_start_matches([' ', ':', '-']))
        .parse()
        .ok()
}

pub fn remove(person: &Person, name: &str) -> Result<(), EngineError> {
    let found = find(person, name)?;
    let removed = person.write(|db| db.execute("DELETE FROM engines WHERE name = ?", [found.name]));
    removed.map(drop).map_err(unstored(name))
}

/// The engine of this name, in any letter case. SQLite knows the cases of ASCII alone, so an older
/// database may hold both `épico` and `Épico`: the exact name then wins.
pub fn find(person: &Person, name: &str) -> Result<Registered, EngineError> {
    let lowered = |name: &str| String::from_iter(name.nfc()).to_lowercase();
    let alike = list(person).map_err(unstored(name))?.into_iter();
    let alike = alike.filter(|engine| lowered(&engine.name) == lowered(name));
    alike.min_by_key(|engine| engine.name != name).ok_or_else(|| Fault::Unregistered.of(name))
}

/// The engine that a page or a flag names; `None`, for our own, if the name is empty.
pub fn chosen(person: &Person, name: &str) -> Result<Option<Registered>, EngineError> {
    (!name.is_empty()).then(|| find(person, name)).transpose()
}

/// A member of the club has none.
pub fn list(person: &Person) -> rusqlite::Result<Vec<Registered>> {
    let query = "SELECT * FROM engines WHERE NOT ? ORDER BY name";
    person.read(|db| db.prepare(query)?.query_map([person.is_member], registered)?.collect())
}

/// All that a page may know of the user's engines.
pub fn names(person: &Person) -> rusqlite::Result<Vec<String>> {
    Ok(list(person)?.into_iter().map(|engine| engine.name).collect())
}

/// Gives one database the engines of another, in place of its own.
pub(crate) fn carry_over(from: &Connection, to: &Connection) -> rusqlite::Result<()> {
    to.execute("DELETE FROM engines", [])?;
    let mut query = from.prepare("SELECT name, title, program FROM engines")?;
    for row in query.query_map([], |row| <(String, String, String)>::try_from(row))? {
        to.execute("INSERT INTO engines VALUES (?, ?, ?)", row?)?;
    }
    Ok(())
}

fn registered(row: &Row) -> rusqlite::Result<Registered> {
    let program = serde_json::from_str(&row.get::<_, String>("program")?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(2, Type::Text, error.into()))?;
    Ok(Registered { name: row.get("name")?, title: row.get("title")?, program })
}

fn unstored<E: ToString>(name: &str) -> impl FnOnce(E) -> EngineError {
    move |error| Fault::Store(error.to_string()).of(name)
}
