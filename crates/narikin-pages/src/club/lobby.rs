//! A member's page: what the host has sent, whom to play, and the tournament.

use axum::response::Redirect;
use maud::{Markup, html};
use narikin_app::club::{Challenge, Club, Member};
use narikin_app::locale::{Lang, shogi};

use super::parts::{self, button, name_and_grade};
use super::tournament;
use crate::error::Error;
use crate::roles::Me;
use crate::widgets::icon;

pub fn lobby(me: &Me, club: &Club) -> Result<Markup, Error> {
    let (lang, tasks, members) = (me.lang(), club.tasks(Some(me.id))?, club.members()?);
    let (myself, is_projecting) =
        (members.iter().find(|it| it.person.id == me.id), club.is_projecting());
    let (myself, challenges, playing) =
        (myself.ok_or(Error::Forbidden)?, club.challenges(), club.playing()?);
    let others = members.iter().filter(|it| it.has_come && it.has_phone && it.person.id != me.id);
    let mut others = Vec::from_iter(others.filter(|it| !playing.contains(&it.person.id)));
    others.sort_by_key(|other| {
        !challenges.iter().any(|it| (it.from, it.to) == (other.person.id, me.id))
    });
    Ok(html! {
        #lobby .column data-parts {
            h1 #greeting { (t!(lang, "club-greeting", name = &me.name)) }
            section #tasks .card {
                h2 { (t!(lang, "club-for-you")) }
                ul.rows {
                    @if is_projecting {
                        li { a.grow href="/club/projector" { (icon("study")) (t!(lang, "club-follow")) } }
                    }
                    @for task in &tasks {
                        @let done = task.answers.iter().filter(|answer| answer.solved.is_some()).count();
                        li {
                            a.grow href={ "/club/tasks/" (task.id) } {
                                (icon(if done == task.answers.len() { "solved" } else { "puzzles" }))
                                (task.work.title(lang))
                            }
                            span.note { (done) "/" (task.answers.len()) }
                        }
                    }
                }
                @if tasks.is_empty() && !is_projecting {
                    p.note { (t!(lang, "club-nothing-sent")) }
                    .row {
                        a.button.primary href="/learn/next" { (t!(lang, "nav-learn")) }
                        a.button href="/puzzles" { (t!(lang, "nav-puzzles")) }
                    }
                }
            }
            (tournament::for_member(lang, club, me.id)?)
            section #opponents .card {
                h2 { (t!(lang, "club-opponents")) }
                p.note { (t!(lang, if others.is_empty() { "club-no-opponents" } else { "club-challenge-terms" })) }
                ul.rows { @for other in others { (opponent(lang, myself, other, &challenges)) } }
            }
            (parts::boards(lang, &club.boards(), |_| html! {}))
        }
    })
}

/// Leads to the review of the club game that the member finished last.
pub async fn review(me: Me) -> Result<Redirect, Error> {
    let game = me.tables.last_of_the_club()?.ok_or(Error::NotFound)?;
    Ok(Redirect::to(&format!("/review/game/{game}")))
}

fn opponent(lang: Lang, me: &Member, other: &Member, challenges: &[Challenge]) -> Markup {
    let (mine, theirs) = (me.person.id, other.person.id);
    let between = |from, to| challenges.iter().find(|it| (it.from, it.to) == (from, to));
    let post = |action, by_grade: bool| format!("action={action}&id={theirs}&on={by_grade}");
    let handicap = me.handicap_with(other).filter(|&it| it != Default::default());
    let handicap = handicap.map(|it| t!(lang, "terms-handicap", name = shogi::handicap(lang, it)));
    let (received, sent) = (between(theirs, mine), between(mine, theirs));
    html! {
        li.calling[received.is_some()] {
            .grow {
                (name_and_grade(lang, other))
                @if let Some(challenge) = received.or(sent) {
                    p.note {
                        (t!(lang, if received.is_some() { "club-challenges-you" } else { "club-challenged" }))
                        @if let Some(words) = handicap.as_ref().filter(|_| challenge.by_grade) { " · " (words) }
                    }
                }
            }
            @if let Some(challenge) = received {
                (button("primary", &post("accept", challenge.by_grade), t!(lang, "offer-agree")))
                (button("", &post("drop", false), t!(lang, "offer-decline")))
            } @else if sent.is_some() {
                (button("", &post("drop", false), t!(lang, "offer-withdraw")))
            } @else {
                @if handicap.is_some() { (button("", &post("challenge", true), t!(lang, "club-with-handicap"))) }
                (button("", &post("challenge", false), t!(lang, "club-challenge")))
            }
        }
    }
}
