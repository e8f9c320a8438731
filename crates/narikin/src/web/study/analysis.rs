//! The engine's lines and the mate solver, each reporting for as long as a page listens.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use narikin_core::{Color, Move, Position};
use narikin_engine::{Control, Decision, Limits, Score};
use narikin_kifu::{NodeId, Record};
use narikin_mate::{Goal, Solver, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use super::place::{Names, Place, last_played, open_game};
use crate::engines::{Analyst, EngineError, Line};
use crate::locale::{Lang, mate, shogi};
use crate::store::lock;
use crate::web::preferences::Preferences;
use crate::web::{App, Error, stream};

const LINES: usize = 3;
const MOVES_SHOWN: usize = 12;
/// A board left open should not keep a core busy all day.
const LONGEST: Duration = Duration::from_secs(300);

static ENGINE: Desk = Desk::new();
static SOLVER: Desk = Desk::new();

/// One search at a time, since each holds a core and a table. A new one stops the one before.
struct Desk {
    latest: Mutex<Option<Stop>>,
    busy: Mutex<()>,
}

/// Ends a search of either kind.
#[derive(Clone, Default)]
struct Stop {
    control: Control,
    flag: Arc<AtomicBool>,
}

/// Goes with a response, so that a search ends when its page stops listening.
struct StopOnDrop(Stop);

impl Stop {
    fn stop(&self) {
        self.control.stop();
        self.flag.store(true, Ordering::Relaxed);
    }
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Desk {
    const fn new() -> Desk {
        Desk { latest: Mutex::new(None), busy: Mutex::new(()) }
    }

    /// Stops the search under way, and gives what stops the next.
    fn claim(&self) -> Stop {
        let stop = Stop::default();
        lock(&self.latest).replace(stop.clone()).iter().for_each(Stop::stop);
        stop
    }

    fn wait(&self) -> MutexGuard<'_, ()> {
        lock(&self.busy)
    }
}

#[derive(Deserialize)]
pub struct Request {
    #[serde(flatten)]
    place: Place,
    /// A registered engine's name; empty for ours.
    #[serde(default)]
    engine: String,
    /// Whether the solver is to give the composer's report.
    #[serde(default)]
    report: bool,
}

impl Request {
    fn open(&self, app: &App, lang: Lang) -> Result<(Record, NodeId), Error> {
        let record = self.place.open(&app.store, lang)?.record;
        let found = Names::of(&record).find(&record, &self.place.node);
        let node = last_played(&record, found.map_err(|_| Error::Refused(t!(lang, "study-gone")))?);
        Ok((record, node))
    }
}

pub async fn lines(
    State(app): State<App>,
    preferences: Preferences,
    Json(request): Json<Request>,
) -> Body {
    let (lang, stop) = (preferences.lang, ENGINE.claim());
    stream::messages(lang, StopOnDrop(stop.clone()), move |pipe| {
        let _desk = ENGINE.wait();
        let (record, node) = request.open(&app, lang)?;
        // The history lets the engine see repetitions, unless the record plays on past one.
        let game = record.game(node).unwrap_or_else(|_| open_game(&record, node));
        let say = |status: String| _ = pipe.say(&json!({ "status": status }));
        if let Some(outcome) = game.outcome() {
            say(shogi::outcome(lang, outcome));
            return Ok(());
        }
        let refuse = |error: EngineError| Error::Refused(error.words(lang));
        let mut analyst = Analyst::open(&app.store, Some(&request.engine)).map_err(refuse)?;
        let loading = || say(t!(lang, "engines-loading", engine = &request.engine));
        analyst.load(&stop.control, loading).map_err(refuse)?;
        let mut limits = Limits::default();
        (limits.lines, limits.time) = (LINES, Some(LONGEST));
        let (previous, mut reported) = (game.moves().last().copied(), false);
        let decision = analyst.search(&game, &limits, &stop.control, |report| {
            let lines = report.lines.iter().take(LINES);
            let lines = lines.map(|line| worded(&preferences, game.position(), previous, line));
            let status = t!(lang, "study-depth", depth = report.depth);
            reported = true;
            let _ = pipe.say(&json!({ "status": status, "lines": Value::from_iter(lines) }));
        });
        match decision.map_err(refuse)? {
            Decision::Declare => say(t!(lang, "study-declare")),
            // A move from an engine's book comes with no score.
            Decision::Play { best, .. } if !reported => {
                let text = mate::line(preferences.notation, game.position(), previous, 1, &[best]);
                let line =
                    json!({ "score": "", "ahead": "", "usi": best.to_string(), "text": text });
                let _ = pipe.say(&json!({ "status": "", "lines": [line] }));
            }
            _ => {}
        }
        Ok(())
    })
}

/// Scores are Black's, as in Japanese programs, so that they do not swing with the turn.
fn worded(
    preferences: &Preferences,
    position: &Position,
    previous: Option<Move>,
    line: &Line,
) -> Value {
    let sign = [1, -1][position.turn()];
    let (lead, score) = match line.score {
        Score::Centipawns(score) => (score * sign, format!("{:+}", score * sign)),
        Score::Mate(moves) => {
            (moves * sign, t!(preferences.lang, "study-mate-score", moves = moves.abs()))
        }
    };
    let moves = &line.moves[..line.moves.len().min(MOVES_SHOWN)];
    let first = position.move_number() as usize;
    json!({
        "score": score.replace('-', "−"),
        "ahead": if lead < 0 { Color::White } else { Color::Black }.name(),
        "usi": moves.first().map(Move::to_string),
        "text": mate::line(preferences.notation, position, previous, first, moves),
    })
}

pub async fn mate(
    State(app): State<App>,
    preferences: Preferences,
    Json(request): Json<Request>,
) -> Body {
    let (lang, notation, stop) = (preferences.lang, preferences.notation, SOLVER.claim());
    stream::messages(lang, StopOnDrop(stop.clone()), move |pipe| {
        let _ = pipe.say(&json!({ "status": t!(lang, "study-solving") }));
        let _desk = SOLVER.wait();
        let (record, node) = request.open(&app, lang)?;
        // Under king capture, a king may stand where the solver's rules do not let it.
        let position = Position::composed(&record.position(node).to_setup())
            .map_err(|error| Error::Refused(shogi::setup_error(lang, &error)))?;
        let limits = narikin_mate::Limits::default().time(LONGEST).cancelled_by(stop.flag);
        let (mut solver, progress) = (Solver::default(), pipe.clone());
        solver.on_progress(move |so_far| {
            let _ = progress.say(&json!({ "status": mate::progress(lang, so_far) }));
        });
        let defending = crate::puzzles::starts_with_defence(&position);
        let report = (request.report && !defending).then(|| solver.report(&position, &limits));
        let answer = match &report {
            Some(report) => report.answer().clone(),
            None if defending => solver.defend(&position, Goal::Composer, &limits),
            None => solver.solve(&position, Goal::Composer, &limits),
        };
        let mut paragraphs = mate::answer(lang, notation, &position, Goal::Composer, &answer);
        paragraphs.extend(report.iter().flat_map(|it| mate::report(lang, notation, &position, it)));
        let line = answer.moves().iter().filter(|_| answer.verdict() == Verdict::Mate);
        let moves = Vec::from_iter(line.map(Move::to_string));
        let _ = pipe.say(&json!({ "status": "", "paragraphs": paragraphs, "moves": moves }));
        Ok(())
    })
}

/// Ends the search as a time limit would, so that what it has found is still told.
pub async fn stop_mate() -> StatusCode {
    lock(&SOLVER.latest).iter().for_each(Stop::stop);
    StatusCode::NO_CONTENT
}
