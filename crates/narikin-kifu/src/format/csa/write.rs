//! Writing CSA 3.0 and 2.2.

use narikin_core::{Color, RuleSet};

use super::{KEYS, RATINGS, clock, holds_header, is_word, piece_name, position, sign};
use crate::format::cursor::{Cursor, note_lines};
use crate::format::ending::{self, Dialect, Seat};
use crate::format::{FIRST_MOVE_NOTE, Format, put};
use crate::notation::Clue;
use crate::record::headers::{RULE_SET, SIDES};
use crate::{Cause, End, NodeId, Record, Step};

pub(in crate::format) fn write(out: &mut String, record: &Record, format: Format) {
    let dialect = if format == Format::Csa { Dialect::Csa } else { Dialect::Csa22 };
    out.push_str(if dialect == Dialect::Csa { "'CSA encoding=UTF-8\nV3.0\n" } else { "V2.2\n" });
    write_headers(out, record, dialect);
    if record.start().move_number() > 1 {
        put!(out, "'{FIRST_MOVE_NOTE}{}\n", record.start().move_number());
    }
    position::write(out, record.start());
    write_comment(out, record, NodeId::START);
    for cursor in Cursor::first(record).into_iter().flat_map(Cursor::line) {
        let mut note = None;
        if let Step::End(end) = cursor.step() {
            let word;
            (word, note) = self::word(end, dialect, cursor.seat());
            put!(out, "%{word}\n");
        }
        cursor.clue().inspect(|clue| write_move(out, clue));
        match cursor.millis().map(|millis| (millis / 1000, millis % 1000)) {
            Some((seconds, fraction @ 1..)) if dialect == Dialect::Csa => {
                put!(out, "T{seconds}.{fraction:03}\n");
            }
            Some((seconds, _)) => put!(out, "T{seconds}\n"),
            None => {}
        }
        write_comment(out, record, cursor.id);
        note.inspect(|note| put!(out, "'{}{note}\n", ending::NOTE));
    }
}

/// The word for an end, and the note on it if the word is not exact.
pub(in crate::format) fn word(end: &End, dialect: Dialect, seat: Seat) -> (&str, Option<String>) {
    let unknown = |word| is_word(word) && ending::meaning(word, dialect, seat).is_none();
    let word = match &end.cause {
        Cause::Other(word) if unknown(word) && end.winner.is_none() => word,
        _ => ending::nearest(end, dialect, seat),
    };
    (word, (ending::read(word, Dialect::Csa, seat) != *end).then(|| ending::note(end)))
}

fn write_move(out: &mut String, clue: &Clue) {
    let (Some(color), Some(kind), Some(to)) = (clue.color, clue.kind, clue.to) else { return };
    let (file, rank) = clue.from.map_or((0, 0), |from| (from.file(), from.rank()));
    let kind = kind.promoted().filter(|_| clue.promote == Some(true)).unwrap_or(kind);
    put!(out, "{}{file}{rank}{}{}{}\n", sign(color), to.file(), to.rank(), piece_name(kind));
}

fn write_comment(out: &mut String, record: &Record, id: NodeId) {
    note_lines(record.comment(id)).for_each(|line| put!(out, "'*{line}\n"));
}

fn write_headers(out: &mut String, record: &Record, dialect: Dialect) {
    let has_name = |key: &&str| record.header(key).is_some_and(|name| !name.is_empty());
    let name_keys = SIDES.map(|keys| keys.into_iter().find(has_name));
    for color in Color::ALL {
        let name = record.player(color).unwrap_or("");
        note_lines(name).for_each(|line| put!(out, "N{}{line}\n", sign(color)));
    }
    let others = |&(key, _): &(&str, &str)| holds_header(key) && !name_keys.contains(&Some(key));
    for (key, value) in record.headers().filter(others) {
        let rated = Color::ALL.into_iter().find(|&color| RATINGS[color] == key);
        let time_limit = clock::time_limit(value).filter(|_| key == Record::TIME_CONTROL);
        match name_of(key, value, dialect) {
            _ if let (Some(limit), Dialect::Csa22) = (time_limit, dialect) => {
                put!(out, "$TIME_LIMIT:{limit}\n");
            }
            // Programs that sort floodgate's games by rating look for this comment.
            _ if let (Some(color), Ok(_)) = (rated, value.parse::<f64>()) => {
                let name = record.player(color).and_then(|name| name.lines().next());
                put!(out, "'{key}:{}:{value}\n", name.unwrap_or(""));
            }
            "NOTE" => put!(out, "$NOTE:{}\n", value.replace('\\', "\\\\").replace('\n', "\\n")),
            name => value.split('\n').for_each(|line| put!(out, "${name}:{line}\n")),
        }
    }
    if record.rule_set != RuleSet::Standard {
        put!(out, "${RULE_SET}:{}\n", record.rule_set.name());
    }
}

/// CSA's name for a header. Free text, such as 各８時間, does not go under a name with a fixed form.
fn name_of<'a>(key: &'a str, value: &str, dialect: Dialect) -> &'a str {
    let shape = value.replace(|c: char| c.is_ascii_digit() || c == '.', "");
    let fits = |name: &&str| match *name {
        // Version 2.2 has no name for these clocks, and its readers pass over the newer ones.
        "TIME" | "TIME+" | "TIME-" => shape == "++",
        "TIME_LIMIT" => shape == ":+",
        "NOTE" | "MAX_MOVES" | "JISHOGI" => dialect == Dialect::Csa,
        _ => true,
    };
    KEYS.iter().filter(|known| known.1 == key).map(|known| known.0).find(fits).unwrap_or(key)
}
