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

use super::index::SHELF;
use super::{Error, Player, RecordId, Source, Verdict, keys, name_older, played};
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
    /// Only the games in which this player had one side.
    pub of: Option<Player>,
    /// One of `openings::OPENINGS`, or of `CASTLES`, that either side played.
    pub opening: Option<&'static str>,
    pub castle: Option<&'static str>,
    /// Reached in any order of moves. Studies and variations come after the games, and count in no
    /// score, unless studies are the `source`.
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
    /// After how many moves its main line first reached the position asked for; else 0.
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
    /// Of the first hits. Any others have the position in a study or a variation.
    pub scores: Scores,
    /// What was played in the position asked for, the commonest first.
    pub next: Vec<(Move, Scores)>,
    /// Why games played here may be missing or out of date: what the database said, as when the
    /// disk is full.
    pub behind: Option<String>,
}

pub async fn search(person: &Person, filter: &Filter) -> Result<Found, Error> {
    let mut behind = played::follow_all(person).err();
    if filter.opening.or(filter.castle).is_some() {
        name_older(person, false).await?;
    } else if filter.position.is_some() {
        behind = behind.or(name_older(person, true).await.err());
    }
    let behind = behind.map(|error| error.to_string());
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
        if let Some(result) = result {
            scores.0[result as usize] += 1;
            played.into_iter().for_each(|mv| next.entry(mv).or_default().0[result as usize] += 1);
        }
        hits.push(((result.is_some(), time), hit));
    }
    hits.sort_unstable_by_key(|&(order, hit)| (order, hit.id));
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
    /// `None` if it counts in no score.
    result: Option<Verdict>,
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
        let (mut result, text) =
            (Some(row.get(2)?), |at| row.get_ref(at).map(|it| it.as_str().ok()));
        if let Some(player) = &filter.of {
            let (last, source) = (row.as_ref().column_count() - 1, row.get(3)?);
            let names = [text(last - 1)?, text(last)?].map(Option::unwrap_or_default);
            if player.side(source, names).is_none() {
                return Ok(None);
            }
        }
        if filter.position.is_some() {
            let ply = u32::try_from(row.get::<_, i64>(4)?).ok();
            let is_game = ply.is_some() && row.get::<_, Source>(3)? != Source::Study;
            (hit.ply, played) = (ply.unwrap_or(0), text(5)?.and_then(|usi| usi.parse().ok()));
            result = result.filter(|_| is_game || filter.source == Some(Source::Study));
        }
        Ok(Some(Match { time: row.get(1)?, hit, result, played }))
    })?;
    matches.filter_map(Result::transpose).collect()
}

impl Filter {
    /// The query, and its values after the first two, which are the range of shelves.
    fn query(&self, person: PersonId) -> (String, Vec<Value>) {
        let time = if self.by_date { "coalesce(day, 0)" } else { "added_at" };
        let names = if self.of.is_some() { ", black, white" } else { "" };
        let mut query = match self.position {
            None => format!(
                "SELECT id, {time}, result, source{names} FROM records
                 WHERE id >= ? * {SHELF} AND id < ? * {SHELF}"
            ),
            Some(_) => format!(
                "WITH shelves (n) AS (SELECT ? UNION ALL SELECT n + 1 FROM shelves WHERE n + 1 < ?)
                 SELECT id, {time}, result, source, ply, next{names}
                 FROM shelves CROSS JOIN positions CROSS JOIN records
                 WHERE shelf = n AND id = record"
            ),
        };
        query += if self.deleted { " AND deleted_at NOT NULL" } else { " AND deleted_at ISNULL" };
        let text = |text: &str| Value::Text(text.to_owned());
        let spaced = |name| text(&format!(" {name} "));
        let conditions = [
            ("person = ?", Some(person.into())),
            ("key = ?", self.position.as_ref().map(|it| keys::position_key(it).into())),
            ("day >= ?", self.since.map(|period| period.first.into())),
            ("day <= ?", self.until.map(|period| period.last.into())),
            ("result = ?", self.result.map(|result| text(result.name()))),
            ("source = ?", self.source.map(|source| text(source.name()))),
            ("instr(openings, ?)", self.opening.map(spaced)),
            ("instr(castles, ?)", self.castle.map(spaced)),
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
        // This only narrows it down: `Player::side` decides.
        if let Some(player) = &self.of {
            query += " AND (source = 'played'";
            query.extend(player.names.iter().map(|_| " OR instr(words, ?)").chain([")"]));
            values.extend(player.names.iter().map(|name| text(name)));
        }
        (query, values)
    }
}
