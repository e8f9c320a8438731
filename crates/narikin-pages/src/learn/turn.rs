//! One move in a lesson. The page sends the moves so far, so nothing is kept between requests.
//! `assets/learn/types.js` describes each field.

use axum::Json;
use axum::extract::Path;
use narikin_core::Move;
use serde::{Deserialize, Serialize};

use crate::board::{ArrowKind, BoardState, MarkKind, sound};
use crate::error::Error;
use crate::roles::Me;
use narikin_app::lessons::{Attempt, LEARNER, Progress, Step, Verdict, course};
use narikin_app::locale::moves::move_in_words;
use narikin_app::locale::{Lang, shogi};

#[derive(Deserialize)]
pub struct Request {
    /// The learner's moves in this step, in USI. To play, the last is the one to judge.
    moves: Vec<String>,
}

#[derive(Serialize)]
pub struct Reply {
    verdict: &'static str,
    text: Option<String>,
    frames: Vec<Frame>,
}

/// One picture of those that the page shows in turn.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    board: BoardState,
    sound: Option<&'static str>,
    moves_left: Option<String>,
}

impl Frame {
    /// With the learner to move, and whatever the step points at.
    pub fn to_move(attempt: &Attempt, lang: Lang) -> Frame {
        let (to_do, done) = attempt.targets();
        let board = BoardState::of_game(&attempt.game, &[LEARNER], lang)
            .marking(to_do | attempt.marks(), MarkKind::Target)
            .marking(done, MarkKind::Good);
        let board =
            attempt.arrows().fold(board, |it, mv| it.pointing(mv, LEARNER, ArrowKind::Drawn));
        let moves_left = Some(t!(lang, "learn-moves-left", count = attempt.moves_left()));
        Frame { board, sound: None, moves_left }
    }

    /// Just after a move of either side, only to look at.
    fn after(attempt: &Attempt, lang: Lang) -> Frame {
        let last = attempt.game.moves().last().copied();
        let board = BoardState::of_position(attempt.position(), last, lang);
        Frame { board, sound: Some(sound(attempt.game.positions())), moves_left: None }
    }

    /// The same after a right move, with the squares still to do and those done.
    fn on_course(attempt: &Attempt, lang: Lang) -> Frame {
        let (to_do, done) = attempt.targets();
        Frame::after(attempt, lang)
            .with(|board| board.marking(to_do, MarkKind::Target).marking(done, MarkKind::Good))
    }

    fn with(self, change: impl FnOnce(BoardState) -> BoardState) -> Frame {
        Frame { board: change(self.board), ..self }
    }

    fn sounding(self, sound: &'static str) -> Frame {
        Frame { sound: Some(sound), ..self }
    }
}

pub async fn play(
    me: Me,
    Path(id): Path<String>,
    Json(request): Json<Request>,
) -> Result<Json<Reply>, Error> {
    let lang = me.lang();
    let (step, mut moves) = request.read(&id, lang)?;
    let mv = moves.pop().ok_or_else(|| unreadable(lang))?;
    let attempt = Attempt::resume(&step.exercise, &moves).ok_or_else(|| unreadable(lang))?;
    let verdict = attempt.judge(mv);
    if matches!(verdict, Verdict::Solved { .. }) {
        Progress::record(&me, step)?;
    }
    Ok(Json(reply(step, &attempt, mv, verdict, lang)))
}

fn reply(step: &Step, before: &Attempt, mv: Move, verdict: Verdict, lang: Lang) -> Reply {
    let again = || Frame::to_move(before, lang);
    let (verdict, text, frames) = match verdict {
        Verdict::Refused(refusal) => {
            let frame = again().with(|board| board.marking(refusal.squares(), MarkKind::Cause));
            let text = shogi::refusal(lang, before.position(), &refusal);
            ("wrong", Some(text), vec![frame.sounding("refusal")])
        }
        Verdict::Wrong(fault) => {
            let (text, tried) = (Some(fault.words(lang)), Frame::after(&fault.after, lang));
            match fault.answer() {
                Some((answer, then)) => {
                    let tried =
                        tried.with(|board| board.pointing(answer, !LEARNER, ArrowKind::Bad));
                    let shown = Frame::after(&then, lang)
                        .with(|board| board.marking(answer.to().into(), MarkKind::Cause));
                    ("refuted", text, vec![tried, shown])
                }
                None => {
                    let tried = tried.with(|board| board.marking(mv.to().into(), MarkKind::Cause));
                    ("wrong", text, vec![tried.sounding("refusal"), again()])
                }
            }
        }
        Verdict::Right { after, reply: None, then } => {
            let frame = Frame::to_move(&then, lang).sounding(sound(after.game.positions()));
            ("right", None, vec![frame])
        }
        Verdict::Right { after, reply: Some(answer), then } => {
            let words = move_in_words(lang, after.position(), answer);
            let next = Frame::to_move(&then, lang).sounding(sound(then.game.positions()));
            let text = t!(lang, "learn-answered", words = words);
            ("right", Some(text), vec![Frame::on_course(&after, lang), next])
        }
        Verdict::Solved { after, then } => {
            let mut frames = vec![Frame::on_course(&after, lang).sounding("end")];
            frames.extend(then.map(|then| Frame::after(&then, lang)));
            ("solved", Some(step.exercise.conclusion(lang)), frames)
        }
    };
    Reply { verdict, text, frames }
}

pub async fn hint(
    me: Me,
    Path(id): Path<String>,
    Json(request): Json<Request>,
) -> Result<Json<Reply>, Error> {
    let lang = me.lang();
    let (step, moves) = request.read(&id, lang)?;
    let attempt = Attempt::resume(&step.exercise, &moves).ok_or_else(|| unreadable(lang))?;
    let (mv, position) = (attempt.way().ok_or(Error::NotFound)?, attempt.position());
    let mut words = move_in_words(lang, position, mv);
    let promoting = mv.from().map(|from| Move::board(from, mv.to(), true));
    if promoting.is_some_and(|other| other != mv && position.is_legal(other)) {
        words = t!(lang, "learn-unpromoted", words = words);
    }
    let frame =
        Frame::to_move(&attempt, lang).with(|board| board.pointing(mv, LEARNER, ArrowKind::Best));
    let text = Some(t!(lang, "hint-move", words = words));
    Ok(Json(Reply { verdict: "hint", text, frames: vec![frame] }))
}

impl Request {
    fn read(&self, id: &str, lang: Lang) -> Result<(&'static Step, Vec<Move>), Error> {
        let step = course().step(id).ok_or(Error::NotFound)?;
        let moves: Result<_, _> = self.moves.iter().map(|usi| usi.parse()).collect();
        Ok((step, moves.map_err(|_| unreadable(lang))?))
    }
}

fn unreadable(lang: Lang) -> Error {
    Error::Refused(t!(lang, "error-bad-request"))
}
