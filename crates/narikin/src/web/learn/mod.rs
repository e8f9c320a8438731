//! The course: its list, a lesson on the board, where it ends, and the sheet to print.

mod contents;
mod lesson;
mod sheet;
mod turn;

use axum::Router;
use axum::extract::State;
use axum::response::Redirect;
use axum::routing::{get, post};

use super::{App, Error};
use crate::lessons::{Lesson, Progress};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/learn", get(contents::page))
        .route("/learn/next", get(next))
        .route("/learn/end", get(contents::end))
        .route("/learn/sheet", get(sheet::page))
        .route("/learn/{lesson}", get(lesson::page))
        .route("/learn/steps/{step}/move", post(turn::play))
        .route("/learn/steps/{step}/hint", post(turn::hint))
}

async fn progress(app: &App) -> Result<Progress, Error> {
    app.blocking(|app| Progress::load(&app.store)).await
}

async fn next(State(app): State<App>) -> Result<Redirect, Error> {
    Ok(Redirect::to(&address(progress(&app).await?.next())))
}

/// Of a lesson or, when none is left, of the end of the course.
fn address(lesson: Option<&Lesson>) -> String {
    format!("/learn/{}", lesson.map_or("end", |lesson| &lesson.id))
}
