//! A tournament's card: its rounds and standings, and for the host the way to run it.

use axum::extract::Path;
use maud::{Markup, html};
use narikin_app::club::{Club, Member, Pairing, Score, System, Terms, Tournament};
use narikin_app::locale::{Lang, shogi};
use narikin_app::people::PersonId;
use narikin_app::table::Options;
use narikin_core::{Color, Handicap};

use super::parts::{asking, button, dialog, roll};
use super::{Host, live_page};
use crate::error::Error;
use crate::widgets::{choice, choices, field, icon, side_mark};

pub fn for_host(lang: Lang, club: &Club, members: &[Member]) -> Result<Markup, Error> {
    let (tournament, past) = (club.tournament(None)?, club.past_tournaments()?);
    let is_running = tournament.as_ref().is_some_and(Tournament::awaits_results);
    Ok(html! {
        section #tournament .card data-parts {
            @if let Some(tournament) = &tournament {
                (heading(lang, tournament))
                (controls(lang, tournament, members))
                (rounds(lang, tournament))
                (standings(lang, tournament, None))
                (exports(lang, tournament))
            } @else { h2 #tournament-title { (t!(lang, "club-tournament")) } }
            #new-tournament .row hidden[is_running] { (form(lang, members)) }
            details #past hidden[past.is_empty()] {
                summary { (t!(lang, "club-past")) }
                ul.rows { @for (id, name) in past { li { a href={ "/club/tournaments/" (id) } { (name) } } } }
            }
        }
    })
}

/// Last week's is not shown to those who did not play in it.
pub fn for_member(lang: Lang, club: &Club, me: PersonId) -> Result<Markup, Error> {
    let Some(tournament) = club.tournament(None)? else { return Ok(html! {}) };
    let own = tournament.entrants.iter().position(|entrant| entrant.person == Some(me));
    let is_over = tournament.is_fully_paired() && !tournament.awaits_results();
    Ok(html! {
        section #tournament .card hidden[is_over && own.is_none()] {
            (heading(lang, &tournament))
            ul.rows {
                @for (board, pairing) in round(&tournament, tournament.round()) {
                    @if own.is_some_and(|own| pairing.side_of(own).is_some()) {
                        li { (pair(lang, &tournament, board, pairing)) (outcome(pairing)) }
                    }
                }
            }
            (standings(lang, &tournament, own))
        }
    })
}

/// An earlier one, to look at and export.
pub async fn page(Host(host, _): Host, Path(id): Path<i64>) -> Result<Markup, Error> {
    let (lang, tournament) =
        (host.me.lang(), host.club.tournament(Some(id))?.ok_or(Error::NotFound)?);
    let content = html! {
        .column { section.card {
            (heading(lang, &tournament))
            (standings(lang, &tournament, None))
            (exports(lang, &tournament))
            @for number in 1..=tournament.round() {
                h3 { (t!(lang, "club-round", round = number)) }
                ul.rows { @for (board, it) in round(&tournament, number) { li { (pair(lang, &tournament, board, it)) (outcome(it)) } } }
            }
        } }
    };
    Ok(live_page(&host.me, tournament.terms.name.clone(), "past", None, content))
}

