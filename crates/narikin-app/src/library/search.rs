//! Finding records, and counting how they ended.
//!
//! Every search is one pass over what matches, which gives the order, the totals and the moves
//! played next together. No mix of filters can then meet a slow plan.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;
use std::str::FromStr;

use futures::FutureExt;
use futures::future::try_join_all;
use narikin_core::{Move, Position};
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::rows::SHELF;
use super::{Error, RecordId, Source, Verdict, keys, played};
use crate::locale::folded;
use crate::people::{Person, PersonId};

/// Words of a search beyond these are not looked at.
const MOST_WORDS: usize = 16;
/// Fewer are searched within a frame or two.
const RECORDS_FOR_A_TASK: i64 = 20_000;
const MOST_TASKS: i64 = 4;

/// The default finds everything outside the bin, the last added first.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Each word must be part of a player's name or of the title.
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
        let parts = folded(text);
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
    /// Why games played here may be missing or out of date: what the database said, as when the
    /// disk is full.
    pub behind: Option<String>,
}

pub async fn search(person: &Person, filter: &Filter) -> Result<Found, Error> {
    let behind = played::follow_all(person).err().map(|error| error.to_string());
    let query = "SELECT coalesce(max(id), 0) FROM records";
    let last: i64 = person.read(|db| db.query_row(query, [], |row| row.get(0)))?;
    let cores = person.host.cores() as i64;
    let tasks = (last / RECORDS_FOR_A_TASK).clamp(1, cores.min(MOST_TASKS));
    Ok(Found { behind, ..search_shelves(person, filter, last / SHELF + 1, tasks).await? })
}

/// Shares the shelves among tasks: the start position matches every game, and is the first that
/// anyone asks about.
pub(super) async fn search_shelves(
    person: &Person,
    filter: &Filter,
    shelves: i64,
    tasks: i64,
) -> Result<Found, Error> {
    let shares = (0..tasks).map(|nth| {
        let shelves = shelves * nth / tasks..shelves * (nth + 1) / tasks;
        let (reader, filter) = (person.clone(), filter.clone());
        let share = async move { reader.read(|db| scan(db, reader.id, &filter, shelves)) };
        if tasks == 1 {
            return share.left_future();
        }
        let (task, found) = share.remote_handle();
        person.host.spawn(task.boxed());
        found.right_future()
    });
    let shares = try_join_all(shares).await?;

    let (mut hits, mut scores) = (Vec::new(), Scores::default());
    let mut next = HashMap::<Move, Scores>::new();
    for Match { time, hit, result, played } in shares.into_iter().flatten() {
        scores.0[result as usize] += 1;
        played.into_iter().for_each(|mv| next.entry(mv).or_default().0[result as usize] += 1);
        hits.push((time, hit));
    }
    hits.sort_unstable_by_key(|&(time, hit)| (time, hit.id));
    let mut next = Vec::from_iter(next);
    next.sort_by_cached_key(|(mv, scores)| (Reverse(scores.games()), mv.to_string()));
    Ok(Found {
        hits: hits.into_iter().rev().map(|(_, hit)| hit).collect(),
        scores,
        next,
        behind: None,
    })
}

struct Match {
    /// What it is ordered by.
    time: i64,
    hit: Hit,
    result: Verdict,
    played: Option<Move>,
}

fn scan(
    db: &Connection,
    person: PersonId,
    filter: &Filter,
    shelves: Range<i64>,
) -> rusqlite::Result<Vec<Match>> {
    let (query, values) = filter.query(person);
    let values = [shelves.start, shelves.end].map(Value::from).into_iter().chain(values);
    let mut query = db.prepare_cached(&query)?;
    let matches = query.query_map(params_from_iter(values), |row| {
        let (mut hit, mut played) = (Hit { id: row.get(0)?, ply: 0 }, None);
        if filter.position.is_some() {
            hit.ply = row.get(3)?;
            played = row.get_ref(4)?.as_str().ok().and_then(|usi| usi.parse().ok());
        }
        Ok(Match { time: row.get(1)?, hit, result: row.get(2)?, played })
    })?;
    matches.collect()
}

impl Filter {
    /// The query, and its values after the first two, which are the range of shelves.
    fn query(&self, person: PersonId) -> (String, Vec<Value>) {
        let time = if self.by_date { "coalesce(day, 0)" } else { "added_at" };
        let mut query = match self.position {
            None => format!(
                "SELECT id, {time}, result FROM records
                 WHERE id >= ? * {SHELF} AND id < ? * {SHELF}"
            ),
            Some(_) => format!(
                "WITH shelves (n) AS (SELECT ? UNION ALL SELECT n + 1 FROM shelves WHERE n + 1 < ?)
                 SELECT id, {time}, result, ply, next
                 FROM shelves CROSS JOIN positions CROSS JOIN records
                 WHERE shelf = n AND id = record"
            ),
        };
        query += if self.deleted { " AND deleted_at NOT NULL" } else { " AND deleted_at ISNULL" };
        let text = |text: &str| Value::Text(text.to_owned());
        let games_alone = self.position.is_some() && self.source.is_none();
        let conditions = [
            ("person = ?", Some(person.into())),
            ("key = ?", self.position.as_ref().map(|it| keys::position_key(it).into())),
            ("day >= ?", self.since.map(|period| period.first.into())),
            ("day <= ?", self.until.map(|period| period.last.into())),
            ("result = ?", self.result.map(|result| text(result.name()))),
            ("source = ?", self.source.map(|source| text(source.name()))),
            ("source != ?", games_alone.then(|| text(Source::Study.name()))),
        ];
        let words = self.player.split_whitespace().take(MOST_WORDS);
        let words = words.map(|word| ("instr(words, ?)", Some(folded(word).into())));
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
