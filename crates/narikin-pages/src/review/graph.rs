//! The two charts of a game, each one unit across for a move and 100 up, with Black below.

use std::time::Duration;

use maud::{Markup, html};
use narikin_app::coach::{Label, Review};
use narikin_app::locale::Lang;
use narikin_core::Color;

pub fn chances(review: &Review) -> Markup {
    let (chances, width) = (review.graph(), review.subject.len());
    let point = |ply: usize| format!("{ply} {:.1}", 100.0 - chances[ply]);
    let curve = Vec::from_iter((0..chances.len()).map(point)).join("L");
    html! {
        svg viewBox={ "0 0 " (width) " 100" } preserveAspectRatio="none" aria-hidden="true" {
            @if !chances.is_empty() {
                path.white d={ "M" (curve) "V0H0Z" } {}
                path.black d={ "M" (curve) "V100H0Z" } {}
            }
            path.even d={ "M0 50H" (width) } {}
            @for (index, note) in review.notes.iter().enumerate() {
                @if note.label >= Label::Mistake {
                    path.halo d={ "M" (point(index + 1)) "v.01" } {}
                    path.fault data-label=(note.label.name()) d={ "M" (point(index + 1)) "v.01" } {}
                }
            }
        }
    }
}

/// A bar for the time that each move took. Nothing for a record without times.
pub fn times(lang: Lang, review: &Review, times: &[Option<Duration>]) -> Markup {
    let times = &times[..review.subject.len()];
    let Some(&longest) = times.iter().flatten().max().filter(|it| it.as_secs() > 0) else {
        return html! {};
    };
    html! {
        svg viewBox={ "0 0 " (times.len()) " 100" } preserveAspectRatio="none" aria-hidden="true" {
            @for (index, time) in times.iter().enumerate() {
                @let is_below = review.subject.positions[index].turn() == Color::Black;
                @let height = time.unwrap_or_default().div_duration_f64(longest) * if is_below { 50.0 } else { -50.0 };
                path data-label=[review.notes.get(index).map(|note| note.label.name())]
                    d=(format!("M{index} 50v{height:.1}h1V50Z")) {}
            }
        }
        p.note { (t!(lang, "review-times", longest = clock(longest))) }
    }
}

/// `0:07` or `90:00`.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
