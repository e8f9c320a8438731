//! Reading game records from files and standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use narikin_app::locale::Lang;
pub use narikin_app::refused::{io_error, refusal, unreadable};
use narikin_kifu::Limit;

use super::Refused;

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
