//! A lesson's page, which `assets/learn/lesson.js` brings to life.

use axum::extract::{Path, State};
use maud::{Markup, html};
use narikin_core::Piece;
use serde_json::json;

use super::turn::Frame;
use super::{address, progress};
use crate::lessons::{Attempt, LEARNER, Lesson, Progress, Step, course};
use crate::locale::Lang;
use crate::web::piece_card::piece_card;
use crate::web::preferences::Preferences;
use crate::web::shell::{Page, Section};
use crate::web::widgets::{icon, icon_button};
use crate::web::{App, Error};

pub async fn page(
    State(app): State<App>,
    preferences: Preferences,
    Path(id): Path<String>,
) -> Result<Markup, Error> {
    let lesson = course().lesson(&id).ok_or(Error::NotFound)?;
    let (progress, lang) = (progress(&app).await?, preferences.lang);
    let main = html! {
        main.board-page.lesson {
            shogi-board {
                .seat slot=((!LEARNER).name()) { (t!(lang, "learn-opponent")) }
                .seat slot=(LEARNER.name()) { (t!(lang, "seat-you")) small #moves-left {} }
            }
            .panel {
                (heading(lesson, &progress, lang))
                (speech(lesson, lang))
                .card.subject { (piece_card(&preferences)) }
                .panel-foot {
                    a href="/learn" { (t!(lang, "learn-all-lessons")) }
                    (preferences.piece_switch())
                }
            }
        }
    };
    let data = json!({
        "first": lesson.steps.iter().position(|step| !progress.has_solved(step)).unwrap_or(0),
        "steps": Vec::from_iter(lesson.steps.iter().map(|each| step(each, lang))),
    });
    let assets = ["app/board-page.css", "learn/pips.css", "learn/lesson.css", "learn/lesson.js"];
    let page = Page::new(lesson.title(lang)).section(Section::LEARN).data(&data);
    Ok(page.assets(&assets).render(&preferences, main))
}

fn heading(lesson: &Lesson, progress: &Progress, lang: Lang) -> Markup {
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

fn speech(lesson: &Lesson, lang: Lang) -> Markup {
    let following = course().after(lesson);
    html! {
        section #speech .card.speech {
            div aria-live="polite" { p #said {} p #task {} }
            button #retry .button type="button" hidden { (t!(lang, "learn-retry")) }
            button #continue .button.primary type="button" hidden { (t!(lang, "learn-continue")) }
            a #onward .button.primary href=(address(following)) hidden {
                @match following {
                    Some(next) => (t!(lang, "learn-next-lesson", lesson = next.title(lang))),
                    None => (t!(lang, "learn-finish")),
                }
            }
        }
    }
}

fn step(step: &Step, lang: Lang) -> serde_json::Value {
    let exercise = &step.exercise;
    json!({
        "id": step.id,
        "teaching": step.teaching(lang),
        "task": exercise.task(lang),
        "subject": exercise.subject().map(|kind| Piece::new(LEARNER, kind).to_string()),
        "start": Frame::to_move(&Attempt::new(exercise), lang),
    })
}
