//! Depth-first proof-number search (df-pn, Nagai 2002).
//!
//! The search goes down to the child that looks cheapest to settle, and stays below it until its
//! numbers cross the thresholds at which another would look cheaper. The stack is explicit, since
//! a problem can be thousands of moves deep.
//!
//! Without a budget it asks whether there is a mate, and counts every legal defence. With one it
//! asks whether there is a mate of that length, futile interpositions left out: see [`futile`].

mod estimate;
mod expand;
mod frame;
pub mod futile;
pub mod inputs;
pub mod network;

use narikin_core::{Color, Move, MoveList, Position, Square};

use crate::limits::{Limits, Meter, Stopped};
use crate::node::{INFINITE, Length, NO_ANCHOR, Node, Value};
use crate::path::Path;
use crate::table::Table;
use frame::{Child, Frame};

/// Six times the longest problem known. Deeper nodes stay open, so no verdict rests on it.
const MAX_DEPTH: u16 = 10_000;
/// Open numbers stay below this, and so below the root's thresholds.
const HUGE: u32 = INFINITE / 2;
/// Branches merge all the time, and a plain sum would count what they share once for each route,
/// doubling at every merge. So only the largest child counts in full, and each of the others up to
/// this much: the numbers then grow with the depth, not with the number of routes. A cap of one
/// move's worth would be the weak proof numbers of Ueda and others.
const DISPROOF_CAP: u32 = 1200;
const PROOF_CAP: u32 = 1500;

pub struct Search {
    pub table: Table,
    pub path: Path,
    pub meter: Meter,
    pub attacker: Color,
    frames: Vec<Frame>,
    /// The open children of every frame, the deepest frame's last.
    children: Vec<Child>,
    /// Interposing drops that wait for their turn, stacked likewise.
    queue: Vec<Move>,
    moves: Box<MoveList>,
    replies: Box<MoveList>,
}

/// What to do with the deepest frame.
enum Next {
    Descend { child: usize, own: u32, other: u32 },
    Return(Value),
}

impl Search {
    pub fn new(table_bytes: usize) -> Search {
        Search {
            table: Table::new(table_bytes),
            path: Path::new(),
            meter: Meter::new(&Limits::default(), None),
            attacker: Color::Black,
            frames: Vec::new(),
            children: Vec::new(),
            queue: Vec::new(),
            moves: Box::default(),
            replies: Box::default(),
        }
    }

    /// Forgets everything. Entries hold for one attacker and one set of pieces only.
    pub fn reset(&mut self, attacker: Color) {
        self.attacker = attacker;
        self.table.clear();
        self.path.forget();
    }

    pub fn node(&self, position: &Position) -> Node {
        Node::of(position, self.attacker)
    }

    /// Counts a node visited outside the search proper.
    pub fn count_node(&mut self, depth: usize) -> Result<(), Stopped> {
        if self.meter.is_due() {
            self.meter.look(depth, self.table.permille())?;
        }
        self.meter.progress.nodes += 1;
        Ok(())
    }

