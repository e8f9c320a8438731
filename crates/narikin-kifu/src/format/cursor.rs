//! What every writer walks a record with, without recursion.

use narikin_core::{Move, Position};

use super::ending::Seat;
use crate::notation::Clue;
use crate::{NodeId, Record, Step};

/// A node, with all that led to it.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    pub record: &'a Record,
    pub id: NodeId,
    /// The position before the step.
    pub position: Position,
    pub previous: Option<Move>,
    /// The step's place in its line, from 1.
    pub number: usize,
    /// The whole seconds that the side to act, and the other, have used before it.
    used: [u64; 2],
}

/// What a walk meets, in the order of formats that put a variation in brackets after its rival.
pub(super) enum Visit<'s, 'a> {
    Step(&'s Cursor<'a>),
    /// A variation opens; `first` among the rivals of one step.
    Open {
        first: bool,
    },
    Close {
        last: bool,
    },
    /// A step's rivals, if it has any, are done.
    Leave,
}

impl<'a> Cursor<'a> {
    /// The first step of the main line.
    pub fn first(record: &'a Record) -> Option<Cursor<'a>> {
        let (id, position) = (record.children(NodeId::START).next()?, record.start().clone());
        Some(Cursor { record, id, position, previous: None, number: 1, used: [0; 2] })
    }

    /// This step and the rest of its line.
    pub fn line(self) -> impl Iterator<Item = Cursor<'a>> {
        std::iter::successors(Some(self), Cursor::next)
    }

    fn next(&self) -> Option<Cursor<'a>> {
        let mut next = Cursor { id: self.record.children(self.id).next()?, ..self.clone() };
        self.record.advance(&mut next.position, self.id);
        next.previous = self.step().attempt();
        next.number += 1;
        next.used = [self.used[1], self.total_seconds()];
        Some(next)
    }

    /// The next variation that replaces this step.
    pub fn rival(&self) -> Option<Cursor<'a>> {
        Some(Cursor { id: self.record.next_sibling(self.id)?, ..self.clone() })
    }

    pub fn opens_variation(&self) -> bool {
        let rivals = self.record.parent(self.id).map(|parent| self.record.children(parent));
        rivals.and_then(|mut rivals| rivals.next()) != Some(self.id)
    }

    pub fn step(&self) -> &'a Step {
        self.record.step(self.id)
    }

    /// All about the step, if it is a move.
    pub fn clue(&self) -> Option<Clue> {
        Clue::describe(&self.position, self.step().attempt()?, self.previous)
    }

    pub fn seat(&self) -> Seat {
        Seat::after(self.record, self.record.parent(self.id).unwrap_or(self.id), &self.position)
    }

    pub fn millis(&self) -> Option<u32> {
        self.record.node(self.id).millis
    }

    /// What the side has used, with this step.
    pub fn total_seconds(&self) -> u64 {
        self.used[0] + u64::from(self.millis().unwrap_or(0) / 1000)
    }
}

/// Each line of play from where it branches off: the main line, then always the latest branch. A
/// reader can then find each variation's place in the line that it read last.
pub(super) fn lines(record: &Record) -> impl Iterator<Item = impl Iterator<Item = Cursor<'_>>> {
    let mut pending = Vec::from_iter(Cursor::first(record));
    std::iter::from_fn(move || {
        let first = pending.pop()?;
        if record.line(first.id).any(|id| record.next_sibling(id).is_some()) {
            pending.extend(first.clone().line().filter_map(|cursor| cursor.rival()));
        }
        Some(first.line())
    })
}

/// The lines of a comment or a bookmark: none if it is empty.
pub(super) fn note_lines(note: &str) -> impl Iterator<Item = &str> {
    note.split('\n').filter(move |_| !note.is_empty())
}

/// Visits every step, with each variation inside the line that it branches from.
pub(super) fn walk_nested<'a>(record: &'a Record, mut visit: impl FnMut(Visit<'_, 'a>)) {
    #[allow(clippy::large_enum_variant)]
    enum Task<'a> {
        Step { cursor: Cursor<'a>, with_rivals: bool },
        Variation { cursor: Cursor<'a>, first: bool },
        Close { last: bool },
        Leave,
    }
    let continuation = |cursor| Task::Step { cursor, with_rivals: true };
    let mut tasks = Vec::from_iter(Cursor::first(record).map(continuation));
    while let Some(task) = tasks.pop() {
        match task {
            Task::Step { cursor, with_rivals } => {
                visit(Visit::Step(&cursor));
                tasks.extend(cursor.next().map(continuation));
                tasks.push(Task::Leave);
                let rival = cursor.rival().filter(|_| with_rivals);
                tasks.extend(rival.map(|cursor| Task::Variation { cursor, first: true }));
            }
            Task::Variation { cursor, first } => {
                visit(Visit::Open { first });
                let rival = cursor.rival();
                let last = rival.is_none();
                tasks.extend(rival.map(|cursor| Task::Variation { cursor, first: false }));
                tasks.extend([Task::Close { last }, Task::Step { cursor, with_rivals: false }]);
            }
            Task::Close { last } => visit(Visit::Close { last }),
            Task::Leave => visit(Visit::Leave),
        }
    }
}
