//! The books that a person can consult: ours, the files of this computer, and their own uploads.
//!
//! Only the command line can [`add_file`], and no member of the club sees one.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use narikin_core::Position;
use rusqlite::{Connection, OptionalExtension};

use super::{Book, BookError, Page};
use crate::locale::Lang;
use crate::people::Person;
use crate::refused::Refused;
use crate::store::{self, lock};

const OUR_TEXT: &[u8] = include_bytes!("narikin.db");
pub const OURS: i64 = 0;
/// In bytes. An upload is kept in the database, and in memory while it is in use.
pub const LARGEST_UPLOAD: usize = 16 << 20;
const MOST_UPLOADS: usize = 8;
const LONGEST_NAME: usize = 60;
const KEPT_OPEN: usize = 4;

/// A book's stamp and, for a file, its size and date.
type Edition = (i64, Option<(u64, SystemTime)>);

/// The last used first.
static OPEN: Mutex<Vec<(Edition, Arc<Mutex<Book>>)>> = Mutex::new(Vec::new());

pub struct Listed {
    pub id: i64,
    pub name: String,
    /// `None` for an upload, and for ours.
    pub path: Option<PathBuf>,
    stamp: i64,
}

/// Ours first.
pub fn list(person: &Person, lang: Lang) -> Result<Vec<Listed>, store::Error> {
    let query = "SELECT id, name, path, stamp FROM books
                 WHERE person = ? OR (person IS NULL AND NOT ?) ORDER BY name";
    let listed = |row: &rusqlite::Row| {
        let (id, name, path, stamp): (_, _, Option<String>, _) = row.try_into()?;
        Ok(Listed { id, name, path: path.map(PathBuf::from), stamp })
    };
    let ours = Listed { id: OURS, name: t!(lang, "book-ours"), path: None, stamp: 0 };
    person.read(|db| {
        let mut query = db.prepare_cached(query)?;
        let others = query.query_map((person.id, person.is_member), listed)?;
        [Ok(ours)].into_iter().chain(others).collect()
    })
}

impl Listed {
    pub fn look_up(&self, person: &Person, position: &Position) -> Result<Page, BookError> {
        let file = self.path.as_ref().map(|path| path.metadata()).transpose()?;
        let file = file.map(|it| it.modified().map(|date| (it.len(), date))).transpose()?;
        let edition = (self.stamp, file);
        let known = lock(&OPEN).extract_if(.., |it| it.0 == edition).next();
        let book = match known {
            Some((_, book)) => book,
            None => Arc::new(Mutex::new(self.open(person)?)),
        };
        let mut open = lock(&OPEN);
        open.insert(0, (edition, book.clone()));
        open.truncate(KEPT_OPEN);
        drop(open);
        Ok(lock(&book).look_up(position)?)
    }

    fn open(&self, person: &Person) -> Result<Book, BookError> {
        match &self.path {
            Some(path) => Book::open(path),
            None if self.id == OURS => Book::new(Cursor::new(OUR_TEXT)),
            None => {
                let query = "SELECT text FROM books WHERE id = ?";
                let text =
                    person.read(|db| db.query_row(query, [self.id], |row| row.get(0)).optional());
                let text: Option<Vec<u8>> = text.map_err(std::io::Error::other)?;
                Book::new(Cursor::new(text.unwrap_or_default()))
            }
        }
    }
}

fn tidy(name: &str) -> String {
    name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect()
}

/// Registers a file for everyone at this computer, in place of any of the same name. Gives a
/// warning for each damaged line.
pub fn add_file(
    person: &Person,
    lang: Lang,
    name: &str,
    path: &Path,
) -> anyhow::Result<Vec<String>> {
    let refuse =
        |error: BookError| Refused::new("bad-book", error.words(lang, &path.to_string_lossy()));
    let warnings = Book::open(path).map_err(refuse)?.warnings(lang);
    let whole = std::path::absolute(path)?.into_os_string().into_string();
    let whole = whole
        .map_err(|_| refuse(std::io::Error::from(std::io::ErrorKind::InvalidFilename).into()))?;
    person.write(|db| {
        db.execute("DELETE FROM books WHERE person IS NULL AND name = ?", [tidy(name)])?;
        db.execute(
            "INSERT INTO books (name, stamp, path) VALUES (?, random(), ?)",
            (tidy(name), whole),
        )
    })?;
    Ok(warnings)
}

/// The same for one person's own copy.
pub fn upload(person: &Person, lang: Lang, name: &str, text: &[u8]) -> anyhow::Result<Vec<String>> {
    let name = tidy(name);
    let refuse = |message| Refused::new("bad-book", message);
    if text.len() > LARGEST_UPLOAD {
        Err(refuse(t!(lang, "book-too-large", limit = LARGEST_UPLOAD >> 20)))?;
    }
    let book = Book::new(Cursor::new(text.to_vec())).map_err(|it| refuse(it.words(lang, &name)))?;
    person.write(|db| {
        db.execute("DELETE FROM books WHERE person = ? AND name = ?", (person.id, &name))?;
        let query = "SELECT count(*) FROM books WHERE person = ?";
        if db.query_row(query, [person.id], |row| row.get::<_, u32>(0))? as usize >= MOST_UPLOADS {
            Err(refuse(t!(lang, "book-too-many", limit = MOST_UPLOADS)))?;
        }
        let insert = "INSERT INTO books (name, stamp, person, text) VALUES (?, random(), ?, ?)";
        db.execute(insert, (&name, person.id, text))?;
        Ok(book.warnings(lang))
    })
}

/// Forgets one of the person's books. A file stays on the disk.
pub fn remove(person: &Person, book: &Listed) -> Result<(), store::Error> {
    person.write(|db| db.execute("DELETE FROM books WHERE id = ?", [book.id])).map(drop)
}

/// Gives one database the files of another in place of its own, since a backup from elsewhere must
/// not be able to name a file to read.
pub(crate) fn carry_over(from: &Connection, to: &Connection) -> rusqlite::Result<()> {
    to.execute("DELETE FROM books WHERE path NOT NULL", [])?;
    let mut query = from.prepare("SELECT name, stamp, path FROM books WHERE path NOT NULL")?;
    for row in query.query_map([], |row| <(String, i64, String)>::try_from(row))? {
        to.execute("INSERT INTO books (name, stamp, path) VALUES (?, ?, ?)", row?)?;
    }
    Ok(())
}
