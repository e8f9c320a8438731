//! Carrying everyone's data in one file.

use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;

use crate::store::{RestoreError, Store};
use crate::table::Hall;
use crate::{books, engines, people};

/// Only those who sit at this computer are given it.
pub struct Backups {
    pub(crate) store: Store,
    pub(crate) hall: Hall,
}

impl Backups {
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.store.back_up(out)
    }

    /// Whether [`restore`](Self::restore) keeps a copy of what it replaces.
    pub fn keeps_a_copy(&self) -> bool {
        self.store.folder().is_some()
    }

    /// Replaces everything but the registered engines and books, since a file from elsewhere must
    /// not be able to name a program to run or a file to read. Gives the path of the copy of
    /// what was there.
    pub fn restore(&self, file: impl Read + Seek) -> Result<Option<PathBuf>, RestoreError> {
        let kept = self.store.restore(file, |present, incoming| {
            people::ensure_someone(incoming)?;
            books::shelf::carry_over(present, incoming)?;
            engines::carry_over(present, incoming)
        })?;
        self.hall.refresh();
        Ok(kept)
    }
}
