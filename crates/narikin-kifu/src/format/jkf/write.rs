//! Writing JKF. The text is put together by hand, since a tree of values would need recursion.

use narikin_core::{Color, Handicap, PieceKind, Position, RuleSet, Square};
use serde_json::{Map, Value, json};

use super::PRESETS;
use crate::format::csa::{self, piece_name};
use crate::format::cursor::{Cursor, Visit, note_lines, walk_nested};
use crate::format::ending::Dialect;
use crate::format::{Limit, WriteError, put};
use crate::notation::{Clue, japanese};
use crate::record::headers::{RULE_SET, is_widely_known};
use crate::{NodeId, Record, Step};

pub(in crate::format) fn write(out: &mut String, record: &Record) -> Result<(), WriteError> {
    out.push_str("{\"header\":{");
    let rules = (record.rule_set != RuleSet::Standard).then(|| (RULE_SET, record.rule_set.name()));
    for (key, value) in record.headers().chain(rules) {
        separate(out);
        put!(out, "{}:{}", json!(key), json!(value));
    }
    put!(out, "}},\"initial\":{},\"moves\":[{{", initial(record.start()));
    write_notes(out, record, NodeId::START);
    out.push('}');
    let (mut depth, mut deepest) = (0, 0);
    walk_nested(record, |visit| match visit {
        Visit::Step(cursor) => write_step(out, cursor),
        Visit::Open { first } => {
            out.push_str(if first { ",\"forks\":[[" } else { ",[" });
            depth += 1;
            deepest = deepest.max(depth);
        }
        Visit::Close { last } => {
            out.push_str(if last { "]]" } else { "]" });
            depth -= 1;
        }
        Visit::Leave => out.push('}'),
    });
    out.push_str("]}\n");
    if deepest > Limit::Nesting.max() { Err(WriteError::Limit(Limit::Nesting)) } else { Ok(()) }
}

/// Puts a comma before all but the first item of an object or array.
fn separate(out: &mut String) {
    out.extend((!out.ends_with(['{', '['])).then_some(','));
}

fn initial(start: &Position) -> Value {
    let handicap = Handicap::of(start).filter(|&handicap| is_widely_known(handicap));
    let mut initial = match Handicap::ALL.iter().position(|&known| Some(known) == handicap) {
        Some(at) => json!({ "preset": PRESETS[at] }),
        None => {
            let cell = |square| match start.piece_at(square) {
                Some(p) => json!({ "color": p.color() as u8, "kind": piece_name(p.kind()) }),
                None => json!({}),
            };
            let cells: Vec<_> = Square::all().map(cell).collect();
            let board: Vec<_> = cells.chunks(9).collect();
            let hands = Color::ALL.map(|color| {
                let count = |kind| (piece_name(kind).into(), start.hand(color).count(kind).into());
                Map::from_iter(PieceKind::IN_HAND.map(count))
            });
            let data = json!({ "color": start.turn() as u8, "board": board, "hands": hands });
            json!({ "preset": "OTHER", "data": data })
        }
    };
    if start.move_number() > 1 {
        initial["moveNumber"] = start.move_number().into();
    }
    initial
}

/// Writes a step's object, and leaves it open for its forks.
fn write_step(out: &mut String, cursor: &Cursor) {
    separate(out);
    out.push('{');
    cursor.clue().inspect(|clue| write_move(out, clue, &cursor.position));
    if let Step::End(end) = cursor.step() {
        let (word, note) = csa::word(end, Dialect::Csa, cursor.seat());
        put!(out, "\"special\":\"{word}\"");
        note.inspect(|note| put!(out, ",\"end\":{}", json!(note)));
    }
    if let Some(millis) = cursor.millis() {
        put!(out, r#","time":{{"now":{{"m":{},"s":{}"#, millis / 60_000, millis / 1000 % 60);
        if millis % 1000 > 0 {
            put!(out, r#","ms":{}"#, millis % 1000);
        }
        let total = cursor.total_seconds();
        let (h, m, s) = (total / 3600, total / 60 % 60, total % 60);
        put!(out, r#"}},"total":{{"h":{h},"m":{m},"s":{s}}}}}"#);
    }
    write_notes(out, cursor.record, cursor.id);
}

fn write_move(out: &mut String, clue: &Clue, position: &Position) {
    let (Some(kind), Some(to)) = (clue.kind, clue.to) else { return };
    put!(out, r#""move":{{"color":{},"piece":"{}""#, position.turn() as u8, piece_name(kind));
    for (name, square) in [("from", clue.from), ("to", clue.to)] {
        square.inspect(|s| put!(out, r#","{name}":{{"x":{},"y":{}}}"#, s.file(), s.rank()));
    }
    out.push_str(if clue.same { r#","same":true"# } else { "" });
    clue.promote.inspect(|promote| put!(out, r#","promote":{promote}"#));
    if let Some(taken) = position.piece_at(to).filter(|_| clue.capture) {
        put!(out, r#","capture":"{}""#, piece_name(taken.kind()));
    }
    let (side, motion, drop) = japanese::marks(clue, position);
    let side = side.map(|side| ['L', 'C', 'R'][side as usize]);
    let motion = motion.map(|motion| ['U', 'M', 'D'][motion as usize]);
    let relative: String = [side, motion, drop.then_some('H')].into_iter().flatten().collect();
    if !relative.is_empty() {
        put!(out, r#","relative":"{relative}""#);
    }
    out.push('}');
}

fn write_notes(out: &mut String, record: &Record, id: NodeId) {
    if !record.comment(id).is_empty() {
        separate(out);
        put!(out, "\"comments\":{}", Value::from_iter(note_lines(record.comment(id))));
    }
    if !record.bookmark(id).is_empty() {
        separate(out);
        put!(out, "\"bookmark\":{}", json!(record.bookmark(id)));
    }
}
