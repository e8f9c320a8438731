//! Repetition, which depends on the path and so is kept apart from the table.
//!
//! A shortest mate never returns to a board with the same hand or less, so the search counts such
//! a return as an escape. A disproof built on one says only: "if this node is a mate, then one of
//! its ancestors, no higher than the *anchor*, is a shorter one". It becomes a plain disproof on
//! reaching its anchor. Until then it is filed here under its path (Kishimoto and Müller's answer
//! to the graph-history interaction problem).
//!
//! Another path may borrow it if every ancestor that the two do not share was disproved as well.
//! Without that, a king chased round an open board would be disproved once for each route.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::node::{Length, NO_ANCHOR, Node, UNBOUNDED, Value, mix};

const BUCKETS: usize = 1 << 12;
/// With this many the two maps take about 15 MB, and start again.
const MAX_RECORDS: usize = 220_000;
/// Borrowing a disproof from further up a route than this costs more than searching it again.
const MAX_CLIMB: usize = 16;

struct Step {
    node: Node,
    /// A hash of the whole path down to here.
    route: u64,
    /// What its bucket held before.
    shadowed: u16,
}

#[derive(Clone, Copy)]
struct Record {
    parent: u64,
    depth: u16,
    anchor: u16,
    length: Length,
}

/// The keys are hashes already.
#[derive(Default)]
struct Identity(u64);

impl Hasher for Identity {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| mix(hash ^ u64::from(byte)));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}

type Map<T> = HashMap<u64, T, BuildHasherDefault<Identity>>;

pub struct Path {
    steps: Vec<Step>,
    /// By board, the depth of the latest step, or `NO_ANCHOR`.
    buckets: Box<[u16; BUCKETS]>,
    by_route: Map<Record>,
    /// By node, the route on which it was last disproved.
    latest: Map<u64>,
}

fn bucket(node: Node) -> usize {
    node.key.index as usize % BUCKETS
}

impl Path {
    pub fn new() -> Path {
        let buckets = Box::new([NO_ANCHOR; BUCKETS]);
        Path { steps: Vec::new(), buckets, by_route: Map::default(), latest: Map::default() }
    }

    pub fn forget(&mut self) {
        (self.by_route, self.latest) = Default::default();
    }

    /// The depth of the next node to be pushed.
    #[inline(always)]
    pub fn depth(&self) -> u16 {
        self.steps.len() as u16
    }

    #[inline(always)]
    fn route(&self) -> u64 {
        self.steps.last().map_or(0, |step| step.route)
    }

    #[inline(always)]
    fn route_to(&self, node: Node) -> u64 {
        mix(self.route()) ^ node.digest()
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        let depth = self.depth();
        let shadowed = std::mem::replace(&mut self.buckets[bucket(node)], depth);
        self.steps.push(Step { node, route: self.route_to(node), shadowed });
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(step) = self.steps.pop() {
            self.buckets[bucket(step.node)] = step.shadowed;
        }
    }

    /// The disproof of a node that gains nothing over one on the path.
    #[inline(always)]
    pub fn repetition(&self, node: Node) -> Option<Value> {
        let mut anchor = self.buckets[bucket(node)];
        while let Some(step) = self.steps.get(usize::from(anchor)) {
            if step.node.key == node.key && step.node.hand.covers(node.hand) {
                return Some(Value { anchor, ..Value::disproof(node.hand, UNBOUNDED) });
            }
            anchor = step.shadowed;
        }
        None
    }

    /// Files the disproof of the node just popped.
    pub fn record(&mut self, node: Node, Value { anchor, length, .. }: Value) {
        if self.by_route.len() >= MAX_RECORDS {
            self.by_route.clear();
            self.latest.clear();
        }
        let route = self.route_to(node);
        let record = Record { parent: self.route(), depth: self.depth(), anchor, length };
        self.by_route.insert(route, record);
        self.latest.insert(node.digest(), route);
    }

    /// A filed disproof that holds for this child of the last node on the path.
    pub fn recall(&self, node: Node, budget: Length) -> Option<Value> {
        self.follow(node, self.route_to(node), budget)
            .or_else(|| self.follow(node, *self.latest.get(&node.digest())?, budget))
    }

    /// Climbs a route through disproved nodes, until it joins the path or passes every anchor.
    fn follow(&self, node: Node, route: u64, budget: Length) -> Option<Value> {
        let mut record = self.by_route.get(&route)?;
        let mut value =
            Value { anchor: record.anchor, ..Value::disproof(node.hand, record.length) };
        for _ in 0..MAX_CLIMB {
            if value.length < budget {
                break;
            }
            if value.anchor >= record.depth {
                return Some(Value { anchor: NO_ANCHOR, ..value });
            }
            let parent = self.steps.get(usize::from(record.depth) - 1);
            if parent.is_some_and(|step| step.route == record.parent) {
                return Some(value);
            }
            record = self.by_route.get(&record.parent)?;
            value.anchor = value.anchor.min(record.anchor);
            if record.length != UNBOUNDED {
                // One less, since a node just after a futile interposition counts one less.
                value.length = value.length.min(record.length - 1);
            }
        }
        None
    }
}
