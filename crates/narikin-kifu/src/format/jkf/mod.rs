//! JSON Kifu Format.
//!
//! Four fields of our own, which other programs pass over, let it hold all of a record:
//! `initial.moveNumber`, and a step's `bookmark`, `end` and `time.now.ms`.

mod read;
mod write;

use narikin_core::Handicap;
use serde::de::IgnoredAny;

pub(super) use read::read;
pub(super) use write::write;

/// The preset for each of [`Handicap::ALL`].
#[rustfmt::skip]
const PRESETS: [&str; Handicap::ALL.len()] = [
    "HIRATE", "KY", "KY_R", "KA", "HI", "HIKY", "2", "3", "4", "5", "5_L", "6", "7_L", "7_R", "8",
    "10",
];

pub(super) fn claims(text: &str) -> bool {
    let object = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{');
    let key = object.and_then(|object| object.trim_start().strip_prefix('"'));
    // A move list may open with a comment in braces.
    key.and_then(|key| key.split_once('"')).is_some_and(|key| key.1.trim_start().starts_with(':'))
}

/// Games follow one another, bare or in an array.
pub(super) fn split(text: &str) -> (&str, &str) {
    let between = |c: char| c.is_whitespace() || matches!(c, '[' | ',' | ']' | '\u{feff}');
    let text = text.trim_start_matches(between);
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let sound = text.starts_with('{') && matches!(values.next(), Some(Ok(_)));
    // Where each game has its line, a damaged one need not cost the rest.
    let damaged_length = || text.find("\n{\"header\"").unwrap_or(text.len());
    let (game, rest) = text.split_at(if sound { values.byte_offset() } else { damaged_length() });
    (game, rest.trim_start_matches(between))
}
