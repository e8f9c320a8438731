//! Writing KIF, KI2 and BOD.

use narikin_core::{Color, Handicap, RuleSet};

use super::read::is_word;
use super::{BOOKMARK_NOTE, END_COMMENT_NOTE, NO_MOVES_NOTE, bod, holds_header, summary};
use crate::format::cursor::{self, Cursor, note_lines};
use crate::format::ending::{self, Dialect};
use crate::format::{FIRST_MOVE_NOTE, Format, put};
use crate::notation::{Clue, japanese};
use crate::record::headers::{HANDICAP, HANDICAPS, RULE_SET, SIDES, is_widely_known};
use crate::{Cause, End, NodeId, Record, Step};

const KI2_MOVES_IN_ROW: usize = 6;

pub(in crate::format) fn write(out: &mut String, record: &Record, format: Format) {
    let dialect = if format.in_utf8() == Format::Kifu { Dialect::Kif } else { Dialect::Ki2 };
    let numbered = dialect == Dialect::Kif;
    if numbered {
        let encoding = if format == Format::Kifu { "UTF-8" } else { "Shift_JIS" };
        put!(out, "#KIF version=2.0 encoding={encoding}\n");
    }
    for (key, value) in record.headers().filter(|header| holds_header(header.0)) {
        value.split('\n').for_each(|line| put!(out, "{key}：{line}\n"));
    }
    write_rule_set(out, record);
    write_start(out, record);
    if numbered {
        out.push_str("手数----指手---------消費時間--\n")
    } else {
        write_blank_line(out)
    }
    write_notes(out, record, NodeId::START, dialect);
    if !numbered && record.children(NodeId::START).next().is_none() {
        put!(out, "#{NO_MOVES_NOTE}\n");
    }
    for line in cursor::lines(record) {
        let mut row = Row::default();
        for cursor in line {
            if cursor.opens_variation() {
                write_blank_line(out);
                put!(out, "変化：{}手\n", cursor.number);
            }
            if numbered {
                write_kif_step(out, &cursor)
            } else {
                write_ki2_step(out, &cursor, &mut row)
            }
        }
        row.end(out);
    }
}

pub(in crate::format) fn write_bod(out: &mut String, record: &Record) {
    if record.rule_set != RuleSet::Standard {
        // Without the signature, the header would seem to belong to the diagram before.
        out.push_str("#KIF version=2.0 encoding=UTF-8\n");
        write_rule_set(out, record);
    }
    bod::write(out, &record.position(record.last()), SIDES.map(|titles| titles[0]), true);
}

/// Kifu for JS refuses a blank line after a remark.
fn write_blank_line(out: &mut String) {
    let after_remark = out.lines().next_back().is_some_and(|line| line.starts_with('#'));
    out.extend((!after_remark).then_some('\n'));
}

fn write_rule_set(out: &mut String, record: &Record) {
    if record.rule_set != RuleSet::Standard {
        put!(out, "{RULE_SET}：{}\n", record.rule_set.name());
    }
}

fn write_start(out: &mut String, record: &Record) {
    let start = record.start();
    let handicap = Handicap::of(start).filter(|_| record.header(HANDICAP).is_none());
    if let Some(at) = Handicap::ALL.iter().position(|&known| Some(known) == handicap) {
        put!(out, "{HANDICAP}：{}\n", HANDICAPS[at]);
    }
    if !handicap.is_some_and(is_widely_known) {
        bod::write(out, start, Color::ALL.map(|color| record.title(color)), false);
    }
    if start.move_number() > 1 {
        put!(out, "#{FIRST_MOVE_NOTE}{}\n", start.move_number());
    }
}

fn write_comment(out: &mut String, record: &Record, id: NodeId) {
    note_lines(record.comment(id)).for_each(|line| put!(out, "*{line}\n"));
}

fn write_notes(out: &mut String, record: &Record, id: NodeId, dialect: Dialect) {
    write_comment(out, record, id);
    // In KI2, no comment may follow a bookmark, and that of the end comes next.
    let commented_end = |next: NodeId| {
        matches!(record.step(next), Step::End(_)) && !record.comment(next).is_empty()
    };
    let room = usize::from(!record.children(id).next().is_some_and(commented_end));
    for (index, name) in note_lines(record.bookmark(id)).enumerate() {
        if dialect == Dialect::Kif || index < room {
            put!(out, "&{name}\n");
        } else {
            put!(out, "#{BOOKMARK_NOTE}{name}\n");
        }
    }
}

/// The spaces that bring a text to this many columns of a fixed-width font.
fn padding(text: &str, width: usize) -> usize {
    width.saturating_sub(text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()).max(1)
}

