//! Taking in files. Games are committed in batches, so an interruption costs only the last few.

use std::io::{self, Read, Seek};
use std::path::Path;

use narikin_kifu::{Format, Limit, Reader};
use serde::{Deserialize, Serialize};

use super::rows::{self, Entry};
use super::{Error, RecordId, Source, played};
use crate::host::yield_now;
use crate::locale::{Lang, record};
use crate::people::Person;
use crate::refused::{self, Refused};
use crate::store;

/// Rows to a transaction: about a hundred games, which keep a move in play waiting some 30 ms.
const BATCH: usize = 16_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub added: u32,
    pub duplicates: u32,
    /// Files, or games of a file, that could not be read.
    pub refused: u32,
    /// The last game, whether it was added or there already.
    pub last: Option<RecordId>,
}

/// An import under way.
pub struct Import<'a, F> {
    person: &'a Person,
    lang: Lang,
    listener: F,
    tally: Tally,
    pending: Vec<Entry>,
    weight: usize,
}

impl<'a, F: FnMut(&Tally, Option<&Refused>) -> io::Result<()>> Import<'a, F> {
    /// Counts on from `tally`. `listener` hears of each batch and of each refusal, and its error
    /// ends the import.
    pub fn new(person: &'a Person, lang: Lang, tally: Tally, listener: F) -> Result<Self, Error> {
        // A game that was played here and exported is a duplicate too.
        played::follow_all(person)?;
        Ok(Import { person, lang, listener, tally, pending: Vec::new(), weight: 0 })
    }

    /// A file's contents. The name is for messages.
    pub async fn file(&mut self, name: &Path, bytes: &[u8]) -> Result<(), Error> {
        if is_archive(name) && bytes.len() <= Limit::Bytes.max() {
            return self.archive(name, io::Cursor::new(bytes)).await;
        }
        self.games(name, bytes).await
    }

    /// An archive is read in place, so it may be of any size.
    pub async fn archive(&mut self, path: &Path, file: impl Read + Seek) -> Result<(), Error> {
        let mut archive = match zip::ZipArchive::new(file) {
            Ok(archive) => archive,
            Err(error) => return self.unreadable(path, &error.into()),
        };
        for index in 0..archive.len() {
            let name = archive.name_for_index(index).unwrap_or("").to_owned();
            let is_hidden = name.rsplit('/').next().is_some_and(|last| last.starts_with('.'));
            if name.ends_with('/') || is_hidden {
                continue;
            }
            let mut bytes = Vec::new();
            let read = archive.by_index(index).map_err(io::Error::from).and_then(|member| {
                member.take(Limit::Bytes.max() as u64 + 1).read_to_end(&mut bytes)
            });
            let name = format!("{}/{name}", path.display());
            match read {
                Ok(_) => self.games(Path::new(&name), &bytes).await?,
                Err(error) => self.unreadable(Path::new(&name), &error)?,
            }
        }
        Ok(())
    }

    async fn games(&mut self, name: &Path, bytes: &[u8]) -> Result<(), Error> {
        let lang = self.lang;
        let games = match Reader::new(bytes) {
            Ok(games) => games,
            Err(error) => return self.refuse(refused::refusal(lang, name, &error)),
        };
        // Pasted text and standard input have no name worth keeping.
        let file = name.extension().and(name.file_name()).unwrap_or_default().to_string_lossy();
        for game in games {
            match game.map(|record| Entry::of(&record)) {
                Ok(Ok(entry)) => {
                    self.weight += entry.weight();
                    self.pending.push(entry.in_file(&file));
                }
                Ok(Err(Error::Unstorable(error))) => {
                    let why = record::write_error(lang, Format::Jkf, &error);
                    self.refuse(Refused::new("too-large", format!("{}: {why}", name.display())))?;
                }
                Ok(Err(error)) => return Err(error),
                Err(error) => self.refuse(refused::refusal(lang, name, &error))?,
            }
            if self.weight >= BATCH {
                self.commit()?;
                yield_now().await;
            }
        }
        Ok(())
    }

    /// Reports a file or a folder that cannot be opened.
    pub fn unreadable(&mut self, path: &Path, error: &io::Error) -> Result<(), Error> {
        self.refuse(refused::unreadable(self.lang, path, error))
    }

    /// Reports a file or a game that is left out.
    pub fn refuse(&mut self, refusal: Refused) -> Result<(), Error> {
        self.tally.refused = self.tally.refused.saturating_add(1);
        Ok((self.listener)(&self.tally, Some(&refusal))?)
    }

    fn commit(&mut self) -> Result<(), Error> {
        let (mut tally, now) = (self.tally, store::now());
        self.person.write(|db| {
            for entry in &self.pending {
                let (id, count) = match entry.original(db, self.person.id)? {
                    Some((id, false)) => (id, &mut tally.duplicates),
                    Some((id, true)) => {
                        rows::set_deleted(db, self.person.id, id, false)?;
                        (id, &mut tally.added)
                    }
                    None => {
                        (entry.insert(db, self.person.id, Source::Imported, now)?, &mut tally.added)
                    }
                };
                *count = count.saturating_add(1);
                tally.last = Some(id);
            }
            Ok::<_, Error>(())
        })?;
        (self.tally, self.weight) = (tally, 0);
        self.pending.clear();
        Ok((self.listener)(&self.tally, None)?)
    }

    /// Stores what is left.
    pub fn finish(mut self) -> Result<Tally, Error> {
        self.commit()?;
        Ok(self.tally)
    }
}

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}
