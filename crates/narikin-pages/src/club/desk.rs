//! The host's page: the door, and who is here.

use maud::{Markup, html};
use narikin_app::club::{Claim, Club, Grade, Meeting, Member, Presence};
use narikin_app::drills::Kind;
use narikin_app::lessons::course;
use narikin_app::locale::Lang;
use narikin_app::people::LONGEST_NAME;

use super::parts::{self, asking, button, dialog_foot, name_and_grade};
use super::{tasks, tournament};
use crate::error::Error;
use crate::roles::{Lan, Me};
use crate::widgets::{field, icon, qr_code};

pub fn desk(me: &Me, club: &Club, lan: &Lan) -> Result<Markup, Error> {
    let lang = me.lang();
    let Some(meeting) = club.meeting()? else { return Ok(closed(lang, lan.is_on())) };
    let members = club.members()?;
    let call_off = |board: &narikin_app::club::Board| {
        let post = format!("action=call-off&id={}", board.table.id);
        asking(&post, &t!(lang, "club-call-off"), &t!(lang, "club-call-off-question"))
    };
    Ok(html! {
        #room .column data-parts {
            (door(lang, &meeting, lan))
            (claims(lang, &club.claims()?))
            (roster(lang, club, &members))
        }
        #programme .column data-parts {
            (tasks::sent(me, club, &members)?)
            (tournament::for_host(lang, club, &members)?)
            (parts::boards(lang, &club.boards(), call_off))
        }
    })
}

fn closed(lang: Lang, has_wifi: bool) -> Markup {
    let state = if has_wifi { "on" } else { "off" };
    html! {
        #closed .column {
            h1 { (t!(lang, "club-title")) }
            section.card.stack {
                p { (t!(lang, "club-lead")) }
                (button("primary large", "action=open", t!(lang, "club-open")))
                p.note { (t!(lang, "club-open-note")) }
            }
            section.card.stack {
                h2 { (t!(lang, &format!("club-wifi-{state}"))) }
                p.note { (t!(lang, "club-wifi-note")) }
                (button("", &format!("action=wifi&on={}", !has_wifi), t!(lang, &format!("club-wifi-{state}-switch"))))
            }
        }
    }
}

/// The address in the QR code, if this computer is on a network.
pub fn invitation(meeting: &Meeting, lan: &Lan) -> Option<String> {
    lan.addresses().first().map(|address| format!("http://{address}/club/join/{}", meeting.token))
}

fn door(lang: Lang, meeting: &Meeting, lan: &Lan) -> Markup {
    let link = |path: &str, symbol, key| {
        html! { a.tool href=(path) target="_blank" { (icon(symbol)) span { (t!(lang, key)) } } }
    };
    html! {
        section #door .card.stack {
            .door {
                @match invitation(meeting, lan) {
                    Some(url) if meeting.admits => {
                        .qr role="img" aria-label=(t!(lang, "invite-qr")) { (qr_code(&url)) }
                        div {
                            h1 { (t!(lang, "club-is-open")) }
                            p.note { (t!(lang, "club-scan")) }
                            label.field { input #invitation readonly value=(url) aria-label=(t!(lang, "invite-link")); }
                            details {
                                summary { (t!(lang, "invite-trouble")) }
                                p.note { (t!(lang, "invite-trouble-note")) }
                            }
                        }
                    }
                    Some(_) => div { h1 { (t!(lang, "club-door-closed")) } p.note { (t!(lang, "club-door-closed-note")) } },
                    None => p.problem { (t!(lang, "lan-no-network")) },
                }
            }
            .tools {
                (link("/club/projector", "study", "club-projector"))
                (link("/club/wall", "network", "club-wall"))
                (link("/club/worksheets", "print", "club-sheets"))
            }
            .row {
                (button("", &format!("action=door&on={}", !meeting.admits),
                    t!(lang, if meeting.admits { "club-close-door" } else { "club-open-door" })))
                (asking("action=close", &t!(lang, "club-close"), &t!(lang, "club-close-question")))
            }
        }
    }
}

