//! Taking in files. Games are committed in batches, so an interruption costs only the last few.

use std::io::{self, Read, Seek};
use std::path::Path;

use narikin_kifu::{Format, Limit, Reader, Record};
use serde::{Deserialize, Serialize};

use super::rows::Entry;
use super::{Error, RecordId, Source, Summary, duplicates, export, folders, load, played};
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

/// Something that the user must be told of one file or game.
pub enum News<'a> {
    Refused(&'a Refused),
    /// It was skipped as a duplicate, or read with a doubt.
    Remark(&'a str),
}

impl News<'_> {
    pub fn words(&self) -> &str {
        match self {
            News::Refused(refusal) => &refusal.message,
            News::Remark(words) => words,
        }
    }
}

/// A game that waits for the next commit.
struct Pending {
    entry: Entry,
    source: Source,
    /// If it is a problem.
    folder: Option<String>,
    /// The stored records that it was compared with, and does not repeat.
    unlike: Vec<RecordId>,
}

/// An import under way.
pub struct Import<'a, F> {
    person: &'a Person,
    lang: Lang,
    listener: F,
    tally: Tally,
    pending: Vec<Pending>,
    weight: usize,
}

impl<'a, F: FnMut(&Tally, Option<News>) -> io::Result<()>> Import<'a, F> {
    /// Counts on from `tally`. `listener` hears of each batch and of all news, and its error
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
        for (index, name) in member_names(&mut archive).into_iter().enumerate() {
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
        let mut games = (1..).zip(games).peekable();
        while let Some((number, game)) = games.next() {
            let folder = folders::name(name, number > 1 || games.peek().is_some());
            match game.map(|record| self.game(name, number, record, folder)) {
                Ok(Err(Error::Unstorable(error))) => {
                    let why = record::write_error(lang, Format::Jkf, &error);
                    self.refuse(Refused::new("too-large", format!("{}: {why}", name.display())))?;
                }
                Ok(done) => done?,
                Err(error) => self.refuse(refused::refusal(lang, name, &error))?,
            }
            if self.weight >= BATCH {
                self.commit()?;
                yield_now().await;
            }
        }
        Ok(())
    }

    /// Takes in the game with this number in its file.
    fn game(
        &mut self,
        name: &Path,
        number: usize,
        mut record: Record,
        folder: String,
    ) -> Result<(), Error> {
        let folder = folders::is_problem(&record).then_some(folder);
        // Pasted text and standard input have no name worth keeping.
        let file = name.extension().and(name.file_name()).unwrap_or_default();
        let file = narikin_kifu::decode(file.as_encoded_bytes());
        let label = export::unlabelled(&mut record);
        let (source, file) = label.unwrap_or((Source::Imported, file.into_owned()));
        let entry = Entry::of(&record)?.in_file(&file);
        // Only a stored game can be compared.
        if self.pending.iter().any(|other| other.entry.print == entry.print) {
            self.commit()?;
        }
        let unlike = self.person.read(|db| entry.candidates(db, self.person.id))?;
        // A damaged record repeats nothing, so that its file brings the game back.
        let mut stored = unlike.iter().filter_map(|&id| load(self.person, id).ok());
        let Some(original) = stored.find(|it| duplicates::repeats(&record, &it.record)) else {
            self.weight += entry.weight();
            self.pending.push(Pending { entry, source, folder, unlike });
            return self.warn(name, number, &record);
        };
        self.weight += entry.weight();
        if let Some(folder) = folder {
            self.person.write(|db| folders::put(db, original.summary.id, &folder))?;
        }
        self.repeated(name, number, &original.summary)
    }

    /// Tells what a person should check in a game that goes in.
    fn warn(&mut self, name: &Path, number: usize, game: &Record) -> Result<(), Error> {
        for text in record::warnings(self.lang, game) {
            let file = refused::name(self.lang, name);
            let words = t!(self.lang, "library-warning", file = file, number = number, text = text);
            (self.listener)(&self.tally, Some(News::Remark(&words)))?;
        }
        Ok(())
    }

    fn repeated(&mut self, name: &Path, number: usize, original: &Summary) -> Result<(), Error> {
        self.tally.last = Some(original.id);
        if original.deleted {
            self.tally.added = self.tally.added.saturating_add(1);
            return super::set_deleted(self.person, original.id, false);
        }
        self.tally.duplicates = self.tally.duplicates.saturating_add(1);
        let (file, title) = (refused::name(self.lang, name), original.title(self.lang));
        let id = original.id.to_string();
        let words = t!(
            self.lang,
            "library-duplicate",
            file = file,
            number = number,
            id = id,
            title = title
        );
        Ok((self.listener)(&self.tally, Some(News::Remark(&words)))?)
    }

    /// Reports a file or a folder that cannot be opened.
    pub fn unreadable(&mut self, path: &Path, error: &io::Error) -> Result<(), Error> {
        self.refuse(refused::unreadable(self.lang, path, error))
    }

    /// Reports a file or a game that is left out.
    pub fn refuse(&mut self, refusal: Refused) -> Result<(), Error> {
        self.tally.refused = self.tally.refused.saturating_add(1);
        Ok((self.listener)(&self.tally, Some(News::Refused(&refusal)))?)
    }

    fn commit(&mut self) -> Result<(), Error> {
        let (mut tally, now) = (self.tally, store::now());
        self.person.write(|db| {
            for Pending { entry, source, folder, unlike } in &self.pending {
                // Another import of the same file may have come between.
                let mut candidates = entry.candidates(db, self.person.id)?.into_iter();
                let (id, count) = match candidates.find(|id| !unlike.contains(id)) {
                    Some(id) => (id, &mut tally.duplicates),
                    None => (entry.insert(db, self.person.id, *source, now)?, &mut tally.added),
                };
                folder.iter().try_for_each(|folder| folders::put(db, id, folder))?;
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

/// An archive names no encoding but UTF-8, and often not even that. The names that are in another
/// are decoded as one text, since a single name is little for the detector to go on.
fn member_names(archive: &mut zip::ZipArchive<impl Read + Seek>) -> Vec<String> {
    let names = Vec::from_iter((0..archive.len()).map(|index| {
        let raw = archive.by_index_raw(index).ok().map(|member| member.name_raw().to_vec());
        let mut raw = raw.unwrap_or_else(|| archive.name_for_index(index).unwrap_or("").into());
        raw.retain(|&byte| byte != b'\n');
        String::from_utf8(raw)
    }));
    let others = names.iter().filter_map(|name| Some(name.as_ref().err()?.as_bytes()));
    let others = Vec::from_iter(others).join(&b'\n');
    let others = narikin_kifu::decode(&others);
    let mut others = others.split('\n');
    let decoded = |name: Result<_, _>| name.unwrap_or_else(|_| others.next().unwrap_or("").into());
    names.into_iter().map(decoded).collect()
}

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}