    /// Runs `work` with at most so many nodes. `None` if they, and only they, ran out.
    pub fn allowing<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Search) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let before = self.meter.allow(nodes);
        let result = work(self);
        self.meter.resume(before);
        result.map(Some).or_else(|Stopped| self.meter.check().map(|()| None))
    }

    /// Proves or disproves mate within `budget`, and gives the move that decided it, if one did.
    ///
    /// The defender, if to move, must be in check. `interposed` is the square of a piece that he
    /// has just interposed. Whatever is on `path` already counts as repetition.
    pub fn settle(
        &mut self,
        position: &Position,
        interposed: Option<Square>,
        budget: Length,
    ) -> Result<(Value, Option<Move>), Stopped> {
        let attacking = position.turn() == self.attacker;
        let node = self.node(position).marked(interposed);
        self.frames.push(Frame::new(position, node, attacking, interposed, budget));
        let result = self.run();
        // After a stop, what the open frames have learnt is kept for the next attempt.
        while !self.frames.is_empty() {
            let (Next::Return(value), _) = self.choose(true) else { break };
            self.leave(value);
        }
        result
    }

    fn run(&mut self) -> Result<(Value, Option<Move>), Stopped> {
        self.enter();
        loop {
            let (next, decider) = self.choose(false);
            match next {
                Next::Return(value) => {
                    self.leave(value);
                    if self.frames.is_empty() {
                        return Ok((value, decider));
                    }
                }
                Next::Descend { child, own, other } => {
                    if self.meter.is_due() {
                        self.meter.look(self.frames.len(), self.table.permille())?;
                    }
                    self.descend(child, own, other);
                }
            }
        }
    }

    /// Sums up the deepest frame, and picks the child to search unless a threshold is crossed.
    #[inline(always)]
    fn choose(&mut self, stopping: bool) -> (Next, Option<Move>) {
        let frame = self.frames.last_mut().expect("the search has a frame");
        let children = &self.children[frame.first_child..];
        if frame.decider.is_some() || children.is_empty() {
            return (Next::Return(frame.settled), frame.decider);
        }
        let attacking = frame.attacking;
        let cap = if attacking { DISPROOF_CAP } else { PROOF_CAP };
        let (mut best, mut least, mut second) = (0, INFINITE, INFINITE);
        let (mut capped, mut largest, mut runner_up) = (0, 0, 0);
        for (at, child) in children.iter().enumerate() {
            let (own, other) = child.value.seen_by(attacking);
            second = second.min(own.max(least));
            if own < least {
                (best, least) = (at, own);
            }
            capped += other.min(cap) + u32::from(child.waiting) / 8;
            runner_up = runner_up.max(other.min(largest));
            largest = largest.max(other);
        }
        let sum = (capped + largest - largest.min(cap)).min(HUGE);

        frame.insisted = std::mem::take(&mut frame.insist);
        if frame.insisted {
            frame.own_limit = frame.own_limit.max(least + 1);
            frame.other_limit = frame.other_limit.max(sum + 1);
        }
        if least >= frame.own_limit || sum >= frame.other_limit || stopping {
            let (pn, dn) = if attacking { (least, sum) } else { (sum, least) };
            return (Next::Return(Value::open(pn, dn)), None);
        }

        // Staying a little past the second best saves most returns (Pawlewicz and Lew's 1 + ε).
        // An escape needs every check refuted anyway, so the less likely a mate looks beside an
        // escape, the longer the attacker stays with one. The defender needs only one, and looks
        // around for the cheapest.
        let slack = if attacking {
            0.3 * second as f32 + 17.0 * (least as f32 / sum as f32).min(7.4) * least as f32
        } else {
            0.09 * second as f32
        };
        let own = frame.own_limit.min((second + 11).saturating_add(slack as u32));
        // The other threshold is the least value of the child at which the sum reaches its own.
        let current = children[best].value.seen_by(attacking).1;
        let rest = capped - current.min(cap);
        let rival = if current == largest { runner_up } else { largest };
        let room = frame.other_limit.saturating_sub(rest);
        let other = if room > rival { room } else { (room + rival.min(cap)).saturating_sub(rival) };
        let child = frame.first_child + best;
        (Next::Descend { child, own, other: other.max(current + 1) }, None)
    }

    #[inline(always)]
    fn descend(&mut self, at: usize, own: u32, other: u32) {
        if self.path.depth() >= MAX_DEPTH {
            self.meter.progress.nodes += 1;
            self.children[at].value = Value::open(HUGE, HUGE);
            return;
        }
        let child = &self.children[at];
        let parent = self.frames.last_mut().expect("the search has a frame");
        parent.current = at;
        let mut frame = parent.below(child);
        (frame.own_limit, frame.other_limit) = (other, own);
        frame.insist = parent.insisted && !frame.fresh;
        self.frames.push(frame);
        self.enter();
    }

    /// Stores the deepest frame's value and hands it to its parent.
    #[inline(always)]
    fn leave(&mut self, mut value: Value) {
        let frame = self.frames.last().expect("the search has a frame");
        let node = frame.node;
        let work = u32::try_from(self.meter.nodes() - frame.nodes_before).unwrap_or(u32::MAX);
        let inherited = frame.inherited_work;
        self.children.truncate(frame.first_child);
        self.queue.truncate(frame.first_queued);
        self.frames.truncate(self.frames.len() - 1);
        self.path.pop();
        let depth = self.path.depth();

        if value.anchor != NO_ANCHOR {
            value.hand = node.hand;
            self.path.record(node, value);
            if value.anchor >= depth {
                value.anchor = NO_ANCHOR;
            }
        }
        if value.is_open() {
            self.table.store_open(node, value, work, depth, false);
        } else if value.anchor == NO_ANCHOR {
            self.table.store_settled(node, value, work.max(inherited));
        } else {
            self.table.store_open(node, estimate::REPEATED, work, depth, true);
        }

        if let Some(parent) = self.frames.last_mut() {
            let at = parent.current;
            let child = &mut self.children[at];
            (child.value, child.work) = (value, child.work.saturating_add(work + 1));
            if !value.is_open() {
                self.review(at);
            }
        }
    }
}
