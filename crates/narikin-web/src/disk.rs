//! SQLite's way to its file, whose bytes `browser/workers/disk.js` keeps.
//!
//! That script stores whole transactions or nothing, so the journal can stay in memory, and the
//! database is the only file.

use rusqlite::{Connection, OpenFlags};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::{
    AccessMode, LockLevel, OpenOptions, OpenRequest, OpenedFile, SQLiteIoMethods, SQLiteVfs,
    SyncOptions, VfsError, VfsErrorCode, VfsFile, VfsResult, VfsStore, register_vfs,
};
use wasm_bindgen::prelude::*;

const NAME: &str = "narikin";
/// The same as in the installed program, since SQLite restores only between equal pages there.
const PAGE_BYTES: u32 = 4096;
/// The whole file is read at each start and held in memory, which a phone must be able to bear.
const LARGEST_BYTES: u32 = 128 << 20;

#[wasm_bindgen(js_namespace = disk)]
extern "C" {
    fn size() -> u32;
    fn read(offset: u32, into: &mut [u8]);
    fn write(offset: u32, bytes: &[u8]);
    fn truncate(size: u32);
}

/// Opens the one connection. Call it once.
pub fn connect() -> Result<Connection, JsError> {
    // SAFETY: `Disk` overrides neither the constructor nor the layout of a file, and a worker has
    // one thread. The library offers no safe way to add a file system.
    #[allow(unsafe_code)]
    let _kept = unsafe { register_vfs::<Disk, Disk>(NAME, (), false) }?;
    let connection = Connection::open_with_flags_and_vfs(NAME, OpenFlags::default(), NAME)?;
    connection.pragma_update(None, "page_size", PAGE_BYTES)?;
    connection.pragma_update(None, "journal_mode", "MEMORY")?;
    connection.pragma_update(None, "max_page_count", LARGEST_BYTES / PAGE_BYTES)?;
    // The file is in memory already, so a large cache would only hold it twice.
    connection.pragma_update(None, "cache_size", 512)?;
    Ok(connection)
}

struct Disk;

impl VfsFile for Disk {
    fn read(&mut self, into: &mut [u8], offset: u64) -> VfsResult<usize> {
        let length = u64::from(size()).saturating_sub(offset).min(into.len() as u64) as usize;
        read(offset as u32, &mut into[..length]);
        Ok(length)
    }

    fn write(&mut self, bytes: &[u8], offset: u64) -> VfsResult<()> {
        write(offset as u32, bytes);
        Ok(())
    }

    fn truncate(&mut self, size: u64) -> VfsResult<()> {
        truncate(size as u32);
        Ok(())
    }

    fn size(&self) -> VfsResult<u64> {
        Ok(size().into())
    }

    /// Storing is asynchronous, so the script waits for it before it lets an answer go.
    fn sync(&mut self, _: SyncOptions) -> VfsResult<()> {
        Ok(())
    }

    fn lock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self) -> VfsResult<bool> {
        Ok(false)
    }
}

impl VfsStore for Disk {
    type File = Disk;
    type AppData = ();

    fn open_file(_: &(), request: OpenRequest<'_>) -> VfsResult<OpenedFile<Disk>> {
        if request.filename.is_none_or(|name| name.path() != NAME) {
            return Err(VfsError::new(VfsErrorCode::CantOpen, "there is only one file".into()));
        }
        Ok(OpenedFile { file: Disk, access: request.options.access() })
    }

    fn close_file(_: &(), _: Option<&str>, _: Disk, _: OpenOptions) -> VfsResult<()> {
        Ok(())
    }

    fn access(_: &(), name: &str, _: AccessMode) -> VfsResult<bool> {
        Ok(name == NAME)
    }

    fn full_pathname(_: &(), name: &str) -> VfsResult<String> {
        Ok(name.to_owned())
    }

    fn delete_file(_: &(), _: &str, _: bool) -> VfsResult<()> {
        Ok(())
    }
}

impl SQLiteIoMethods for Disk {
    type Store = Disk;
}

impl SQLiteVfs<Disk> for Disk {
    type Os = WasmOsCallback;

    fn os(_: &()) -> &WasmOsCallback {
        &WasmOsCallback
    }
}
