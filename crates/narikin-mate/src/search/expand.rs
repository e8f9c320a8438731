//! Listing a node's children, and finding what is known of each.

use narikin_core::{Move, MoveClass, MoveView, PieceKind, Position, Square, SquareSet, between};

use super::frame::{Child, Frame};
use super::{Search, estimate, futile};
use crate::node::{UNBOUNDED, Value};
use crate::stock::Stock;
use crate::tune::p;

impl Search {
    /// Expands the frame just pushed.
    pub(super) fn enter(&mut self) {
        let depth = self.frames.len();
        let frame = &mut self.frames[depth - 1];
        let progress = &mut self.meter.progress;
        frame.nodes_before = progress.nodes;
        progress.nodes += 1;
        progress.max_depth = progress.max_depth.max(depth - 1);
        (frame.first_child, frame.first_queued) = (self.children.len(), self.queue.len());
        self.path.push(frame.node);

        let first = frame.first_child;
        if frame.attacking {
            self.list_checks();
        } else {
            self.list_evasions();
        }
        let mut surroundings = None;
        let mut at = first;
        while at < self.children.len() && self.frames[depth - 1].decider.is_none() {
            self.look_up(at, &mut surroundings);
            if self.children[at].value.is_open() {
                at += 1;
            } else {
                self.retire(at);
            }
        }
    }

    #[inline(always)]
    fn list_checks(&mut self) {
        let frame = self.frames.last_mut().expect("the search has a frame");
        frame.settled = without_checks(&frame.position, frame.node.hand);
        frame.position.generate(MoveClass::Checks, &mut self.moves);
        for &mv in self.moves.iter() {
            let child = frame.child(mv);
            self.table.prefetch(child.node);
            self.children.push(child);
            if frame.interposed.is_some_and(|to| futile::takes_back(&frame.position, mv, to)) {
                let mut child = Child { futile: true, ..child };
                child.node.hand = frame.node.hand;
                self.children.push(child);
            }
        }
    }

    /// Drops on one square mostly fail for the same reason, so they are tried one at a time: the
    /// first one's proof then settles the others from the table, and they do not swell the sum.
    #[inline(always)]
    fn list_evasions(&mut self) {
        let frame = self.frames.last_mut().expect("the search has a frame");
        let position = &frame.position;
        frame.settled = without_evasions(position, frame.node.hand);
        position.generate(MoveClass::All, &mut self.moves);
        for &mv in self.moves.iter() {
            if mv.from().is_none() {
                self.queue.push(mv);
            } else {
                let child = frame.child(mv);
                self.table.prefetch(child.node);
                self.children.push(child);
            }
        }
        let drops = &mut self.queue[frame.first_queued..];
        let Some(king) = position.king(position.turn()).filter(|_| !drops.is_empty()) else {
            return;
        };
        // Squares where the piece would hang share one queue.
        let checker = position.checkers().first().unwrap_or(king);
        let guarded = |&to: &Square| {
            p(12) == 0
                || p(12) == 1
                    && !position.attackers(position.turn(), to, position.occupied()).is_empty()
        };
        let guarded: SquareSet = between(king, checker).into_iter().filter(guarded).collect();
        let group = |mv: Move| guarded.contains(mv.to()).then(|| mv.to());
        drops.sort_unstable_by_key(|&mv| {
            let MoveView::Drop { kind, to } = mv.view() else { return 0 };
            let distance = to.file().abs_diff(king.file()).max(to.rank().abs_diff(king.rank()));
            let distance = if p(13) == 0 { distance } else { 9 - distance };
            u8::from(group(mv).is_none()) << 7 | distance << 3 | drop_order(kind)
        });
        let mut queued = frame.first_queued as u32;
        for drops in drops.chunk_by(|&a, &b| group(a) == group(b)) {
            let waiting = drops.len() as u8 - 1;
            let child = Child { queued: queued + 1, waiting, ..frame.child(drops[0]) };
            self.table.prefetch(child.node);
            self.children.push(child);
            queued += drops.len() as u32;
        }
    }

    /// Deals with a child that has just been settled, and with the drops that waited for it.
    pub(super) fn review(&mut self, at: usize) {
        while self.retire(at) {
            self.look_up(at, &mut None);
            if self.children[at].value.is_open() {
                break;
            }
        }
    }

    /// Folds a settled child into its frame. Returns whether a waiting drop took its place.
    #[inline(always)]
    fn retire(&mut self, at: usize) -> bool {
        let frame = self.frames.last_mut().expect("the search has a frame");
        let child = &mut self.children[at];
        frame.absorb(child);
        if child.waiting == 0 || frame.decider.is_some() {
            self.children.swap_remove(at);
            return false;
        }
        let next = frame.child(self.queue[child.queued as usize]);
        *child = Child { queued: child.queued + 1, waiting: child.waiting - 1, ..next };
        true
    }

