//! Reading one game of JKF. Steps are parsed one at a time, so nesting costs no stack.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use narikin_core::{Color, Handicap, Piece, PieceKind, Position, Setup, Square};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::PRESETS;
use crate::MoveError;
use crate::format::builder::Builder;
use crate::format::csa::piece_named;
use crate::format::ending::{self, Dialect};
use crate::format::error::{Reading, fault};
use crate::format::{Limit, Problem};
use crate::notation::{Clue, Motion, Side};
use crate::record::headers::{HANDICAP, handicap_named};
use crate::record::lines;

#[derive(Deserialize)]
struct Game<'a> {
    header: Option<Headers>,
    #[serde(borrow)]
    initial: Option<&'a RawValue>,
    moves: Vec<&'a RawValue>,
}

/// An object's members, in their order.
struct Headers(Vec<(String, Value)>);

#[derive(Deserialize)]
struct Initial {
    preset: Option<String>,
    data: Option<Layout>,
    #[serde(rename = "moveNumber")]
    move_number: Option<u32>,
}

#[derive(Deserialize)]
struct Layout {
    color: usize,
    board: [[Option<Cell>; 9]; 9],
    hands: [BTreeMap<String, u8>; 2],
}

#[derive(Deserialize)]
struct Cell {
    color: Option<usize>,
    kind: Option<String>,
}

#[derive(Deserialize)]
struct Entry<'a> {
    #[serde(borrow, rename = "move")]
    mv: Option<Written<'a>>,
    special: Option<String>,
    end: Option<String>,
    time: Option<Time>,
    comments: Option<Vec<String>>,
    bookmark: Option<String>,
    forks: Option<Vec<Vec<&'a RawValue>>>,
}

#[derive(Deserialize)]
struct Written<'a> {
    color: Option<usize>,
    from: Option<Place>,
    to: Option<Place>,
    #[serde(borrow)]
    piece: Cow<'a, str>,
    same: Option<bool>,
    promote: Option<bool>,
    relative: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
struct Place {
    x: u8,
    y: u8,
}

#[derive(Deserialize)]
struct Time {
    now: Option<Clock>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Clock {
    h: f64,
    m: f64,
    s: f64,
    ms: f64,
}

pub(in crate::format) fn read<'a>(text: &'a str, builder: &mut Builder<'a>) -> Reading<'a> {
    check_nesting(text)?;
    let game: Game = parse(text)?;
    let mut start = Handicap::Even;
    for (key, value) in game.header.into_iter().flat_map(|headers| headers.0) {
        let value = match value {
            Value::String(value) => value,
            Value::Null => String::new(),
            other => other.to_string(),
        };
        start = handicap_named(value.trim()).filter(|_| key == HANDICAP).unwrap_or(start);
        lines(&value).try_for_each(|line| builder.header(&key, line, text))?;
    }
    match game.initial.map(RawValue::get) {
        Some(text) => builder.begin_from(&read_initial(text)?, text)?,
        None => builder.begin(start.position()),
    }

    // The latest fork is read first, since the line up to it is then still at hand.
    let mut pending = vec![(0, game.moves)];
    while let Some((depth, line)) = pending.pop() {
        builder.back_to(depth);
        for text in line.into_iter().map(RawValue::get) {
            let mut entry: Entry = parse(text)?;
            let forks = entry.forks.take().into_iter().flatten().rev();
            pending.extend(forks.map(|fork| (builder.depth(), fork)));
            read_entry(entry, text, builder)?;
        }
    }
    Ok(())
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Reading<'a, T> {
    serde_json::from_str(text).map_err(|error| {
        let line = text.lines().take(error.line().max(1)).last().unwrap_or(text);
        fault(&line[line.floor_char_boundary(error.column().saturating_sub(40))..], Problem::Json)
    })
}

/// Each level of forks is scanned once for every level around it, so depth is refused up front.
fn check_nesting(text: &str) -> Reading<'_> {
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            b'{' if !quoted => depth += 1,
            b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        // Around the forks are the game and a step, and within them a move and its square.
        if depth > Limit::Nesting.max() + 4 {
            return Err(fault(&text[at..], Problem::Limit(Limit::Nesting)));
        }
    }
    Ok(())
}

