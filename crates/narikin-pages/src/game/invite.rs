//! The dialog in which the host shows a game's links, each with its QR code.

use maud::{Markup, html};

use super::viewer::join_path;
use crate::roles::Lan;
use crate::widgets::{choice, qr_code};
use narikin_app::locale::{Lang, shogi};
use narikin_app::table::{Invitation, Role};

pub fn dialog(lang: Lang, lan: Option<&Lan>, invitations: &[Invitation]) -> Markup {
    let addresses = lan.map(|lan| lan.addresses());
    html! {
        dialog #invitation aria-label=(t!(lang, "invite-heading")) {
            form.stack method="dialog" {
                h2 { (t!(lang, "invite-heading")) }
                @match addresses.as_deref() {
                    None => p.problem { (t!(lang, "lan-off")) },
                    Some([]) => p.problem { (t!(lang, "lan-no-network")) },
                    Some([address, others @ ..]) => {
                        (links(lang, &format!("http://{address}"), invitations))
                        details {
                            summary { (t!(lang, "invite-trouble")) }
                            p.note { (t!(lang, "invite-trouble-note")) }
                            @for other in others {
                                p.note { (t!(lang, "invite-other-address", address = other.ip().to_string())) }
                            }
                        }
                    }
                }
                button.button { (t!(lang, "invite-close")) }
            }
        }
    }
}

/// One at a time, so that a watcher does not scan a seat.
fn links(lang: Lang, origin: &str, invitations: &[Invitation]) -> Markup {
    let seats = invitations.len() - 1;
    let name = |role| match role {
        Role::Guest(color) if seats > 1 => shogi::capitalized(&shogi::color(lang, color)),
        Role::Guest(_) => t!(lang, "invite-play"),
        _ => t!(lang, "invite-watch"),
    };
    html! {
        .choices role="radiogroup" aria-label=(t!(lang, "invite-heading")) {
            @for (index, invitation) in invitations.iter().enumerate() {
                (choice("link", &index.to_string(), index == 0, name(invitation.role)))
            }
        }
        @for (index, invitation) in invitations.iter().enumerate() {
            @let url = format!("{origin}{}", join_path(invitation));
            @let note = if invitation.role == Role::Watcher { "invite-watch-note" } else { "invite-play-note" };
            .link hidden[index > 0] {
                .qr role="img" aria-label=(t!(lang, "invite-qr")) { (qr_code(&url)) }
                p.note { (t!(lang, note)) }
                .row {
                    label.field { input readonly value=(url) aria-label=(t!(lang, "invite-link")); }
                    button.button type="button" data-done=(t!(lang, "invite-copied")) { (t!(lang, "invite-copy")) }
                }
            }
        }
    }
}
