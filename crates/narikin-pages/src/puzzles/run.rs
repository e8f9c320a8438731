//! The three-minute run and the streak. One address shows each problem in turn, and then the result.

use axum::extract::Path;
use axum::response::Redirect;
use axum::{Form, Json};
use maud::{Markup, html};
use narikin_app::locale::Lang;
use narikin_app::puzzles::Puzzle;
use narikin_app::puzzles::runs::{COST_OF_A_MISS, Mode, Run};
use narikin_app::store;
use serde::Deserialize;

use super::page;
use crate::board_page::{foot, move_list, record};
use crate::drill::{Body, DrillPage, Drills, Opening, View, unreadable};
use crate::error::Error;
use crate::roles::Me;
use crate::shell::{Page, Section};

#[derive(Deserialize)]
pub struct Choice {
    mode: Mode,
}

pub fn rules(lang: Lang, mode: Mode) -> String {
    t!(lang, &format!("run-rules-{}", mode.name()), seconds = COST_OF_A_MISS / 1000)
}

pub fn start_button(mode: Mode, label: &str) -> Markup {
    html! {
        form method="post" action="/runs" {
            input type="hidden" name="mode" value=(mode.name());
            button.button.primary id={ "start-" (mode.name()) } { (label) }
        }
    }
}

pub async fn start(me: Me, Form(choice): Form<Choice>) -> Result<Redirect, Error> {
    let id = Run::start(&me, choice.mode, store::now(), &mut fastrand::Rng::new())?;
    Ok(Redirect::to(&format!("/runs/{id}")))
}

async fn answer(me: &Me, run: &Run, number: usize, body: Body) -> Result<View, Error> {
    let scene = run.answer(me, number, &body.request(me.lang())?, store::now()).await?;
    Ok(View::of(&scene.ok_or_else(|| unreadable(me.lang()))?, &me.preferences))
}

pub async fn act(me: Me, path: Path<(i64, usize)>, body: Json<Body>) -> Result<Json<View>, Error> {
    let (id, number) = path.0;
    answer(&me, &Run::find(&me, id)?.ok_or(Error::NotFound)?, number, body.0).await.map(Json)
}

pub async fn page(me: Me, Path(id): Path<i64>) -> Result<Markup, Error> {
    let (run, now, lang) = (Run::find(&me, id)?.ok_or(Error::NotFound)?, store::now(), me.lang());
    let Some((number, problem)) = run.present(now) else { return result(&me, &run) };
    let view = answer(&me, &run, number, Body::default()).await?;
    let opening = Opening::new(format!("/runs/{id}/{number}"), &problem.drill(), None, view);
    let tally = html! {
        .tally {
            @if let Some(left) = run.time_left(now) { span #clock role="timer" data-left=(left) {} }
            span #solved aria-label=(t!(lang, "run-solved", count = run.solved())) { "✓ " (run.solved()) }
        }
    };
    let no_moves = page::rules(lang, &Puzzle::Problem(problem));
    let page = DrillPage {
        title: t!(lang, &format!("run-{}", run.mode.name())),
        section: Section::PUZZLES,
        class: "puzzle run",
        styles: &["puzzles/puzzle.css", "puzzles/run.css", "puzzles/run.js"],
        drills: Drills::Unaided(opening, tally),
        onward: (format!("/runs/{id}"), t!(lang, "puzzle-next")),
        below: html! {
            (record(lang, move_list(lang, &no_moves), html! {}, html! {}))
            (foot(&me.preferences, html! { p.note { (rules(lang, run.mode)) } }))
        },
        dialogs: html! {},
    };
    Ok(page.render(&me.preferences))
}

fn result(me: &Me, run: &Run) -> Result<Markup, Error> {
    let (lang, title) = (me.lang(), t!(me.lang(), &format!("run-{}", run.mode.name())));
    let (solved, best) = (run.solved(), run.mode.best(me)?);
    let is_record = solved == best && solved > run.mode.best_before(me, run.id)?;
    let main = html! {
        main.message.run-result {
            p.note { (title) }
            h1 #result { (t!(lang, "run-solved", count = solved)) }
            @if best > 0 { p { (t!(lang, if is_record { "run-record" } else { "run-best" }, count = best)) } }
            @if run.answered().next().is_some() {
                ol.chips {
                    @for (number, (id, is_solved)) in (1..).zip(run.answered()) {
                        @let mark = t!(lang, if is_solved { "puzzle-mark-solved" } else { "puzzle-mark-failed" });
                        li { a.missed[!is_solved] href={ "/puzzles/" (id) } title=(mark) { (number) " " (if is_solved { "✓" } else { "✗" }) } }
                    }
                }
                p.note { (t!(lang, "run-look-back")) }
            }
            .row {
                a.button href="/puzzles/themes" { (t!(lang, "puzzle-contents")) }
                (start_button(run.mode, &t!(lang, "run-again")))
            }
        }
    };
    let page = Page::new(title).section(Section::PUZZLES).assets(&["puzzles/overview.css"]);
    Ok(page.render(&me.preferences, main))
}
