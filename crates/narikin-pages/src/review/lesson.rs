//! The review as a lesson for one side: a few moments in turn, then something done well and one
//! thing to practise.

use maud::{Markup, html};
use narikin_app::coach::{Note, Review, Theme};
use narikin_core::Color;

use super::Case;
use super::moment::{Ask, Onward, Place};
use crate::widgets::{icon, side_mark};

/// Where a moment begins: with its question, if it makes a fair one.
fn start(review: &Review, index: usize) -> Place {
    let is_question = review.notes[index].is_question(review.subject.turn(index));
    Place { ask: is_question.then_some(Ask::Nothing), ..Place::at(index + 1) }
}

/// The move to be praised, under which the lesson ends.
fn closing(case: &Case, review: &Review) -> Option<Place> {
    let (index, _) = review.praise(case.side)?;
    Some(Place { closing: true, ..Place::at(index + 1) })
}

/// The card before the first move.
pub fn opening(case: &Case) -> (Markup, Option<Onward>) {
    let (lang, voice, review) = (case.me.lang(), case.voice(), case.review());
    let moments = review.moments(case.side);
    let first =
        moments.first().map(|it| start(&review, it.index)).or_else(|| closing(case, &review));
    let first = first.filter(|_| review.is_complete());
    let card = html! {
        header { h2 { (voice.opening(&case.subject).unwrap_or_else(|| t!(lang, "review-name"))) } }
        @if review.is_complete() {
            p #comment { (t!(lang, "review-welcome", who = voice.who(case.side), count = moments.len())) }
        } @else {
            p #comment { (t!(lang, "review-working")) }
        }
        p.note { (t!(lang, "review-how-to")) }
        ul.legend.note {
            li.better { (t!(lang, "review-arrow-better")) }
            li.follows { (t!(lang, "review-arrow-follows")) }
            li.aim { (t!(lang, "review-arrow-aim")) }
        }
    };
    (card, first.map(|place| Onward { text: t!(lang, "review-begin"), place }))
}

/// Under the verdict on one of the game's moves: where to learn its theme, and where to go next.
pub fn foot(case: &Case, place: &Place, note: Option<&Note>) -> (Markup, Option<Onward>) {
    let (lang, voice, index) = (case.me.lang(), case.voice(), place.ply - 1);
    let fault = note.filter(|note| note.label.is_fault());
    let is_in_lesson = place.closing || fault.is_some_and(|note| note.side == case.side);
    let review = is_in_lesson.then(|| case.review()).filter(Review::is_complete);
    if let Some(review) = review.as_ref().filter(|_| place.closing) {
        let praise = review.praise(case.side).filter(|it| it.0 == index);
        let card = html! {
            @if let Some((_, praise)) = praise { p.praise { (voice.praise(praise)) } }
            (advice(case, review))
        };
        return (card, None);
    }
    let moments = review.iter().flat_map(|review| review.moments(case.side));
    let mut moments = moments.skip_while(|moment| moment.index != index);
    let moment = moments.next();
    let lesson = review.as_ref().filter(|_| moment.is_some());
    let onward = lesson.and_then(|review| match moments.next() {
        Some(next) => Some((start(review, next.index), "review-next-moment")),
        None => Some((closing(case, review)?, "review-conclude")),
    });
    let card = html! {
        @if let Some(repeats) = moment.and_then(|it| voice.repeats(&it)) { p.note { (repeats) } }
        @if let Some(theme) = fault.and_then(Note::theme) { (links(case, theme)) }
        @if let Some(review) = lesson.filter(|_| onward.is_none()) { (advice(case, review)) }
        @if place.line.is_some() { (Place::at(place.ply).button("back", t!(lang, "review-return"))) }
        @else { (Place::asking(place.ply, Ask::Nothing).button("another", t!(lang, "review-try-another"))) }
    };
    (card, onward.map(|(place, key)| Onward { text: t!(lang, key), place }))
}

fn links(case: &Case, theme: Theme) -> Markup {
    let lang = case.me.lang();
    html! {
        p.topic {
            b { (case.voice().theme(theme)) }
            a href={ "/learn/" (theme.topic().lesson) } { (icon("learn")) (t!(lang, "review-lesson")) }
            a href={ "/puzzles?theme=" (theme.name()) } { (icon("puzzles")) (t!(lang, "review-puzzles")) }
        }
    }
}

fn advice(case: &Case, review: &Review) -> Markup {
    html! {
        .advice {
            p { b { (t!(case.me.lang(), "review-to-practise")) } " " (case.voice().advice(review, case.side)) }
            @if let Some(theme) = review.to_practise(case.side) { (links(case, theme)) }
        }
    }
}

/// The whole lesson as a list, which gives away no answer.
pub fn outline(case: &Case, review: &Review) -> Markup {
    let (lang, voice) = (case.me.lang(), case.voice());
    let item = |place: Place, label: &str, below: String| {
        let index = place.ply - 1;
        let played = voice.played(review.subject.turn(index)) + review.notes[index].label.mark();
        html! { li { button type="button" data-go=(place.attribute()) data-ply=(place.ply) data-label=(label) {
            b { (t!(lang, "review-move", number = place.ply, move = played)) }
            span { (below) }
        } } }
    };
    html! {
        @if voice.you.is_none() { (side_choice(case)) }
        @if review.is_complete() {
            h2 { (t!(lang, "review-turning-points")) }
            ol.turning-points {
                @for moment in review.moments(case.side) {
                    @let note = &review.notes[moment.index];
                    (item(start(review, moment.index), note.label.name(), voice.chances(note)))
                }
                @if let Some(place) = closing(case, review) {
                    (item(place, "best", t!(lang, "review-well-done")))
                }
            }
            (advice(case, review))
        }
    }
}

fn side_choice(case: &Case) -> Markup {
    let lang = case.me.lang();
    html! {
        form.sides aria-label=(t!(lang, "review-whose")) {
            input type="hidden" name="engine" value=(case.key.engine);
            @for side in Color::ALL {
                button.button name="side" value=(side.name()) aria-pressed=(side == case.side) {
                    (side_mark(lang, side)) span { (case.names[side]) }
                }
            }
        }
    }
}
