//! The review's page, which `assets/review/review.js` brings to life.

use maud::{Markup, html};
use narikin_core::Color;
use serde_json::json;

use super::moment::Moment;
use super::summary::Progress;
use super::{Case, Kind};
use crate::board_page::{BoardPage, Player, flip, foot, move_list, replay_buttons};
use crate::error::Error;
use crate::shell::{Page, Section};
use crate::widgets::{choice, field, icon, link_tool};
use narikin_app::engines;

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
    let data = json!({
        "path": path,
        "study": study,
        "engine": case.key.engine,
        "near": case.side.name(),
        "first": case.subject.positions[0].turn().name(),
        "progress": Progress::of(&case, None),
        "moment": Moment::opening(&case),
    });
    let player = |side: Color| Player {
        name: case.names[side].clone(),
        below: html! { .accuracy id={ "accuracy-" (side.name()) } {} },
        ..Player::default()
    };
    let board = BoardPage {
        class: "review",
        heading: Some(&title),
        players: Some(Color::ALL.map(player)),
        panel: panel(&case, &engines, crate::analysis::effort(&case.me)?),
        assets: &["race/race.css", "review/review.css", "review/review.js"],
        ..BoardPage::default()
    };
    Ok(board.render(page.data(&data), &case.me.preferences))
}

fn panel(case: &Case, engines: &[String], effort: Markup) -> Markup {
    let lang = case.me.preferences.lang;
    html! {
        section #verdict .card.verdict {}
        section #race .card.race hidden {}
        section.card.chances {
            .plot {
                #graph {}
                input #scrubber type="range" min="0" max=(case.subject.len()) value="0"
                    autocomplete="off" aria-label=(t!(lang, "review-graph"));
            }
            p #status .note role="status" {}
            #times .times {}
        }
        section.card.record {
            .choices role="radiogroup" aria-label=(t!(lang, "review-tabs")) {
                (choice("tab", "summary", true, t!(lang, "review-tab-summary")))
                (choice("tab", "moves", false, t!(lang, "game-moves")))
            }
            .overview {
                #summary {}
                @if !engines.is_empty() { (engine_choice(case, engines)) }
                .engine-choice { (effort) }
            }
            (move_list(lang, ""))
        }
        (foot(&case.me.preferences, html! {
            .tools {
                (flip(lang))
                (link_tool("study", "study", &t!(lang, "review-study")))
                a #export .tool title=(t!(lang, "review-export-help")) { (icon("download")) span { (t!(lang, "review-export")) } }
            }
        }))
        .card.tools.steps {
            (replay_buttons(lang))
            button #onward .button.primary type="button" hidden {}
            button #next-fault .button type="button" { (t!(lang, "review-next-fault")) }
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
            input type="hidden" name="side" value=(case.side.name());
            button.button { (t!(lang, "review-again")) }
        }
    }
}
