//! What a search is asked to do, and how it is steered while it runs.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use narikin_core::Move;
use web_time::Instant;

use crate::{Clock, Level, Opening};

/// A search ends at the first limit that it meets. The default has none, and runs until stopped.
///
/// With one thread and no limit on time, a new or [cleared](crate::Engine::clear) engine gives the
/// same result on every computer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The last depth to search.
    pub depth: Option<u32>,
    /// The most moves to play in the search.
    pub nodes: Option<u64>,
    /// How long to think.
    pub time: Option<Duration>,
    /// The mover's clock, from which the engine budgets its time.
    pub clock: Option<Clock>,
    /// How many of the best moves to give a line and an exact score (MultiPV); 0 counts as 1.
    pub lines: usize,
    /// If not empty, the only first moves to consider. Illegal ones are ignored.
    pub only: Vec<Move>,
    /// Play as this level does: with its own limit on nodes, its oversights, and varied openings.
    pub level: Option<Level>,
    /// Vary the first moves as people do, even with no level.
    pub vary_opening: bool,
    /// Play this opening from the usual start or a handicap, unless that would lose too much.
    pub opening: Option<Opening>,
    /// Decides the first moves, and a level's whims and oversights.
    pub seed: u64,
}

/// Steers one search while it runs. Clones steer the same search.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    stopped: AtomicBool,
    ponders: bool,
    ponder_hit: OnceLock<(Instant, Option<Clock>)>,
    condition: Option<StopCondition>,
}

struct StopCondition(Mutex<Box<dyn FnMut() -> bool + Send>>);

impl StopCondition {
    /// A condition that has panicked counts as met.
    fn is_met(&self) -> bool {
        self.0.lock().map_or(true, |mut condition| condition())
    }
}

impl fmt::Debug for StopCondition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("StopCondition")
    }
}

impl Control {
    /// For a search on the opponent's time: limits on time wait for [`ponder_hit`](Self::ponder_hit).
    pub fn pondering() -> Control {
        Control(Arc::new(Signals { ponders: true, ..Signals::default() }))
    }

    /// For a caller with no second thread: the search itself calls `condition` every few hundred
    /// nodes, and stops once that is true.
    pub fn stopping_when(condition: impl FnMut() -> bool + Send + 'static) -> Control {
        let condition = Some(StopCondition(Mutex::new(Box::new(condition))));
        Control(Arc::new(Signals { condition, ..Signals::default() }))
    }

    /// Ends the search promptly, even if it has not begun. It still returns a legal move.
    pub fn stop(&self) {
        self.0.stopped.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called, or the [condition](Self::stopping_when) has been met.
    pub fn is_stopped(&self) -> bool {
        if !self.0.stopped.load(Ordering::Relaxed)
            && self.0.condition.as_ref().is_some_and(StopCondition::is_met)
        {
            self.stop();
        }
        self.0.stopped.load(Ordering::Relaxed)
    }

    /// The expected move was played, so time runs from now. A `clock` replaces that of the limits.
    pub fn ponder_hit(&self, clock: Option<Clock>) {
        self.0.ponder_hit.get_or_init(|| (Instant::now(), clock));
    }

    /// When our time began to run, and any newer clock; `None` while pondering.
    pub(crate) fn running_since(&self, start: Instant) -> Option<(Instant, Option<Clock>)> {
        if self.0.ponders { self.0.ponder_hit.get().copied() } else { Some((start, None)) }
    }
}
