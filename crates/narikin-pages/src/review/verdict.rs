//! What is said of one move, be it played or only tried, and the steps of its two lines.

use maud::{Markup, html};
use narikin_app::coach::{Note, Subject, Written};

use super::moment::{Branch, Moment, Place};
use super::{Case, arrows, graph};
use crate::board::{ArrowKind, BoardState};
use crate::widgets::side_mark;

pub struct Verdict<'a> {
    pub case: &'a Case,
    /// The game, or the game up to a move that is tried.
    pub subject: &'a Subject,
    /// `None` until the review has come this far.
    pub note: Option<Note>,
    pub place: Place,
}

impl Verdict<'_> {
    fn index(&self) -> usize {
        self.place.ply - 1
    }

    fn is_try(&self) -> bool {
        self.place.tried.is_some()
    }

    fn line(&self, branch: Branch) -> Vec<Written> {
        let (voice, index) = (self.case.voice(), self.index());
        match (branch, &self.note) {
            (Branch::Better, Some(note)) if note.better.first() != Some(&note.played) => {
                voice.line(self.subject, index, &note.better)
            }
            (Branch::Follows, Some(note)) if note.label.is_fault() || self.is_try() => {
                voice.line(self.subject, index + 1, &note.follows)
            }
            _ => Vec::new(),
        }
    }

    pub fn show(mut self, banner: Markup, foot: Markup) -> Moment {
        let line = self.place.line.map(|branch| self.line(branch)).unwrap_or_default();
        let is_past_the_end = line.is_empty() || self.place.step > line.len();
        if is_past_the_end || (self.place.line, self.place.step) == (Some(Branch::Follows), 0) {
            (self.place.line, self.place.step) = (None, 0);
        }
        let Verdict { case, subject, note, place } = &self;
        let (voice, lang, index) = (case.voice(), case.me.lang(), self.index());
        let turn = subject.turn(index);
        let key = if self.is_try() { "review-why-not" } else { "review-move" };
        let name = t!(lang, key, number = index + 1, move = voice.played(turn));
        let label =
            note.as_ref().map_or_else(|| t!(lang, "review-waiting"), |it| voice.label(it.label));
        let [now, better] =
            note.as_ref().map(|it| voice.comment_in_parts(subject, index, it)).unwrap_or_default();
        let card = html! {
            (banner)
            header data-label=[note.as_ref().map(|note| note.label.name())] {
                (side_mark(lang, turn.before.turn()))
                h2 { (name) }
                span.label { (label) }
            }
            @if let Some(note) = note {
                p.note { (self.figures(note)) }
                #comment {
                    @for (branch, words) in [(Branch::Follows, &now), (Branch::Better, &better)] {
                        @if !words.is_empty() { p { (words) } }
                        (self.row(branch))
                    }
                }
            }
            (foot)
        };

        let mut on_move = None;
        let (position, board) = match (place.line, place.step.checked_sub(1), turn.after) {
            (Some(_), Some(step), _) => {
                let Written { mv, after, .. } = &line[step];
                let board = BoardState::of_position(after, Some(*mv), lang);
                let point = |board: BoardState, next: &Written| {
                    board.pointing(next.mv, after.turn(), ArrowKind::Other)
                };
                (after, line.get(step + 1).into_iter().fold(board, point))
            }
            (Some(_), None, _) | (_, _, Err(_)) => {
                on_move = Some(Place::at(place.ply));
                (turn.before, note.iter().fold(case.board(index), arrows::before))
            }
            (None, _, Ok(after)) => {
                let board = if self.is_try() {
                    BoardState::of_position(after, Some(turn.played), lang)
                } else {
                    on_move = Some(Place::at(place.ply + 1));
                    case.board(index + 1)
                };
                (after, note.iter().fold(board, |board, note| arrows::after(board, turn, note)))
            }
        };
        let spoken = match place.step.checked_sub(1).filter(|_| place.line.is_some()) {
            Some(step) => line[step].text.clone(),
            None => format!("{name}. {label}. {now} {better}").trim_end().to_owned(),
        };
        let (steps, race) = (line.len(), Some(position.to_string()));
        Moment { spoken, steps, on_move, race, ..Moment::new(case, place.clone(), board, card) }
    }

    /// The mover's chances, and the time that the move took.
    fn figures(&self, note: &Note) -> String {
        let (lang, voice) = (self.case.me.lang(), self.case.voice());
        let (who, chances) = (voice.who(note.side), voice.chances(note));
        let chances = t!(lang, "review-chances-of", who = who, chances = chances);
        match self.case.times().nth(self.index()).flatten().filter(|_| !self.is_try()) {
            Some(time) => t!(lang, "review-and-time", chances = chances, time = graph::clock(time)),
            None => chances,
        }
    }

    /// A line's moves as buttons, after one for the position that it starts from.
    fn row(&self, branch: Branch) -> Markup {
        let (line, voice) = (self.line(branch), self.case.voice());
        let (name, key) = match branch {
            Branch::Better => ("better", "review-instead-of"),
            Branch::Follows => ("follows", "review-after"),
        };
        let title = t!(voice.lang, key, move = voice.played(self.subject.turn(self.index())));
        let place = |step| Place { line: Some(branch), step, ..self.place.clone() }.attribute();
        let is_here = |step| (self.place.line, self.place.step) == (Some(branch), step);
        html! {
            @if !line.is_empty() {
                div class={ "line " (name) } role="group" aria-label=(title) {
                    button.start type="button" data-go=(place(0)) aria-current=(is_here(0)) { (title) }
                    div {
                        @for (step, written) in (1..).zip(&line) {
                            button type="button" data-go=(place(step)) data-line=(name) data-step=(step)
                                aria-current=(is_here(step)) { (written.text) }
                        }
                    }
                }
            }
        }
    }
}
