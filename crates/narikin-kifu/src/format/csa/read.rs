//! Reading one game of CSA.

use narikin_core::{Color, Position};

use super::position::{Layout, square};
use super::{KEYS, RATINGS, color_of, is_version, is_word, line_length, piece_named, verdict};
use crate::MoveError;
use crate::format::builder::Builder;
use crate::format::ending::{self, Dialect};
use crate::format::error::{Reading, fault};
use crate::format::{FIRST_MOVE_NOTE, Problem, number, trim};
use crate::notation::{Clue, eat};
use crate::record::headers::SIDES;

struct Parser<'s, 'a> {
    builder: &'s mut Builder<'a>,
    /// The position so far, and the last line that told of it.
    layout: Option<(Layout, &'a str)>,
    turn: Option<Color>,
    first_move: u32,
}

pub(in crate::format) fn read<'a>(text: &'a str, builder: &mut Builder<'a>) -> Reading<'a> {
    let mut parser = Parser { builder, layout: None, turn: None, first_move: 1 };
    let mut rest = text;
    while !rest.is_empty() {
        // Most lines are one move or its time, whose lengths need no search.
        match rest.as_bytes() {
            [b'+' | b'-', b'0'..=b'9', b'0'..=b'9', b'1'..=b'9', b'1'..=b'9', a, b, b'\n', ..]
                if a.is_ascii_uppercase() && b.is_ascii_uppercase() =>
            {
                parser.play(&rest[..7])?;
                rest = &rest[8..];
                continue;
            }
            [b'T', b'0'..=b'9', ..] => {
                let mut after = &rest[1..];
                if let Some(seconds) = number(&mut after)
                    && eat(&mut after, "\n")
                {
                    parser.builder.time(u64::from(seconds) * 1000);
                    rest = after;
                    continue;
                }
            }
            _ => {}
        }
        // In a comment, a name, a rating or a header, a comma is text.
        let is_text = |start: &str| start.starts_with(['\'', 'N', '$', 'I']);
        let stop =
            || rest.bytes().position(|byte| matches!(byte, b'\n' | b',')).unwrap_or(rest.len());
        let mut length = if is_text(rest) { line_length(rest) } else { stop() };
        if rest[length..].starts_with(',') && is_text(trim(&rest[..length])) {
            length = line_length(rest);
        }
        parser.statement(trim(&rest[..length]))?;
        rest = rest.get(length + 1..).unwrap_or("");
    }
    parser.begin(None, text.trim_start())?;
    // Only now is it known whether the players are 先手 and 後手, or 下手 and 上手.
    for color in Color::ALL {
        let title = builder.record.title(color);
        let untaken = builder.record.header(title).is_none();
        let name = builder.record.headers.iter_mut().find(|header| header.0 == SIDES[color][0]);
        if let Some((key, _)) = name.filter(|_| untaken) {
            title.clone_into(key);
        }
    }
    Ok(())
}

impl<'a> Parser<'_, 'a> {
    #[inline]
    fn statement(&mut self, text: &'a str) -> Reading<'a> {
        let unexpected = || fault(text, Problem::Unexpected);
        let begun = self.builder.has_begun();
        match *text.as_bytes() {
            [] | [b'/'] => {}
            [sign @ (b'+' | b'-')] if !begun => self.turn = color_of(sign),
            [b'+' | b'-', ..] => self.play(text)?,
            [b'T', b'o', .., sign] if text.starts_with("To_Move:") && !begun => {
                self.turn = Some(color_of(sign).ok_or_else(unexpected)?)
            }
            [b'T', ..] => self.builder.time(read_millis(&text[1..]).ok_or_else(unexpected)?),
            [b'%', ..] if text.len() > 1 => self.end(&text[1..], text)?,
            // Scripts that save games from Shogi Wars leave its word for the result as it is.
            _ if ["SENTE_WIN", "GOTE_WIN", "DRAW_"].iter().any(|it| text.starts_with(it)) => {
                self.end(text, text)?
            }
            [b'#', ..] if is_word(&text[1..]) => {
                self.begin(None, text)?;
                let end = verdict::message(&text[1..], self.builder.ended(), self.builder.seat());
                end.map_or(Ok(()), |end| self.builder.amend(end, text))?
            }
            // 81Dojo's server gives a player's rating first, as in `I+1500,392,x1`.
            [b'I', sign @ (b'+' | b'-'), ..] => {
                let rating = text[2..].split(',').next().unwrap_or("");
                self.builder.header(RATINGS[usize::from(sign == b'-')], rating, text)?
            }
            [b'\'', b'*', ..] => self.builder.comment(&text[2..]),
            [b'\'', ..] => self.remark(&text[1..])?,
            [b'N', sign, ..] => {
                let color = color_of(sign).ok_or_else(unexpected)?;
                if !text[2..].is_empty() {
                    self.builder.header(SIDES[color][0], &text[2..], text)?;
                }
            }
            [b'$', ..] => self.header(text)?,
            [b'P', ..] if !begun => {
                let (layout, at) = self.layout.get_or_insert_with(|| (Layout::new(), text));
                let plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
                let narrow = (!plain).then(|| text.replace(char::is_whitespace, " "));
                layout
                    .read(&narrow.as_deref().unwrap_or(text).as_bytes()[1..])
                    .ok_or_else(|| fault(text, Problem::Diagram))?;
                *at = text;
            }
            _ if is_version(text) => {}
            _ => return Err(unexpected()),
        }
        Ok(())
    }

    #[inline]
    fn play(&mut self, text: &'a str) -> Reading<'a> {
        self.begin(color_of(text.as_bytes()[0]), text)?;
        let clue = read_move(text.as_bytes(), self.builder.position());
        self.builder.play_clue(&clue.ok_or_else(|| fault(text, MoveError::Unreadable))?, text)
    }

    fn end(&mut self, word: &str, text: &'a str) -> Reading<'a> {
        self.begin(None, text)?;
        self.builder.end(ending::read(word, Dialect::Csa, self.builder.seat()), text)
    }

    /// A comment for programs is skipped, but for our own notes and those of shogi-server.
    fn remark(&mut self, text: &'a str) -> Reading<'a> {
        if let Some(number) = text.strip_prefix(FIRST_MOVE_NOTE) {
            self.first_move = number.parse().unwrap_or(1).max(1);
        } else if text.starts_with("$END_TIME:") {
            self.header(text)?;
        } else if let Some((key, player)) = text.split_once(':')
            && RATINGS.contains(&key)
        {
            self.builder.header(key, player.rsplit(':').next().unwrap_or(""), text)?;
        } else if let Some(summary) = text.strip_prefix("summary:")
            && (self.builder.has_begun() || self.turn.is_some())
        {
            self.begin(None, text)?;
            let end = verdict::summary(summary, self.builder.ended(), self.builder.seat());
            end.map_or(Ok(()), |end| self.builder.amend(end, text))?;
        } else if let Some(end) = text.strip_prefix(ending::NOTE).and_then(ending::read_note)
            && self.builder.ended().is_some()
        {
            self.builder.amend(end, text)?;
        }
        Ok(())
    }

    fn header(&mut self, text: &'a str) -> Reading<'a> {
        let (name, value) =
            text[1..].split_once(':').ok_or_else(|| fault(text, Problem::Unexpected))?;
        let key = KEYS.iter().find(|known| known.0 == name.trim()).map_or(name, |known| known.1);
        if name != "NOTE" {
            return self.builder.header(key, value, text);
        }
        let pieces: Vec<_> = value.split("\\\\").map(|piece| piece.replace("\\n", "\n")).collect();
        pieces.join("\\").split('\n').try_for_each(|line| self.builder.header(key, line, text))
    }

    /// Settles the starting position, if that is still to do. A move's sign also states the turn.
    #[inline]
    fn begin(&mut self, mover: Option<Color>, text: &'a str) -> Reading<'a> {
        if self.builder.has_begun() { Ok(()) } else { self.settle(mover, text) }
    }

    fn settle(&mut self, mover: Option<Color>, text: &'a str) -> Reading<'a> {
        let (mut setup, at) = match self.layout.take() {
            Some((layout, at)) => (layout.finish().ok_or_else(|| fault(at, Problem::Diagram))?, at),
            None if mover.is_some() => (Position::default().to_setup(), text),
            None => return Err(fault(text, Problem::Diagram)),
        };
        setup.turn = self.turn.or(mover).ok_or_else(|| fault(at, Problem::NoTurn))?;
        setup.move_number = self.first_move;
        self.builder.begin_from(&setup, at)
    }
}

/// Reads `+7776FU`. It names the piece after the move, so only the origin shows a promotion.
#[inline]
fn read_move(text: &[u8], position: &Position) -> Option<Clue> {
    let [sign, from_file, from_rank, file, rank, ref name @ ..] = *text else { return None };
    let (color, kind, to) = (color_of(sign), piece_named(name)?, Some(square(file, rank)?));
    if [from_file, from_rank] == *b"00" {
        return Some(Clue { color, kind: Some(kind), to, drop: Some(true), ..Clue::default() });
    }
    let from = square(from_file, from_rank)?;
    let before = position.piece_at(from).map(|piece| piece.kind());
    let promote = before.and_then(|kind| kind.promoted()) == Some(kind);
    let kind = if promote { before } else { Some(kind) };
    Some(Clue { color, kind, from: Some(from), to, promote: Some(promote), ..Clue::default() })
}

/// Reads `6` or `6.123` seconds.
#[inline]
fn read_millis(mut text: &str) -> Option<u64> {
    let mut millis = u64::from(number(&mut text)?) * 1000;
    if eat(&mut text, ".") {
        for (digit, unit) in text.chars().zip([100, 10, 1].into_iter().chain(std::iter::repeat(0)))
        {
            millis += u64::from(digit.to_digit(10)?) * unit;
        }
        text = "";
    }
    text.is_empty().then_some(millis)
}