pub fn heading(lang: Lang, tournament: &Tournament) -> Markup {
    let (round, rounds) = (tournament.round(), tournament.terms.rounds);
    let stage = match tournament.terms.system {
        _ if tournament.is_fully_paired() && !tournament.awaits_results() => t!(lang, "club-final"),
        _ if round == 0 => t!(lang, "club-not-begun"),
        System::Swiss => t!(lang, "club-round-of", round = round, rounds = rounds),
        System::RoundRobin => t!(lang, "club-round", round = round),
    };
    html! { h2 #tournament-title { (tournament.terms.name) " " small { (stage) } } }
}

fn controls(lang: Lang, tournament: &Tournament, members: &[Member]) -> Markup {
    let last = tournament.round();
    let is_unplayed =
        round(tournament, last).all(|(_, it)| it.white.is_none() || it.result.is_none());
    let plays = |member: &Member| {
        tournament.entrants.iter().any(|it| it.person == Some(member.person.id) && it.is_playing)
    };
    let list = |playing: bool, key| {
        let chosen = Vec::from_iter(
            members.iter().filter(|it| plays(it) == playing && (playing || it.has_come)),
        );
        html! {
            label.field hidden[chosen.is_empty()] {
                select name="id" data-post={ "action=enter&on=" (!playing) } aria-label=(t!(lang, key)) {
                    option value="" selected disabled { (t!(lang, key)) }
                    @for Member { person, .. } in chosen { option value=(person.id) { (person.name) } }
                }
            }
        }
    };
    html! {
        #controls .row.wrap {
            @if !tournament.awaits_results() && !tournament.is_fully_paired() {
                (button("primary", &format!("action=round&round={}", last + 1), t!(lang, "club-start-round", round = last + 1)))
            } @else if last > 0 && is_unplayed {
                (asking(&format!("action=cancel-round&round={last}"), &t!(lang, "club-cancel-round"), &t!(lang, "club-cancel-round-question")))
            }
            (list(false, "club-late-entry"))
            (list(true, "club-withdrawal"))
        }
    }
}

/// With the number of each board.
pub fn round(tournament: &Tournament, number: u32) -> impl Iterator<Item = (usize, &Pairing)> {
    (1..).zip(tournament.pairings.iter().filter(move |pairing| pairing.round == number))
}

fn rounds(lang: Lang, tournament: &Tournament) -> Markup {
    let last = tournament.round();
    html! {
        @for number in (1..=last).rev() {
            // The id changes when a round stops being the last, which closes it.
            @let id = format!("round-{}-{number}-{}", tournament.id, number == last);
            details id=(id) open[number == last] data-parts {
                summary id={ (id) "-title" } { (t!(lang, "club-round", round = number)) }
                ul.rows id={ (id) "-boards" } data-parts {
                    @for (board, pairing) in round(tournament, number) {
                        li id={ "pairing-" (pairing.id) } {
                            (pair(lang, tournament, board, pairing))
                            @if let Some(white) = pairing.white { (result(lang, tournament, pairing, white)) }
                        }
                    }
                }
            }
        }
    }
}

pub fn pair(lang: Lang, tournament: &Tournament, board: usize, pairing: &Pairing) -> Markup {
    let name = |number: usize| &tournament.entrants[number].name;
    let Some(white) = pairing.white else {
        let key = if pairing.result == Some(Score::Black) { "club-bye" } else { "club-rest" };
        return html! { span.grow { (t!(lang, key, name = name(pairing.black))) } };
    };
    let handicap = pairing.handicap.filter(|&it| it != Handicap::Even);
    let handicap = handicap.map(|it| t!(lang, "terms-handicap", name = shogi::handicap(lang, it)));
    let wooden = pairing.game.is_none().then(|| t!(lang, "club-wooden"));
    html! {
        span.board-number { (board) }
        .grow {
            span.pair {
                span { (side_mark(lang, Color::Black)) (name(pairing.black)) }
                span { (side_mark(lang, Color::White)) (name(white)) }
            }
            p.note { (Vec::from_iter(handicap.into_iter().chain(wooden)).join(" · ")) }
        }
    }
}

pub fn outcome(pairing: &Pairing) -> Markup {
    let score = pairing.result.filter(|_| pairing.white.is_some());
    html! { b { (score.map_or("", |score| ["1–0", "0–1", "½–½", "0–0"][score as usize])) } }
}

