//! Reading a database that cannot be written, as on a full disk or in a read-only folder.
//!
//! Reading takes writing: SQLite keeps an index of its log beside the file, an old schema must be
//! upgraded, and the library copies in the games played. So all that is done in a copy in memory.

use std::path::Path;

use rusqlite::{Connection, OpenFlags, ffi};

use super::{OpenError, Store, backup};

impl Store {
    /// A copy that refuses every change but those that only [`derive`](Self::derive).
    pub(super) fn snapshot(path: &Path, cause: &OpenError) -> Result<Store, OpenError> {
        // With commits in the log, a program is running or was killed, and its index is there too.
        let has_log = path.with_extension("sqlite-wal").metadata().is_ok_and(|log| log.len() > 0);
        let escaped =
            path.to_string_lossy().replace('%', "%25").replace('?', "%3f").replace('#', "%23");
        let uri = format!("file:{escaped}?immutable={}", !has_log);
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let mut copy = Connection::open_in_memory()?;
        backup::copy(&Connection::open_with_flags(uri, flags)?, &mut copy)?;
        let refusal = format!("{} cannot be written: {cause}", path.display());
        Store::upgrade(copy, None, Some(refusal))
    }

    /// Why nothing can be saved, if this is only a copy.
    pub fn refusal(&self) -> Option<&str> {
        self.0.refusal.as_deref()
    }

    pub(super) fn ensure_writable(&self) -> rusqlite::Result<()> {
        let code = ffi::Error::new(ffi::SQLITE_READONLY);
        self.refusal()
            .map_or(Ok(()), |why| Err(rusqlite::Error::SqliteFailure(code, Some(why.into()))))
    }
}
