//! One move of the review, or a step of one of its lines: the board with its arrows, and the words.

use axum::Json;
use axum::extract::Query;
use maud::{Markup, html};
use narikin_core::{Move, Square};
use serde::{Deserialize, Serialize};

use super::Case;
use crate::widgets::side_mark;
use narikin_app::coach::{Cause, Note, Role, Tactic, Written};

use crate::board::{ArrowKind, BoardState, MarkKind};

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Place {
    ply: usize,
    line: Option<Branch>,
    /// How many moves of that line have been played.
    #[serde(default)]
    step: usize,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Branch {
    Better,
    Follows,
}

/// `assets/review/types.js` describes each field.
#[derive(Serialize)]
pub struct Moment {
    board: BoardState,
    verdict: String,
    spoken: String,
    steps: usize,
}

pub async fn moment(case: Case, Query(place): Query<Place>) -> Json<Moment> {
    Json(Moment::of(&case, place))
}

impl Moment {
    pub fn of(case: &Case, place: Place) -> Moment {
        let (subject, voice, lang) = (&case.subject, case.voice(), case.me.preferences.lang);
        let Some(index) = place.ply.min(subject.len()).checked_sub(1) else {
            let board = BoardState::of_position(&subject.positions[0], None, lang);
            let spoken = t!(lang, "replay-first");
            return Moment { board, verdict: welcome(case).into_string(), spoken, steps: 0 };
        };
        let turn = subject.turn(index);
        let note = case.evidence.get(index).map(|evidence| Note::new(turn, evidence));
        let lines = [Branch::Better, Branch::Follows].map(|branch| {
            let line = note.as_ref().map(|note| match branch {
                Branch::Better if note.better.first() != Some(&note.played) => {
                    voice.line(subject, index, &note.better)
                }
                Branch::Follows if note.label.is_fault() => {
                    voice.line(subject, index + 1, &note.follows)
                }
                _ => Vec::new(),
            });
            (branch, line.unwrap_or_default())
        });
        let line = lines.iter().find(|it| Some(it.0) == place.line).map_or(&[][..], |it| &it.1);
        let step = place.step.checked_sub(1).and_then(|step| line.get(step));

        let name = t!(lang, "review-move", number = index + 1, move = voice.played(turn));
        let comment =
            note.as_ref().map(|note| voice.comment(subject, index, note)).unwrap_or_default();
        let label =
            note.as_ref().map_or_else(|| t!(lang, "review-waiting"), |it| voice.label(it.label));
        let board = match (step, turn.after) {
            (Some(step), _) => {
                let board = BoardState::of_position(&step.after, Some(step.mv), lang);
                let next = line.get(place.step).map(|next| next.mv);
                next.into_iter().fold(board, |board, mv| {
                    board.pointing(mv, step.after.turn(), ArrowKind::Other)
                })
            }
            (None, Ok(after)) => BoardState::of_position(after, Some(turn.played), lang),
            (None, Err(_)) => BoardState::of_position(turn.before, None, lang),
        };
        let verdict = html! {
            header data-label=[note.as_ref().map(|note| note.label.name())] {
                (side_mark(lang, turn.before.turn()))
                h2 { (name) }
                span.label { (label) }
            }
            @if !comment.is_empty() { p #comment { (comment) } }
            @if let Some(note) = &note {
                // With no cause to name, the comment gives the chances.
                @if note.theme().is_some() || !note.label.is_fault() { p.note { (chances(case, note)) } }
                @for (branch, line) in lines.iter().filter(|it| !it.1.is_empty()) {
                    (self::line(case, index + 1, *branch, line, place))
                }
            }
            @if step.is_some() {
                button.button.back type="button" data-ply=(index + 1) { (t!(lang, "review-return")) }
            }
        };
        Moment {
            board: match &note {
                Some(note) if step.is_none() => explained(board, note),
                _ => board,
            },
            verdict: verdict.into_string(),
            spoken: step
                .map_or_else(|| format!("{name}. {label}. {comment}"), |step| step.text.clone()),
            steps: line.len(),
        }
    }
}

fn welcome(case: &Case) -> Markup {
    let (lang, voice) = (case.me.preferences.lang, case.voice());
    html! {
        header { h2 { (voice.opening(&case.subject).unwrap_or_else(|| t!(lang, "review-name"))) } }
        p { (t!(lang, "review-how-to")) }
        ul.legend.note {
            li.better { (t!(lang, "review-arrow-better")) }
            li.follows { (t!(lang, "review-arrow-follows")) }
            li.aim { (t!(lang, "review-arrow-aim")) }
        }
    }
}

fn chances(case: &Case, note: &Note) -> String {
    let (lang, voice) = (case.me.preferences.lang, case.voice());
    let who = if voice.you == Some(note.side) { "you" } else { note.side.name() };
    t!(lang, "review-chances-of", who = who, chances = voice.chances(note))
}

fn line(case: &Case, ply: usize, branch: Branch, line: &[Written], place: Place) -> Markup {
    let name = if branch == Branch::Better { "better" } else { "follows" };
    let title = t!(case.me.preferences.lang, &format!("review-line-{name}"));
    html! {
        div class={ "line " (name) } role="group" aria-label=(title) {
            span aria-hidden="true" { (title) }
            div {
                @for (step, written) in (1..).zip(line) {
                    button type="button" data-ply=(ply) data-line=(name) data-step=(step)
                        aria-current=((place.line, place.step) == (Some(branch), step)) { (written.text) }
                }
            }
        }
    }
}

/// Green for the better move, red for what the move played allows, and blue for what either aims at.
fn explained(mut board: BoardState, note: &Note) -> BoardState {
    let (us, them) = (note.side, !note.side);
    if note.label.is_fault() {
        for (line, side, kind) in
            [(&note.better, us, ArrowKind::Best), (&note.follows, them, ArrowKind::Bad)]
        {
            if let Some(&mv) = line.first() {
                board = board.pointing(mv, side, kind);
            }
        }
    }
    for cause in &note.causes {
        let (role, aims): (Role, Vec<(Option<Square>, Square)>) = match cause {
            Cause::Foul(foul) => {
                let pointed = board.pointing(note.played, us, ArrowKind::Bad);
                board = pointed.marking(foul.squares(), MarkKind::Cause);
                continue;
            }
            Cause::ThreatensMate(mate) => {
                board = board.pointing(mate.first, us, ArrowKind::Other);
                continue;
            }
            Cause::HangsKing(king) => (Role::Allowed, vec![(None, *king)]),
            Cause::MissedKing(king) => (Role::Missed, vec![(None, *king)]),
            Cause::Tactic(role, tactic) => {
                let first = match role {
                    Role::Allowed => note.follows.first(),
                    Role::Missed => note.better.first(),
                    Role::Made => Some(&note.played),
                };
                (*role, aims(tactic, first.map(|mv| mv.to())))
            }
            _ => continue,
        };
        for (from, to) in aims {
            board = board.marking(
                to.into(),
                if role == Role::Allowed { MarkKind::Cause } else { MarkKind::Target },
            );
            if let Some(from) = from {
                board = board.pointing(Move::board(from, to, false), us, ArrowKind::Other);
            }
        }
    }
    board
}

/// The squares that a tactic is about, each with the one that it is attacked from, if no other
/// arrow shows that. `landing` is where its first move goes.
fn aims(tactic: &Tactic, landing: Option<Square>) -> Vec<(Option<Square>, Square)> {
    match tactic {
        Tactic::Capture { victim, .. } => vec![(None, victim.square)],
        Tactic::Fork { targets } => targets.iter().map(|target| (landing, target.square)).collect(),
        Tactic::Pin { by, front, behind } => {
            vec![(None, front.square), (Some(by.square), behind.square)]
        }
        Tactic::Trap { prey, .. } => vec![(None, prey.square)],
        Tactic::Material { .. } => Vec::new(),
    }
}