fn write_kif_step(out: &mut String, cursor: &Cursor) {
    put!(out, "{:>4} ", cursor.number);
    let start = out.len();
    match (cursor.step(), cursor.clue()) {
        (Step::End(end), _) => out.push_str(word(end, cursor, Dialect::Kif)),
        (_, Some(clue)) => write_kif_move(out, &clue),
        _ => {}
    }
    if let Some(seconds) = cursor.millis().map(|millis| millis / 1000) {
        let (total, padding) = (cursor.total_seconds(), padding(&out[start..], 13));
        put!(out, "{:padding$}({:>2}:{:02}/", "", seconds / 60, seconds % 60);
        put!(out, "{:02}:{:02}:{:02})", total / 3600, total / 60 % 60, total % 60);
    }
    if cursor.record.next_sibling(cursor.id).is_some() {
        out.push_str(if cursor.millis().is_some() { "+" } else { " +" });
    }
    out.push('\n');
    write_notes(out, cursor.record, cursor.id, Dialect::Kif);
    write_summary(out, cursor, Dialect::Kif);
}

fn write_kif_move(out: &mut String, clue: &Clue) {
    let (Some(kind), Some(to)) = (clue.kind, clue.to) else { return };
    if clue.same {
        out.push_str("同　");
    } else {
        japanese::write_square(out, to);
    }
    japanese::write_kind(out, kind);
    out.extend((clue.promote == Some(true)).then_some('成'));
    match clue.from {
        Some(from) => japanese::write_origin(out, from),
        None => out.push('打'),
    }
}

/// A row of KI2 moves being written.
#[derive(Default)]
struct Row {
    moves: usize,
    /// The spaces owed to the last move, if another follows it.
    padding: usize,
}

impl Row {
    fn end(&mut self, out: &mut String) {
        out.extend((self.moves > 0).then_some('\n'));
        *self = Row::default();
    }
}

fn ki2_move(cursor: &Cursor, mut clue: Clue) -> String {
    let Cursor { record, position, .. } = cursor;
    // Kifu for JS looks in the wrong line for the square of a 同 that opens a nested variation.
    clue.same &= !cursor.opens_variation();
    let mut text = String::from(['▲', '△'][position.turn()]);
    japanese::write(&mut text, &clue, position);
    if clue.same && text.chars().count() == 3 {
        text.insert("▲同".len(), '　');
    }
    // A reader prefers a legal reading, such as a drop, to a foul that does not name its piece.
    if let (&Step::Foul(mv, _), Some(from)) = (cursor.step(), clue.from)
        && let Some((read, _)) = japanese::read(&text)
        && read.resolve(position, cursor.previous, record.rule_set) != Ok(mv)
    {
        japanese::write_origin(&mut text, from);
    }
    text
}

fn write_ki2_step(out: &mut String, cursor: &Cursor, row: &mut Row) {
    if let Some(clue) = cursor.clue() {
        let text = ki2_move(cursor, clue);
        put!(out, "{:1$}{text}", "", row.padding);
        *row = Row { moves: row.moves + 1, padding: padding(&text, 12) };
    }
    let (record, id) = (cursor.record, cursor.id);
    let noted = !record.comment(id).is_empty() || !record.bookmark(id).is_empty();
    if noted || row.moves == KI2_MOVES_IN_ROW || cursor.step().attempt().is_none() {
        row.end(out);
    }
    if cursor.step().attempt().is_some() {
        return write_notes(out, record, id, Dialect::Ki2);
    }
    write_comment(out, record, id);
    write_summary(out, cursor, Dialect::Ki2);
    if let lines @ 1.. = note_lines(record.comment(id)).count() {
        put!(out, "#{END_COMMENT_NOTE}{lines}\n");
    }
    note_lines(record.bookmark(id)).for_each(|name| put!(out, "#{BOOKMARK_NOTE}{name}\n"));
}

fn word<'a>(end: &'a End, cursor: &Cursor, dialect: Dialect) -> &'a str {
    let seat = cursor.seat();
    let fits = |word: &str| {
        let plain = is_word(word) && !word.contains(' ') && summary::meaning(word, seat).is_none();
        plain && (dialect == Dialect::Kif || summary::exists(word, seat))
    };
    match &end.cause {
        Cause::Other(word) if fits(word) && end.winner.is_none() => word,
        _ => ending::nearest(end, dialect, seat),
    }
}

/// Writes the summary, and the note if it takes one, if the step is an end.
fn write_summary(out: &mut String, cursor: &Cursor, dialect: Dialect) {
    let Step::End(end) = cursor.step() else { return };
    let (word, seat) = (word(end, cursor, dialect), cursor.seat());
    if summary::exists(word, seat) {
        summary::write(out, cursor.record, cursor.number - 1, word, seat);
    }
    if ending::read(word, Dialect::Kif, seat) != *end {
        put!(out, "#{}{}\n", ending::NOTE, ending::note(end));
    }
}
