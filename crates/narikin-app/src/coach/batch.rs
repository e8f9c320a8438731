//! Reviews that no page waits for.

use futures::StreamExt;
use narikin_core::Color;

use super::rows::{self, Key};
use super::{Evidence, Examiner, Failure, Subject};
use crate::drills::{Kind, spacing};
use crate::people::Person;
use crate::{engines, store};

/// The finished review, from the database if it is there. The faults of the sides in `own` become
/// exercises, a few for each day.
///
/// `goes_on` hears how many moves are done, and gives the review up by saying no.
pub async fn review_whole(
    person: &Person,
    key: &Key,
    subject: &Subject,
    own: &[Color],
    goes_on: impl Fn(usize) -> bool,
) -> Result<Option<Vec<Evidence>>, Failure> {
    let ours = |error: anyhow::Error| Failure::Ours(format!("{error:#}"));
    let stored = rows::load(person, key, subject).map_err(|error| ours(error.into()))?;
    let (mut key, mut evidence) = (key.clone(), Vec::new());
    if let Some(stored) = stored.filter(|it| it.is_current) {
        (key.effort, evidence) = (stored.effort, stored.evidence);
    } else {
        let engine = engines::chosen(person, &key.engine).map_err(Failure::Engine)?;
        let examiner = Examiner::new(subject, &person.searches, engine);
        let examiner = examiner.times(key.effort.factor()).in_background();
        let mut findings = examiner.run();
        while let Some(found) = findings.next().await {
            evidence.push(found.map_err(Failure::Engine)?);
            if !goes_on(evidence.len()) {
                return Ok(None);
            }
        }
    }
    let began = store::now();
    rows::save(person, &key, subject, &evidence, own).map_err(ours)?;
    let rationed = person.write(|db| spacing::ration(db, person.id, Kind::Mistake, began));
    rationed.map_err(|error| ours(error.into()))?;
    Ok(Some(evidence))
}
