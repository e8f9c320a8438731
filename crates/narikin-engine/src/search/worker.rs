//! One thread's state, and the steps that every kind of node shares.

use narikin_core::{Move, Position, SquareSet, Verdict};

use super::history::{Arrival, Context, History, Quiet};
use super::path::Path;
use super::pattern::Spots;
use super::picker::MoveStack;
use super::score::{MAX_EVAL, MAX_PLY, mate_in, rebased};
use super::table::{Entry, Table};
use super::task::Task;
use crate::influence::Influence;
use crate::material::exchange_reaches;
use crate::network::Evaluator;

/// What a thread keeps from one search to the next.
pub struct Memory {
    pub(super) history: History,
    pub(super) stack: MoveStack,
    pub(super) evaluator: Evaluator,
}

impl Memory {
    pub fn new(evaluator: Evaluator) -> Memory {
        Memory { history: History::new(), stack: MoveStack::new(evaluator.vectors), evaluator }
    }

    pub fn clear(&mut self) {
        self.history.clear();
    }
}

/// One ply of the current line.
#[derive(Clone)]
pub struct Frame {
    /// The move being tried from here, and that move again if it is quiet and in the main search.
    pub arrival: Arrival,
    pub quiet: Option<Quiet>,
    /// `None` in check.
    pub eval: Option<i32>,
    /// The last quiet move that cut off at this ply.
    pub killer: Option<Move>,
    /// How many nodes at this ply have cut off under the current grandparent.
    pub cutoffs: u32,
    pub pv: Vec<Move>,
}

/// How many nodes pass between looks at the clock: about a quarter of a millisecond.
const POLL_INTERVAL: u64 = 256;

pub struct Worker<'a> {
    pub task: &'a Task<'a>,
    pub table: &'a Table,
    pub memory: &'a mut Memory,
    pub path: Path,
    pub frames: Vec<Frame>,
    /// The moves that led to the root.
    before_root: Context,
    pub horizon: usize,
    pub root_depth: i32,
    pub longest: usize,
    pub nodes: u64,
    /// The value of `nodes` at the last poll, and that at which the next is due.
    polled: u64,
    next_poll: u64,
    /// Once set, scores mean nothing and every node returns at once.
    pub stopped: bool,
    /// Mixed into keys, so that what a weak level believes never reaches another search.
    salt: u64,
    /// How many plies from the root the game is drawn by its move limit.
    plies_left: usize,
}

