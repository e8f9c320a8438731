//! The engine and the mate solver, which run without the GIL and stop for a signal.

use std::io::Cursor;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use narikin_core::Move;
use narikin_engine::{Control, Level, Limits, Network, Score};
use narikin_mate::{Goal, Solver};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;

use crate::board::Board;
use crate::values::{Usi, value_error};

/// Each look waits for the GIL, for which a busy thread makes it wait five milliseconds.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Whether a search should stop.
type Interrupted = Box<dyn Fn() -> bool + Send + Sync>;

/// Runs a search without the GIL. If a signal's handler raises, as that of Ctrl+C does, the
/// search is told to stop and the exception takes the place of its result.
fn interruptible<T: Send>(py: Python, search: impl FnOnce(Interrupted) -> T + Send) -> PyResult<T> {
    let raised = Arc::new(OnceLock::new());
    let (slot, last_look) = (raised.clone(), Mutex::new(Instant::now()));
    let interrupted = move || {
        if let Ok(mut last_look) = last_look.lock()
            && last_look.elapsed() >= BETWEEN_LOOKS
        {
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                slot.get_or_init(|| error);
            }
            *last_look = Instant::now();
        }
        slot.get().is_some()
    };
    let result = py.detach(|| search(Box::new(interrupted)));
    raised.get().map_or(Ok(result), |error| Err(error.clone_ref(py)))
}

/// Runs the engine on a new thread, and calls `meanwhile` now and then until it is done. The stack
/// of a Python thread can be too small for it: 128 kB is.
fn on_own_thread<T: Send>(work: impl FnOnce() -> T + Send, meanwhile: impl Fn()) -> PyResult<T> {
    let (running, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, move || {
            let _running = running;
            work()
        })?;
        while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
            meanwhile();
        }
        Ok(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}

fn usi(moves: &[Move]) -> Vec<Usi> {
    moves.iter().copied().map(Usi).collect()
}

/// The verdict, the line, whether it is the shortest, and the nodes.
#[pyfunction]
pub fn solve(
    board: &Bound<PyAny>,
    time: Option<f64>,
    nodes: Option<u64>,
    quick: bool,
    megabytes: usize,
) -> PyResult<(&'static str, Vec<Usi>, bool, u64)> {
    let position = Board::with(board, |game| game.position().clone())?;
    if let Some(king) = position.exposed_king() {
        return Err(value_error(format!("the king on {king} can be taken at once")));
    }
    let answer = interruptible(board.py(), |interrupted| {
        let limits = narikin_mate::Limits::default()
            .time(time.map_or(Duration::MAX, duration))
            .nodes(nodes.unwrap_or(u64::MAX))
            .stop_when(interrupted);
        let goal = if quick { Goal::Quick } else { Goal::Composer };
        Solver::new(megabytes).solve(&position, goal, &limits)
    })?;
    Ok((answer.verdict().name(), usi(answer.moves()), answer.is_shortest(), answer.nodes()))
}

#[pyclass(frozen, module = "narikin._native")]
pub struct Engine(Mutex<Box<narikin_engine::Engine>>);

/// The moves, and the score in hundredths of a pawn or else in moves to mate.
type Variation = (Vec<Usi>, Option<i32>, Option<i32>);

impl Engine {
    /// To wait instead would hang a signal's handler that used the engine which it interrupted.
    fn unless_busy<T>(&self, work: impl FnOnce(&mut narikin_engine::Engine) -> T) -> PyResult<T> {
        let busy = |_| PyRuntimeError::new_err("the engine is busy: give each thread its own");
        Ok(work(self.0.try_lock().map_err(busy)?.as_mut()))
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(
        py: Python,
        threads: usize,
        megabytes: usize,
        network: Option<&[u8]>,
    ) -> PyResult<Engine> {
        let make = || {
            let network =
                network.map(Cursor::new).map(Network::read).transpose().map_err(value_error)?;
            let mut engine =
                network.map_or_else(Default::default, narikin_engine::Engine::with_network);
            engine.set_threads(threads);
            let no_room = |_| PyMemoryError::new_err(format!("no room for {megabytes} MB of hash"));
            engine.set_hash(megabytes).map_err(no_room)?;
            Ok(Engine(Mutex::new(Box::new(engine))))
        };
        py.detach(|| on_own_thread(make, || ()))?
    }

    fn clear(&self, py: Python) -> PyResult<()> {
        py.detach(|| on_own_thread(|| self.unless_busy(narikin_engine::Engine::clear), || ()))?
    }

    /// The best lines, the depth and the nodes.
    fn search(
        &self,
        board: &Bound<PyAny>,
        limit: (Option<f64>, Option<u32>, Option<u64>),
        lines: usize,
        level: Option<u8>,
        seed: u64,
    ) -> PyResult<(Vec<Variation>, u32, u64)> {
        let game = Board::with(board, Clone::clone)?;
        if let Some(outcome) = game.judge() {
            return Err(value_error(format!("the game is over: {}", outcome.ending().name())));
        }
        let mut limits = Limits::default();
        (limits.time, limits.depth, limits.nodes) = (limit.0.map(duration), limit.1, limit.2);
        (limits.lines, limits.level, limits.seed) = (lines, level.and_then(Level::new), seed);
        if game.position().declaration().verdict(game.rules().points).is_some() {
            // Told which moves to consider, the engine gives one instead of declaring.
            limits.only = game.legal_moves().to_vec();
        }
        let mut last = None;
        interruptible(board.py(), |interrupted| {
            let control = Control::default();
            let keep = |report: &narikin_engine::Report| last = Some(report.clone());
            let search =
                || self.unless_busy(|engine| engine.search(&game, &limits, &control, keep));
            on_own_thread(search, || {
                if interrupted() {
                    control.stop();
                }
            })?
        })??;
        let report = last.expect("a search that gives a move ends with a report");
        let lines = report.lines.iter().map(|line| match line.score {
            Score::Centipawns(score) => (usi(&line.moves), Some(score), None),
            Score::Mate(moves) => (usi(&line.moves), None, Some(moves)),
        });
        Ok((lines.collect(), report.depth, report.nodes))
    }
}
