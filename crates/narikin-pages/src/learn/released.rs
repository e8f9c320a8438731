//! A step's two older routes, which our page no longer uses and other programs still may.

use axum::Json;
use axum::extract::Path;
use narikin_app::drills::Stage;
use serde::Deserialize;
use serde_json::{Value, json};

use super::lesson::step_drill;
use crate::drill::{self, Asked, Body, View};
use crate::error::Error;
use crate::roles::Me;

#[derive(Deserialize)]
pub struct Moves {
    /// The learner's moves in this step, in USI. To play, the last is the one to judge.
    moves: Vec<String>,
}

pub async fn play(me: Me, id: Path<String>, body: Json<Moves>) -> Result<Json<Value>, Error> {
    let mut moves = body.0.moves;
    let usi = moves.pop().unwrap_or_default();
    reply(&me, &id, Body { moves, asked: Asked::Play { usi } }).await
}

pub async fn hint(me: Me, id: Path<String>, body: Json<Moves>) -> Result<Json<Value>, Error> {
    reply(&me, &id, Body { moves: body.0.moves, asked: Asked::Hint { whole: true } }).await
}

async fn reply(me: &Me, id: &str, body: Body) -> Result<Json<Value>, Error> {
    let (scene, _) = drill::answer(me, &step_drill(id)?, body).await?;
    let mut frames = View::of(&scene, &me.preferences).frames;
    for (frame, shown) in frames.iter_mut().zip(&scene.frames) {
        frame.sound = frame.sound.filter(|_| shown.last.is_some());
    }
    let (verdict, sound) = match scene.stage {
        Stage::Open => ("right", None),
        Stage::Refusal => ("wrong", Some("refusal")),
        Stage::Wrong => ("refuted", None),
        Stage::Solved => ("solved", Some("end")),
        Stage::Hint | Stage::Shown => ("hint", None),
    };
    frames[0].sound = sound.or(frames[0].sound);
    // A right move that got no answer had no words of its own.
    let text = (verdict != "right" || frames.len() > 1).then_some(scene.detail);
    Ok(Json(json!({ "verdict": verdict, "text": text, "frames": frames })))
}
