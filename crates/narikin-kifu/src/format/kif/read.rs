//! Reading one game of KIF, KI2 or BOD.

use narikin_core::{Color, Hand, Move, Setup};

use super::{BOOKMARK_NOTE, END_COMMENT_NOTE, LineKind, bod, classify, summary, usual};
use crate::format::builder::Builder;
use crate::format::ending::{self, Dialect};
use crate::format::error::{Reading, fault};
use crate::format::{FIRST_MOVE_NOTE, Problem, number, read_time, trim};
use crate::notation::{japanese, take};
use crate::record::headers::{HANDICAP, handicap_named};
use crate::{Cause, End, MoveError, NodeId};

struct Parser<'s, 'a> {
    builder: &'s mut Builder<'a>,
    /// The handicap's name and its line.
    handicap: Option<(&'a str, &'a str)>,
    setup: Setup,
    rows: u8,
    turn: Option<Color>,
    /// The side that holds every piece not shown.
    rest: Option<Color>,
    /// The last line that told of the diagram, or of a hand, to blame if the position is wrong.
    diagram: Option<&'a str>,
    under_columns: bool,
    /// What the file adds to a move's place in the line, once a number has shown it.
    offset: Option<u32>,
    /// Whether numbered moves have given their origins. Then one without is damaged.
    origins: bool,
    /// The end that a comment on this node tells, and that comment. It counts if nothing follows.
    told_end: Option<(NodeId, End, &'a str)>,
}

pub(in crate::format) fn read<'a>(text: &'a str, builder: &mut Builder<'a>) -> Reading<'a> {
    let mut parser = Parser {
        builder,
        handicap: None,
        setup: Setup::empty(),
        rows: 0,
        turn: None,
        rest: None,
        diagram: None,
        under_columns: false,
        offset: None,
        origins: false,
        told_end: None,
    };
    let mut rest = text;
    while !rest.is_empty() {
        if let Some(line) = usual::read(rest) {
            parser.usual(&line)?;
            rest = line.rest;
        } else {
            let line;
            (line, rest) = rest.split_once('\n').unwrap_or((rest, &rest[rest.len()..]));
            parser.line(trim(line))?;
        }
    }
    parser.begin()?;
    parser.close_line()
}

impl<'a> Parser<'_, 'a> {
    fn line(&mut self, line: &'a str) -> Reading<'a> {
        let begun = self.builder.has_begun();
        match classify(line) {
            LineKind::Nothing => {}
            LineKind::Moves => self.moves(line)?,
            LineKind::Comment(comment) => self.comment(comment),
            LineKind::Bookmark(name) => self.builder.bookmark(name),
            LineKind::Columns => self.under_columns = true,
            LineKind::Remark(remark) => self.remark(remark, line)?,
            LineKind::Header(key, value) => {
                if key == HANDICAP && !value.trim().is_empty() {
                    self.handicap = Some((value.trim(), line));
                }
                self.builder.header(key, value, line)?;
            }
            LineKind::Variation(number) => self.variation(number, line)?,
            LineKind::Summary(summary) => self.summary(summary, line)?,
            LineKind::Text => self.text(line)?,
            _ if begun => return Err(fault(line, Problem::Unexpected)),
            LineKind::Turn(color) => self.turn = Some(color),
            LineKind::Played(played) => self.played(played).ok_or_else(|| damaged(line))?,
            LineKind::Hand(color, hand) if bod::is_the_rest(hand) && self.rest.is_none() => {
                self.rest = Some(color);
                self.diagram = self.diagram.or(Some(line));
            }
            LineKind::Hand(color, hand) => {
                self.setup.hands[color] = bod::read_hand(hand).ok_or_else(|| damaged(line))?;
                self.diagram = self.diagram.or(Some(line));
            }
            LineKind::Row(row) => {
                self.rows += 1;
                bod::read_row(row, self.rows, &mut self.setup).ok_or_else(|| damaged(line))?;
                self.diagram = Some(line);
            }
        }
        Ok(())
    }

    /// 81Dojo has no end word for some ends, but a last comment such as 時間切れにて終局.
    fn comment(&mut self, comment: &'a str) {
        self.builder.comment(comment);
        let Some(word) = comment.strip_suffix("にて終局").map(str::trim) else { return };
        // これにて終局 is a person's "and so it ended".
        let is_unknown = is_word(word) && !word.ends_with("これ");
        let unknown = || is_unknown.then(|| End::new(Cause::Other(word.into()), None));
        let seat = self.builder.seat();
        // A foul tells the result by itself.
        if let Some(end) =
            summary::meaning(word, seat).or_else(unknown).filter(|_| !seat.after_foul)
        {
            self.told_end = Some((self.builder.node(), end, comment));
        }
    }

    fn close_line(&mut self) -> Reading<'a> {
        match self.told_end.take() {
            Some((id, end, at)) if id == self.builder.node() && self.builder.ended().is_none() => {
                self.builder.end(end, at)
            }
            _ => Ok(()),
        }
    }

