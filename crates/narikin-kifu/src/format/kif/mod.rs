//! Kakinoki's formats: KIF, KI2 and the BOD diagram. They differ only in how moves are listed.

mod bod;
mod read;
mod summary;
mod usual;
mod write;

use narikin_core::Color;

pub(super) use read::read;
pub(super) use write::{write, write_bod};

use super::{number, offset, trim};
use crate::Record;
use crate::notation::japanese;
use crate::record::headers::{HANDICAP, SIDES};

// Kifu for JS refuses a KI2 file that opens with a signature, has anything after a summary, or has
// two bookmarks in a row. It passes over these remarks.
/// Stands for the moves of a game that has none, so that the next game's headers are not its own.
const NO_MOVES_NOTE: &str = "narikin-no-moves";
/// Says how many lines of the comment before a summary belong to the end.
const END_COMMENT_NOTE: &str = "narikin-end-comment=";
const BOOKMARK_NOTE: &str = "narikin-bookmark=";

/// What a line of the file is, told by how it starts, since a comment can hold anything.
#[derive(PartialEq)]
enum LineKind<'a> {
    /// Blank, or a part of a diagram's frame.
    Nothing,
    /// After `#`: for programs.
    Remark(&'a str),
    Comment(&'a str),
    Bookmark(&'a str),
    Header(&'a str, &'a str),
    Hand(Color, &'a str),
    Row(&'a str),
    Turn(Color),
    /// After `手数＝`: the moves played before a diagram.
    Played(&'a str),
    /// `手数----指手--`, above the moves.
    Columns,
    Moves,
    /// After `変化：`.
    Variation(&'a str),
    /// After `まで`.
    Summary(&'a str),
    Text,
}

/// Consumes a side's title, such as 先手.
fn side(text: &mut &str) -> Option<Color> {
    let titled = |color: &Color| SIDES[*color].iter().any(|title| text.starts_with(title));
    let color = Color::ALL.into_iter().find(titled)?;
    *text = &text[SIDES[color][0].len()..];
    Some(color)
}

#[inline]
fn starts_moves(line: &str) -> bool {
    let mut rest = line;
    let numbered = number(&mut rest).is_some();
    let spaced = rest.starts_with(|c: char| c.is_whitespace() || c == '.' || c == '．');
    numbered && spaced
        || rest.starts_with(|c| japanese::color_of(c).is_some())
        || japanese::read(rest).or_else(|| japanese::read(line)).is_some()
}

fn header(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(['：', ':'])?;
    // A narrow colon also occurs in times, addresses and prose.
    let narrow = line[key.len()..].starts_with(':');
    let key = key.trim_end();
    let prose = || key.contains([' ', '(', '（']) || value.starts_with("//");
    (!(key.is_empty() || narrow && prose())).then_some((key, value))
}

#[inline]
fn classify(line: &str) -> LineKind<'_> {
    let mut chars = line.chars();
    let mut rest = line;
    match chars.next() {
        None => LineKind::Nothing,
        Some('#') => LineKind::Remark(chars.as_str()),
        Some('*' | '＊') => LineKind::Comment(chars.as_str()),
        Some('&') => LineKind::Bookmark(chars.as_str()),
        Some('|' | '｜') => LineKind::Row(chars.as_str()),
        Some('+') if line.starts_with("+--") => LineKind::Nothing,
        Some('9' | '９') if is_file_numbers(line) => LineKind::Nothing,
        _ if starts_moves(line) => LineKind::Moves,
        _ if let Some(summary) = line.strip_prefix("まで") => LineKind::Summary(summary),
        _ if let Some(count) =
            line.strip_prefix("手数").and_then(|r| r.strip_prefix(['＝', '='])) =>
        {
            LineKind::Played(count)
        }
        _ if line.starts_with("手数-") => LineKind::Columns,
        _ if matches!(line, "盤面反転" | "盤面回転") => LineKind::Nothing,
        _ => match (side(&mut rest), header(line)) {
            (Some(color), None) if rest == "番" => LineKind::Turn(color),
            (Some(color), Some((key, hand))) if matches!(&key[6..], "の持駒" | "の持ち駒") => {
                LineKind::Hand(color, hand)
            }
            (_, Some(("変化", number))) => LineKind::Variation(number),
            (_, Some((key, value))) => LineKind::Header(key, value),
            (_, None) => LineKind::Text,
        },
    }
}

fn is_file_numbers(line: &str) -> bool {
    let digits = line.chars().filter(|c| !c.is_whitespace()).map(japanese::digit);
    digits.eq((1..=9).rev().map(Some))
}

fn is_signature(remark: &str) -> bool {
    (remark.starts_with("KIF") || remark.starts_with("KI2")) && remark.contains("version=")
}

pub(super) fn claims(line: &str) -> bool {
    match classify(line) {
        LineKind::Remark(remark) => is_signature(remark),
        LineKind::Hand(..) | LineKind::Columns => true,
        LineKind::Row(row) => row.contains('・'),
        LineKind::Moves => {
            let mut rest = line;
            number(&mut rest);
            let rest = rest.trim_start_matches(['.', '．']).trim_start();
            japanese::read(rest).or_else(|| japanese::read(line)).is_some()
        }
        _ => false,
    }
}

/// Whether a text with no move and no diagram is still a record, of headers alone.
pub(super) fn claims_headers(text: &str) -> bool {
    let mut lines = text.lines().map(trim).map(classify);
    lines.clone().any(|line| matches!(line, LineKind::Header(key, _) if is_opening_key(key)))
        || text.contains('：')
            && lines.all(|line| {
                matches!(line, LineKind::Header(..) | LineKind::Nothing | LineKind::Remark(_))
            })
}

fn is_opening_key(key: &str) -> bool {
    key == HANDICAP || key == Record::STARTED || SIDES.as_flattened().contains(&key)
}

/// Whether a header with this key would be read as one.
pub(super) fn holds_header(key: &str) -> bool {
    let line = format!("{key}：");
    !key.contains(['\n', '\r']) && classify(trim(&line)) == LineKind::Header(key, "")
}

/// Games are simply joined. The next starts with its signature, or with the headers that follow
/// this one's moves, if one of them is such as opens a game.
pub(super) fn split(text: &str) -> (&str, &str) {
    let (mut any, mut rows, mut moves, mut in_variation) = (false, 0, false, false);
    let mut preamble = None;
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
        let raw = &text[std::mem::replace(&mut start, end + 1)..end];
        // Most lines are one more move or comment.
        let more = matches!(raw.trim_ascii_start().as_bytes(), [b'0'..=b'9' | b'*', ..]);
        if more && moves && preamble.is_none() && !in_variation {
            continue;
        }
        let line = classify(trim(raw));
        let opens = match line {
            LineKind::Nothing => continue,
            LineKind::Remark(remark) if is_signature(remark) => {
                preamble = None;
                any
            }
            LineKind::Remark(NO_MOVES_NOTE) => false,
            LineKind::Remark(_) => continue,
            LineKind::Header(key, _) => moves && is_opening_key(key),
            LineKind::Hand(color, _) => moves || rows >= 9 && color == Color::White,
            LineKind::Columns => moves && !in_variation,
            _ => false,
        };
        if opens {
            return text.split_at(preamble.unwrap_or(offset(text, raw)));
        }
        any = true;
        in_variation = matches!(line, LineKind::Variation(_));
        match line {
            LineKind::Header(..) if moves => preamble = preamble.or(Some(offset(text, raw))),
            LineKind::Moves | LineKind::Summary(_) | LineKind::Remark(NO_MOVES_NOTE) => {
                (moves, preamble) = (true, None)
            }
            LineKind::Row(_) => rows += 1,
            _ => {}
        }
    }
    text.split_at(text.len())
}
