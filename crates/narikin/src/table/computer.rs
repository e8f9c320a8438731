//! The computer's moves and hints.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use narikin_core::{Color, Game};
use narikin_engine::{Clock, Control, Decision, Engine, Limits};

use super::{Action, Seat, Table, TableError, Tables};
use crate::store::{self, lock};

/// A reply never comes sooner, so that a beginner sees first their own move and then the answer.
const PAUSE: Duration = Duration::from_millis(600);
/// The longest that anyone waits for a move in a game without a clock.
const UNTIMED: Duration = Duration::from_secs(5);
/// Kept back from the computer's clock for storing the move.
const MARGIN: Duration = Duration::from_millis(200);
const HINT: Duration = Duration::from_millis(700);
const IDLE_ENGINES: usize = 2;

/// Why the computer has not moved. It tries again, ever more slowly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Crashed,
    IllegalMove,
    /// What the database said.
    NotSaved(String),
}

/// Chooses what the given side does, blocking until it has or is stopped.
pub(super) type Think = fn(&Table, Color, &Control) -> Result<Action, Trouble>;

pub(super) fn think(table: &Table, color: Color, control: &Control) -> Result<Action, Trouble> {
    let mut limits = Limits::default();
    limits.seed = fastrand::u64(..);
    if let Seat::Computer(level) = table.seats[color] {
        limits.level = Some(level);
    }
    match table.time_to_flag(store::now()) {
        None => limits.time = Some(UNTIMED),
        Some(left) => {
            let left = left.saturating_sub(MARGIN);
            let byoyomi = table.time_control.byoyomi.min(left);
            limits.clock = Some(Clock::new(left - byoyomi, byoyomi, table.time_control.increment));
        }
    }
    Ok(search(&table.game, &limits, control))
}

/// What the engine at full strength would do. It blocks for under a second.
pub fn hint(game: &Game) -> Action {
    let mut limits = Limits::default();
    limits.time = Some(HINT);
    search(game, &limits, &Control::default())
}

fn search(game: &Game, limits: &Limits, control: &Control) -> Action {
    // Shared by all games, so that an idle game holds no memory. A new engine for each search took
    // 130 MB in twenty moves, since the allocator keeps a freed hash table for each thread.
    static IDLE: Mutex<Vec<Engine>> = Mutex::new(Vec::new());
    let idle = lock(&IDLE).pop();
    let mut engine = idle.unwrap_or_default();
    let decision = engine.search(game, limits, control, |_| {});
    // A low level must not inherit what a hint has found. An engine that crashed never gets here.
    engine.clear();
    let mut idle = lock(&IDLE);
    if idle.len() < IDLE_ENGINES {
        idle.push(engine);
    }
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
    pub fn start(
        tables: Tables,
        table: Arc<Table>,
        failures: u32,
        failed: impl FnOnce(Trouble) + Send + 'static,
    ) -> Thought {
        let (wanted, unwanted) = mpsc::channel();
        let thought = Thought { control: Control::default(), wanted: Some(wanted) };
        let control = thought.control.clone();
        let wait = move |time| unwanted.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        thread::spawn(move || {
            let backoff = Duration::from_secs((1 << failures.min(6)) - 1);
            if wait(backoff) {
                reply(&tables, &table, &control, wait).unwrap_or_else(failed);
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
) -> Result<(), Trouble> {
    let (color, began) = (table.game.position().turn(), Instant::now());
    // Courtesy must not lose the game on time.
    let pause = table.time_to_flag(store::now()).map_or(PAUSE, |left| PAUSE.min(left / 30));
    let thinking = AssertUnwindSafe(|| (tables.think)(table, color, control));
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
