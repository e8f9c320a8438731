//! The stored records: games played, games imported, and studies.
//!
//! A record is kept whole, as JKF. What searches need is derived from it in the same transaction.
//! A game of the table is copied in, and kept up to date, whenever the library is looked at.

mod bin;
mod duplicates;
mod export;
mod folders;
mod import;
mod index;
mod keys;
mod naming;
mod played;
mod player;
mod revisions;
mod rows;
mod search;
mod sided;
#[cfg(test)]
mod tests;
mod words;

use narikin_core::Color;
use narikin_kifu::{Record, WriteError};

pub use bin::{clear, empty_bin, set_deleted, unfinished};
pub use export::{Export, Exported, file_name, labelled};
pub use folders::{Folder, folder_of, folders};
pub use import::{Import, News, Tally, is_archive};
pub(crate) use naming::{name, name_older};
pub use played::{follow, played};
pub use player::{MOST_ALIASES, Player, aliases, set_aliases};
pub use revisions::Direction;
pub use search::{Filter, Found, Hit, Period, Scores, search};
pub use sided::{Sided, games_of};

use crate::openings::Style;
use crate::people::Person;
use crate::store;
use crate::table::{GameId, TableError};
use rows::Entry;

pub type RecordId = i64;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no such record")]
    NotFound,
    /// It would go past a limit of the format that it is stored in.
    #[error(transparent)]
    Unstorable(#[from] WriteError),
    #[error("record {0} is damaged: {1}")]
    Damaged(RecordId, String),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Store(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// Where a record came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Played,
    Imported,
    Study,
}

/// How a main line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Black,
    White,
    Draw,
    None,
}

impl Source {
    pub const ALL: [Source; 3] = [Source::Played, Source::Imported, Source::Study];

    pub fn name(self) -> &'static str {
        ["played", "imported", "study"][self as usize]
    }
}

impl Verdict {
    pub const ALL: [Verdict; 4] = [Verdict::Black, Verdict::White, Verdict::Draw, Verdict::None];

    pub fn name(self) -> &'static str {
        ["black", "white", "draw", "none"][self as usize]
    }

    pub fn of(record: &Record) -> Verdict {
        match record.result().map(|end| (end.winner(), end.is_draw())) {
            Some((Some(winner), _)) => [Verdict::Black, Verdict::White][winner],
            Some((None, true)) => Verdict::Draw,
            _ => Verdict::None,
        }
    }
}

/// What a list shows of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: RecordId,
    pub source: Source,
    /// Black's and White's. Like the event, each may be empty.
    pub names: [String; 2],
    pub event: String,
    /// The name of the file that it came from.
    pub file: String,
    /// When it was played, as 20250830.
    pub day: Option<u32>,
    pub result: Verdict,
    /// Moves in the main line.
    pub length: u32,
    /// The played game that it follows.
    pub game: Option<GameId>,
    pub deleted: bool,
    pub style: Style,
    /// Changes whenever the main line does. `None`, like the style, until an older record is named.
    pub line_print: Option<i64>,
}

impl Summary {
    pub fn side_of(&self, player: &Player) -> Option<Color> {
        player.side(self.source, self.names.each_ref().map(String::as_str))
    }
}

/// A record as it stood at one moment.
#[derive(Clone, Debug)]
pub struct Stored {
    pub summary: Summary,
    /// Rises with each change.
    pub version: i64,
    pub record: Record,
    /// Whether there is a step to take in each [`Direction`].
    pub steps: [bool; 2],
}

pub fn load(person: &Person, id: RecordId) -> Result<Stored, Error> {
    person.read(|db| rows::load(db, person.id, id))
}

/// A record's version, unless it is in the bin or gone.
pub(crate) fn live_version(person: &Person, id: RecordId) -> rusqlite::Result<Option<i64>> {
    person.read(|db| rows::live_version(db, id))
}

/// In the order asked for. One that has just been removed for good is left out.
pub fn summaries(person: &Person, hits: &[Hit]) -> Result<Vec<(Hit, Summary)>, Error> {
    person.read(|db| {
        let found = hits.iter().map(|&hit| Ok((hit, rows::summary(db, person.id, hit.id)?)));
        found.filter(|found| !matches!(found, Err(Error::NotFound))).collect()
    })
}

/// The same with each one's style, which an older record may have to be read for.
pub async fn styled(person: &Person, hits: &[Hit]) -> Result<Vec<(Hit, Summary)>, Error> {
    let games = summaries(person, hits)?;
    let unnamed = games.iter().filter(|(_, it)| it.line_print.is_none()).map(|(hit, _)| hit.id);
    let unnamed = Vec::from_iter(unnamed);
    if unnamed.is_empty() {
        return Ok(games);
    }
    name(person, &unnamed).await?;
    summaries(person, hits)
}

/// Stores a record that was begun on the study board.
pub fn add_study(person: &Person, record: &Record) -> Result<Stored, Error> {
    let entry = Entry::of(record)?;
    load(person, person.write(|db| entry.insert(db, person.id, Source::Study, store::now()))?)
}

/// Changes a record, as it now stands. If someone else saves it meanwhile, `change` is called again
/// on what they saved, so that neither's work is lost.
pub fn edit<T, E: From<Error>>(
    person: &Person,
    id: RecordId,
    mut change: impl FnMut(&mut Stored) -> Result<T, E>,
) -> Result<(Stored, T), E> {
    loop {
        let before = load(person, id)?;
        let mut after = before.clone();
        let value = change(&mut after)?;
        if after.record == before.record {
            return Ok((after, value));
        }
        if let Some(saved) = save(person, &before, after.record, None)? {
            return Ok((saved, value));
        }
    }
}

/// Undoes or redoes one change of `stored`. `None` if there is none, or if it has changed since.
pub fn step(person: &Person, stored: &Stored, to: Direction) -> Result<Option<Stored>, Error> {
    let id = stored.summary.id;
    match person.read(|db| revisions::nearest(db, id, to))? {
        Some(jkf) => save(person, stored, rows::parse(id, &jkf)?, Some(to)),
        None => Ok(None),
    }
}

/// Stores a user's change. `None` if someone else has saved the record since `old` was loaded.
fn save(
    person: &Person,
    old: &Stored,
    record: Record,
    step: Option<Direction>,
) -> Result<Option<Stored>, Error> {
    let (entry, id) = (Entry::checked(&record)?.in_file(&old.summary.file), old.summary.id);
    person.write(|db| {
        if !entry.update(db, old, true, step)? {
            return Ok(None);
        }
        let (summary, steps) = (rows::summary(db, person.id, id)?, rows::steps(db, id)?);
        Ok(Some(Stored { summary, version: old.version + 1, record, steps }))
    })
}
