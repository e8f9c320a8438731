//! What every reader builds its record with. It checks each move and keeps the limits.

use narikin_core::{Game, Move, Position, RuleSet, Setup};

use super::ending::Seat;
use super::error::{Fault, Reading, fault};
use super::{Limit, Problem};
use crate::notation::Clue;
use crate::record::headers::rule_set_named;
use crate::record::lines;
use crate::{Cause, End, MoveError, NodeId, Record, Step, referee};

pub(super) struct Builder<'a> {
    pub record: Record,
    /// The line being read, from the start, so that a variation need not replay it.
    /// It is empty until the starting position is known.
    line: Vec<Entry<'a>>,
    /// A move to the square that the move before the start went to, if the file tells it.
    pub before_start: Option<Move>,
}

#[derive(Clone)]
pub(super) struct Entry<'a> {
    id: NodeId,
    /// The position after the step.
    position: Position,
    text: &'a str,
}

/// Room for most games.
const USUAL_LENGTH: usize = 160;

impl<'a> Builder<'a> {
    pub fn new(rules: RuleSet) -> Builder<'a> {
        let record = Record::new(Position::default(), rules.into());
        Builder { record, line: Vec::new(), before_start: None }
    }

    /// Adds a line to a header. Key and value are trimmed here.
    pub fn header(&mut self, key: &str, value: &str, at: &'a str) -> Reading<'a> {
        let (key, value) = (key.trim(), value.trim());
        if let Some(rules) = rule_set_named(key, value).filter(|_| !self.has_begun()) {
            self.record.rule_set = rules;
        }
        self.record.append_header(key, value);
        within(Limit::Headers, self.record.headers.len(), at)
    }

    pub fn has_begun(&self) -> bool {
        !self.line.is_empty()
    }

    /// Sets the starting position. It must come before any step.
    pub fn begin(&mut self, start: Position) {
        self.record.start = start.clone();
        self.record.nodes.reserve(USUAL_LENGTH);
        self.line.reserve(USUAL_LENGTH);
        self.line.push(Entry { id: NodeId::START, position: start, text: "" });
    }

    /// Published problems may start where no game could, as with nine pawns on a file.
    pub fn begin_from(&mut self, setup: &Setup, at: &'a str) -> Reading<'a> {
        if *setup == self.record.start.to_setup() {
            self.begin(self.record.start.clone());
            return Ok(());
        }
        let game = Game::from_setup(setup, self.record.rule_set.into());
        let start = game.map(|game| game.position().clone()).or_else(|_| Position::composed(setup));
        self.begin(start.map_err(|error| fault(at, error))?);
        Ok(())
    }

    /// The node read last, which comments and times belong to.
    #[inline]
    pub fn node(&self) -> NodeId {
        self.line.last().map_or(NodeId::START, |entry| entry.id)
    }

    #[inline]
    pub fn position(&self) -> &Position {
        self.line.last().map_or(&self.record.start, |entry| &entry.position)
    }

    /// How many steps the line has.
    #[inline]
    pub fn depth(&self) -> usize {
        self.line.len().saturating_sub(1)
    }

    /// Who is to act after the line's moves.
    pub fn seat(&self) -> Seat {
        let last = self.record.parent(self.node()).filter(|_| self.ended().is_some());
        Seat::after(&self.record, last.unwrap_or(self.node()), self.position())
    }

    /// The line's end, if it has been read.
    pub fn ended(&self) -> Option<&End> {
        if let Step::End(end) = self.record.step(self.node()) { Some(end) } else { None }
    }

    /// Goes back to where the line has this many steps.
    pub fn back_to(&mut self, depth: usize) {
        self.line.truncate(depth + 1);
    }

    /// Takes back the last step, for a variation in brackets to replace.
    pub fn suspend(&mut self) -> Option<(usize, Entry<'a>)> {
        let depth = self.depth().checked_sub(1)?;
        Some((depth, self.line.pop()?))
    }

    /// Returns from a variation in brackets.
    pub fn resume(&mut self, (depth, entry): (usize, Entry<'a>)) {
        self.back_to(depth);
        self.line.push(entry);
    }

    /// Plays the move that a text describes.
    #[inline]
    pub fn play_clue(&mut self, clue: &Clue, at: &'a str) -> Reading<'a> {
        let previous = self.previous()?;
        let mv = clue.resolve(self.position(), previous, self.record.rule_set);
        self.play(mv.map_err(|error| fault(at, error))?, at)
    }

    /// Plays a move, or keeps it as a foul until it is known whether the line goes on.
    #[inline]
    pub fn play(&mut self, mv: Move, at: &'a str) -> Reading<'a> {
        self.previous()?;
        if let Err(refusal) = self.record.judge(self.node(), self.position(), mv) {
            let foul = Step::foul(self.position(), refusal);
            return self.push(foul.ok_or_else(|| fault(at, MoveError::Illegal(refusal)))?, at);
        }
        self.push(Step::Move(mv), at)?;
        if let Some(entry) = self.line.last_mut() {
            referee::play(&mut entry.position, mv, self.record.rule_set);
        }
        Ok(())
    }

    /// The move before the next, if the line is open to one. If not, what closed it is at fault.
    #[inline(always)]
    fn previous(&self) -> Reading<'a, Option<Move>> {
        let at = self.line.last().map_or("", |entry| entry.text);
        match *self.record.step(self.node()) {
            Step::Start => Ok(self.before_start),
            Step::Move(mv) => Ok(Some(mv)),
            Step::Foul(mv, _) => match self.record.rule_set.check(self.position(), mv) {
                Err(refusal) => Err(fault(at, MoveError::Illegal(refusal))),
                Ok(()) => unreachable!("a foul is illegal"),
            },
            Step::End(_) => Err(fault(at, Problem::AfterEnd)),
        }
    }

    /// Ends the line. Some programs add a second end, such as 中断 after 投了: it becomes a comment.
    pub fn end(&mut self, end: End, at: &'a str) -> Reading<'a> {
        match self.ended() {
            None => return self.push(Step::End(end), at),
            Some(first) if *first == end => {}
            Some(End { cause: Cause::Other(_), .. }) => _ = self.previous()?,
            Some(_) => lines(at).for_each(|line| self.comment(line)),
        }
        Ok(())
    }

    /// Ends the line, or says more exactly how it ended.
    pub fn amend(&mut self, end: End, at: &'a str) -> Reading<'a> {
        if self.ended().is_none() {
            return self.end(end, at);
        }
        self.record.add_end(self.node(), end);
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, step: Step, text: &'a str) -> Reading<'a> {
        // An end is no move, so a line of the greatest length can still have one.
        let end = usize::from(matches!(step, Step::End(_)));
        within(Limit::Moves, self.record.nodes.len() - end, text)?;
        within(Limit::LineLength, self.line.len() - end, text)?;
        let id = self.record.attach(self.node(), step);
        // Copied in place: a position is too large to pass through the stack for nothing.
        self.line.extend_from_within(self.depth()..);
        if let Some(entry) = self.line.last_mut() {
            (entry.id, entry.text) = (id, text);
        }
        Ok(())
    }

    #[inline]
    pub fn time(&mut self, millis: u64) {
        if self.depth() > 0 {
            let id = self.node();
            self.record.node_mut(id).millis = Some(millis.try_into().unwrap_or(u32::MAX));
        }
    }

    pub fn comment(&mut self, line: &str) {
        self.record.append_comment(self.node(), line);
    }

    pub fn bookmark(&mut self, name: &str) {
        self.record.append_bookmark(self.node(), name);
    }

    /// Adds the position to a fault of a move, for the message to explain it with.
    pub fn locate<'t>(&self, fault: Fault<'t>) -> Fault<'t> {
        let of_move = matches!(*fault.problem, Problem::Move(_));
        let position = fault.position.or_else(|| of_move.then(|| self.position().clone().into()));
        Fault { position, ..fault }
    }
}

#[inline]
fn within(limit: Limit, count: usize, at: &str) -> Reading<'_> {
    if count > limit.max() { Err(fault(at, Problem::Limit(limit))) } else { Ok(()) }
}
