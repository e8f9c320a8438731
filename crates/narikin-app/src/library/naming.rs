//! Working out the openings, castles and variations of records that were stored without them.

use std::time::Duration;

use super::index::Index;
use super::{Error, RecordId, load, rows};
use crate::people::Person;

/// Records to a transaction.
const BATCH: usize = 64;
/// Lets a move in play have the database, and a browser's one thread answer a page.
const REST: Duration = Duration::from_millis(2);

/// Names all of a person's records that lack it or, if asked, their studies alone.
pub async fn name_older(person: &Person, studies_alone: bool) -> Result<(), Error> {
    name(person, &person.read(|db| rows::unnamed(db, person.id, studies_alone))?).await
}

pub(crate) async fn name(person: &Person, ids: &[RecordId]) -> Result<(), Error> {
    for batch in ids.chunks(BATCH) {
        let mut indices = Vec::new();
        for &id in batch {
            match load(person, id) {
                Ok(stored) if stored.summary.line_print.is_some() => {}
                Ok(stored) => indices.push((id, Index::of(&stored.record))),
                Err(Error::Damaged(..)) => indices.push((id, Index::default())),
                Err(Error::NotFound) => {}
                Err(error) => return Err(error),
            }
        }
        if indices.is_empty() {
            continue;
        }
        person.store.derive(|db| indices.iter().try_for_each(|(id, it)| it.fill_in(db, *id)))?;
        person.host.sleep(REST).await;
    }
    Ok(())
}
