//! The review as a whole, as far as it has come: the charts, the lesson, the table and the moves' labels.

use maud::{Markup, html};
use narikin_core::Color;
use serde::Serialize;

use super::{Case, graph, lesson};
use crate::widgets::side_mark;
use narikin_app::coach::{Label, Review};

/// `assets/review/types.js` describes each field.
#[derive(Serialize)]
pub struct Progress {
    judged: usize,
    finished: bool,
    failed: bool,
    moves: Vec<ListedMove>,
    faults: Vec<usize>,
    parts: [(&'static str, String); 6],
    version: String,
}

#[derive(Serialize)]
struct ListedMove {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u64>,
    label: Option<&'static str>,
}

impl Progress {
    pub fn of(case: &Case, failure: Option<String>) -> Progress {
        let (review, voice, lang) = (case.review(), case.voice(), case.me.preferences.lang);
        let times = Vec::from_iter(case.times());
        let lines = case.subject.turns().zip(&times).enumerate().map(|(index, (turn, time))| {
            let label = review.notes.get(index).map(|note| note.label);
            let text = voice.played(turn) + label.map_or("", Label::mark);
            ListedMove {
                text,
                seconds: time.map(|time| time.as_secs()),
                label: label.map(Label::name),
            }
        });
        let faults_of = |side: Option<Color>| {
            let notes =
                (1..).zip(&review.notes).filter(|(_, note)| side.is_none_or(|it| it == note.side));
            Vec::from_iter(notes.filter(|(_, note)| note.label.is_fault()).map(|(ply, _)| ply))
        };
        let status = html! {
            @if let Some(failure) = &failure { span.problem { (failure) } }
            @else if case.is_stored { (t!(lang, "review-chances")) }
            @else { (t!(lang, "review-working")) }
        };
        let accuracy = |side| {
            html! {
                @if let Some(accuracy) = review.accuracy(side) {
                    b { (voice.percent(accuracy)) } " " small { (t!(lang, "review-accuracy")) }
                }
            }
        };
        let parts = [
            ("graph", graph::chances(&review)),
            ("times", graph::times(lang, &review, &times)),
            ("status", status),
            ("summary", summary(case, &review)),
            ("accuracy-black", accuracy(Color::Black)),
            ("accuracy-white", accuracy(Color::White)),
        ];
        Progress {
            judged: review.notes.len(),
            finished: case.is_stored,
            failed: failure.is_some(),
            moves: lines.collect(),
            // A player comes for their own faults, if there are any.
            faults: Some(faults_of(voice.you))
                .filter(|own| !own.is_empty())
                .unwrap_or_else(|| faults_of(None)),
            parts: parts.map(|(id, markup)| (id, markup.into_string())),
            version: case.version(),
        }
    }
}

fn summary(case: &Case, review: &Review) -> Markup {
    let (voice, lang, subject) = (case.voice(), case.me.preferences.lang, &case.subject);
    let names = [
        ("review-plan", Color::ALL.map(|side| voice.plan(subject, side))),
        ("review-castle", Color::ALL.map(|side| voice.castle(subject, side))),
    ];
    html! {
        (lesson::outline(case, review))
        table.tally {
            thead { tr {
                td {}
                @for side in Color::ALL {
                    th scope="col" { div { (side_mark(lang, side)) span { (case.names[side]) } } }
                }
            } }
            tbody {
                @for label in Label::FAULTS {
                    tr data-label=(label.name()) {
                        th scope="row" { (t!(lang, &format!("review-count-{}", label.name()))) }
                        @for side in Color::ALL { td { (review.count(side, label)) } }
                    }
                }
                @for (key, names) in names.iter().filter(|(_, names)| names.iter().any(Option::is_some)) {
                    tr.names {
                        th scope="row" { (t!(lang, key)) }
                        @for name in names { td { (name.as_deref().unwrap_or("–")) } }
                    }
                }
            }
        }
    }
}
