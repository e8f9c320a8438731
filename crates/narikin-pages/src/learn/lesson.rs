//! A lesson's page, which `assets/learn/lesson.js` brings to life.

use axum::extract::Path;
use maud::{Markup, html};
use narikin_core::Piece;
use serde_json::json;

use super::address;
use super::turn::Frame;
use crate::error::Error;
use crate::piece_card::piece_card;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{icon, icon_button};
use narikin_app::lessons::{Attempt, LEARNER, Lesson, Progress, Step, course};
use narikin_app::locale::Lang;

pub async fn page(me: Me, Path(id): Path<String>) -> Result<Markup, Error> {
    let preferences = &me.preferences;
    let lesson = course().lesson(&id).ok_or(Error::NotFound)?;
    let (progress, lang) = (Progress::load(&me)?, preferences.lang);
    let main = html! {
        main.board-page.lesson {
            shogi-board {
                .seat slot=((!LEARNER).name()) { (t!(lang, "learn-opponent")) }
                .seat slot=(LEARNER.name()) { (t!(lang, "seat-you")) small #moves-left {} }
            }
            .panel {
                (heading(lesson, &progress, lang))
                (speech(lesson, lang))
                .card.subject { (piece_card(preferences)) }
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
    Ok(page.assets(&assets).render(preferences, main))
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
