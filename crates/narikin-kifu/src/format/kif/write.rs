//! Writing KIF, KI2 and BOD.

use narikin_core::{Color, Handicap, RuleSet};

use super::{bod, holds_header, read::is_word, summary};
use crate::format::cursor::{Cursor, note_lines};
use crate::format::ending::{self, Dialect};
use crate::format::{Format, put};
use crate::notation::{Clue, japanese};
use crate::record::headers::{HANDICAP, HANDICAPS, RULE_SET, SIDES, is_widely_known};
use crate::{Cause, End, NodeId, Record, Step};

const KI2_MOVES_IN_ROW: usize = 6;

pub(in crate::format) fn write(out: &mut String, record: &Record, format: Format) {
    let numbered = format.in_utf8() == Format::Kifu;
    let encoding = if format == format.in_utf8() { "UTF-8" } else { "Shift_JIS" };
    put!(out, "#{} version=2.0 encoding={encoding}\n", if numbered { "KIF" } else { "KI2" });
    for (key, value) in record.headers().filter(|header| holds_header(header.0)) {
        value.split('\n').for_each(|line| put!(out, "{key}：{line}\n"));
    }
    write_rule_set(out, record);
    write_start(out, record);
    out.push_str(if numbered { "手数----指手---------消費時間--\n" } else { "\n" });
    write_notes(out, record, NodeId::START);

    // A reader looks for a variation's place in the line before it, so the latest branch is next.
    let mut pending = Vec::from_iter(Cursor::first(record));
    while let Some(first) = pending.pop() {
        if first.id != record.children(NodeId::START).next().unwrap_or(first.id) {
            put!(out, "\n変化：{}手\n", first.number);
        }
        let mut row = Row::default();
        for cursor in first.line() {
            pending.extend(cursor.rival());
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
    bod::write(out, &record.position(record.last()), SIDES.map(|titles| titles[0]));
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
    if !handicap.is_some_and(is_widely_known) || start.move_number() > 1 {
        bod::write(out, start, Color::ALL.map(|color| record.title(color)));
    }
}

fn write_notes(out: &mut String, record: &Record, id: NodeId) {
    note_lines(record.comment(id)).for_each(|line| put!(out, "*{line}\n"));
    note_lines(record.bookmark(id)).for_each(|name| put!(out, "&{name}\n"));
}

/// The spaces that bring a text to this many columns of a fixed-width font.
fn padding(text: &str, width: usize) -> usize {
    width.saturating_sub(text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()).max(1)
}

fn write_kif_step(out: &mut String, cursor: &Cursor) {
    put!(out, "{:>4} ", cursor.number);
    let start = out.len();
    match (cursor.step(), cursor.clue()) {
        (Step::End(end), _) => out.push_str(word(end, cursor)),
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
    write_notes(out, cursor.record, cursor.id);
    write_summary(out, cursor);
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

fn write_ki2_step(out: &mut String, cursor: &Cursor, row: &mut Row) {
    if let Some(clue) = cursor.clue() {
        let mut text = String::from(['▲', '△'][cursor.position.turn()]);
        japanese::write(&mut text, &clue, &cursor.position);
        if clue.same && text.chars().count() == 3 {
            text.insert("▲同".len(), '　');
        }
        // A reader prefers a legal reading, such as a drop, to a foul that does not name its piece.
        if let (Step::Foul(..), Some(from), false) = (cursor.step(), clue.from, text.ends_with(')'))
        {
            japanese::write_origin(&mut text, from);
        }
        put!(out, "{:1$}{text}", "", row.padding);
        *row = Row { moves: row.moves + 1, padding: padding(&text, 12) };
    }
    let (record, id) = (cursor.record, cursor.id);
    let noted = !record.comment(id).is_empty() || !record.bookmark(id).is_empty();
    if noted || row.moves == KI2_MOVES_IN_ROW || cursor.step().attempt().is_none() {
        row.end(out);
    }
    write_summary(out, cursor);
    write_notes(out, record, id);
}

fn word<'a>(end: &'a End, cursor: &Cursor) -> &'a str {
    match &end.cause {
        Cause::Other(word) if is_word(word) && end.winner.is_none() => word,
        _ => ending::nearest(end, Dialect::Kif, cursor.seat()),
    }
}

/// Writes the summary, and the note if it takes one, if the step is an end.
fn write_summary(out: &mut String, cursor: &Cursor) {
    let Step::End(end) = cursor.step() else { return };
    let (word, seat, start) = (word(end, cursor), cursor.seat(), out.len());
    summary::write(out, cursor.record, cursor.number - 1, word, seat);
    let read_back = summary::read(&out[start + "まで".len()..], seat).1;
    if read_back.as_ref() != Some(end) || ending::read(word, Dialect::Kif, seat) != *end {
        put!(out, "#{}{}\n", ending::NOTE, ending::note(end));
    }
}
