//! Small parts of the club's pages.
//!
//! `data-post` holds an action and its fields, as a query does. `club.js` posts them when a button is
//! pressed, a list changes or a form is sent, after asking the question in `data-ask`.

use maud::{Markup, Render, html};
use narikin_app::club::{Board, Member};
use narikin_app::locale::Lang;

use crate::widgets::icon;

pub fn button(class: &str, post: &str, words: impl Render) -> Markup {
    html! { button.button.(class) type="button" data-post=(post) { (words) } }
}

pub fn asking(post: &str, words: &str, question: &str) -> Markup {
    html! { button.button type="button" data-post=(post) data-ask=(question) { (words) } }
}

/// A button that opens a form in a dialog.
pub fn dialog(lang: Lang, title: &str, post: &str, submit: &str, fields: Markup) -> Markup {
    html! {
        button.button type="button" data-opens { (title) }
        dialog aria-label=(title) {
            form.stack data-post=(post) autocomplete="off" {
                h2 { (title) }
                (fields)
                (dialog_foot(lang, submit))
            }
        }
    }
}

pub fn dialog_foot(lang: Lang, submit: &str) -> Markup {
    html! {
        p.problem role="alert" hidden {}
        .row {
            button.button type="button" data-close { (t!(lang, "library-cancel")) }
            button.button.primary { (submit) }
        }
    }
}

/// A box to tick for each member who has come.
pub fn roll(lang: Lang, legend: &str, members: &[Member]) -> Markup {
    html! {
        fieldset.roll {
            legend { (legend) }
            label.everyone { input type="checkbox" checked data-all; (t!(lang, "club-everyone")) }
            @for Member { person, .. } in members.iter().filter(|member| member.has_come) {
                label { input type="checkbox" name="member" value=(person.id) checked; (person.name) }
            }
        }
    }
}

pub fn name_and_grade(lang: Lang, member: &Member) -> Markup {
    html! { b { (member.person.name) } @if let Some(grade) = member.grade { " " small { (grade.name(lang)) } } }
}

/// The games that go on, each with a link for watching and whatever `beside` adds.
pub fn boards(lang: Lang, boards: &[Board], beside: impl Fn(&Board) -> Markup) -> Markup {
    html! {
        section #boards .card hidden[boards.is_empty()] {
            h2 { (t!(lang, "club-boards")) }
            ul.rows {
                @for board in boards {
                    li {
                        a.grow href={ "/join/" (board.token) } { (icon("play")) (board.table.title(lang, &[])) }
                        (beside(board))
                    }
                }
            }
        }
    }
}
