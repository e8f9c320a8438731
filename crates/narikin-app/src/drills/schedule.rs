//! Which results count, and for what.

use super::{Key, Mark, Rating, results, spacing};
use crate::locale::Lang;
use crate::people::Person;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schedule {
    /// The drill is done once it is solved, and a miss or a hint costs nothing.
    UntilSolved,
    /// Its first result of a day moves the rating.
    Rated { grade: u32 },
    /// Its first result when it is due sets its next date.
    Spaced,
}

/// What a result did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Rated {
        rating: i64,
        change: i64,
    },
    /// The drill has been rated today already.
    Practice,
    /// The drill comes back in so many days, or never.
    Returns(Option<u64>),
}

impl Schedule {
    /// Stores a result, if it counts.
    pub fn record(
        self,
        person: &Person,
        key: &Key,
        mark: Mark,
        now: i64,
    ) -> rusqlite::Result<Effect> {
        let add =
            |db: &rusqlite::Connection, rating| results::add(db, person.id, key, mark, rating, now);
        match self {
            Schedule::UntilSolved if mark != Mark::Solved => Ok(Effect::None),
            Schedule::UntilSolved => person.write(|db| add(db, None)).map(|()| Effect::None),
            Schedule::Rated { grade } => person.write(|db| {
                // Read under the write lock, since another tab may have the same drill open.
                let before = Rating { entries: results::read(db, person.id, key.kind)?, now };
                if before.entries.iter().any(|it| it.item == key.item && before.is_today(it)) {
                    return Ok(Effect::Practice);
                }
                let points = before.points_after(f64::from(grade), mark);
                add(db, Some(points))?;
                let rating = points.round() as i64;
                Ok(Effect::Rated { rating, change: rating - before.points().round() as i64 })
            }),
            Schedule::Spaced => {
                person.write(|db| {
                    let was_due = spacing::advance(db, person.id, key, mark, now)?;
                    if was_due { add(db, None) } else { Ok(()) }
                })?;
                spacing::days_to_wait(person, key, now).map(Effect::Returns)
            }
        }
    }
}

impl Effect {
    /// For someone who has just solved the drill. It may be empty.
    pub fn words(self, lang: Lang) -> String {
        match self {
            Effect::Rated { rating, change: change @ 1.. } => {
                t!(lang, "puzzle-gained", rating = rating, change = change)
            }
            Effect::None | Effect::Rated { .. } => String::new(),
            Effect::Practice => t!(lang, "puzzle-practice"),
            Effect::Returns(Some(days)) => t!(lang, "puzzle-returns", days = days),
            Effect::Returns(None) => t!(lang, "puzzle-retired"),
        }
    }
}
