//! The engine as its caller sees it: settings, memory between moves, and threads.

use std::sync::Arc;

use narikin_core::{Game, Verdict};

use crate::cpu::Vectors;
use crate::network::{Evaluator, Network};
use crate::search::{self, Memory, Table};
use crate::{Control, Decision, Limits, Report};

/// A player with a hash table, and what it has learnt about move ordering in the current game.
///
/// The default has one thread and a 16 MB table. Each thread needs about 6 MB more.
pub struct Engine {
    table: Table,
    /// One for each thread.
    memories: Vec<Memory>,
    evaluator: Evaluator,
}

/// The system would not give that much memory.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not enough memory")]
#[non_exhaustive]
pub struct OutOfMemory;

impl Default for Engine {
    fn default() -> Engine {
        Engine::with_network(Network::embedded())
    }
}

impl Engine {
    /// The most threads that [`set_threads`](Self::set_threads) gives.
    pub const MAX_THREADS: usize = 256;

    /// Like the default engine, but with these weights. Engines can share them through an [`Arc`].
    pub fn with_network(network: impl Into<Arc<Network>>) -> Engine {
        Engine::new(network.into(), Vectors::best())
    }

    /// The default engine, without the code for newer CPUs, to compare the two.
    #[doc(hidden)]
    pub fn baseline() -> Engine {
        Engine::new(Network::embedded(), Vectors::BASELINE)
    }

    fn new(network: Arc<Network>, vectors: Vectors) -> Engine {
        let evaluator = Evaluator::new(network, vectors);
        let table = Table::new(16).expect("16 MB is to be had");
        Engine { table, memories: vec![Memory::new(evaluator.clone())], evaluator }
    }

    /// Searches with this many threads from now on: at least one.
    pub fn set_threads(&mut self, threads: usize) {
        let threads = threads.clamp(1, Engine::MAX_THREADS);
        self.memories.resize_with(threads, || Memory::new(self.evaluator.clone()));
    }

    /// Replaces the hash table with an empty one of this size: at least 1 MB.
    ///
    /// After an error the table has the smallest size.
    pub fn set_hash(&mut self, megabytes: usize) -> Result<(), OutOfMemory> {
        // The old table goes first, so that both are never held at once.
        self.table = Table::new(1)?;
        self.table = Table::new(megabytes.max(1))?;
        Ok(())
    }

    /// Forgets earlier searches, as for a new game.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memories.iter_mut().for_each(Memory::clear);
    }

    /// Chooses what to do in the game's current position, under the game's rules.
    ///
    /// It blocks until a limit is met or `control` stops it. `report` is called on this thread
    /// after each depth and at the end, unless the decision is to declare or resign.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        mut report: impl FnMut(&Report),
    ) -> Decision {
        self.decide(game, limits, None, control, &mut report)
    }

    /// `enough_nodes` is for self-play. It ends the search between depths, which wastes none of its
    /// work, and lets it leave out unlikely first moves.
    pub(crate) fn decide(
        &mut self,
        game: &Game,
        limits: &Limits,
        enough_nodes: Option<u64>,
        control: &Control,
        report: &mut dyn FnMut(&Report),
    ) -> Decision {
        if game.outcome().is_some() {
            return Decision::Resign;
        }
        if limits.only.is_empty()
            && game.position().declaration().verdict(game.rules().points) == Some(Verdict::Win)
        {
            return Decision::Declare;
        }
        // With one thread, a level plays the same on any computer.
        let threads = if limits.level.is_some() { 1 } else { self.memories.len() };
        let task = search::Task::new(game, limits, enough_nodes, control);
        self.table.age();
        let last = search::run(&task, &self.table, &mut self.memories[..threads], report);
        report(&last);
        let line = &last.lines[0].moves;
        Decision::Play { best: line[0], ponder: line.get(1).copied() }
    }
}