    /// Finds a child's value: from the path, the budget or the table, or else by a first look.
    #[inline(always)]
    fn look_up(&mut self, at: usize, surroundings: &mut Option<estimate::Surroundings>) {
        let frame = self.frames.last_mut().expect("the search has a frame");
        let child = &mut self.children[at];
        let (node, budget, depth) = (child.node, frame.budget_of(child), self.path.depth());
        if let Some(repetition) = self.path.repetition(node) {
            child.value = repetition;
            return;
        }
        let soonest = if frame.attacking {
            0
        } else if child.futile {
            -1
        } else {
            1
        };
        if budget < soonest {
            child.value = Value::disproof(Stock::FULL, soonest - 1);
            return;
        }
        let probe = self.table.probe(node, budget, depth);
        (child.value, child.work) = (probe.value, probe.work);
        if !probe.value.is_open() {
            return;
        }
        if probe.work > 0 {
            if probe.looped
                && let Some(disproof) = self.path.recall(node, budget)
            {
                child.value = disproof;
            } else if probe.depth < depth && probe.work > 1 && p(7) == 1 && !frame.fresh {
                // The child's numbers may include this node's own, and going round such a cycle
                // raises them for ever without searching anything (Kishimoto's TCA).
                frame.insist = true;
            }
            return;
        }

        let first = if frame.attacking {
            let surroundings =
                surroundings.get_or_insert_with(|| estimate::Surroundings::of(&frame.position));
            estimate::check(&frame.position, surroundings, child.mv)
        } else {
            let mut next = frame.position.clone();
            next.play_unchecked(child.mv);
            next.generate(MoveClass::Checks, &mut self.replies);
            let value = if self.replies.is_empty() {
                without_checks(&next, node.hand)
            } else if budget >= 1
                && let Some(mate) = next.mate_in_one()
            {
                mate_in_one(next, mate, node.hand)
            } else {
                estimate::evasion(&frame.position, child.mv, &next, &self.replies)
            };
            child.work = 1;
            if !value.is_open() {
                self.table.store_settled(node, value, 1);
                child.value = value;
                return;
            }
            self.table.store_open(node, value, 1, depth, false);
            value
        };
        child.value = Value::open(first.pn.max(probe.value.pn), first.dn.max(probe.value.dn));
    }
}

impl Frame {
    #[inline(always)]
    fn child(&self, mv: Move) -> Child {
        let counted = self.budget != UNBOUNDED && !self.attacking;
        let interposed = if counted { futile::interposition(&self.position, mv) } else { None };
        Child {
            node: self.unmarked.after(&self.position, mv, self.attacking).marked(interposed),
            value: Value::open(1, 1),
            mv,
            futile: interposed.is_some(),
            work: 0,
            queued: 0,
            waiting: 0,
        }
    }
}

/// The pieces least useful to the attacker come first, as the likeliest to save the king.
fn drop_order(kind: PieceKind) -> u8 {
    match kind {
        PieceKind::Pawn => 0,
        PieceKind::Knight => 1,
        PieceKind::Lance => 2,
        PieceKind::Bishop => 3,
        PieceKind::Silver => 4,
        PieceKind::Gold => 5,
        _ => 6,
    }
}

/// The disproof if every check fails. More of a kind in hand adds no check, but a new kind may.
#[inline(always)]
fn without_checks(position: &Position, hand: Stock) -> Value {
    let _ = position;
    Value::disproof(Stock::FULL.minus(Stock::FULL.missing_from(hand)), UNBOUNDED)
}

/// The proof if every evasion fails. Against a distant check, it holds only while the attacker
/// keeps all of each kind that the defender lacks.
#[inline(always)]
fn without_evasions(position: &Position, hand: Stock) -> Value {
    let (defender, checkers) = (position.turn(), position.checkers());
    let line = position.king(defender).zip(checkers.first());
    let distant = checkers.len() == 1 && line.is_some_and(|(a, b)| !between(a, b).is_empty());
    let kept =
        if distant { hand.missing_from(Stock::of(position.hand(defender))) } else { Stock::EMPTY };
    Value::proof(kept, 0)
}

fn mate_in_one(mut position: Position, mate: Move, hand: Stock) -> Value {
    let attacker = position.turn();
    position.play_unchecked(mate);
    let after = Stock::of(position.hand(attacker));
    let needed = without_evasions(&position, after).hand;
    Value::proof(needed.plus(hand.minus(after)).minus(after.minus(hand)), 1)
}