impl<'a> Worker<'a> {
    pub fn new(task: &'a Task<'a>, table: &'a Table, memory: &'a mut Memory) -> Worker<'a> {
        let frame = Frame {
            arrival: Arrival::NONE,
            quiet: None,
            eval: None,
            killer: None,
            cutoffs: 0,
            pv: Vec::new(),
        };
        let limit = task.game.rules().move_limit.map_or(usize::MAX, |limit| limit as usize);
        let horizon = task.horizon();
        let played = |back| {
            let at = task.game.moves().len().checked_sub(back)?;
            Some(Arrival::of(&task.game.positions()[at], task.game.moves()[at]))
        };
        memory.evaluator.start(task.game.position());
        Worker {
            task,
            table,
            memory,
            path: Path::new(task.game.positions()),
            frames: vec![frame; MAX_PLY + 3],
            before_root: [1, 2].map(|back| played(back).unwrap_or(Arrival::NONE)),
            horizon,
            root_depth: 0,
            longest: 0,
            nodes: 0,
            polled: 0,
            next_poll: POLL_INTERVAL.min(task.max_nodes),
            stopped: false,
            salt: if horizon < MAX_PLY { task.seed } else { 0 },
            plies_left: limit.saturating_sub(task.game.moves().len()),
        }
    }

    /// Shares the node count, and looks at the limits. The first depth always runs to its end, so
    /// that even a search with no time at all has looked at every move.
    pub fn poll(&mut self) {
        self.task.add_nodes(self.nodes - self.polled);
        self.polled = self.nodes;
        self.next_poll =
            self.nodes + POLL_INTERVAL.min(self.task.max_nodes.saturating_sub(self.task.nodes()));
        self.stopped = (self.root_depth > 1 || self.nodes > 20_000) && self.task.must_stop();
    }

    #[inline(always)]
    pub fn key(&self, position: &Position) -> u64 {
        position.key() ^ self.salt
    }

    /// Plays a move from the node at `ply`, on a clone of its position. The caller makes the clone,
    /// since returning one would copy it twice.
    #[inline(always)]
    pub fn descend(&mut self, position: &Position, next: &mut Position, legal: Move, ply: usize) {
        next.play_unchecked(legal);
        self.memory.evaluator.play(ply, position, legal);
        let frame = &mut self.frames[ply];
        frame.arrival = Arrival::of(position, legal);
        frame.quiet = None;
        // Side by side, their waits for the address cache overlap.
        self.table.prefetch(self.key(next));
        self.memory.history.prefetch_correction(next, self.context(ply + 1));
        self.memory.evaluator.prefetch(ply + 1, next);
        self.path.enter(ply + 1, next, false);
        self.nodes += u64::from(!self.stopped);
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    #[inline(always)]
    pub fn context(&self, ply: usize) -> Context {
        let arrival = |back: usize| match ply.checked_sub(back) {
            Some(ply) => self.frames[ply].arrival,
            None => self.before_root[back - ply - 1],
        };
        [arrival(1), arrival(2)]
    }

    /// The score of a node at which the game or the line ends before any move is tried.
    #[inline(always)]
    pub fn ending(&mut self, position: &Position, ply: usize) -> Option<i32> {
        if self.stopped {
            return Some(0);
        }
        if let Some(score) = self.path.cycle(ply) {
            return Some(score);
        }
        if ply >= self.plies_left && !position.in_check() {
            return Some(0);
        }
        if self.can_declare(position) {
            return Some(mate_in(ply + 1));
        }
        (ply >= self.horizon).then(|| {
            if position.is_checkmate() { -mate_in(ply) } else { self.evaluate(position, ply) }
        })
    }

    #[inline(always)]
    fn can_declare(&self, position: &Position) -> bool {
        let (us, zone) = (position.turn(), SquareSet::promotion_zone(position.turn()));
        position.king(us).is_some_and(|king| zone.contains(king))
            && (position.occupied_by(us) & zone).len() > 10
            && position.declaration().verdict(self.task.game.rules().points) == Some(Verdict::Win)
    }

    /// The table's entry, with a mate counted from the root.
    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        self.table
            .probe(key)
            .map(|entry| Entry { score: rebased(entry.score, -(ply as i32)), ..entry })
    }

    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        self.table.store(key, Entry { score: rebased(entry.score, ply as i32), ..entry });
    }

    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        self.memory.evaluator.evaluate(ply, position)
    }

    /// What the table has on the position at `ply`. What attacks what is worked out first, to fill
    /// the wait for the table's cache line.
    #[inline(always)]
    pub fn look_up(&mut self, position: &Position, key: u64, ply: usize) -> Option<Entry> {
        if position.in_check() {
            self.memory.evaluator.skip(ply);
        } else {
            self.memory.evaluator.note_influence(ply, position);
        }
        self.probe(key, ply)
    }

    /// After [`look_up`](Self::look_up): the network's score, and that less the error that similar
    /// positions have shown. Both are `None` in check.
    #[inline(always)]
    pub fn evaluations(
        &mut self,
        position: &Position,
        ply: usize,
        known: Option<Entry>,
    ) -> [Option<i32>; 2] {
        if position.in_check() {
            return [None; 2];
        }
        let correction = self.memory.history.correction(position, self.context(ply));
        let raw = match known.and_then(|entry| entry.eval) {
            Some(raw) => raw,
            None => self.memory.evaluator.evaluate_noted(ply, position),
        };
        [Some(raw), Some((raw + correction).clamp(-MAX_EVAL, MAX_EVAL))]
    }

    #[inline(always)]
    pub fn spots(&self, position: &Position, ply: usize) -> Spots {
        Spots::new(position, self.memory.evaluator.influence(ply))
    }

    #[inline(always)]
    pub fn exchange_reaches(
        &self,
        position: &Position,
        ply: usize,
        legal: Move,
        threshold: i32,
    ) -> bool {
        exchange_reaches(position, self.memory.evaluator.influence(ply), legal, threshold)
    }

    /// Whether a weak level fails to think of this move. No one overlooks a way out of check.
    #[inline(always)]
    pub fn overlooks(&self, position: &Position, legal: Move) -> bool {
        let frailty = &self.task.frailty;
        frailty.blindness > 0 && !position.in_check() && frailty.overlooks(legal, self.task.seed)
    }

    /// A mate in one, which costs far less to find this way than by searching.
    #[inline(always)]
    pub fn sees_mate(&self, position: &Position, ply: usize) -> Option<Move> {
        // Nearly every mate has a square beside the king that we attack and the king alone guards,
        // or a king with nowhere to go. The search finds the rest.
        let (us, Influence { once, rings, .. }) =
            (position.turn(), self.memory.evaluator.influence(ply));
        let flights = rings[!us] - position.occupied_by(!us) - once[us];
        if !(rings[!us] - once[!us]).intersects(once[us]) && !flights.is_empty() {
            return None;
        }
        position.mate_in_one().filter(|&mate| !self.overlooks(position, mate))
    }

    /// Makes the line at `ply` this move and then the line below.
    pub fn extend_pv(&mut self, ply: usize, mv: Move) {
        let (here, below) = self.frames.split_at_mut(ply + 1);
        let pv = &mut here[ply].pv;
        pv.clear();
        pv.push(mv);
        pv.extend_from_slice(&below[0].pv);
    }
}