    /// A remark is skipped, but for our own notes.
    fn remark(&mut self, remark: &str, line: &'a str) -> Reading<'a> {
        let (id, ended) = (self.builder.node(), self.builder.ended().is_some());
        let number = |note| remark.strip_prefix(note)?.parse::<u32>().ok();
        if let Some(end) = remark.strip_prefix(ending::NOTE).and_then(ending::read_note)
            && ended
        {
            self.builder.amend(end, line)?;
        } else if let Some(number) = number(FIRST_MOVE_NOTE).filter(|_| !self.builder.has_begun()) {
            self.setup.move_number = number.max(1);
        } else if let Some(lines) = number(END_COMMENT_NOTE).filter(|_| ended) {
            let record = &mut self.builder.record;
            record.move_comment(record.parent(id).unwrap_or(id), id, lines as usize);
        } else if let Some(name) = remark.strip_prefix(BOOKMARK_NOTE) {
            self.builder.bookmark(name);
        }
        Ok(())
    }

    /// Reads `41  ▲５九玉  まで`.
    fn played(&mut self, text: &str) -> Option<()> {
        let mut text = text.trim_start();
        self.setup.move_number = number(&mut text)?.saturating_add(1);
        let to = japanese::read(text.trim_start()).and_then(|(clue, _)| clue.to);
        self.builder.before_start = to.map(|to| Move::board(to, to, false));
        Some(())
    }

    /// Settles the starting position, if that is still to do. A diagram overrides any name.
    #[inline]
    fn begin(&mut self) -> Reading<'a> {
        if self.builder.has_begun() { Ok(()) } else { self.settle() }
    }

