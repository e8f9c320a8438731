//! Reading game records from files and standard input.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use narikin_kifu::{Limit, ReadError, Record};

use super::Refused;
use crate::locale::{Lang, record};

/// Every game of a file, or of standard input for `-`. There is at least one.
pub fn records(lang: Lang, path: &Path) -> Result<Vec<Record>, Refused> {
    narikin_kifu::read(&bytes(lang, path)?).map_err(|error| refusal(lang, path, &error))
}

/// A file's contents, for a [`narikin_kifu::Reader`]. Reading stops just past that reader's limit.
pub fn bytes(lang: Lang, path: &Path) -> Result<Vec<u8>, Refused> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(Limit::Bytes.max() as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| unreadable(lang, path, &error))
}

/// A file or a folder that cannot be opened, worded.
pub fn unreadable(lang: Lang, path: &Path, error: &io::Error) -> Refused {
    let (file, why) = (name(lang, path), io_error(lang, error));
    Refused::new("unreadable-file", t!(lang, "record-cannot-read", file = file, why = why))
}

/// A damaged game of this file, worded.
pub fn refusal(lang: Lang, path: &Path, error: &ReadError) -> Refused {
    let message = format!("{}: {}", name(lang, path), record::read_error(lang, error));
    Refused::new(record::reason(error), message)
}

/// The usual failures of a file in the user's language, and the rest as the system words them.
pub fn io_error(lang: Lang, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => t!(lang, "record-io-not-found"),
        ErrorKind::PermissionDenied => t!(lang, "record-io-denied"),
        ErrorKind::IsADirectory => t!(lang, "record-io-folder"),
        ErrorKind::StorageFull => t!(lang, "record-io-full"),
        _ => error.to_string(),
    }
}

fn name(lang: Lang, path: &Path) -> String {
    if path == "-" { t!(lang, "record-standard-input") } else { path.display().to_string() }
}
