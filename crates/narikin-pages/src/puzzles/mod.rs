//! Puzzles: the way to the next one, its page, and how the player stands.

mod contents;
pub mod kinds;
mod page;
mod run;
mod standing;

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect, Response};
use narikin_app::drills::{Drill, spacing};
use narikin_app::plan::{Plan, Selection};
use narikin_app::puzzles::sets::Set;
use narikin_app::puzzles::{Puzzle, Theme};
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
        .get("/puzzles/themes", contents::page)
        .get("/puzzles/{name}", page::page)
        .post("/puzzles/{name}", act)
        .post("/puzzles/{name}/dismiss", dismiss)
        .post("/runs", run::start)
        .get("/runs/{id}", run::page)
        .post("/runs/{id}/{number}", run::act)
}

/// An address that carries the selection on, and names the puzzle just left, if there is one.
fn address(path: &str, selection: &Selection, after: Option<&str>) -> String {
    let fields = [
        ("length", selection.length.map(|length| length.to_string())),
        ("theme", selection.theme.clone()),
        ("set", selection.set.clone()),
        ("own", selection.own.then(|| "true".to_owned())),
        ("after", after.map(str::to_owned)),
    ];
    let given = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
    if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") }
}

/// Of the next puzzle on this theme.
pub fn theme_address(theme: Theme) -> String {
    format!("/puzzles?theme={}", theme.name())
}

async fn next(me: Me, Query(selection): Query<Selection>) -> Result<Response, Error> {
    let plan = Plan::load(&me, store::now())?;
    let set = selection.set.as_ref().map(|name| Set::named(&me, name)?.ok_or(Error::NotFound));
    let set = set.transpose()?;
    let name = match &set {
        Some(set) => set.next(&selection.after),
        None => plan.puzzle(&selection, &mut fastrand::Rng::new()),
    };
    if let Some(name) = name {
        let address = address(&format!("/puzzles/{name}"), &selection, None);
        return Ok(Redirect::to(&address).into_response());
    }
    match set {
        Some(set) => Ok(page::set_done(&me.preferences, &set).into_response()),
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

async fn answer(me: &Me, puzzle: &Puzzle, drill: &Drill, body: Body) -> Result<PuzzleView, Error> {
    let (scene, effect) = drill::answer(me, drill, body).await?;
    let (view, standing) = (View::of(&scene, &me.preferences), Standing::of(me, puzzle, effect)?);
    Ok(PuzzleView { view, standing })
}

async fn act(me: Me, name: Path<String>, body: Json<Body>) -> Result<Json<PuzzleView>, Error> {
    let puzzle = find(&me, &name)?;
    let drill = puzzle.drill(&me).await.ok_or(Error::NotFound)?;
    answer(&me, &puzzle, &drill, body.0).await.map(Json)
}

async fn dismiss(me: Me, Path(name): Path<String>) -> Result<Json<bool>, Error> {
    let Puzzle::Mistake(mistake) = find(&me, &name)? else { return Err(Error::NotFound) };
    spacing::dismiss(&me, &mistake.key)?;
    Ok(Json(true))
}
