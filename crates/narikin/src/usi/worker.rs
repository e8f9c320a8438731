//! The thread that owns the engine and the solver, and turns their reports into USI.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use narikin_app::locale::{Lang, shogi};
use narikin_app::searches::starts_with_defence;
use narikin_core::{Game, Move, SetupError};
use narikin_engine::{Control, Decision, Engine, Limits, Report, Score};
use narikin_mate::{Goal, Solver, Verdict};

use super::book::{self, OpenBook};
use super::options::Resources;
use super::{complain, say};
use crate::network_file::read_network;

pub enum Job {
    /// With the book.
    Ready(Resources, Option<PathBuf>),
    GameEnded,
    Search(Box<Search>),
}

pub struct Search {
    /// `None` if the position was refused.
    pub game: Option<Game>,
    pub limits: Limits,
    /// `None` unless it may answer this search.
    pub book: Option<PathBuf>,
    pub mate: Option<Option<Duration>>,
    /// When `go` arrived, unless it asked to ponder.
    pub on_clock_since: Option<Instant>,
    pub resources: Resources,
    pub control: Control,
    pub cancel: Arc<AtomicBool>,
    /// Nothing is ever sent: `bestmove` waits until the other end is dropped.
    pub release: mpsc::Receiver<()>,
    pub answered: Arc<AtomicBool>,
}

impl Search {
    /// What has passed on our clock before the search could start.
    fn waited(&self) -> Duration {
        self.on_clock_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

/// What the engine's table holds.
#[derive(Clone, Copy, PartialEq)]
enum Table {
    Empty,
    ThisGame,
    LastGame,
}

/// The engine, built when first needed and again when its options change.
struct Player {
    lang: Lang,
    built: Option<(Resources, Engine)>,
    table: Table,
    book: OpenBook,
}

impl Player {
    /// Clearing a table of gigabytes takes seconds, so it waits for a time when no clock runs.
    /// A game that starts without one keeps the last game's entries, which are still true.
    fn engine(&mut self, resources: Resources, is_timed: bool) -> &mut Engine {
        self.built.take_if(|(current, _)| *current != resources);
        match &mut self.built {
            Some((_, engine)) if self.table == Table::LastGame && !is_timed => {
                engine.clear();
                self.table = Table::Empty;
            }
            Some(_) => {}
            None => self.table = Table::Empty,
        }
        let build = || {
            let network = resources.network.as_deref().and_then(|path| {
                read_network(self.lang, path)
                    .inspect_err(|error| complain(&format!("{error:#}")))
                    .ok()
            });
            let mut engine = network.map_or_else(Engine::default, Engine::with_network);
            engine.set_threads(resources.threads);
            if engine.set_hash(resources.table()).is_err() {
                complain(&t!(self.lang, "usi-out-of-memory", megabytes = resources.hash));
            }
            (resources, engine)
        };
        &mut self.built.get_or_insert_with(build).1
    }
}

pub fn work(lang: Lang, jobs: mpsc::Receiver<Job>) {
    let mut player = Player { lang, built: None, table: Table::Empty, book: OpenBook::default() };
    for job in jobs {
        match job {
            Job::Ready(resources, book) => {
                player.book.open(lang, book.as_deref());
                player.engine(resources, false);
                say("readyok");
            }
            Job::GameEnded if player.table == Table::Empty => {}
            Job::GameEnded => player.table = Table::LastGame,
            Job::Search(search) => {
                let answer = match search.mate {
                    Some(time) => {
                        // The solver's table takes the place of the engine's, within USI_Hash.
                        player.built = None;
                        solve(lang, &search, time)
                    }
                    None => {
                        let decision = think(&mut player, &search);
                        let _ = search.release.recv();
                        bestmove(decision)
                    }
                };
                search.answered.store(true, Ordering::Relaxed);
                say(&answer);
            }
        }
    }
}

fn think(player: &mut Player, search: &Search) -> Decision {
    // The game is read under king capture, where a king with no legal move would walk into attack.
    let has_move = |game: &&Game| {
        game.position().exposed_king().is_some() || game.position().count_legal_moves() > 0
    };
    let Some(game) = search.game.as_ref().filter(has_move) else {
        complain(&t!(
            player.lang,
            if search.game.is_some() { "usi-no-move" } else { "usi-no-position" }
        ));
        return Decision::Resign;
    };
    if let Some(book) = player.book.open(player.lang, search.book.as_deref())
        && let Some(decision) = book::decision(player.lang, book, game, &search.limits)
    {
        return decision;
    }
    let mut limits = search.limits.clone();
    let engine =
        player.engine(search.resources.clone(), limits.clock.is_some() || limits.time.is_some());
    let waited = search.waited();
    limits.time = limits.time.map(|time| time.saturating_sub(waited));
    limits.clock.iter_mut().for_each(|clock| clock.lag += waited);
    let decision = engine.search(game, &limits, &search.control, |report| say(&info(report)));
    player.table = Table::ThisGame;
    decision
}

fn bestmove(decision: Decision) -> String {
    match decision {
        Decision::Play { best, ponder: Some(reply) } => format!("bestmove {best} ponder {reply}"),
        Decision::Play { best, ponder: None } => format!("bestmove {best}"),
        Decision::Declare => "bestmove win".to_owned(),
        _ => "bestmove resign".to_owned(),
    }
}

/// `nomate` is a claim, so what cannot be answered gets `timeout`, after a word of why.
fn solve(lang: Lang, search: &Search, time: Option<Duration>) -> String {
    let unanswered = |why: String| {
        complain(&why);
        "checkmate timeout".to_owned()
    };
    let Some(position) = search.game.as_ref().map(Game::position) else {
        return unanswered(t!(lang, "usi-no-position"));
    };
    if let Some(king) = position.exposed_king() {
        return unanswered(shogi::setup_error(lang, &SetupError::ExposedKing(king)));
    }
    let time = time.map(|time| time.saturating_sub(search.waited()));
    let limits = narikin_mate::Limits::default().cancelled_by(search.cancel.clone());
    let limits = time.into_iter().fold(limits, narikin_mate::Limits::time);
    let mut solver = Solver::new(search.resources.hash);
    solver.on_progress(|now| {
        let (time, nodes) = (now.elapsed.as_millis(), now.nodes);
        say(&format!(
            "info depth {} time {time} nodes {nodes} hashfull {}",
            now.max_depth, now.table_permille
        ));
    });
    let answer = match starts_with_defence(position) {
        true => solver.defend(position, Goal::Composer, &limits),
        false => solver.solve(position, Goal::Composer, &limits),
    };
    match answer.verdict() {
        Verdict::Mate if answer.moves().is_empty() => unanswered(t!(lang, "mate-already")),
        Verdict::Mate => format!("checkmate {}", words(answer.moves())),
        Verdict::NoMate => "checkmate nomate".to_owned(),
        Verdict::Unknown => "checkmate timeout".to_owned(),
    }
}

fn words(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

fn info(report: &Report) -> String {
    let Report { depth, selective_depth, nodes, hash_full, elapsed, .. } = report;
    let (time, nps) =
        (elapsed.as_millis(), u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let lines = report.lines.iter().zip(1..).map(|(line, nth)| {
        let score = match line.score {
            Score::Centipawns(score) => format!("cp {score}"),
            Score::Mate(plies) => format!("mate {plies}"),
        };
        format!(
            "info depth {depth} seldepth {selective_depth} multipv {nth} score {score} \
             nodes {nodes} nps {nps} hashfull {hash_full} time {time} pv {}",
            words(&line.moves)
        )
    });
    Vec::from_iter(lines).join("\n")
}