fn read_initial(text: &str) -> Reading<'_, Setup> {
    let initial: Initial = parse(text)?;
    let preset = PRESETS.iter().position(|&name| initial.preset.as_deref() == Some(name));
    let mut setup = match (initial.data, preset) {
        (Some(layout), _) => layout.setup().ok_or_else(|| fault(text, Problem::Diagram))?,
        (None, Some(at)) => Handicap::ALL[at].position().to_setup(),
        (None, None) => return Err(fault(text, Problem::Handicap)),
    };
    setup.move_number = initial.move_number.unwrap_or(1).max(1);
    Ok(setup)
}

fn read_entry<'a>(entry: Entry, at: &'a str, builder: &mut Builder<'a>) -> Reading<'a> {
    if let Some(written) = &entry.mv {
        let clue = written.clue(builder.position());
        builder.play_clue(&clue.ok_or_else(|| fault(at, MoveError::Unreadable))?, at)?;
    }
    if let Some(word) = &entry.special {
        let exact = entry.end.as_deref().and_then(ending::read_note);
        let word = word.trim_start_matches('%');
        builder
            .end(exact.unwrap_or_else(|| ending::read(word, Dialect::Csa, builder.seat())), at)?;
    }
    // Only the start has no step. Elsewhere it is a step whose name is damaged.
    if entry.mv.is_none() && entry.special.is_none() && builder.depth() > 0 {
        let bare = entry.comments.is_none() || entry.time.is_some();
        if bare && builder.ended().is_none() {
            return Err(fault(at, MoveError::Unreadable));
        }
    }
    if let Some(Clock { h, m, s, ms }) = entry.time.and_then(|time| time.now) {
        builder.time((((h * 60.0 + m) * 60.0 + s) * 1000.0 + ms).round() as u64);
    }
    entry.comments.iter().flatten().flat_map(|text| lines(text)).for_each(|l| builder.comment(l));
    entry.bookmark.iter().flat_map(|text| lines(text)).for_each(|name| builder.bookmark(name));
    Ok(())
}

impl Layout {
    fn setup(self) -> Option<Setup> {
        let mut setup = Setup::empty();
        setup.turn = *Color::ALL.get(self.color)?;
        for (square, cell) in Square::all().zip(self.board.into_iter().flatten()) {
            if let Some(Cell { color, kind: Some(kind) }) = cell {
                let color = *Color::ALL.get(color?)?;
                setup[square] = Some(Piece::new(color, piece_named(kind.as_bytes())?));
            }
        }
        for (hand, counts) in setup.hands.iter_mut().zip(self.hands) {
            for (name, count) in counts.into_iter().filter(|(_, count)| *count > 0) {
                let kind =
                    piece_named(name.as_bytes()).filter(|k| PieceKind::IN_HAND.contains(k))?;
                *hand = hand.with_count(kind, count);
            }
        }
        Some(setup)
    }
}

impl Written<'_> {
    fn clue(&self, position: &Position) -> Option<Clue> {
        let square = |place: Option<Place>| match place {
            Some(Place { x, y }) => Square::new(x, y).map(Some),
            None => Some(None),
        };
        let kind = piece_named(self.piece.as_bytes())?;
        let mut clue = Clue {
            color: self.color.and_then(|color| Color::ALL.get(color).copied()),
            kind: Some(kind),
            from: square(self.from.filter(|from| (from.x, from.y) != (0, 0)))?,
            to: square(self.to)?,
            promote: self.promote,
            ..Clue::default()
        };
        if clue.from.is_none() {
            let relative = self.relative.as_deref().unwrap_or("");
            for mark in relative.chars() {
                match mark {
                    'L' => clue.side = Some(Side::Left),
                    'C' => clue.side = Some(Side::Straight),
                    'R' => clue.side = Some(Side::Right),
                    'U' => clue.motion = Some(Motion::Forward),
                    'M' => clue.motion = Some(Motion::Sideways),
                    'D' => clue.motion = Some(Motion::Back),
                    'H' => clue.drop = Some(true),
                    _ => return None,
                }
            }
            // No origin means a drop, except in files made from KI2 without a board.
            let in_hand = position.hand(position.turn()).count(kind) > 0;
            if relative.is_empty() && in_hand && self.promote != Some(true) && clue.to.is_some() {
                clue.drop = Some(true);
            }
        }
        (clue.to.is_some() || self.same == Some(true)).then_some(clue)
    }
}

impl<'de> Deserialize<'de> for Headers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Headers, D::Error> {
        deserializer.deserialize_map(Headers(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Headers {
    type Value = Headers;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Headers, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
