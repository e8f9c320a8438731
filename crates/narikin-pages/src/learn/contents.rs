//! The list of lessons, and the page that follows the last.

use maud::{Markup, html};
use narikin_core::{Handicap, Piece, PieceKind};

use super::address;
use crate::error::Error;
use crate::preferences::Preferences;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{icon, piece_url};
use narikin_app::lessons::{Chapter, LEARNER, Lesson, Progress, Track, course};
use narikin_app::locale::Lang;

/// Where someone who knows the rules from chess joins the main track.
const AFTER_THE_RULES: &str = "fork";

pub async fn page(me: Me) -> Result<Markup, Error> {
    let preferences = &me.preferences;
    let (progress, lang) = (Progress::load(&me)?, preferences.lang);
    let main = html! {
        main.course {
            header {
                div {
                    h1 { (t!(lang, "learn-heading")) }
                    p { (t!(lang, "learn-lead")) }
                }
                (invitation(&progress, lang))
            }
            @for each in &course().chapters { (chapter(each, &progress, preferences)) }
            section {
                h2 { (t!(lang, "learn-afterwards")) }
                (ways_on(&progress, preferences))
            }
        }
    };
    Ok(framed(t!(lang, "learn-heading"), preferences, main))
}

pub async fn end(me: Me) -> Result<Markup, Error> {
    let preferences = &me.preferences;
    let (progress, lang) = (Progress::load(&me)?, preferences.lang);
    let main = html! {
        main.course.finish {
            (emblem(PieceKind::Tokin, preferences))
            h1 { (t!(lang, "learn-end-heading")) }
            p { (t!(lang, "learn-end-lead")) }
            (ways_on(&progress, preferences))
            a href="/learn" { (t!(lang, "learn-all-lessons")) }
        }
    };
    Ok(framed(t!(lang, "learn-end-heading"), preferences, main))
}

fn framed(title: String, preferences: &Preferences, main: Markup) -> Markup {
    let assets = ["learn/pips.css", "learn/course.css"];
    Page::new(title).section(Section::LEARN).assets(&assets).render(preferences, main)
}

/// The one button that a visitor needs.
fn invitation(progress: &Progress, lang: Lang) -> Markup {
    let lessons = course().track(progress.track());
    let total = lessons.clone().count();
    let done = lessons.filter(|lesson| progress.has_finished(lesson)).count();
    html! {
        .card.invitation {
            @if progress.latest().is_none() {
                a #begin .button.primary.large href="/learn/next" { (t!(lang, "learn-begin")) }
                a #from-chess .button href=(address(course().track(Track::Chess).next())) {
                    (t!(lang, "learn-from-chess"))
                }
            } @else {
                label {
                    span { (t!(lang, "learn-progress", done = done, total = total)) }
                    progress value=(done) max=(total) {}
                }
                a #begin .button.primary.large href="/learn/next" {
                    @match progress.next() {
                        Some(next) => (t!(lang, "learn-resume", lesson = next.title(lang))),
                        None => (t!(lang, "learn-end-heading")),
                    }
                }
            }
        }
    }
}

fn chapter(chapter: &Chapter, progress: &Progress, preferences: &Preferences) -> Markup {
    let lang = preferences.lang;
    html! {
        section.aside[chapter.track != Track::Beginner] id=(chapter.id) {
            h2 { (chapter.title(lang)) }
            p { (chapter.summary(lang)) }
            ol.lessons { @for each in &chapter.lessons { li { (lesson(each, progress, preferences)) } } }
        }
    }
}

fn lesson(lesson: &Lesson, progress: &Progress, preferences: &Preferences) -> Markup {
    let lang = preferences.lang;
    let is_next = progress.next().is_some_and(|next| next.id == lesson.id);
    let done = lesson.steps.iter().filter(|step| progress.has_solved(step)).count();
    let count = t!(lang, "learn-steps-done", done = done, total = lesson.steps.len());
    html! {
        a.card.finished[progress.has_finished(lesson)] href=(address(Some(lesson)))
            aria-current=[is_next.then_some("step")] {
            (emblem(lesson.emblem, preferences))
            div {
                strong { (lesson.title(lang)) }
                .pips role="img" aria-label=(count) {
                    @for step in &lesson.steps { span.pip.solved[progress.has_solved(step)] {} }
                }
            }
            @if progress.has_finished(lesson) { (icon("solved")) }
        }
    }
}

/// A first game, problems, and what else there is to do with the rules learnt.
fn ways_on(progress: &Progress, preferences: &Preferences) -> Markup {
    let lang = preferences.lang;
    let offer = |name: &str, kind| {
        html! {
            (emblem(kind, preferences))
            span {
                strong { (t!(lang, &format!("learn-{name}"))) }
                small { (t!(lang, &format!("learn-{name}-note"))) }
            }
        }
    };
    let games = [
        ("first-game", Handicap::Even, PieceKind::King),
        ("handicap-game", Handicap::SixPieces, PieceKind::Dragon),
    ];
    html! {
        .ways {
            @for (name, handicap, kind) in games {
                form method="post" action="/games" {
                    input type="hidden" name="handicap" value=(handicap.name());
                    button.card id=(name) { (offer(name, kind)) }
                }
            }
            a #puzzles-link .card href="/puzzles" { (offer("puzzles", PieceKind::Gold)) }
            @if progress.track() == Track::Chess {
                a.card href=(address(course().lesson(AFTER_THE_RULES))) {
                    (offer("tactics", PieceKind::Knight))
                }
            }
            a.card href="/learn/sheet" { (offer("sheet", PieceKind::Silver)) }
        }
    }
}

fn emblem(kind: PieceKind, preferences: &Preferences) -> Markup {
    html! { img.emblem src=(piece_url(preferences.pieces, Piece::new(LEARNER, kind))) alt=""; }
}
