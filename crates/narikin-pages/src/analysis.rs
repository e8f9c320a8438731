//! The controls for how hard the engine works. `assets/analysis/choices.js` sends each as it changes.

use axum::Json;
use axum::http::StatusCode;
use maud::{Markup, html};
use narikin_app::analysis::{Choices, Effort};
use serde::Deserialize;

use crate::error::Error;
use crate::roles::Me;
use crate::routes::Routes;
use crate::widgets::field;

pub fn routes() -> Routes {
    Routes::default().post("/analysis", choose)
}

#[derive(Deserialize)]
struct Change {
    lines: Option<usize>,
    threads: Option<usize>,
    effort: Option<Effort>,
}

async fn choose(me: Me, Json(change): Json<Change>) -> Result<StatusCode, Error> {
    let old = Choices::of(&me)?;
    let (lines, threads) =
        (change.lines.unwrap_or(old.lines), change.threads.unwrap_or(old.threads));
    Choices { lines, threads, effort: change.effort.unwrap_or(old.effort) }.save(&me)?;
    Ok(StatusCode::NO_CONTENT)
}

/// For reviews.
pub fn effort(me: &Me) -> Result<Markup, Error> {
    let (lang, chosen, most) = (me.lang(), Choices::of(me)?.effort, Choices::most(me).effort);
    Ok(field(
        &t!(lang, "analysis-effort"),
        html! {
            select data-choice="effort" autocomplete="off" {
                @for effort in Effort::ALL.into_iter().filter(|&effort| effort <= most) {
                    option value=(effort.name()) selected[effort == chosen] {
                        (t!(lang, &format!("analysis-effort-{}", effort.name())))
                    }
                }
            }
        },
    ))
}

/// All of them.
pub fn dialog(me: &Me) -> Result<Markup, Error> {
    let (lang, chosen, most) = (me.lang(), Choices::of(me)?, Choices::most(me));
    let numbers = |name: &str, numbers: std::ops::RangeInclusive<usize>, chosen| {
        field(
            &t!(lang, &format!("analysis-{name}")),
            html! {
                select data-choice=(name) autocomplete="off" {
                    @for number in numbers {
                        option value=(number) selected[number == chosen] {
                            @if number == 0 { (t!(lang, "analysis-threads-usual")) } @else { (number) }
                        }
                    }
                }
            },
        )
    };
    Ok(html! {
        dialog #analysis-dialog aria-labelledby="analysis-title" {
            form.stack method="dialog" {
                h2 #analysis-title { (t!(lang, "analysis-title")) }
                (numbers("lines", 1..=most.lines, chosen.lines))
                @if most.threads > 0 { (numbers("threads", 0..=most.threads, chosen.threads)) }
                (effort(me)?)
                button.button { (t!(lang, "library-close")) }
            }
        }
    })
}
