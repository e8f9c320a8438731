//! Finding records, and counting how they ended.
//!
//! Every search is one pass over what matches, which gives the order, the totals and the moves
//! played next together. No mix of filters can then meet a slow plan.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::str::FromStr;

use narikin_core::{Move, Position};
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::rows::SHELF;
use super::{Error, RecordId, Source, Verdict, keys, played};
use crate::store::Store;

/// Words of a search beyond these are not looked at.
const MOST_WORDS: usize = 16;

/// The default finds everything outside the bin, the last added first.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Each word must be part of a player's name or of the event.
    pub player: String,
    pub since: Option<Period>,
    pub until: Option<Period>,
    pub result: Option<Verdict>,
    pub source: Option<Source>,
    /// Reached by the main line, in any order of moves. Studies count only if they are the `source`.
    pub position: Option<Position>,
    pub deleted: bool,
    /// The last played first, and those without a date at the end.
    pub by_date: bool,
}

/// A year, a month or a day: `2025`, `2025-08`, `2025/8/30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    first: u32,
    last: u32,
}

impl FromStr for Period {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Period, &'static str> {
        let parts = keys::folded(text);
        let parts = parts.split(['-', '/', '.']).map(|part| part.parse::<u32>().ok());
        let (first, days) = match parts.collect::<Option<Vec<_>>>().as_deref() {
            Some(&[year @ 1000..=9999]) => (year * 10_000, 1231),
            Some(&[year @ 1000..=9999, month @ 1..=12]) => (year * 10_000 + month * 100, 31),
            Some(&[year @ 1000..=9999, month @ 1..=12, day @ 1..=31]) => {
                (year * 10_000 + month * 100 + day, 0)
            }
            _ => return Err("2025, 2025-08, 2025-08-30"),
        };
        Ok(Period { first, last: first + days })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub id: RecordId,
    /// After how many moves it first reached the position asked for; else 0.
    pub ply: u32,
}

/// How many games had each of [`Verdict::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores(pub [u32; 4]);

impl Scores {
    pub fn games(&self) -> u32 {
        self.0.iter().sum()
    }
}

#[derive(Debug, Default)]
pub struct Found {
    pub hits: Vec<Hit>,
    pub scores: Scores,
    /// What was played in the position asked for, the commonest first.
    pub next: Vec<(Move, Scores)>,
}

pub fn search(store: &Store, filter: &Filter) -> Result<Found, Error> {
    played::follow_all(store)?;
    let (query, values) = filter.query();
    let (mut hits, mut scores) = (Vec::new(), Scores::default());
    let mut next = HashMap::<Move, Scores>::new();
    store.read(|db| {
        let mut query = db.prepare_cached(&query)?;
        let mut rows = query.query(params_from_iter(values))?;
        while let Some(row) = rows.next()? {
            let (mut hit, result) = (Hit { id: row.get(0)?, ply: 0 }, row.get::<_, Verdict>(2)?);
            scores.0[result as usize] += 1;
            if filter.position.is_some() {
                hit.ply = row.get(3)?;
                if let Some(mv) = row.get_ref(4)?.as_str().ok().and_then(|usi| usi.parse().ok()) {
                    next.entry(mv).or_default().0[result as usize] += 1;
                }
            }
            hits.push((row.get::<_, i64>(1)?, hit));
        }
        Ok::<_, Error>(())
    })?;
    hits.sort_unstable_by_key(|&(time, hit)| (time, hit.id));
    let mut next = Vec::from_iter(next);
    next.sort_by_cached_key(|(mv, scores)| (Reverse(scores.games()), mv.to_string()));
    Ok(Found { hits: hits.into_iter().rev().map(|(_, hit)| hit).collect(), scores, next })
}

impl Filter {
    fn query(&self) -> (String, Vec<Value>) {
        let time = if self.by_date { "coalesce(day, 0)" } else { "added_at" };
        let mut query = match self.position {
            None => format!("SELECT id, {time}, result FROM records"),
            Some(_) => format!(
                "WITH shelves (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM shelves
                                      WHERE n < (SELECT max(id) FROM records) / {SHELF})
                 SELECT id, {time}, result, ply, next FROM shelves
                 CROSS JOIN positions ON shelf = n CROSS JOIN records ON id = record"
            ),
        };
        query +=
            if self.deleted { " WHERE deleted_at NOT NULL" } else { " WHERE deleted_at ISNULL" };
        let text = |text: &str| Value::Text(text.to_owned());
        let games_alone = self.position.is_some() && self.source.is_none();
        let conditions = [
            ("key = ?", self.position.as_ref().map(|it| keys::position_key(it).into())),
            ("day >= ?", self.since.map(|period| period.first.into())),
            ("day <= ?", self.until.map(|period| period.last.into())),
            ("result = ?", self.result.map(|result| text(result.name()))),
            ("source = ?", self.source.map(|source| text(source.name()))),
            ("source != ?", games_alone.then(|| text(Source::Study.name()))),
        ];
        let words = self.player.split_whitespace().take(MOST_WORDS);
        let words = words.map(|word| ("instr(words, ?)", Some(keys::folded(word).into())));
        let mut values = Vec::new();
        for (condition, value) in conditions.into_iter().chain(words) {
            if let Some(value) = value {
                query.extend([" AND ", condition]);
                values.push(value);
            }
        }
        (query, values)
    }
}
