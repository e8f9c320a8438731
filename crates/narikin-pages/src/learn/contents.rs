//! The list of lessons, and the page that follows the last.

use maud::{Markup, html};
use narikin_core::{Handicap, Piece, PieceKind};

use super::address;
use crate::error::Error;
use crate::preferences::Preferences;
use crate::roles::Me;
use crate::shell::{Page, Section};
use crate::widgets::{icon, piece_url};
use narikin_app::lessons::{AFTER_THE_RULES, Chapter, LEARNER, Lesson, Progress, Track, course};
use narikin_app::locale::Lang;

pub async fn page(me: Me) -> Result<Markup, Error> {
    let preferences = &me.preferences;
    let (progress, lang) = (Progress::load(&me)?, preferences.lang);
    let (second, first): (Vec<_>, _) =
        course().chapters.iter().partition(|chapter| chapter.track == Track::Club);
    let main = html! {
        main.course {
            header {
                div {
                    h1 { (t!(lang, "learn-heading")) }
                    p { (t!(lang, "learn-lead")) }
                }
                (invitation(&progress, lang))
            }
            @for each in first { (chapter(each, &progress, preferences)) }
            header #second .aside {
                div {
                    h1 { (t!(lang, "learn-second")) }
                    p { (t!(lang, "learn-second-note")) }
                }
            }
            @for each in second { (chapter(each, &progress, preferences)) }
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
    let [heading, lead] = ["heading", "lead"].map(|part| ending(&progress, part, lang));
    let main = html! {
        main.course.finish {
            (emblem(PieceKind::Tokin, preferences))
            h1 { (heading) }
            p { (lead) }
            (ways_on(&progress, preferences))
            a href="/learn" { (t!(lang, "learn-all-lessons")) }
        }
    };
    Ok(framed(heading, preferences, main))
}

/// A part of the words that close the course last worked on.
fn ending(progress: &Progress, part: &str, lang: Lang) -> String {
    let course = if progress.track() == Track::Club { "second-" } else { "" };
    t!(lang, &format!("learn-{course}end-{part}"))
}

pub fn framed(title: String, preferences: &Preferences, main: Markup) -> Markup {
    let assets = ["learn/pips.css", "learn/course.css"];
    Page::new(title).section(Section::LEARN).assets(&assets).render(preferences, main)
}

/// The one button that a visitor needs.
fn invitation(progress: &Progress, lang: Lang) -> Markup {
    let lessons = course().track(progress.next().map_or(progress.track(), |next| next.track));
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
                        None => (ending(progress, "heading", lang)),
                    }
                }
            }
        }
    }
}

fn chapter(chapter: &Chapter, progress: &Progress, preferences: &Preferences) -> Markup {
    let lang = preferences.lang;
    html! {
        section.aside[chapter.track == Track::Chess] id=(chapter.id) {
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
            @if progress.track() == Track::Club {
                a.card href="/" { (offer("play", PieceKind::King)) }
            }
            @for (name, handicap, kind) in games.into_iter().filter(|_| progress.track() != Track::Club) {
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
            @if let (Track::Beginner, Some(next)) = (progress.track(), progress.next_in(Track::Club)) {
                a #second-link .card href=(address(Some(next))) { (offer("second", PieceKind::Horse)) }
            }
            a.card href="/learn/sheet" { (offer("sheet", PieceKind::Silver)) }
        }
    }
}

fn emblem(kind: PieceKind, preferences: &Preferences) -> Markup {
    html! { img.emblem src=(piece_url(preferences.pieces, Piece::new(LEARNER, kind))) alt=""; }
}
