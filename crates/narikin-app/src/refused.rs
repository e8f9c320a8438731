//! Input that we refuse, and how the failures of files are worded.

use std::io::{self, ErrorKind};
use std::path::Path;

use narikin_kifu::ReadError;

use crate::locale::{Lang, record};

/// A fixed word for scripts, and a sentence in the user's language.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refused {
    pub reason: &'static str,
    pub message: String,
}

impl Refused {
    pub fn new(reason: &'static str, message: String) -> Refused {
        Refused { reason, message }
    }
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

/// A file as messages name it.
pub fn name(lang: Lang, path: &Path) -> String {
    if path == "-" { t!(lang, "record-standard-input") } else { path.display().to_string() }
}
