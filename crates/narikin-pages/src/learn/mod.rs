//! The course: its list, a lesson on the board, where it ends, and the sheet to print.

mod contents;
mod lesson;
mod sheet;
mod turn;

use axum::response::Redirect;

use crate::error::Error;
use crate::roles::Me;
use crate::routes::Routes;
use narikin_app::lessons::{Lesson, Progress};

pub fn routes() -> Routes {
    Routes::default()
        .get("/learn", contents::page)
        .get("/learn/next", next)
        .get("/learn/end", contents::end)
        .get("/learn/sheet", sheet::page)
        .get("/learn/{lesson}", lesson::page)
        .post("/learn/steps/{step}/move", turn::play)
        .post("/learn/steps/{step}/hint", turn::hint)
}

async fn next(me: Me) -> Result<Redirect, Error> {
    Ok(Redirect::to(&address(Progress::load(&me)?.next())))
}

/// Of a lesson or, when none is left, of the end of the course.
fn address(lesson: Option<&Lesson>) -> String {
    format!("/learn/{}", lesson.map_or("end", |lesson| &lesson.id))
}
