//! The very games that one figure of the report counts.

use axum::extract::Query;
use maud::{Markup, html};
use narikin_app::library;
use narikin_app::my_games::Aspect;

use super::page::report;
use crate::error::Error;
use crate::library::list::{self, Paged};
use crate::query::Fields;
use crate::roles::Me;
use crate::shell::{Page, Section};

pub async fn page(me: Me, Query(fields): Query<Fields>) -> Result<Markup, Error> {
    let (lang, report) = (me.lang(), report(&me, &fields).await?);
    let aspect = Aspect::ALL.into_iter().find(|it| it.name() == fields.get("by"));
    let (title, figure) = match aspect {
        None => (t!(lang, "report-title"), &report.all),
        Some(aspect) => {
            let figure = report.figures(aspect).iter().find(|it| it.name == fields.get("name"));
            let figure = figure.ok_or(Error::NotFound)?;
            let heading = t!(lang, &format!("report-{}", aspect.name()));
            (format!("{heading} · {}", aspect.words(lang, &figure.name)), figure)
        }
    };
    let paged = Paged::of(&figure.games, &fields);
    let is_of_reviews = aspect.is_some_and(|it| !it.is_of_results());
    let main = html! {
        main.library.report {
            header { h1 { (title) } }
            p #totals .note { (figure.results(lang)) }
            ul #games .card.games {
                @for (hit, game) in library::summaries(&me, paged.items)? {
                    li {
                        @if is_of_reviews {
                            (list::link_to(lang, &format!("/review/record/{}#{}", hit.id, hit.ply), &game))
                        } @else {
                            (list::link(lang, hit, &game, ""))
                        }
                    }
                }
            }
            footer {
                (paged.links(lang, &fields, "/report/games"))
                a href=(fields.with("by", "").with("name", "").address("/report")) { (t!(lang, "report-back")) }
            }
        }
    };
    let assets = ["library/shared.css", "library/library.css", "report/report.css"];
    Ok(Page::new(title).section(Section::LIBRARY).assets(&assets).render(&me.preferences, main))
}
