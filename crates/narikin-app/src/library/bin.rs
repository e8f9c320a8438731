//! The bin, in which deleted records wait until it is emptied.

use std::collections::HashMap;

use super::index::SHELF;
use super::{Error, Filter, RecordId, played, rows, search};
use crate::people::Person;
use crate::table::{self, Table, Tables};

/// Moves a record to the bin, or back.
pub fn set_deleted(person: &Person, id: RecordId, deleted: bool) -> Result<(), Error> {
    person.write(|db| rows::set_deleted(db, person.id, id, deleted))
}

/// Removes for good what `filter` finds in the bin, with the played games that those records follow.
///
/// Only what was put there by the instant `by` goes, so that no one loses more than they were asked
/// about. A game that has gone on since it was put there leaves the bin instead.
pub async fn empty_bin(tables: &Tables, filter: &Filter, by: i64) -> Result<(), Error> {
    let person = tables.person();
    let versions = person.read(|db| table::versions(db, person.id))?;
    let versions = HashMap::<_, _>::from_iter(versions.into_iter().map(|it| (it.id, it.version)));
    played::follow_all(person)?;
    let found = search(person, &Filter { deleted: true, ..filter.clone() }).await?;
    let mut ids = Vec::from_iter(found.hits.iter().map(|hit| hit.id));
    ids.sort();
    for shelf in ids.chunk_by(|one, other| one / SHELF == other / SHELF) {
        person.write(|db| {
            let mut doomed = Vec::new();
            for &id in shelf {
                let Some(game) = rows::binned_by(db, id, by)? else { continue };
                if game.map_or(Ok(true), |game| table::remove(db, game, versions.get(&game)))? {
                    doomed.push(id);
                }
            }
            rows::remove(db, &doomed)
        })?;
    }
    tables.refresh();
    Ok(())
}

/// Removes all of someone's records for good, before that person is removed.
pub fn clear(person: &Person) -> Result<(), Error> {
    let ids = person.read(|db| rows::ids(db, person.id))?;
    for shelf in ids.chunk_by(|one, other| one / SHELF == other / SHELF) {
        person.write(|db| rows::remove(db, shelf))?;
    }
    Ok(())
}

/// Games to resume, the last played first. One in the bin is left out until it goes on.
pub fn unfinished(tables: &Tables, limit: usize) -> Result<Vec<Table>, Error> {
    let person = tables.person();
    let followed = person.read(|db| rows::followed(db, person.id))?;
    let is_binned = |id, version| followed.get(&id) == Some(&(version, true));
    Ok(tables.unfinished(limit, |id, version| !is_binned(id, version))?)
}
