//! Writing a Western move list. Each side's move has its own number, as is usual in shogi.

use narikin_core::{Color, Ending, Handicap, RuleSet};

use super::{KEYS, holds_header};
use crate::format::cursor::{Cursor, Visit, walk_nested};
use crate::format::put;
use crate::notation::western;
use crate::record::headers::{RULE_SET, SIDES};
use crate::{Cause, End, NodeId, Notation, Record, Step};

const WIDTH: usize = 72;

pub(in crate::format) fn write(out: &mut String, record: &Record, notation: Notation) {
    write_tags(out, record);
    out.push('\n');
    let mut page = Page { out, column: 0 };
    page.comment(record, NodeId::START);
    walk_nested(record, |visit| match visit {
        Visit::Step(cursor) => {
            page.word(&step_text(cursor, notation));
            page.comment(record, cursor.id);
        }
        Visit::Open { .. } => page.word("("),
        Visit::Close { .. } => {
            page.out.push(')');
            page.column += 1;
        }
        Visit::Leave => {}
    });
    if page.column == 0 {
        page.word("*");
    }
    out.push('\n');
}

fn write_tags(out: &mut String, record: &Record) {
    let mut tag = |name: &str, value: &str| {
        for line in value.split('\n') {
            put!(out, "[{name} \"{}\"]\n", line.replace('\\', "\\\\").replace('"', "\\\""));
        }
    };
    // The players' tags are always there, to part a game from the one before.
    tag("Sente", record.player(Color::Black).unwrap_or("?"));
    tag("Gote", record.player(Color::White).unwrap_or("?"));
    let is_name = |key, value| {
        let named =
            |color: Color| SIDES[color].contains(&key) && record.player(color) == Some(value);
        Color::ALL.into_iter().any(named)
    };
    for (key, value) in record.headers().filter(|&(k, v)| holds_header(k) && !is_name(k, v)) {
        tag(KEYS.iter().find(|known| known.1 == key).map_or(key, |known| known.0), value);
    }
    if record.rule_set != RuleSet::Standard {
        tag(RULE_SET, record.rule_set.name());
    }
    match Handicap::of(record.start()).filter(|_| record.start().move_number() == 1) {
        Some(Handicap::Even) => {}
        Some(handicap) => tag("Handicap", handicap.name()),
        None => tag("SFEN", &record.start().to_string()),
    }
}

fn step_text(cursor: &Cursor, notation: Notation) -> String {
    let mut text = format!("{}.", cursor.number);
    cursor.clue().inspect(|clue| western::write(&mut text, clue, &cursor.position, notation));
    if let Step::End(end) = cursor.step() {
        write_end(&mut text, end);
    }
    text
}

fn write_end(out: &mut String, end: &End) {
    out.push_str(match end.cause {
        Cause::Game(Ending::Resignation) => "resigns",
        Cause::Other(_) => Cause::Interruption.name(),
        _ => end.cause.name(),
    });
    out.push_str(match end.winner {
        Some(winner) => [" 1-0", " 0-1"][winner],
        None if end.is_draw() => " 1/2-1/2",
        None => "",
    });
}

/// Text that wraps between words.
struct Page<'a> {
    out: &'a mut String,
    column: usize,
}

impl Page<'_> {
    fn word(&mut self, word: &str) {
        let width = word.chars().count();
        if self.column > 0 && !self.out.ends_with('(') {
            let fits = self.column + 1 + width <= WIDTH;
            self.out.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.out.push_str(word);
        self.column += width;
    }

    fn comment(&mut self, record: &Record, id: NodeId) {
        let comment = record.comment(id);
        if !comment.is_empty() {
            self.word(&format!("{{{}}}", comment.replace('\\', "\\\\").replace('}', "\\}")));
        }
    }
}
