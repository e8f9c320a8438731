//! Listing a node's children, and finding what is known of each.

use narikin_core::{Move, MoveClass, MoveList, MoveView, PieceKind, Position, Square, between};

use super::estimate::Estimate;
use super::frame::{Child, Frame};
use super::{Search, futile};
use crate::node::{NO_ANCHOR, UNBOUNDED, Value};
use crate::packed_hand::PackedHand;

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
        let mut estimate = None;
        let mut at = first;
        while at < self.children.len() && self.frames[depth - 1].decider.is_none() {
            self.look_up(at, &mut estimate);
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
        frame.settled = without_checks(frame.node.hand);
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

    /// Interposing drops mostly fail for the same reason, so they are tried one at a time: one
    /// proof then settles the next from the table, and they do not swell the sum.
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
        let Some(king) = position.king(position.turn()) else { return };
        let drops = &mut self.queue[frame.first_queued..];
        drops.sort_unstable_by_key(|&mv| drop_order(mv, king));
        if let Some((&first, rest)) = drops.split_first() {
            let (queued, waiting) = (frame.first_queued as u32 + 1, rest.len() as u8);
            let child = Child { queued, waiting, ..frame.child(first) };
            self.table.prefetch(child.node);
            self.children.push(child);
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
    fn look_up(&mut self, at: usize, estimate: &mut Option<Estimate>) {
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
            child.value = Value::disproof(PackedHand::FULL, soonest - 1);
            return;
        }
        let probe = self.table.probe(node, budget);
        (child.value, child.work) = (probe.value, probe.work);
        if !probe.value.is_open() {
            return;
        }
        if probe.work > 0 {
            if probe.looped
                && let Some(disproof) = self.path.recall(node, budget)
            {
                child.value = disproof;
                if disproof.anchor == NO_ANCHOR {
                    self.table.store_settled(node, disproof, probe.work);
                }
            } else if probe.depth < depth && probe.work > 1 && !frame.fresh {
                // The child's numbers may include this node's own, and going round such a cycle
                // raises them for ever without searching anything (Kishimoto's TCA).
                frame.insist = true;
            }
            return;
        }

        let first = if frame.attacking {
            let estimate =
                estimate.get_or_insert_with(|| Estimate::of(&frame.position, &self.moves));
            estimate.check(&frame.position, child.mv)
        } else {
            // This look costs enough to be worth an entry.
            let value = frame.first_look(child, &mut self.replies);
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
    /// The value after an evasion, without search: no check at all, mate in one, or a guess.
    #[inline(always)]
    fn first_look(&self, evasion: &Child, checks: &mut MoveList) -> Value {
        let (hand, budget) = (evasion.node.hand, self.budget_of(evasion));
        let mut next = self.position.clone();
        next.play_unchecked(evasion.mv);
        next.generate(MoveClass::Checks, checks);
        if checks.is_empty() {
            return without_checks(hand);
        }
        let estimate = Estimate::of(&next, checks);
        let mate = match budget {
            ..=0 => None,
            // Here a mate that was missed would count as ruled out.
            1 => next.mate_in_one(),
            2.. => estimate.around.plain_mate(&next, checks),
        };
        if let Some(mate) = mate {
            mate_in_one(next, mate, hand)
        } else if budget == 1 && !evasion.futile && !futile::may_mate_in_one(&next, checks) {
            Value { length: 2, ..without_checks(hand) }
        } else {
            estimate.position()
        }
    }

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

/// Nearest the king first, since a further drop is taken and leads to the nearer ones. Then the
/// piece least useful to the attacker, as the likeliest to save the king.
#[inline(always)]
fn drop_order(drop: Move, king: Square) -> u8 {
    let MoveView::Drop { kind, to } = drop.view() else { return 0 };
    let usefulness = match kind {
        PieceKind::Pawn => 0,
        PieceKind::Knight => 1,
        PieceKind::Lance => 2,
        PieceKind::Bishop => 3,
        PieceKind::Silver => 4,
        PieceKind::Gold => 5,
        _ => 6,
    };
    8 * to.file().abs_diff(king.file()).max(to.rank().abs_diff(king.rank())) + usefulness
}

/// The disproof if every check fails. More of a kind in hand adds no check, but a new kind may.
#[inline(always)]
fn without_checks(hand: PackedHand) -> Value {
    Value::disproof(PackedHand::FULL.minus(PackedHand::FULL.missing_from(hand)), UNBOUNDED)
}

/// The proof if every evasion fails. Against a distant check, it holds only while the attacker
/// keeps all of each kind that the defender lacks.
#[inline(always)]
fn without_evasions(position: &Position, hand: PackedHand) -> Value {
    let (defender, checkers) = (position.turn(), position.checkers());
    let line = position.king(defender).zip(checkers.first());
    let distant = checkers.len() == 1 && line.is_some_and(|(a, b)| !between(a, b).is_empty());
    let kept = if distant {
        hand.missing_from(PackedHand::of(position.hand(defender)))
    } else {
        PackedHand::EMPTY
    };
    Value::proof(kept, 0)
}

fn mate_in_one(mut position: Position, mate: Move, hand: PackedHand) -> Value {
    let attacker = position.turn();
    position.play_unchecked(mate);
    let after = PackedHand::of(position.hand(attacker));
    let needed = without_evasions(&position, after).hand;
    Value::proof(needed.plus(hand.minus(after)).minus(after.minus(hand)), 1)
}