    fn settle(&mut self) -> Reading<'a> {
        let no_hands = self.rest.is_none() && self.setup.hands.iter().all(|hand| hand.is_empty());
        let mut setup = match (self.rows, self.diagram, self.handicap) {
            (9, ..) => self.setup.clone(),
            (_, Some(line), _) if self.rows > 0 || !no_hands => return Err(damaged(line)),
            (.., Some((name, line))) => {
                let handicap =
                    handicap_named(name).ok_or_else(|| fault(line, Problem::Handicap))?;
                handicap.position().to_setup()
            }
            _ => self.builder.position().to_setup(),
        };
        if let Some(color) = self.rest {
            setup.hands[color] = Hand::EMPTY;
            setup.hands[color] = setup.unused();
        }
        setup.turn = self.turn.unwrap_or(setup.turn);
        setup.move_number = self.setup.move_number;
        self.builder.begin_from(&setup, self.diagram.unwrap_or(""))
    }

    /// Prose is kept as a comment only where it cannot be a damaged move.
    fn text(&mut self, line: &'a str) -> Reading<'a> {
        if ending::meaning(line, Dialect::Kif, self.builder.seat()).is_some() {
            return self.moves(line);
        }
        let among_moves = self.builder.has_begun() || self.under_columns;
        let marked = line.contains(|c| japanese::color_of(c).is_some());
        if (among_moves || marked) && self.builder.ended().is_none() {
            return Err(fault(line, MoveError::Unreadable));
        }
        self.builder.comment(line);
        Ok(())
    }

    /// Reads steps, each with its number and time if it has them.
    #[inline]
    fn moves(&mut self, line: &'a str) -> Reading<'a> {
        self.begin()?;
        let mut rest = line;
        while !rest.is_empty() {
            let start = rest;
            let mut found = japanese::read(rest);
            let number = if found.is_none() { number(&mut rest) } else { None };
            if let Some(number) = number {
                self.check_number(number, start)?;
                rest = rest.trim_start_matches(['.', '．']).trim_start();
                found = japanese::read(rest);
            }
            match found {
                Some((clue, after)) => {
                    let at = &start[..start.len() - after.len()];
                    if number.is_some() {
                        self.origins |= clue.from.is_some();
                        if self.origins && clue.from.is_none() && clue.drop.is_none() {
                            return Err(fault(start, MoveError::Unreadable));
                        }
                    }
                    self.builder.play_clue(&clue, at)?;
                    rest = after;
                }
                None => rest = self.end_word(rest, number.is_some(), start)?,
            }
            rest = self.times(rest).ok_or_else(|| fault(start, MoveError::Unreadable))?;
        }
        Ok(())
    }

    #[inline]
    fn usual(&mut self, line: &usual::UsualMove<'a>) -> Reading<'a> {
        self.begin()?;
        self.check_number(line.number, line.text)?;
        self.origins |= line.clue.from.is_some();
        self.builder.play_clue(&line.clue, line.text)?;
        line.millis.inspect(|&millis| self.builder.time(millis));
        Ok(())
    }

    /// A list after a diagram counts from 1, or goes on from the moves played before it.
    #[inline]
    fn check_number(&mut self, number: u32, at: &'a str) -> Reading<'a> {
        let place = self.builder.depth() as u32 + 1;
        let played = self.setup.move_number - 1;
        let offset = *self.offset.get_or_insert(if number == place { 0 } else { played });
        let due = place.saturating_add(offset);
        if number == due { Ok(()) } else { Err(fault(at, Problem::MoveNumber(due))) }
    }

    fn end_word(&mut self, mut text: &'a str, numbered: bool, at: &'a str) -> Reading<'a, &'a str> {
        take(&mut text, japanese::color_of);
        let (word, rest) = text.split_at(text.find(['(', '（', '+']).unwrap_or(text.len()));
        let (word, seat) = (word.trim(), self.builder.seat());
        let unknown =
            || (numbered && is_word(word)).then(|| End::new(Cause::Other(word.into()), None));
        let end = summary::meaning(word, seat).or_else(unknown);
        self.builder.end(end.ok_or_else(|| fault(at, MoveError::Unreadable))?, at)?;
        Ok(rest)
    }

    /// Reads times, and the `+` that only says that a variation exists.
    #[inline]
    fn times(&mut self, mut text: &'a str) -> Option<&'a str> {
        loop {
            text = text.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '+' | '、'));
            if !text.starts_with(['(', '（']) {
                return Some(text);
            }
            let (millis, rest) = read_time(text)?;
            self.builder.time(millis);
            text = rest;
        }
    }

    /// `変化：N手` replaces step N of the line that was read last.
    fn variation(&mut self, text: &str, line: &'a str) -> Reading<'a> {
        self.begin()?;
        self.close_line()?;
        let number =
            number(&mut text.trim_start()).ok_or_else(|| fault(line, Problem::Unexpected))?;
        let (depth, played) = (self.builder.depth() as u32, self.setup.move_number - 1);
        let offset = *self.offset.get_or_insert(if number <= depth + 1 { 0 } else { played });
        let kept = number.checked_sub(offset.saturating_add(1)).filter(|&kept| kept <= depth);
        self.builder.back_to(kept.ok_or_else(|| fault(line, Problem::Variation))? as usize);
        Ok(())
    }

    fn summary(&mut self, text: &str, line: &'a str) -> Reading<'a> {
        self.begin()?;
        let (count, end) = summary::read(text, self.builder.seat());
        if let Some(ended) = self.builder.ended() {
            // The end word says more of the cause, but only the summary names the winner.
            let winner = end.and_then(|end| end.winner).filter(|_| !text.ends_with(['詰', 'み']));
            let end = End::new(ended.cause.clone(), winner.or(ended.winner));
            return self.builder.amend(end, line);
        }
        let (depth, played) = (self.builder.depth() as u32, self.setup.move_number - 1);
        if played > 0 && count == depth.checked_add(played) {
            self.offset.get_or_insert(played);
        }
        // Some count the end as a move. More than that, and moves have gone missing.
        let due = (depth + 1).saturating_add(played);
        if self.rows == 0 && count.is_some_and(|count| count > due) {
            return Err(fault(line, Problem::MoveNumber(due)));
        }
        end.map_or(Ok(()), |end| self.builder.end(end, line))
    }
}

fn damaged(line: &str) -> crate::format::error::Fault<'_> {
    fault(line, Problem::Diagram)
}

/// Whether an unlisted text is an end word such as 封じ手, and not what is left of a move.
pub(super) fn is_word(text: &str) -> bool {
    let of_move = |c| japanese::digit(c).is_some() || japanese::kind_of(c).is_some() || c == '同';
    let plain = |c: char| c.is_alphabetic() || matches!(c, ' ' | '-' | '!' | '！');
    text.starts_with(char::is_alphabetic)
        // 王手 (check) and 入玉 (entering king) name a piece, but are no part of any move.
        && text.replace("王手", "").replace("入玉", "").chars().all(|c| plain(c) && !of_move(c))
        && !text.ends_with(['打', '成'])
}