fn claims(lang: Lang, claims: &[Claim]) -> Markup {
    html! {
        section #claims .card.calling hidden[claims.is_empty()] {
            ul.rows {
                @for Claim { number, name } in claims {
                    li {
                        span.grow { (t!(lang, "club-claim", name = name, number = number.to_string())) }
                        (button("primary", &format!("action=claim&id={number}&on=true"), t!(lang, "club-approve")))
                        (button("", &format!("action=claim&id={number}&on=false"), t!(lang, "offer-decline")))
                    }
                }
            }
        }
    }
}

fn roster(lang: Lang, club: &Club, members: &[Member]) -> Markup {
    let (here, away): (Vec<_>, Vec<_>) = members.iter().partition(|member| member.has_come);
    let row = |member: &Member| {
        let (presence, person) = (club.presence(member.person.id), &member.person);
        let stuck = presence.as_ref().and_then(|it| difficulty(lang, it));
        let edit = t!(lang, "club-edit", name = &person.name);
        html! {
            li id={ "member-" (person.id) } .online[presence.is_some()] .stuck[stuck.is_some()] {
                .grow {
                    (name_and_grade(lang, member))
                    p.note {
                        @match (stuck, &presence) {
                            (Some(words), _) => (words),
                            (_, Some(presence)) => (activity(lang, &presence.path)),
                            _ if !member.has_phone => (t!(lang, "club-no-phone")),
                            _ => (t!(lang, "company-away")),
                        }
                    }
                }
                button.tool type="button" aria-label=(edit) title=(edit) data-edit=(person.id) data-name=(person.name)
                    data-grade=[member.grade.map(Grade::number)]
                    data-ask=(t!(lang, "people-remove-question", name = &person.name)) { (icon("details")) }
            }
        }
    };
    let newcomer = t!(lang, "club-add-name");
    html! {
        section #roster .card data-parts {
            h2 #count { (t!(lang, "club-present", count = here.len())) }
            ul #here .rows data-parts { @for member in &here { (row(member)) } }
            details #absent hidden[away.is_empty()] data-parts {
                summary #absent-count { (t!(lang, "club-absent", count = away.len())) }
                ul #away .rows data-parts { @for member in &away { (row(member)) } }
            }
            form #add .row.person data-post="action=add" autocomplete="off" {
                label.field { input name="name" maxlength=(LONGEST_NAME) required placeholder=(newcomer) aria-label=(newcomer); }
                button.button { (t!(lang, "people-add")) }
            }
            (editor(lang))
        }
    }
}

/// `club.js` fills it in from a member's button.
fn editor(lang: Lang) -> Markup {
    html! {
        dialog #editor aria-label=(t!(lang, "people-name")) {
            form.stack data-post="action=edit" autocomplete="off" {
                input type="hidden" name="id";
                (field(&t!(lang, "people-name"), html! { input name="name" maxlength=(LONGEST_NAME) required; }))
                (field(&t!(lang, "club-grade"), html! {
                    select name="grade" {
                        option value="" { (t!(lang, "club-no-grade")) }
                        @for grade in Grade::all() { option value=(grade.number()) { (grade.name(lang)) } }
                    }
                }))
                button #remove .button type="button" { (icon("remove")) (t!(lang, "club-remove")) }
                (dialog_foot(lang, &t!(lang, "study-save")))
            }
        }
    }
}

fn activity(lang: Lang, path: &str) -> String {
    let parts = Vec::from_iter(path.split('/').skip(1));
    if let ["learn", id] = parts[..]
        && let Some(lesson) = course().lesson(id)
    {
        return t!(lang, "club-task-lesson", title = lesson.title(lang));
    }
    let doing = match parts[..] {
        ["club", "tasks", ..] => "task",
        ["club", "projector"] => "projector",
        ["runs", ..] => "puzzles",
        [page @ ("learn" | "puzzles" | "games" | "join" | "review" | "study"), ..] => page,
        _ => "nothing",
    };
    t!(lang, &format!("club-doing-{doing}"))
}

fn difficulty(lang: Lang, presence: &Presence) -> Option<String> {
    let (key, count) = presence.stuck_at()?;
    let step = course().lessons().filter(|_| key.kind == Kind::Step).find_map(|lesson| {
        Some((lesson, lesson.steps.iter().position(|step| step.id == key.item)?))
    });
    Some(match step {
        Some((lesson, index)) => {
            t!(lang, "club-stuck-step", title = lesson.title(lang), step = index + 1, count = count)
        }
        None => t!(lang, "club-stuck-puzzle", count = count),
    })
}
