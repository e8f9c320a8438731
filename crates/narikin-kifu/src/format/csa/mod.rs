//! The Computer Shogi Association's format, versions 1 to 3.0.

mod clock;
mod position;
mod read;
mod verdict;
mod write;

use narikin_core::{Color, PieceKind};

pub(super) use read::read;
pub(super) use write::{word, write};

use super::{offset, trim};
use crate::Record;
use crate::record::headers::{MOVE_LIMIT, POINTS};

/// The name of each of [`PieceKind::ALL`].
const PIECES: [&str; 14] =
    ["FU", "KY", "KE", "GI", "KA", "HI", "KI", "OU", "TO", "NY", "NK", "NG", "UM", "RY"];

/// CSA's keys, and the same in KIF.
const KEYS: [(&str, &str); 12] = [
    ("EVENT", Record::EVENT),
    ("SITE", "場所"),
    ("START_TIME", Record::STARTED),
    ("END_TIME", Record::FINISHED),
    ("TIME", Record::TIME_CONTROL),
    ("TIME_LIMIT", Record::TIME_CONTROL),
    ("TIME+", "先手持ち時間"),
    ("TIME-", "後手持ち時間"),
    ("OPENING", "戦型"),
    ("MAX_MOVES", MOVE_LIMIT),
    ("JISHOGI", POINTS),
    ("NOTE", "備考"),
];

/// The headers for each side's rating, by floodgate's names.
const RATINGS: [&str; 2] = ["black_rate", "white_rate"];

pub(super) fn piece_name(kind: PieceKind) -> &'static str {
    PIECES[kind.index()]
}

#[inline]
pub(super) fn piece_named(name: &[u8]) -> Option<PieceKind> {
    // Indexed by the low bits of both letters, since a search costs a mispredicted branch a move.
    const fn slot(name: &[u8]) -> usize {
        (name[0] as usize & 31) << 5 | name[1] as usize & 31
    }
    static KINDS: [Option<PieceKind>; 1024] = {
        let (mut kinds, mut at) = ([None; 1024], 0);
        while at < PIECES.len() {
            kinds[slot(PIECES[at].as_bytes())] = Some(PieceKind::ALL[at]);
            at += 1;
        }
        kinds
    };
    if let [b'A'..=b'Z', b'A'..=b'Z'] = name { KINDS[slot(name)] } else { None }
}

#[inline]
fn color_of(sign: u8) -> Option<Color> {
    match sign {
        b'+' => Some(Color::Black),
        b'-' => Some(Color::White),
        _ => None,
    }
}

fn sign(color: Color) -> char {
    ['+', '-'][color]
}

fn is_version(line: &str) -> bool {
    matches!(line.as_bytes(), [b'V', b'0'..=b'9'] | [b'V', b'0'..=b'9', b'.', b'0'..=b'9'])
        || line.starts_with("'CSA") && line.contains("encoding=")
}

/// Whether a text has the form of an end word.
fn is_word(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_')
}

pub(super) fn claims(line: &str) -> bool {
    match line.as_bytes() {
        [b'N', b'+' | b'-', name @ ..] => !name.first().is_some_and(u8::is_ascii_digit),
        [b'P', b'I'] | [b'P', b'I', b'1'..=b'9' | b',', ..] => true,
        [b'P', b'1', b' ' | b'+' | b'-' | b'*', ..] => true,
        [b'P', b'+' | b'-', _, _, a, b, ..] | [b'+' | b'-', _, _, _, _, a, b, ..] => {
            piece_named(&[*a, *b]).is_some()
        }
        [b'$', b'A'..=b'Z', ..] => line.contains(':'),
        _ => is_version(line),
    }
}

/// Whether a header with this key would be read as itself.
pub(super) fn holds_header(key: &str) -> bool {
    !key.contains([':', '\n', '\r']) && KEYS.iter().all(|known| known.0 != key)
}

/// The length of the first line.
#[inline]
fn line_length(text: &str) -> usize {
    memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())
}

/// Games are parted by `/`. In files that were simply joined, the next starts with its version.
pub(super) fn split(text: &str) -> (&str, &str) {
    let (mut any, mut begun) = (false, false);
    let mut end = None;
    let mut rest = text;
    while !rest.is_empty() {
        if begun && end.is_none() {
            // Only `/` or a version can end the moves, so go to a line that may be one.
            let Some(mark) = memchr::memchr3(b'/', b'V', b'\'', rest.as_bytes()) else { break };
            rest = &rest[rest[..mark].rfind('\n').map_or(0, |at| at + 1)..];
        }
        let raw = &rest[..line_length(rest)];
        rest = rest.get(raw.len() + 1..).unwrap_or("");
        let line = trim(raw);
        match (line.as_bytes().first(), end) {
            _ if line == "/" => end = end.or(any.then(|| offset(text, raw))),
            (Some(b'V' | b'\''), None) if begun && is_version(line) => {
                return text.split_at(offset(text, raw));
            }
            (None | Some(b'\''), _) => {}
            (_, Some(end)) => return text.split_at(end),
            (first, None) => (any, begun) = (true, begun || matches!(first, Some(b'+' | b'-'))),
        }
    }
    text.split_at(text.len())
}