fn result(lang: Lang, tournament: &Tournament, pairing: &Pairing, white: usize) -> Markup {
    let winner = |number: usize| t!(lang, "club-won", name = &tournament.entrants[number].name);
    let words =
        [winner(pairing.black), winner(white), t!(lang, "status-draw"), t!(lang, "club-neither")];
    let is_on = pairing.result.is_none() && pairing.game.is_some();
    html! {
        label.field.result {
            select name="result" data-post={ "action=result&id=" (pairing.id) } aria-label=(t!(lang, "club-result"))
                data-ask=[is_on.then(|| t!(lang, "club-result-question"))] {
                @if pairing.result.is_none() { option value="" selected disabled { (t!(lang, "club-result")) } }
                @for (score, words) in Score::ALL.into_iter().zip(words) {
                    option value=(score.name()) selected[pairing.result == Some(score)] { (words) }
                }
            }
        }
    }
}

/// With fractions, which read the same in every language.
fn points(value: f64) -> String {
    let fraction = ["", "¼", "½", "¾"][(value.fract() * 4.0) as usize];
    if value < 1.0 && value > 0.0 {
        fraction.to_owned()
    } else {
        format!("{}{fraction}", value.trunc())
    }
}

pub fn standings(lang: Lang, tournament: &Tournament, own: Option<usize>) -> Markup {
    let column = |name: &str| {
        html! { th scope="col" title=(t!(lang, &format!("club-{name}-note"))) { (t!(lang, &format!("club-{name}"))) } }
    };
    html! {
        table #standings {
            thead { tr { td {} th scope="col" { (t!(lang, "people-name")) } (column("points")) (column("sos")) (column("sb")) } }
            tbody {
                @for standing in tournament.standings() {
                    @let entrant = &tournament.entrants[standing.entrant];
                    tr.own[own == Some(standing.entrant)] {
                        td { (standing.place) }
                        th scope="row" { (entrant.name) @if !entrant.is_playing { " " small { (t!(lang, "club-withdrawn")) } } }
                        td { b { (points(standing.points)) } }
                        td { (points(standing.sos)) }
                        td { (points(standing.sb)) }
                    }
                }
            }
        }
    }
}

fn exports(lang: Lang, tournament: &Tournament) -> Markup {
    html! {
        #exports .row.wrap {
            @for what in ["standings", "games"] {
                a.button href={ "/club/tournaments/" (tournament.id) "/" (what) } download {
                    (icon("download")) (t!(lang, &format!("club-export-{what}")))
                }
            }
        }
    }
}

fn form(lang: Lang, members: &[Member]) -> Markup {
    let number = |name: &str, label: String, value: u32, range: std::ops::RangeInclusive<u32>| {
        field(
            &label,
            html! { input type="number" name=(name) value=(value) min=(range.start()) max=(range.end()) required; },
        )
    };
    let fields = html! {
        (field(&t!(lang, "people-name"), html! {
            input name="name" value=(t!(lang, "club-tournament")) maxlength=(Terms::LONGEST_NAME) required;
        }))
        (choices(&t!(lang, "club-system"), html! {
            @for system in ["swiss", "round-robin"] { (choice("system", system, system == "swiss", t!(lang, &format!("club-{system}")))) }
        }))
        (number("rounds", t!(lang, "club-rounds"), 4, Terms::ROUNDS))
        (choices(&t!(lang, "new-clock"), html! {
            @for clock in ["none", "sudden-death", "byoyomi", "fischer"] {
                (choice("clock", clock, clock == "byoyomi", t!(lang, &format!("clock-{clock}"))))
            }
        }))
        .row {
            (number("minutes", t!(lang, "new-minutes"), 10, Options::MINUTES))
            (number("seconds", t!(lang, "new-seconds"), 30, Options::SECONDS))
        }
        label.tick { input type="checkbox" name="by-grade"; (t!(lang, "club-by-grade")) }
        label.tick { input type="checkbox" name="wooden"; (t!(lang, "club-all-wooden")) }
        (roll(lang, &t!(lang, "club-entrants"), members))
    };
    dialog(
        lang,
        &t!(lang, "club-new-tournament"),
        "action=tournament",
        &t!(lang, "club-create"),
        fields,
    )
}
