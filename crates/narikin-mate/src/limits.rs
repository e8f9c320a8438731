//! When to stop, and what to tell meanwhile.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// When the solver gives up. The default is never.
///
/// With a limit on nodes alone, the same question to a table of the same size always gets the same
/// answer, whatever the solver was asked before.
///
/// ```
/// use narikin_mate::Limits;
/// use std::sync::{Arc, atomic::AtomicBool};
/// use std::time::Duration;
///
/// let cancel = Arc::new(AtomicBool::new(false));
/// let limits = Limits::default().time(Duration::from_secs(2)).cancelled_by(cancel.clone());
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    time: Option<Duration>,
    nodes: Option<u64>,
    cancel: Option<Arc<AtomicBool>>,
    condition: Option<Condition>,
}

/// The assertion keeps [`Limits`] unwind safe, as callers may rely on.
#[derive(Clone)]
struct Condition(Arc<AssertUnwindSafe<Box<dyn Fn() -> bool + Send + Sync>>>);

impl fmt::Debug for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Condition").finish_non_exhaustive()
    }
}

impl Limits {
    /// Stops after this long, counted from each call to the solver.
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Stops after visiting this many nodes. A second is worth about half a million.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Stops once any thread sets this flag. The solver never clears it.
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Limits {
        Limits { cancel: Some(flag), ..self }
    }

    /// Stops once `condition` has returned true. The solver asks on its own thread, about once a
    /// millisecond, so this works where there is no second thread, as in a browser.
    pub fn stop_when(self, condition: impl Fn() -> bool + Send + Sync + 'static) -> Limits {
        let condition = Condition(Arc::new(AssertUnwindSafe(Box::new(condition))));
        Limits { condition: Some(condition), ..self }
    }
}

/// How far a search has come. See [`Solver::on_progress`](crate::Solver::on_progress).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The time since the call began.
    pub elapsed: Duration,
    /// Nodes visited.
    pub nodes: u64,
    /// How many moves deep the search is now.
    pub depth: usize,
    /// How many moves deep it has been.
    pub max_depth: usize,
    /// How full the table is, in thousandths.
    pub table_permille: u16,
    /// The length of the best mate so far, once there is one.
    pub length: Option<usize>,
}

pub(crate) type Listener = Box<dyn FnMut(&Progress) + Send>;

/// A limit was reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

const NODES_BETWEEN_LOOKS: u64 = 512;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(250);

/// Counts nodes against the limits of one call.
pub(crate) struct Meter {
    limits: Limits,
    start: Instant,
    next_look: u64,
    /// An earlier stop, for one part of the work.
    pause_at: u64,
    /// The caller's condition has held, and need not hold again.
    called_off: bool,
    pub progress: Progress,
    pub listener: Option<Listener>,
}

impl Meter {
    pub fn new(limits: &Limits, listener: Option<Listener>) -> Meter {
        let (limits, progress) = (limits.clone(), Progress::default());
        Meter {
            limits,
            start: Instant::now(),
            next_look: 0,
            pause_at: u64::MAX,
            called_off: false,
            progress,
            listener,
        }
    }

    #[inline(always)]
    pub fn nodes(&self) -> u64 {
        self.progress.nodes
    }

    /// Whether the next node must wait for [`look`](Self::look).
    #[inline(always)]
    pub fn is_due(&self) -> bool {
        self.nodes() >= self.next_look
    }

    /// Allows only so many more nodes, or fewer if so few are left. Returns what
    /// [`resume`](Self::resume) needs to undo it.
    pub fn allow(&mut self, nodes: u64) -> u64 {
        let before = self.pause_at;
        self.resume(before.min(self.nodes().saturating_add(nodes)));
        before
    }

    pub fn resume(&mut self, pause_at: u64) {
        (self.pause_at, self.next_look) = (pause_at, 0);
    }

    /// Keeps back half of what is left. Returns the limits to [`restore`](Self::restore).
    pub fn halve(&mut self) -> Limits {
        let whole = self.limits.clone();
        self.limits.time = whole.time.map(|time| time / 2 + self.start.elapsed().min(time) / 2);
        self.limits.nodes = whole.nodes.map(|nodes| nodes.midpoint(self.nodes().min(nodes)));
        self.next_look = 0;
        whole
    }

    pub fn restore(&mut self, limits: Limits) {
        self.limits = limits;
    }

    fn last_node(&self) -> u64 {
        self.pause_at.min(self.limits.nodes.unwrap_or(u64::MAX))
    }

    pub fn check(&mut self) -> Result<(), Stopped> {
        self.called_off =
            self.called_off || self.limits.condition.as_ref().is_some_and(|it| (it.0.0)());
        let stopped = self.called_off
            || self.nodes() >= self.last_node()
            || self.limits.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.limits.time.is_some_and(|time| self.start.elapsed() >= time);
        if stopped { Err(Stopped) } else { Ok(()) }
    }

    #[cold]
    pub fn look(&mut self, depth: usize, table_permille: u16) -> Result<(), Stopped> {
        if let Some(listener) = &mut self.listener {
            let elapsed = self.start.elapsed();
            if elapsed >= self.progress.elapsed + TIME_BETWEEN_REPORTS {
                self.progress = Progress { elapsed, depth, table_permille, ..self.progress };
                listener(&self.progress);
            }
        }
        self.check()?;
        self.next_look = self.last_node().min(self.nodes() + NODES_BETWEEN_LOOKS);
        Ok(())
    }
}
