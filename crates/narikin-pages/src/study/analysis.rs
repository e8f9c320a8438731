//! The engine's lines and the mate solver, each reporting for as long as a page listens.
//!
//! A person has one search of each kind at a time: a new one ends the one before.

use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use futures::StreamExt;
use narikin_app::analysis::Choices;
use narikin_app::engines::{self, EngineError};
use narikin_app::locale::{mate, shogi};
use narikin_app::searches::{Answer, Composition, Progress, Question, Thought, Urgency, Variation};
use narikin_core::{Color, Move, Position};
use narikin_engine::{Decision, Limits, Score};
use narikin_kifu::{NodeId, Record};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::Error;
use crate::preferences::Preferences;
use crate::roles::Me;
use crate::stream;
use narikin_app::study::{Names, Place, last_played, open_game};

const MOVES_SHOWN: usize = 12;
/// A board left open should not keep a core busy all day.
const LONGEST: Duration = Duration::from_secs(300);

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
    fn open(&self, me: &Me) -> Result<(Record, NodeId), Error> {
        let lang = me.lang();
        let record = self.place.open(me, lang)?.record;
        let found = Names::of(&record).find(&record, &self.place.node);
        let node = last_played(&record, found.map_err(|_| Error::Refused(t!(lang, "study-gone")))?);
        Ok((record, node))
    }
}

pub async fn lines(me: Me, Json(request): Json<Request>) -> Body {
    let lang = me.lang();
    stream::messages(lang, move |pipe| async move {
        me.searches.end_analysis(|question| matches!(question, Question::Thought(_)));
        let (record, node) = request.open(&me)?;
        // The history lets the engine see repetitions, unless the record plays on past one.
        let game = record.game(node).unwrap_or_else(|_| open_game(&record, node));
        let say = |status: String| pipe.say(&json!({ "status": status }));
        if let Some(outcome) = game.outcome() {
            say(shogi::outcome(lang, outcome));
            return Ok(());
        }
        let refuse = |error: EngineError| Error::Refused(error.words(lang));
        let engine = engines::chosen(&me, &request.engine).map_err(refuse)?;
        let Choices { lines, threads, .. } = Choices::of(&me)?;
        let mut limits = Limits::default();
        (limits.lines, limits.time) = (lines, Some(LONGEST));
        let thought = Thought { threads, ..Thought::new(game.clone(), limits, engine) };
        let mut search = me.searches.ask(Urgency::Analysis, thought.into());
        let (position, previous) = (game.position(), game.moves().last().copied());
        let mut deepest = None;
        while let Some(progress) = search.next().await {
            match progress {
                Progress::Waiting => say(t!(lang, "study-waiting")),
                Progress::Loading => say(t!(lang, "engines-loading", engine = &request.engine)),
                // After giving way to another search, it starts again from the first depth.
                Progress::Report(report) if Some(report.depth) >= deepest => {
                    deepest = Some(report.depth);
                    let lines = report.variations.iter().take(lines);
                    let lines = lines.map(|line| worded(&me.preferences, position, previous, line));
                    let status = t!(lang, "study-depth", depth = report.depth);
                    pipe.say(&json!({ "status": status, "lines": Value::from_iter(lines) }));
                }
                Progress::Done(Answer::Failure(error)) => return Err(refuse(error)),
                Progress::Done(Answer::Decision(Decision::Declare)) => {
                    say(t!(lang, "study-declare"))
                }
                // A move from an engine's book comes with no score.
                Progress::Done(Answer::Decision(Decision::Play { best, .. }))
                    if deepest.is_none() =>
                {
                    let text = mate::line(me.preferences.notation, position, previous, 1, &[best]);
                    let line =
                        json!({ "score": "", "ahead": "", "usi": best.to_string(), "text": text });
                    pipe.say(&json!({ "status": "", "lines": [line] }));
                }
                _ => {}
            }
        }
        Ok(())
    })
}

/// Scores are Black's, as in Japanese programs, so that they do not swing with the turn.
fn worded(
    preferences: &Preferences,
    position: &Position,
    previous: Option<Move>,
    line: &Variation,
) -> Value {
    let sign = [1, -1][position.turn()];
    let (lead, score) = match line.score {
        Score::Centipawns(score) => (score * sign, format!("{:+}", score * sign)),
        Score::Mate(moves) if moves.abs() == Variation::UNCOUNTED_MATE => {
            (moves * sign, t!(preferences.lang, "study-mate-uncounted"))
        }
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

pub async fn mate(me: Me, Json(request): Json<Request>) -> Body {
    let Preferences { lang, notation, .. } = me.preferences;
    stream::messages(lang, move |pipe| async move {
        me.searches.end_analysis(is_for_solver);
        let (record, node) = request.open(&me)?;
        // Under king capture, a king may stand where the solver's rules do not let it.
        let position = Position::composed(&record.position(node).to_setup())
            .map_err(|error| Error::Refused(shogi::setup_error(lang, &error)))?;
        let (with_report, seconds) = (request.report, LONGEST.as_secs());
        let composition = Composition { position, with_report, seconds, lang, notation };
        let mut search =
            me.searches.ask(Urgency::Analysis, Question::Composition(composition.into()));
        let say = |status: String| pipe.say(&json!({ "status": status }));
        while let Some(progress) = search.next().await {
            match progress {
                Progress::Waiting => say(t!(lang, "study-waiting")),
                Progress::Started => say(t!(lang, "study-solving")),
                Progress::Solving(so_far) => say(so_far),
                Progress::Done(Answer::Composition { paragraphs, moves }) => {
                    let moves = Vec::from_iter(moves.iter().map(Move::to_string));
                    pipe.say(&json!({ "status": "", "paragraphs": paragraphs, "moves": moves }));
                }
                Progress::Done(Answer::Failure(error)) => {
                    return Err(Error::Refused(error.words(lang)));
                }
                _ => {}
            }
        }
        Ok(())
    })
}

/// Ends the search as a time limit would, so that what it has found is still told.
pub async fn stop_mate(me: Me) -> StatusCode {
    me.searches.end_analysis(is_for_solver);
    StatusCode::NO_CONTENT
}

fn is_for_solver(question: &Question) -> bool {
    matches!(question, Question::Composition(_))
}
