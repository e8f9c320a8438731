//! Writing records out, one at a time, so that a library of any size takes little memory.

use std::collections::BTreeSet;
use std::io::{self, Write};

use narikin_kifu::{Format, Record, WriteError};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Error, RecordId, Source, Stored, Summary, load};
use crate::host::yield_now;
use crate::locale::{Lang, record};
use crate::people::Person;

/// Characters of a player's name that go into a file's.
const NAME_LENGTH: usize = 24;

/// The header under which JKF keeps a record's kind, and the name of the file that is its title.
const LABEL: &str = "Narikin";

/// What the user must be told of an export.
pub struct Exported {
    pub warnings: Vec<String>,
    /// A sentence for each record that was left out.
    pub damaged: Vec<String>,
}

pub struct Export<'a> {
    pub person: &'a Person,
    pub ids: &'a [RecordId],
    pub format: Format,
    pub lang: Lang,
}

impl Export<'_> {
    /// Writes one file that holds every game.
    pub async fn joined(
        &self,
        mut out: impl Write,
        progress: impl Fn(),
    ) -> Result<Exported, Error> {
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
    pub async fn zipped(&self, out: impl Write, progress: impl Fn()) -> Result<Exported, Error> {
        let mut archive = ZipWriter::new_stream(out);
        let exported = self
            .each(true, |summary, format, bytes| {
                progress();
                archive.start_file(file_name(summary, format), SimpleFileOptions::default())?;
                archive.write_all(bytes)
            })
            .await?;
        if !exported.damaged.is_empty() {
            // A browser's download has no other way to say so.
            let options = SimpleFileOptions::default();
            let name = t!(self.lang, "library-damaged-file");
            archive.start_file(name, options).map_err(io::Error::from)?;
            writeln!(archive, "{}", exported.damaged.join("\n"))?;
        }
        archive.finish().map_err(io::Error::from)?;
        Ok(exported)
    }

    async fn each(
        &self,
        may_switch: bool,
        mut put: impl FnMut(&Summary, Format, &[u8]) -> io::Result<()>,
    ) -> Result<Exported, Error> {
        let (lang, twin) = (self.lang, self.format.in_utf8());
        let (mut losses, mut switched, mut damaged) = (BTreeSet::new(), 0, Vec::new());
        for &id in self.ids {
            let Stored { summary, record, .. } = match load(self.person, id) {
                // It was removed for good while the others were written.
                Err(Error::NotFound) => continue,
                Err(error) => {
                    let cause = error.to_string();
                    damaged.push(t!(lang, "library-damaged", id = id.to_string(), cause = cause));
                    continue;
                }
                Ok(stored) => stored,
            };
            let record = labelled(record, &summary, self.format);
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
        Ok(Exported { warnings: lost.into_iter().chain(switched).collect(), damaged })
    }
}

/// The record with what only the library knows of it, if the format is the one that holds everything.
pub fn labelled(mut record: Record, summary: &Summary, format: Format) -> Record {
    if format == Format::Jkf && (summary.source != Source::Imported || summary.is_untitled()) {
        record.set_header(LABEL, &format!("{} {}", summary.source.name(), summary.file));
    }
    record
}

/// Takes off what [`labelled`] put on: the record's kind, and the name of its file.
pub(super) fn unlabelled(record: &mut Record) -> Option<(Source, String)> {
    let label = record.header(LABEL)?;
    let (kind, file) = label.split_once(' ').unwrap_or((label, ""));
    let found = (Source::ALL.into_iter().find(|it| it.name() == kind)?, file.to_owned());
    record.set_header(LABEL, "");
    Some(found)
}

/// Such as `000042-20250830-Ana-Bruno.kifu`, with nothing in it that a file system or a header minds.
pub fn file_name(summary: &Summary, format: Format) -> String {
    let plain = |name: &str| {
        name.chars().filter(|c| c.is_alphanumeric()).take(NAME_LENGTH).collect::<String>()
    };
    let mut parts = vec![format!("{:06}", summary.id)];
    parts.extend(summary.day.map(|day| day.to_string()));
    let stem = summary.file.rsplit_once('.').map_or("", |(stem, _)| stem);
    let title = if summary.event.is_empty() { stem } else { &summary.event };
    let names = if summary.has_players() {
        summary.names.each_ref().map(String::as_str)
    } else {
        [title, ""]
    };
    parts.extend(names.into_iter().map(plain).filter(|name| !name.is_empty()));
    format!("{}.{}", parts.join("-"), format.extension())
}
