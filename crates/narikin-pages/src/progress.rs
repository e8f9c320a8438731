//! The progress page: the rating on our ladder, the puzzle rating, and each theme, over time.

use maud::{Markup, html};
use narikin_app::lessons::{Progress, course};
use narikin_app::locale::Lang;
use narikin_app::plan::{Form, Plan};
use narikin_app::puzzles::runs::Mode;
use narikin_app::puzzles::{COLLECTION, choice};
use narikin_app::store;
use narikin_app::table::ladder_ratings;

use crate::error::Error;
use crate::puzzles::theme_address;
use crate::roles::Me;
use crate::routes::Routes;
use crate::shell::{Page, Section};

/// A longer history is thinned to about this many points.
const MOST_POINTS: usize = 200;
const DAY: i64 = 86_400_000;

pub fn routes() -> Routes {
    Routes::default().get("/progress", page)
}

async fn page(me: Me) -> Result<Markup, Error> {
    let (lang, now) = (me.lang(), store::now());
    let (plan, progress) = (Plan::load(&me, now)?, Progress::load(&me)?);
    let ladder = ladder_ratings(&me.tables.against_levels()?);
    let entries = plan.rating.entries.iter();
    let puzzles = Vec::from_iter(entries.filter_map(|entry| Some((entry.at, entry.rating?))));
    let (forms, weakest) = (plan.forms(), plan.weakest_theme());
    let lessons = course().lessons().filter(|lesson| progress.has_finished(lesson)).count();
    let title = t!(lang, "progress-title");
    let main = html! {
        main.overview {
            header { h1 { (title) } }
            .cards {
                section #ladder .card {
                    h2 { (t!(lang, "progress-ladder")) }
                    @if let Some(&(_, level)) = ladder.last() {
                        @let key = if level < 1.0 { "progress-below" } else { "progress-level" };
                        p.figure { (t!(lang, key, level = lang.decimal(level, 1))) }
                        (chart(lang, &ladder, 1.0, now))
                        p.note { (t!(lang, "progress-ladder-note", count = ladder.len())) }
                    } @else {
                        p { (t!(lang, "progress-no-games")) }
                        .foot { a.button href="/" { (t!(lang, "nav-play")) } }
                    }
                }
                section #puzzle-rating .card {
                    h2 { (t!(lang, "progress-puzzles")) }
                    @if let Some(&(_, rating)) = puzzles.last() {
                        p.figure { (rating.round()) }
                        (chart(lang, &puzzles, 100.0, now))
                        p.note { (t!(lang, "progress-solved", count = choice::solved(&COLLECTION, &plan.rating))) }
                    } @else {
                        p { (t!(lang, "progress-no-puzzles")) }
                        .foot { a.button href="/puzzles" { (t!(lang, "nav-puzzles")) } }
                    }
                }
            }
            @if !forms.is_empty() {
                section #themes .card {
                    h2 { (t!(lang, "progress-themes")) }
                    p.note { (t!(lang, "progress-themes-note")) }
                    ul.forms { @for form in &forms { li { (theme(lang, form, Some(form.theme) == weakest)) } } }
                }
            }
            ul.chips {
                li { a href="/learn" { (t!(lang, "progress-lessons", count = lessons)) } }
                @for mode in Mode::ALL {
                    @if let best @ 1.. = mode.best(&me)? {
                        li { a href="/puzzles/themes" { (t!(lang, &format!("run-{}", mode.name()))) " " small { (t!(lang, "run-best", count = best)) } } }
                    }
                }
            }
        }
    };
    let page = Page::new(title).section(Section::PLAY).assets(&["puzzles/overview.css"]);
    Ok(page.render(&me.preferences, main))
}

fn theme(lang: Lang, form: &Form, is_weakest: bool) -> Markup {
    let (solved, tries) = form.lately();
    html! {
        a.weakest[is_weakest] href=(theme_address(form.theme)) {
            span { (form.theme.words(lang)) @if is_weakest { " " small { (t!(lang, "progress-weakest")) } } }
            (curve(&form.history(), 0.0, 1.0))
            span.share { (t!(lang, "progress-share", solved = solved, tries = tries)) }
        }
    }
}

/// Ratings with their instants, a step to each. The scale ends on multiples of `unit`.
fn chart(lang: Lang, ratings: &[(i64, f64)], unit: f64, now: i64) -> Markup {
    let values = Vec::from_iter(ratings.iter().map(|&(_, rating)| rating));
    let low = (values.iter().copied().fold(f64::MAX, f64::min) / unit).floor() * unit;
    let high = (values.iter().copied().fold(low, f64::max) / unit).floor() * unit + unit;
    let ago = |rating: Option<&(i64, f64)>| {
        rating.map(|(at, _)| t!(lang, "progress-days-ago", days = (now - at).max(0) / DAY))
    };
    html! {
        figure.chart {
            .scale { span { (high) } span { (low) } }
            (curve(&values, low, high))
            figcaption { @for end in [ratings.first(), ratings.last()] { span { (ago(end).unwrap_or_default()) } } }
        }
    }
}

/// A line through at least one value, which fills whatever box it is given.
fn curve(values: &[f64], low: f64, high: f64) -> Markup {
    let values = if let [only] = values { &[*only; 2][..] } else { values };
    let last = values.len() - 1;
    let points = (0..last).step_by(last.div_ceil(MOST_POINTS)).chain([last]).map(|index| {
        let (x, y) = (index as f64 / last as f64, (high - values[index]) / (high - low));
        format!("{:.1},{:.1}", 100.0 * x, 100.0 * y)
    });
    let points = Vec::from_iter(points).join(" ");
    html! {
        svg.curve viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true" {
            polygon points={ "0,100 " (points) " 100,100" } {}
            polyline points=(points) {}
        }
    }
}
