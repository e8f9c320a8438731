//! Puzzles: the way to the next one, its page, and how the player stands.

mod page;
mod standing;

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect, Response};
use narikin_app::drills::{Drill, spacing};
use narikin_app::plan::{Plan, Selection};
use narikin_app::puzzles::Puzzle;
use narikin_app::store;
use serde::Serialize;

use crate::drill::{self, Body, View};
use crate::error::Error;
use crate::roles::Me;
use crate::routes::Routes;
use standing::Standing;

pub fn routes() -> Routes {
    Routes::default()
        .get("/puzzles", next)
        .get("/puzzles/{name}", page::page)
        .post("/puzzles/{name}", act)
        .post("/puzzles/{name}/dismiss", dismiss)
}

/// An address that carries the selection on, and names the puzzle just left, if there is one.
fn address(path: &str, selection: &Selection, after: Option<&str>) -> String {
    let length = selection.length.map(|length| format!("length={length}"));
    let own = selection.own.then(|| "own=true".to_owned());
    let after = after.map(|name| format!("after={name}"));
    let query: Vec<String> = [length, own, after].into_iter().flatten().collect();
    if query.is_empty() { path.to_owned() } else { format!("{path}?{}", query.join("&")) }
}

async fn next(me: Me, Query(selection): Query<Selection>) -> Result<Response, Error> {
    let plan = Plan::load(&me, store::now())?;
    match plan.puzzle(&selection, &mut fastrand::Rng::new()) {
        Some(name) => {
            Ok(Redirect::to(&address(&format!("/puzzles/{name}"), &selection, None))
                .into_response())
        }
        None if selection.own => {
            Ok(page::nothing_due(&me.preferences, plan.days_to_next_due()).into_response())
        }
        None => Err(Error::NotFound),
    }
}

#[derive(Serialize)]
struct PuzzleView {
    #[serde(flatten)]
    view: View,
    standing: Standing,
}

fn find(me: &Me, name: &str) -> Result<Puzzle, Error> {
    Puzzle::find(me, name)?.ok_or(Error::NotFound)
}

async fn answer(me: &Me, drill: &Drill, body: Body) -> Result<PuzzleView, Error> {
    let (scene, effect) = drill::answer(me, drill, body).await?;
    let (view, standing) = (View::of(&scene, &me.preferences), Standing::of(me, drill, effect)?);
    Ok(PuzzleView { view, standing })
}

async fn act(me: Me, name: Path<String>, body: Json<Body>) -> Result<Json<PuzzleView>, Error> {
    let drill = find(&me, &name)?.drill(&me).await;
    answer(&me, &drill, body.0).await.map(Json)
}

async fn dismiss(me: Me, Path(name): Path<String>) -> Result<Json<bool>, Error> {
    let Puzzle::Mistake(mistake) = find(&me, &name)? else { return Err(Error::NotFound) };
    spacing::dismiss(&me, &mistake.key)?;
    Ok(Json(true))
}
