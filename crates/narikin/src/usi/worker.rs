//! The thread that owns the engine and the solver, and turns their reports into USI.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use narikin_core::{Game, Move};
use narikin_engine::{Control, Decision, Engine, Limits, Report, Score};
use narikin_mate::{Goal, Solver, Verdict};

use super::options::Resources;
use super::{complain, say};
use crate::cli::lab::read_network;
use crate::locale::Lang;

pub enum Job {
    Ready(Resources),
    NewGame,
    Search(Box<Search>),
}

pub struct Search {
    pub game: Game,
    pub limits: Limits,
    pub mate: Option<Option<Duration>>,
    pub resources: Resources,
    pub control: Control,
    pub cancel: Arc<AtomicBool>,
    /// Nothing is ever sent: `bestmove` waits until the other end is dropped.
    pub release: mpsc::Receiver<()>,
    pub answered: Arc<AtomicBool>,
}

/// The engine, built when first needed and again when its options change.
struct Player {
    lang: Lang,
    built: Option<(Resources, Engine)>,
}

impl Player {
    fn engine(&mut self, resources: Resources) -> &mut Engine {
        self.built.take_if(|(current, _)| *current != resources);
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
    let mut player = Player { lang, built: None };
    for job in jobs {
        match job {
            Job::Ready(resources) => {
                player.engine(resources);
                say("readyok");
            }
            Job::NewGame => player.built.iter_mut().for_each(|(_, engine)| engine.clear()),
            Job::Search(search) => {
                let answer = match search.mate {
                    Some(time) => {
                        // The solver's table takes the place of the engine's, within USI_Hash.
                        player.built = None;
                        solve(&search, time)
                    }
                    None => think(player.engine(search.resources.clone()), &search),
                };
                search.answered.store(true, Ordering::Relaxed);
                say(&answer);
            }
        }
    }
}

fn think(engine: &mut Engine, search: &Search) -> String {
    let decision =
        engine.search(&search.game, &search.limits, &search.control, |report| say(&info(report)));
    let _ = search.release.recv();
    match decision {
        Decision::Play { best, ponder: Some(reply) } => format!("bestmove {best} ponder {reply}"),
        Decision::Play { best, ponder: None } => format!("bestmove {best}"),
        Decision::Declare => "bestmove win".to_owned(),
        _ => "bestmove resign".to_owned(),
    }
}

fn solve(search: &Search, time: Option<Duration>) -> String {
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
    let answer = solver.solve(search.game.position(), Goal::Composer, &limits);
    match answer.verdict() {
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
