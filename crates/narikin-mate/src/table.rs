//! The transposition table. It holds only what is true on every path.
//!
//! Entries are placed by board alone and probed linearly, so one scan meets every hand stored for
//! a board and can use a proof with fewer pieces or a disproof with more. The table starts small
//! and grows in place to its limit: a small problem stays in the cache and is cheap to clear.

use crate::node::{Length, Node, UNBOUNDED, Value};

const FIRST_SLOTS: usize = 1 << 10;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry {
    /// In a proof or disproof, the hand is the proof or disproof hand.
    node: Node,
    pn: u32,
    dn: u32,
    /// Nodes spent here, which is what losing the entry would cost. Zero marks a free slot.
    work: u32,
    /// Of a proof or disproof. In an open entry, nonzero if some path has a disproof by repetition.
    length: Length,
    /// The least depth at which an open node was searched.
    depth: u16,
}

impl Entry {
    #[inline(always)]
    fn is_open(&self) -> bool {
        self.pn != 0 && self.dn != 0
    }

    /// Entries are collected by rising rank. A proof is needed again to write out the line.
    fn rank(&self) -> usize {
        let worth = u64::from(self.work) * if self.pn == 0 { 8 } else { 1 };
        let octave = worth.ilog2();
        (4 * octave + ((worth << 2 >> octave) & 3) as u32) as usize
    }
}

/// What the table says about a node.
pub struct Probe {
    /// For an open node that has no entry, lower bounds from other hands.
    pub value: Value,
    /// Zero if the node has no entry.
    pub work: u32,
    pub depth: u16,
    pub looped: bool,
}

pub struct Table {
    slots: Vec<Entry>,
    used: usize,
    limit: usize,
}

