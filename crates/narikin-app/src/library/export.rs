//! Writing records out, one at a time, so that a library of any size takes little memory.

use std::collections::BTreeSet;
use std::io::{self, Write};

use narikin_kifu::{Format, WriteError};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Error, RecordId, Stored, Summary, load};
use crate::host::yield_now;
use crate::locale::{Lang, record};
use crate::people::Person;

/// Characters of a player's name that go into a file's.
const NAME_LENGTH: usize = 24;

pub struct Export<'a> {
    pub person: &'a Person,
    pub ids: &'a [RecordId],
    pub format: Format,
    pub lang: Lang,
}

impl Export<'_> {
    /// Writes one file that holds every game. Returns the warnings.
    pub async fn joined(
        &self,
        mut out: impl Write,
        progress: impl Fn(),
    ) -> Result<Vec<String>, Error> {
        let mut between = "";
        self.each(false, |_, format, bytes| {
            progress();
            out.write_all(between.as_bytes())?;
            between = if format.in_utf8() == Format::Csa { "/\n" } else { "" };
            out.write_all(bytes)
        })
        .await
    }

    /// Writes a ZIP archive with a file for each game, which is what other programs can open. A game
    /// that does not fit Shift_JIS goes in the format's UTF-8 twin.
    pub async fn zipped(&self, out: impl Write, progress: impl Fn()) -> Result<Vec<String>, Error> {
        let mut archive = ZipWriter::new_stream(out);
        let warnings = self
            .each(true, |summary, format, bytes| {
                progress();
                archive.start_file(file_name(summary, format), SimpleFileOptions::default())?;
                archive.write_all(bytes)
            })
            .await?;
        archive.finish().map_err(io::Error::from)?;
        Ok(warnings)
    }

    async fn each(
        &self,
        may_switch: bool,
        mut put: impl FnMut(&Summary, Format, &[u8]) -> io::Result<()>,
    ) -> Result<Vec<String>, Error> {
        let (lang, twin) = (self.lang, self.format.in_utf8());
        let (mut losses, mut switched) = (BTreeSet::new(), 0);
        for &id in self.ids {
            let Stored { summary, record, .. } = load(self.person, id)?;
            let (format, written) = match self.format.write([&record]) {
                Err(WriteError::Unencodable(_)) if may_switch => {
                    switched += 1;
                    (twin, twin.write([&record])?)
                }
                written => (self.format, written?),
            };
            put(&summary, format, &written.bytes)?;
            losses.extend(written.losses);
            yield_now().await;
        }
        let lost = record::losses(lang, self.format, &Vec::from_iter(losses));
        let switched = (switched > 0)
            .then(|| t!(lang, "library-switched", count = switched, other = twin.name()));
        Ok(lost.into_iter().chain(switched).collect())
    }
}

/// Such as `000042-20250830-Ana-Bruno.kifu`, with nothing in it that a file system or a header minds.
pub fn file_name(summary: &Summary, format: Format) -> String {
    let plain = |name: &String| {
        name.chars().filter(|c| c.is_alphanumeric()).take(NAME_LENGTH).collect::<String>()
    };
    let mut parts = vec![format!("{:06}", summary.id)];
    parts.extend(summary.day.map(|day| day.to_string()));
    parts.extend(summary.names.iter().map(plain).filter(|name| !name.is_empty()));
    format!("{}.{}", parts.join("-"), format.extension())
}
