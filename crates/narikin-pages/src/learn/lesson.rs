//! A lesson: a series of drills, one for each step.

use axum::Json;
use axum::extract::Path;
use maud::{Markup, html};
use narikin_app::drills::Drill;
use narikin_app::lessons::{Lesson, Progress, course};
use narikin_app::locale::Lang;
use narikin_kifu::Notation;

use super::onward;
use crate::board_page::foot;
use crate::drill::{self, Body, DrillPage, Drills, Opening, View};
use crate::error::Error;
use crate::roles::Me;
use crate::shell::Section;
use crate::widgets::{icon, icon_button};

pub async fn page(me: Me, Path(id): Path<String>) -> Result<Markup, Error> {
    let lesson = course().lesson(&id).ok_or(Error::NotFound)?;
    let (progress, preferences) = (Progress::load(&me)?, &me.preferences.clone());
    let (lang, me) = (me.lang(), reading(me, lesson));
    let mut steps = Vec::new();
    for step in &lesson.steps {
        let (drill, path) = (step.drill(), format!("/learn/steps/{}", step.id));
        let (scene, _) = drill::answer(&me, &drill, Body::default()).await?;
        let view = View::of(&scene, &me.preferences);
        steps.push(Opening::new(path, &drill, step.exercise.subject(), view));
    }
    let first = lesson.steps.iter().position(|step| !progress.has_solved(step)).unwrap_or(0);
    let onward = match lesson.game {
        Some(_) => (format!("/learn/{id}/game"), t!(lang, "learn-game-heading")),
        None => onward(lesson, lang),
    };
    let page = DrillPage {
        title: lesson.title(lang),
        section: Section::LEARN,
        // The lesson on that notation is the one that teaches the letters.
        class: if lesson.notation == Some(Notation::Hodges) { "lesson letters" } else { "lesson" },
        styles: &["learn/pips.css", "learn/lesson.css"],
        drills: Drills::Series { header: header(lesson, &progress, lang), steps, first },
        onward,
        below: foot(preferences, html! { a href="/learn" { (t!(lang, "learn-all-lessons")) } }),
        dialogs: html! {},
    };
    Ok(page.render(preferences))
}

pub async fn act(me: Me, id: Path<String>, Json(body): Json<Body>) -> Result<Json<View>, Error> {
    let me = reading(me, course().holding(&id).ok_or(Error::NotFound)?);
    let (scene, _) = drill::answer(&me, &step_drill(&id)?, body).await?;
    Ok(Json(View::of(&scene, &me.preferences)))
}

/// As a reader of the notation that the lesson teaches, if it teaches one.
fn reading(mut me: Me, lesson: &Lesson) -> Me {
    let notation = lesson.notation.unwrap_or(me.preferences.notation);
    (me.preferences.notation, me.preferences.lang) = (notation, me.lang().with_notation(notation));
    me
}

pub fn step_drill(id: &str) -> Result<Drill, Error> {
    Ok(course().step(id).ok_or(Error::NotFound)?.drill())
}

fn header(lesson: &Lesson, progress: &Progress, lang: Lang) -> Markup {
    html! {
        header.lesson-heading {
            h1 { (lesson.title(lang)) }
            nav.pips aria-label=(t!(lang, "learn-steps")) {
                @for (index, step) in lesson.steps.iter().enumerate() {
                    @let name = t!(lang, "learn-step", number = index + 1);
                    button.pip.solved[progress.has_solved(step)] type="button" aria-label=(name) title=(name) {}
                }
            }
            (icon_button("takeback", &t!(lang, "learn-restart")))
            button #hint .tool type="button" { (icon("hint")) span { (t!(lang, "game-hint")) } }
        }
    }
}
