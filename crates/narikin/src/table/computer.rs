//! The computer's moves and hints.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use narikin_core::{Color, Game};
use narikin_engine::{Clock, Control, Decision, Limits};

use super::{Action, Seat, Table, TableError, Tables};
use crate::engines::{Analyst, EngineError};
use crate::store;

/// A reply never comes sooner, so that a beginner sees first their own move and then the answer.
pub(super) const PAUSE: Duration = Duration::from_millis(600);
/// The longest that anyone waits for a move in a game without a clock.
const UNTIMED: Duration = Duration::from_secs(5);
/// Kept back from the computer's clock for storing the move.
const MARGIN: Duration = Duration::from_millis(200);
const HINT: Duration = Duration::from_millis(700);

/// Why the computer has not moved. Its clock waits, and it tries again, ever more slowly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Crashed,
    IllegalMove,
    /// What the database said.
    NotSaved(String),
    /// The engine of this name is starting, which is no failure.
    Loading(String),
    Engine(EngineError),
}

/// Chooses what the given side does, blocking until it has or is stopped.
pub(super) type Think = fn(&mut Analyst, &Table, Color, &Control) -> Result<Action, Trouble>;

pub(super) fn think(
    analyst: &mut Analyst,
    table: &Table,
    color: Color,
    control: &Control,
) -> Result<Action, Trouble> {
    let mut limits = Limits::default();
    limits.seed = fastrand::u64(..);
    if let Seat::Computer(level) = table.seats[color] {
        limits.level = Some(level);
    }
    match table.time_to_flag(store::now()) {
        None if limits.level.is_some() => limits.time = Some(UNTIMED),
        // Given a clock, an engine may answer early from its book or when the move is forced.
        None => limits.clock = Some(Clock::new(Duration::ZERO, UNTIMED, Duration::ZERO)),
        Some(left) => {
            let left = left.saturating_sub(MARGIN);
            let byoyomi = table.time_control.byoyomi.min(left);
            limits.clock = Some(Clock::new(left - byoyomi, byoyomi, table.time_control.increment));
        }
    }
    analyst.search(&table.game, &limits, control, |_| {}).map(action).map_err(Trouble::Engine)
}

/// What the engine at full strength would do. It blocks for under a second.
pub fn hint(game: &Game) -> Action {
    let mut limits = Limits::default();
    limits.time = Some(HINT);
    let decision = Analyst::built_in().search(game, &limits, &Control::default(), |_| {});
    decision.map_or(Action::Resign, action)
}

fn action(decision: Decision) -> Action {
    match decision {
        Decision::Play { best, .. } => Action::Play(best),
        Decision::Declare => Action::Declare,
        _ => Action::Resign,
    }
}

/// The computer at work on one move, which it plays itself. Dropping this calls it off.
pub(super) struct Thought {
    control: Control,
    /// Never sent on: its closing ends a pause.
    wanted: Option<Sender<()>>,
}

impl Thought {
    /// `tell` hears why there is no move yet, and `None` when it begins to think after that.
    pub fn start(
        tables: Tables,
        table: Arc<Table>,
        failures: u32,
        tell: impl Fn(Option<Trouble>) + Send + 'static,
    ) -> Thought {
        let (wanted, unwanted) = mpsc::channel();
        let thought = Thought { control: Control::default(), wanted: Some(wanted) };
        let control = thought.control.clone();
        let wait = move |time| unwanted.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        thread::spawn(move || {
            let backoff = Duration::from_secs((1 << failures.min(6)) - 1);
            if wait(backoff)
                && let Err(trouble) = reply(&tables, &table, &control, wait, &tell)
                && !control.is_stopped()
            {
                tell(Some(trouble));
            }
        });
        thought
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        // First, so that a search cut short never plays its half-made choice.
        self.wanted = None;
        self.control.stop();
    }
}

/// Thinks, pauses and moves. `wait` sleeps, and says whether the move is still wanted.
fn reply(
    tables: &Tables,
    table: &Table,
    control: &Control,
    wait: impl Fn(Duration) -> bool,
    tell: impl Fn(Option<Trouble>),
) -> Result<(), Trouble> {
    let (color, began) = (table.game.position().turn(), Instant::now());
    // Courtesy must not lose the game on time.
    let pause =
        table.time_to_flag(store::now()).map_or(tables.pause, |left| tables.pause.min(left / 30));
    let name = table.seats[color].engine();
    let mut analyst = Analyst::open(&tables.store, name).map_err(Trouble::Engine)?;
    // After a failure, its message says more than that the engine is loading again.
    let loading = || {
        if table.trouble.is_none() {
            tell(name.map(|name| Trouble::Loading(name.to_owned())))
        }
    };
    analyst.load(control, loading).map_err(Trouble::Engine)?;
    tell(None);
    let thinking = AssertUnwindSafe(move || (tables.think)(&mut analyst, table, color, control));
    let action = catch_unwind(thinking).map_err(|_| Trouble::Crashed)??;
    if !wait(pause.saturating_sub(began.elapsed())) {
        return Ok(());
    }
    match tables.act(table.id, table.version, color, action) {
        Ok(_) | Err(TableError::Stale | TableError::NotFound) => Ok(()),
        Err(TableError::Store(error)) => Err(Trouble::NotSaved(error.to_string())),
        Err(_) => Err(Trouble::IllegalMove),
    }
}
