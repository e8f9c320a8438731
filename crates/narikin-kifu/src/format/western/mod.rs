//! Move lists in the Western notations, as books and forums print them.
//!
//! What is not a move follows chess's PGN: `[Tag "value"]`, `{comment}`, `(variation)` and `1-0`.

mod read;
mod write;

use narikin_core::Color;

pub(super) use read::read;
pub(super) use write::write;

use super::{number, offset, trim};
use crate::Record;
use crate::notation::{Clue, western};
use crate::record::headers::HANDICAP;

/// A tag's name, and the same in KIF.
const KEYS: [(&str, &str); 6] = [
    ("Date", Record::STARTED),
    ("Event", Record::EVENT),
    ("Site", "場所"),
    ("Opening", "戦型"),
    ("TimeControl", Record::TIME_CONTROL),
    ("HandicapName", HANDICAP),
];

/// What a tag or a `Name: value` line sets.
#[derive(PartialEq)]
enum Tag<'a> {
    Player(Color),
    Sfen,
    Handicap,
    Header(&'a str),
}

impl Tag<'_> {
    fn named(name: &str) -> Tag<'_> {
        let known = KEYS.iter().find(|known| known.0.eq_ignore_ascii_case(name));
        match color_named(name) {
            Some(color) => Tag::Player(color),
            None if name.eq_ignore_ascii_case("sfen") => Tag::Sfen,
            None if name.eq_ignore_ascii_case("handicap") => Tag::Handicap,
            None => Tag::Header(known.map_or(name, |known| known.1)),
        }
    }
}

fn color_named(word: &str) -> Option<Color> {
    match word.to_lowercase().as_str() {
        "black" | "sente" | "shitate" | "pretas" => Some(Color::Black),
        "white" | "gote" | "uwate" | "brancas" => Some(Color::White),
        _ => None,
    }
}

/// The name and the still escaped value of `[Name "value"]`, or of gshogi's `[Name: value"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let inner = line.strip_prefix('[')?.strip_suffix(']')?.trim_end();
    let inner = inner.strip_suffix(['"', '”'])?;
    let (name, value) = inner.split_once(['"', '“']).or_else(|| inner.split_once(':'))?;
    Some((name.trim().trim_end_matches(':'), value))
}

/// Reads the move at the start of `text`, if it ends where a word does.
fn read_move(text: &str) -> Option<(Clue, &str)> {
    let (clue, rest) = western::read(text, false)?;
    // Digits alone are a year or a move's number.
    let lettered =
        clue.kind.is_some() || text.as_bytes().get(1).is_some_and(u8::is_ascii_lowercase);
    (lettered && !rest.starts_with(char::is_alphanumeric)).then_some((clue, rest))
}

fn starts_moves(line: &str) -> bool {
    let mut rest = line;
    number(&mut rest);
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ".…):".contains(c));
    read_move(rest).or_else(|| read_move(line)).is_some()
}

pub(super) fn claims(line: &str) -> bool {
    let after_comment = line.rsplit_once('}').map_or(line, |(_, rest)| rest.trim_start());
    tag(line).is_some() || starts_moves(line) || starts_moves(after_comment)
}

/// Whether a header with this key would be read as itself.
pub(super) fn holds_header(key: &str) -> bool {
    !key.contains(['"', '“', '\n', '\r'])
        && !key.ends_with(':')
        && Tag::named(key) == Tag::Header(key)
}

/// The next game starts with a tag that follows moves.
pub(super) fn split(text: &str) -> (&str, &str) {
    let (mut moves, mut in_comment) = (false, false);
    for raw in text.lines() {
        let line = trim(raw);
        if !in_comment && tag(line).is_some() {
            if moves {
                return text.split_at(offset(text, raw));
            }
            continue;
        }
        moves |= line == "*" || read::opens_moves(line);
        let mut bytes = line.bytes();
        while let Some(byte) = bytes.next() {
            match byte {
                b'\\' => _ = bytes.next(),
                b'{' | b'}' => in_comment = byte == b'{',
                _ => {}
            }
        }
    }
    text.split_at(text.len())
}
