//! The file formats.

mod builder;
mod csa;
mod cursor;
mod encoding;
mod ending;
mod error;
mod jkf;
mod kif;
mod link;
mod loss;
mod reader;
mod usen;
mod usi;
mod western;

pub use encoding::decode;
pub use error::{Limit, Problem, ReadError, WriteError};
pub use loss::Loss;
pub use reader::{Reader, read};

use crate::notation::{narrow, take};
use crate::{Notation, Record};

/// A format to write. Reading needs none: the content tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// KIF in Shift_JIS.
    Kif,
    /// KIF in UTF-8. It holds all of a record but fractions of a second and oddly named headers.
    Kifu,
    /// KI2 in Shift_JIS.
    Ki2,
    /// KI2 in UTF-8.
    Ki2u,
    /// CSA 3.0 in UTF-8.
    Csa,
    /// CSA 2.2 in Shift_JIS.
    Csa22,
    /// JSON Kifu Format, a game to a line. It holds all of a record.
    Jkf,
    /// A USI `position` command for each game.
    Usi,
    /// The last position of each game's main line, as SFEN.
    Sfen,
    /// The same position as a BOD diagram, in UTF-8.
    Bod,
    /// A move list in [`Notation::Western`].
    Western,
    /// A move list in [`Notation::Hodges`].
    Hodges,
    /// A move list in [`Notation::Hosking`].
    Hosking,
    /// USEN, the form that Shogi Playground and ShogiHome put in links, a game to a line.
    Usen,
}

/// A file, and what it leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// What the records have and the format cannot hold, each kind once.
    pub losses: Vec<Loss>,
}

use Format::*;

impl Format {
    /// Every format.
    pub const ALL: &[Format] =
        &[Kif, Kifu, Ki2, Ki2u, Csa, Csa22, Jkf, Usi, Sfen, Bod, Western, Hodges, Hosking, Usen];

    /// The variant's name in lower case.
    pub const fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; Format::ALL.len()] = [
            "kif", "kifu", "ki2", "ki2u", "csa", "csa22", "jkf", "usi", "sfen", "bod", "western",
            "hodges", "hosking", "usen",
        ];
        NAMES[self as usize]
    }

    /// The format with this [`name`](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Format> {
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// The usual extension of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Csa22 => "csa",
            Western | Hodges | Hosking => "txt",
            _ => self.name(),
        }
    }

    /// The UTF-8 twin of a Shift_JIS format. Any other is its own.
    #[must_use]
    pub const fn in_utf8(self) -> Format {
        match self {
            Kif => Kifu,
            Ki2 => Ki2u,
            Csa22 => Csa,
            _ => self,
        }
    }

    /// What [`write`](Self::write) puts between two games, for a caller that writes one at a time.
    pub const fn separator(self) -> &'static str {
        match self {
            Csa | Csa22 => "/\n",
            Jkf | Usi | Sfen | Usen => "",
            _ => "\n",
        }
    }

    /// Writes games as one file. Files written in one format can simply be joined.
    ///
    /// ```
    /// use narikin_core::Color;
    /// use narikin_kifu::{Format, Loss, Record, WriteError};
    ///
    /// let mut record = Record::default();
    /// record.set_player(Color::Black, "João");
    /// assert_eq!(Format::Kif.write([&record]), Err(WriteError::Unencodable('ã')));
    /// assert_eq!(Format::Kifu.write([&record])?.losses, []);
    /// assert_eq!(Format::Usi.write([&record])?.losses, [Loss::Headers]);
    /// # Ok::<(), WriteError>(())
    /// ```
    pub fn write<'a>(
        self,
        records: impl IntoIterator<Item = &'a Record>,
    ) -> Result<Written, WriteError> {
        let (mut text, mut losses) = (String::new(), Vec::new());
        for record in records {
            if !text.is_empty() {
                text.push_str(self.separator());
            }
            let out = &mut text;
            match self {
                Kif | Kifu | Ki2 | Ki2u => kif::write(out, record, self),
                Bod => kif::write_bod(out, record),
                Csa | Csa22 => csa::write(out, record, self),
                Jkf => jkf::write(out, record)?,
                Usi => usi::write(out, record),
                Sfen => usi::write_sfen(out, record),
                Usen => usen::write(out, record),
                Western => western::write(out, record, Notation::Western),
                Hodges => western::write(out, record, Notation::Hodges),
                Hosking => western::write(out, record, Notation::Hosking),
            }
            loss::note(&mut losses, record, self);
        }
        let (bytes, changed) = match self == self.in_utf8() {
            true => (text.into_bytes(), false),
            false => encoding::shift_jis(&text)?,
        };
        losses.extend(changed.then_some(Loss::Characters));
        losses.sort();
        Ok(Written { bytes, losses })
    }
}

/// What starts the comment of KIF or CSA that gives the number of the first move.
const FIRST_MOVE_NOTE: &str = "narikin-first-move=";

/// Appends formatted text to a string, which cannot fail.
macro_rules! put {
    ($out:expr, $($arguments:tt)*) => {{
        let _ = std::fmt::Write::write_fmt($out, format_args!($($arguments)*));
    }};
}
use put;

/// A line without the white space around it, or the byte order mark of a file joined on.
#[inline]
fn trim(line: &str) -> &str {
    match line.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => line,
        _ => line.trim_ascii().trim_start_matches('\u{feff}').trim(),
    }
}

/// Where a part of `text` starts in it.
fn offset(text: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(text.as_ptr() as usize).min(text.len())
}

/// Consumes a number in digits of either width.
#[inline]
fn number(text: &mut &str) -> Option<u32> {
    let digit = |c: char| c.to_digit(10).or_else(|| narrow(c).to_digit(10));
    let mut value = take(text, digit)?;
    while let Some(next) = take(text, digit) {
        value = value.saturating_mul(10).saturating_add(next);
    }
    Some(value)
}

/// Reads `( 0:03/00:01:10)`: the milliseconds that a move took, and the text after the total.
#[inline]
fn read_time(text: &str) -> Option<(u64, &str)> {
    let mut field = text.strip_prefix(['(', '（'])?;
    let (mut seconds, mut parts) = (0_u64, 0);
    while parts == 0 || take(&mut field, |c| (narrow(c) == ':').then_some(())).is_some() {
        field = field.trim_start();
        seconds = seconds.saturating_mul(60).saturating_add(number(&mut field)?.into());
        parts += 1;
    }
    let of_total = |c: char| matches!(narrow(c), '0'..='9' | ':' | '/' | '.') || c.is_whitespace();
    let rest = field.trim_start_matches(of_total).strip_prefix([')', '）'])?;
    (parts > 1).then_some((seconds.saturating_mul(1000), rest))
}
