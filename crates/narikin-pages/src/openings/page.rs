//! The page that lists a person's repertoires, where their games left them, and their books.

use axum::extract::Query;
use maud::{Markup, html};
use narikin_app::library::{self, Filter, Player, Sided};
use narikin_app::locale::Lang;
use narikin_app::repertoire::{self, Departure, Repertoire, Tree, record_of};
use narikin_app::store;
use narikin_core::Color;

use super::books;
use crate::error::Error;
use crate::library::list::{self, Paged};
use crate::query::Fields;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{icon, shelves, side_mark};

pub async fn page(me: Me, Query(fields): Query<Fields>) -> Result<Markup, Error> {
    let (lang, title) = (me.lang(), t!(me.lang(), "repertoire-page"));
    let (waiting, all) = (repertoire::waiting(&me, store::now())?, Repertoire::all(&me)?);
    let departures = departures(&me, &all, &fields).await?;
    let main = html! {
        main.library.report {
            header { h1 { (title) } }
            (shelves(lang, "/openings"))
            section #repertoires .card.stack {
                h2 { (t!(lang, "repertoire-heading")) }
                @if all.is_empty() {
                    p { (t!(lang, "repertoire-none")) }
                    .entry { a.button.primary href="/study?explore=0" { (t!(lang, "repertoire-begin")) } }
                } @else {
                    ul.things { @for it in &all { (row(lang, it, &waiting)) } }
                }
            }
            (books::section(&me)?)
            (departures)
        }
    };
    let assets = [
        "library/shared.css",
        "library/library.css",
        "report/report.css",
        "openings/openings.css",
        "openings/openings.js",
    ];
    Ok(Page::new(title).section(Section::LIBRARY).assets(&assets).render(&me.preferences, main))
}

fn row(lang: Lang, repertoire: &Repertoire, waiting: &[(String, u64)]) -> Markup {
    let (study, lines) = (&repertoire.study.summary, repertoire.items().len());
    let days =
        waiting.iter().filter(|line| record_of(&line.0) == Some(study.id)).map(|line| line.1);
    let (due, soonest) = (days.clone().filter(|&days| days == 0).count(), days.min());
    let standing = match soonest {
        Some(0) => Some(t!(lang, "repertoire-due", count = due)),
        Some(days) => Some(t!(lang, "repertoire-next-due", days = days)),
        None => (lines > 0).then(|| t!(lang, "repertoire-learnt")),
    };
    let export = t!(lang, "book-export");
    html! {
        li {
            a.thing href={ "/study/" (study.id) } {
                span { (side_mark(lang, repertoire.side)) " " (study.title(lang)) }
                span.note {
                    (t!(lang, "repertoire-lines", count = lines))
                    @if let Some(standing) = standing { " · " (standing) }
                }
            }
            a.tool href={ "/openings/export?record=" (study.id) } download title=(export) aria-label=(export) { (icon("download")) }
            @if lines > 0 {
                a.button.primary[due > 0] href={ "/openings/lines?record=" (study.id) @if due == 0 { "&all=1" } } {
                    (t!(lang, "report-drill"))
                }
            }
        }
    }
}

/// The person's games on a side that has a repertoire, the last played first.
async fn departures(me: &Me, all: &[Repertoire], fields: &Fields) -> Result<Markup, Error> {
    if all.is_empty() {
        return Ok(html! {});
    }
    let (lang, for_side) = (me.lang(), |side| all.iter().filter(move |it| it.side == side));
    let mut games = library::games_of(me, &Player::me(me)?, &Filter::default()).await?;
    games.retain(|game| for_side(game.side).next().is_some());
    let trees = Color::ALL.map(|side| Tree::of(for_side(side).map(|it| &it.study.record)));
    let paged = Paged::of(&games, fields);
    Ok(html! {
        section #departures .card {
            h2 { (t!(lang, "repertoire-departures")) }
            @if games.is_empty() { p { a href="/report" { (t!(lang, "repertoire-no-games")) } } }
            ul.games {
                @for Sided { summary, side } in paged.items {
                    @let game = library::load(me, summary.id).ok();
                    @let left = game.and_then(|game| trees[*side].departure(&game.record));
                    @let ply = left.as_ref().map_or(0, |it| it.ply);
                    li {
                        (list::link_to(lang, &format!("/study/{}?ply={ply}", summary.id), summary))
                        (departure(me, *side, left))
                    }
                }
            }
        }
        footer { (paged.links(lang, fields, "/openings")) }
    })
}

fn departure(me: &Me, side: Color, left: Option<Departure>) -> Markup {
    let lang = me.lang();
    let (who, words) = match left {
        None => ("none", t!(lang, "repertoire-left-elsewhere")),
        Some(Departure { ply, position, played: Some(played), known }) if !known.is_empty() => {
            let written = |&mv: &_| me.preferences.notation.write(&position, mv, None);
            let who = if position.turn() == side { "me" } else { "opponent" };
            let known = Vec::from_iter(known.iter().map(written)).join(" / ");
            let key = format!("repertoire-left-{who}");
            (who, t!(lang, &key, number = ply + 1, played = written(&played), known = known))
        }
        Some(Departure { ply, .. }) => ("none", t!(lang, "repertoire-left-none", number = ply)),
    };
    html! { p.departure data-who=(who) { (words) } }
}
