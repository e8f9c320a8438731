//! The course: its list, a lesson on the board, where it ends, and the sheet to print.

mod contents;
mod game;
mod lesson;
mod released;
mod sheet;

use axum::response::Redirect;

use crate::error::Error;
use crate::roles::Me;
use crate::routes::Routes;
use narikin_app::lessons::{Lesson, course};
use narikin_app::locale::Lang;
use narikin_app::plan::Plan;
use narikin_app::store;

pub fn routes() -> Routes {
    Routes::default()
        .get("/learn", contents::page)
        .get("/learn/next", next)
        .get("/learn/end", contents::end)
        .get("/learn/sheet", sheet::page)
        .get("/learn/{lesson}", lesson::page)
        .get("/learn/{lesson}/game", game::page)
        .get("/learn/{lesson}/picture", game::picture)
        .post("/learn/steps/{step}", lesson::act)
        .post("/learn/steps/{step}/move", released::play)
        .post("/learn/steps/{step}/hint", released::hint)
}

async fn next(me: Me) -> Result<Redirect, Error> {
    Ok(Redirect::to(&address(Plan::load(&me, store::now())?.lesson)))
}

/// Of a lesson or, when none is left, of the end of the course.
fn address(lesson: Option<&Lesson>) -> String {
    format!("/learn/{}", lesson.map_or("end", |lesson| &lesson.id))
}

/// The address and the words of the link to what follows a lesson in its track.
fn onward(lesson: &Lesson, lang: Lang) -> (String, String) {
    let following = course().after(lesson);
    let words = match following {
        Some(next) => t!(lang, "learn-next-lesson", lesson = next.title(lang)),
        None => t!(lang, "learn-finish"),
    };
    (address(following), words)
}