/// With small pages nearly every probe misses the TLB: `docs/performance.md` has the gain.
/// The first of them are left small, so that an easy problem touches little memory.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages(slots: &mut Vec<Entry>) {
    const HUGE_PAGE: usize = 2 << 20;
    let reserved = slots.spare_capacity_mut().as_mut_ptr_range();
    let start = (reserved.start.addr() + HUGE_PAGE).next_multiple_of(HUGE_PAGE);
    let bytes = reserved.end.addr().saturating_sub(start) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: the range is empty or within the vector's memory, and the advice changes no content.
    unsafe { libc::madvise(reserved.start.with_addr(start).cast(), bytes, libc::MADV_HUGEPAGE) };
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        let mut limit = (bytes / size_of::<Entry>()).max(FIRST_SLOTS);
        // Reserving touches no page. A size that the system refuses is halved until it fits.
        let mut slots = Vec::new();
        while slots.try_reserve_exact(limit).is_err() && limit > 2 * FIRST_SLOTS {
            limit /= 2;
        }
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(&mut slots);
        let mut table = Table { slots, used: 0, limit };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.slots.clear();
        self.slots.resize(FIRST_SLOTS, Entry::default());
        self.used = 0;
    }

    /// The share in use of what it may hold, in thousandths.
    pub fn permille(&self) -> u16 {
        (self.used as u64 * 2000 / self.limit as u64).min(1000) as u16
    }

    #[inline(always)]
    fn home(&self, node: Node) -> usize {
        ((u128::from(node.key.index) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    fn next(&self, at: usize) -> usize {
        if at + 1 == self.slots.len() { 0 } else { at + 1 }
    }

    /// Starts loading a node's slots, so that the misses of all the children overlap.
    #[inline(always)]
    pub fn prefetch(&self, node: Node) {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: every x86-64 has SSE, and a prefetch cannot fault, whatever the address.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let home = self.slots.as_ptr().wrapping_add(self.home(node));
            _mm_prefetch::<_MM_HINT_T0>(home.cast());
            _mm_prefetch::<_MM_HINT_T0>(home.wrapping_add(2).cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = node;
    }

    /// The entries for a node's board.
    #[inline(always)]
    fn board(&self, node: Node) -> impl Iterator<Item = &Entry> {
        let mut at = self.home(node);
        let run = std::iter::from_fn(move || {
            let entry = &self.slots[at];
            at = self.next(at);
            (entry.work != 0).then_some(entry)
        });
        run.filter(move |entry| entry.node.key == node.key)
    }

    #[inline(always)]
    pub fn probe(&self, node: Node, budget: Length) -> Probe {
        let mut probe = Probe { value: Value::open(1, 1), work: 0, depth: u16::MAX, looped: false };
        for entry in self.board(node) {
            let hand = entry.node.hand;
            if entry.pn == 0 {
                if node.hand.covers(hand) && entry.length <= budget {
                    let value = Value::proof(hand, entry.length);
                    return Probe { value, work: entry.work, ..probe };
                }
            } else if entry.dn == 0 {
                if hand.covers(node.hand) && entry.length >= budget {
                    let value = Value::disproof(hand, entry.length);
                    return Probe { value, work: entry.work, ..probe };
                }
            } else if hand == node.hand {
                probe.value.pn = probe.value.pn.max(entry.pn);
                probe.value.dn = probe.value.dn.max(entry.dn);
                (probe.work, probe.depth) = (entry.work, entry.depth);
                probe.looped = entry.length != 0;
            } else if hand.covers(node.hand) {
                // Mate is no easier with fewer pieces, nor escape against more.
                probe.value.pn = probe.value.pn.max(entry.pn);
            } else if node.hand.covers(hand) {
                probe.value.dn = probe.value.dn.max(entry.dn);
            }
        }
        probe
    }

    /// The length of the shortest mate stored for a node.
    pub fn shortest(&self, node: Node) -> Option<Length> {
        let proofs = self.board(node).filter(|e| e.pn == 0 && node.hand.covers(e.node.hand));
        proofs.map(|entry| entry.length).min()
    }

    /// Stores an open node's numbers, and adds to its work.
    #[inline]
    pub fn store_open(&mut self, node: Node, value: Value, work: u32, depth: u16, looped: bool) {
        let mut at = self.home(node);
        while self.slots[at].work != 0 {
            let entry = &mut self.slots[at];
            if entry.node == node && entry.is_open() {
                (entry.pn, entry.dn) = (value.pn, value.dn);
                entry.work = entry.work.saturating_add(work);
                entry.depth = entry.depth.min(depth);
                entry.length |= Length::from(looped);
                return;
            }
            at = self.next(at);
        }
        let length = looped.into();
        self.fill(at, Entry { node, pn: value.pn, dn: value.dn, work, length, depth });
    }

    /// Stores a proof or a disproof, in place of all that it makes redundant.
    pub fn store_settled(&mut self, node: Node, value: Value, mut work: u32) {
        let Value { pn, dn, hand, length, .. } = value;
        let mut at = self.home(node);
        while self.slots[at].work != 0 {
            let old = &self.slots[at];
            let redundant = old.node.key == node.key
                && if pn == 0 {
                    old.node.hand.covers(hand)
                        && (old.is_open() || old.pn == 0 && old.length >= length)
                } else {
                    hand.covers(old.node.hand)
                        && (old.is_open() && length == UNBOUNDED
                            || old.dn == 0 && old.length <= length)
                };
            if redundant {
                work = work.saturating_add(old.work);
                self.remove(at);
            } else {
                at = self.next(at);
            }
        }
        // A removal may have opened a slot earlier in the run.
        let at = self.free_slot(node);
        self.fill(at, Entry { node: Node { hand, ..node }, pn, dn, work, length, depth: 0 });
    }

    #[inline(always)]
    fn free_slot(&self, node: Node) -> usize {
        let mut at = self.home(node);
        while self.slots[at].work != 0 {
            at = self.next(at);
        }
        at
    }

    #[inline(always)]
    fn fill(&mut self, at: usize, entry: Entry) {
        debug_assert!(entry.work > 0);
        self.slots[at] = entry;
        self.used += 1;
        if self.used * 3 > self.slots.len() {
            if self.slots.len() < self.limit {
                self.grow();
            } else if self.used * 2 > self.limit {
                self.collect_garbage();
            }
        }
    }

    /// Frees a slot, and moves back the entries that had to step over it.
    fn remove(&mut self, mut hole: usize) {
        let mut at = self.next(hole);
        while self.slots[at].work != 0 {
            let home = self.home(self.slots[at].node);
            if at.wrapping_sub(home) >= at.wrapping_sub(hole) {
                self.slots[hole] = self.slots[at];
                hole = at;
            }
            at = self.next(at);
        }
        self.slots[hole].work = 0;
        self.used -= 1;
    }

    /// Homes keep their order as the table grows, so from the top down nearly every entry moves
    /// into the part already done. The few others wait until the end.
    #[cold]
    fn grow(&mut self) {
        let old = self.slots.len();
        let new = if 4 * old > self.limit { self.limit } else { 3 * old };
        self.slots.resize(new, Entry::default());
        let mut waiting = Vec::new();
        for at in (0..old).rev() {
            let entry = std::mem::take(&mut self.slots[at]);
            if entry.work != 0 {
                let (home, to) = (self.home(entry.node), self.free_slot(entry.node));
                if at <= home && home <= to {
                    self.slots[to] = entry;
                } else {
                    waiting.push(entry);
                }
            }
        }
        for entry in waiting {
            let to = self.free_slot(entry.node);
            self.slots[to] = entry;
        }
    }

    /// Drops the cheapest two fifths or so of the entries.
    #[cold]
    fn collect_garbage(&mut self) {
        let mut counts = [0; 160];
        for entry in self.slots.iter().filter(|entry| entry.work != 0) {
            counts[entry.rank()] += 1;
        }
        let (mut cut, mut spare) = (0, self.used * 2 / 5);
        while counts[cut] < spare {
            spare -= counts[cut];
            cut += 1;
        }
        // Starting after a free slot, each survivor can only move back within its own run.
        let mut at = self.free_slot(Node::default());
        let mut owed = 0;
        for _ in 0..self.slots.len() {
            at = self.next(at);
            let entry = self.slots[at];
            if entry.work == 0 {
                continue;
            }
            self.slots[at].work = 0;
            // Of the rank on the border, an evenly spread share goes.
            owed += if entry.rank() == cut { spare } else { 0 };
            if entry.rank() < cut {
                self.used -= 1;
            } else if owed >= counts[cut] {
                owed -= counts[cut];
                self.used -= 1;
            } else {
                let to = self.free_slot(entry.node);
                self.slots[to] = entry;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use narikin_core::{Color, Position};

    use super::*;

    /// The nodes of random games, many of which share a board or a hand.
    fn nodes(count: usize) -> Vec<Node> {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(2), Position::default());
        let mut nodes = Vec::new();
        while nodes.len() < count {
            match rng.choice(position.legal_moves().iter().copied()) {
                Some(mv) => position.play_unchecked(mv),
                None => position = Position::default(),
            }
            nodes.extend(Color::ALL.map(|color| Node::of(&position, color)));
        }
        let mut seen = std::collections::HashSet::new();
        nodes.retain(|&node| seen.insert(node));
        nodes
    }

    #[test]
    fn growing_and_removing_lose_nothing_else() {
        let (mut table, nodes) = (Table::new(3 << 20), nodes(40_000));
        for (work, &node) in (1..).zip(&nodes) {
            table.store_open(node, Value::open(1, 1), work, 0, false);
        }
        let proved = |node: &Node| node.key.index.is_multiple_of(3);
        for &node in nodes.iter().filter(|node| proved(node)) {
            table.store_settled(node, Value::proof(node.hand, 1), 1);
        }
        for (work, node) in (1..).zip(&nodes) {
            let probe = table.probe(*node, UNBOUNDED);
            assert!(if proved(node) { probe.value.is_proof() } else { probe.work == work });
        }
    }

    #[test]
    fn garbage_collection_keeps_the_size_and_the_costly_entries() {
        let (mut table, nodes) = (Table::new(100_000), nodes(20_000));
        let work = |at: usize| if at.is_multiple_of(50) { 1000 } else { 1 };
        for (at, &node) in nodes.iter().enumerate() {
            table.store_open(node, Value::open(1, 1), work(at), 0, false);
        }
        assert!(table.slots.len() * size_of::<Entry>() <= 100_000);
        assert!(nodes.iter().step_by(50).all(|&node| table.probe(node, UNBOUNDED).work == 1000));
        let found = nodes.iter().filter(|&&node| table.probe(node, UNBOUNDED).work > 0).count();
        assert_eq!(found, table.used);
    }
}
