//! A node on the stack, and how the results of its children add up to its own.

use narikin_core::{Move, MoveView, Position, Square};

use super::futile;
use crate::node::{INFINITE, Length, Node, UNBOUNDED, Value};
use crate::packed_hand::PackedHand;

#[derive(Clone, Copy)]
pub struct Child {
    pub node: Node,
    pub value: Value,
    pub mv: Move,
    /// The move interposes, or takes an interposed piece and hands it back. Only under a budget.
    pub futile: bool,
    /// Nodes spent below it: 0 if it was never seen, 1 if only estimated.
    pub work: u32,
    /// The drops to try once this one is mated: the next in the queue, and how many.
    pub queued: u32,
    pub waiting: u8,
}

pub struct Frame {
    pub position: Position,
    pub node: Node,
    /// The node without the mark of an interposition, which its children do not inherit.
    pub unmarked: Node,
    pub attacking: bool,
    pub interposed: Option<Square>,
    pub budget: Length,
    /// The thresholds on the number that the side to move wants at zero, and on the other.
    pub own_limit: u32,
    pub other_limit: u32,
    /// The node was never expanded before.
    pub fresh: bool,
    /// Search one child even if a threshold is already crossed; and whether that was just done.
    pub insist: bool,
    pub insisted: bool,
    /// The result if every open child turns out to fail, or the one that `decider` achieves.
    pub settled: Value,
    pub decider: Option<Move>,
    /// The most work behind any settled child: a result is worth as much as what it rests on.
    pub inherited_work: u32,
    pub nodes_before: u64,
    pub first_child: usize,
    pub first_queued: usize,
    /// The child being searched.
    pub current: usize,
}

impl Frame {
    #[inline(always)]
    pub fn new(
        position: &Position,
        node: Node,
        attacking: bool,
        interposed: Option<Square>,
        budget: Length,
    ) -> Frame {
        Frame {
            position: position.clone(),
            node,
            unmarked: node.marked(interposed),
            attacking,
            interposed,
            budget,
            own_limit: INFINITE,
            other_limit: INFINITE,
            fresh: true,
            insist: false,
            insisted: false,
            settled: Value::open(1, 1),
            decider: None,
            inherited_work: 0,
            nodes_before: 0,
            first_child: 0,
            first_queued: 0,
            current: 0,
        }
    }

    #[inline(always)]
    pub fn below(&self, child: &Child) -> Frame {
        let interposed = (child.futile && !self.attacking).then(|| child.mv.to());
        let budget = self.budget_of(child);
        let mut frame = Frame::new(&self.position, child.node, !self.attacking, interposed, budget);
        frame.fresh = child.work <= 1;
        if child.futile && self.attacking {
            frame.position = futile::handed_back(&self.position, child.mv);
        } else {
            frame.position.play_unchecked(child.mv);
        }
        frame
    }

    /// What a move adds to the length. Taking a futile piece cancels the move that put it there.
    #[inline(always)]
    fn cost(&self, child: &Child) -> Length {
        if child.futile && self.attacking { -1 } else { 1 }
    }

    #[inline(always)]
    pub fn budget_of(&self, child: &Child) -> Length {
        if self.budget == UNBOUNDED { UNBOUNDED } else { self.budget - self.cost(child) }
    }

    /// Takes account of a settled child.
    #[inline(always)]
    pub fn absorb(&mut self, child: &Child) {
        let mut value = child.value;
        if value.length != UNBOUNDED {
            value.length = (value.length + self.cost(child)).min(UNBOUNDED - 1);
        }
        if self.attacking {
            // Undo the move's drop or capture.
            let (before, after) = (self.node.hand, child.node.hand);
            value.hand = value.hand.plus(before.minus(after)).minus(after.minus(before));
        } else if let MoveView::Drop { kind, .. } = child.mv.view()
            && !value.is_proof()
        {
            // The escape needs that piece to be in the defender's hand.
            let theirs = PackedHand::of(self.position.hand(self.position.turn()));
            value.hand = value.hand.min(self.node.hand.plus(theirs).minus(PackedHand::one(kind)));
        }
        self.inherited_work = self.inherited_work.max(child.work);

        let settled = &mut self.settled;
        if value.is_proof() == self.attacking {
            (*settled, self.decider) = (value, Some(child.mv));
        } else if self.attacking {
            settled.hand = settled.hand.min(value.hand);
            settled.length = settled.length.min(value.length);
            settled.anchor = settled.anchor.min(value.anchor);
        } else {
            settled.hand = settled.hand.max(value.hand);
            settled.length = settled.length.max(value.length);
        }
    }
}
