//! The review's page, which `assets/review/review.js` brings to life.

use maud::{Markup, html};
use narikin_core::Color;
use serde_json::json;

use super::moment::{Moment, Place};
use super::summary::Progress;
use super::{Case, Kind};
use crate::error::Error;
use crate::shell::{Page, Section};
use crate::widgets::{choice, field, icon, icon_button, tool};
use narikin_app::engines;
use narikin_app::locale::{Lang, shogi};

pub async fn page(case: Case) -> Result<Markup, Error> {
    let (lang, [black, white]) = (case.me.preferences.lang, &case.names);
    let title =
        t!(lang, "review-title", game = t!(lang, "game-title", black = black, white = white));
    let page = Page::new(title.clone()).section(Section::LIBRARY);
    let (path, study) = match (case.source.kind, case.source.id) {
        (Kind::Game, id) => (format!("/review/game/{id}"), format!("/study?game={id}&ply=")),
        (Kind::Record, id) => (format!("/review/record/{id}"), format!("/study/{id}?ply=")),
    };
    if case.subject.is_empty() {
        let main = html! {
            main.message {
                h1 { (title) }
                p { (t!(lang, "review-no-moves")) }
                a.button.primary href={ (study) "0" } { (t!(lang, "review-study")) }
            }
        };
        return Ok(page.render(&case.me.preferences, main));
    }
    let engines = engines::names(&case.me)?;
    let main = html! {
        main.board-page.review {
            h1.unseen { (title) }
            shogi-board { @for side in Color::ALL { (player(&case, side)) } }
            .panel { (panel(&case, &engines)) }
        }
    };
    let data = json!({
        "path": path,
        "study": study,
        "engine": case.key.engine,
        "near": case.own.first().unwrap_or(&Color::Black).name(),
        "first": case.subject.positions[0].turn().name(),
        "progress": Progress::of(&case, None),
        "moment": Moment::of(&case, Place::default()),
    });
    let assets = ["app/board-page.css", "game/game.css", "review/review.css", "review/review.js"];
    Ok(page.data(&data).assets(&assets).render(&case.me.preferences, main))
}

fn player(case: &Case, side: Color) -> Markup {
    html! {
        .player slot=(side.name()) {
            .name { (side_mark(case.me.preferences.lang, side)) span { (case.names[side]) } }
            .accuracy id={ "accuracy-" (side.name()) } {}
        }
    }
}

pub fn side_mark(lang: Lang, side: Color) -> Markup {
    html! { span.side-mark data-color=(side.name()) role="img" aria-label=(shogi::color(lang, side)) {} }
}

fn panel(case: &Case, engines: &[String]) -> Markup {
    let lang = case.me.preferences.lang;
    html! {
        section #verdict .card.verdict {}
        section.card.chances {
            .plot {
                #graph {}
                input #scrubber type="range" min="0" max=(case.subject.len()) value="0"
                    autocomplete="off" aria-label=(t!(lang, "review-graph"));
            }
            p #status .note role="status" {}
        }
        section.card.record {
            .choices role="radiogroup" aria-label=(t!(lang, "review-tabs")) {
                (choice("tab", "summary", true, t!(lang, "review-tab-summary")))
                (choice("tab", "moves", false, t!(lang, "game-moves")))
            }
            .overview {
                #summary {}
                @if !engines.is_empty() { (engine_choice(case, engines)) }
            }
            ol #moves .moves aria-label=(t!(lang, "game-moves")) {}
        }
        .panel-foot {
            .tools {
                (tool("flip", &t!(lang, "game-flip")))
                a #study .tool href="/study" { (icon("study")) span { (t!(lang, "review-study")) } }
                a #export .tool title=(t!(lang, "review-export-help")) { (icon("download")) span { (t!(lang, "review-export")) } }
            }
            (case.me.preferences.piece_switch())
        }
        .card.tools.steps {
            @for step in ["first", "previous", "next", "last"] {
                (icon_button(step, &t!(lang, &format!("replay-{step}"))))
            }
            button #next-fault .button.primary type="button" { (t!(lang, "review-next-fault")) }
        }
    }
}

fn engine_choice(case: &Case, engines: &[String]) -> Markup {
    let lang = case.me.preferences.lang;
    html! {
        form.engine-choice autocomplete="off" {
            (field(&t!(lang, "review-engine"), html! {
                select name="engine" {
                    option value="" { "Narikin" }
                    @for name in engines { option value=(name) selected[*name == case.key.engine] { (name) } }
                }
            }))
            button.button { (t!(lang, "review-again")) }
        }
    }
}
