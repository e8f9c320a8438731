//! The game's page, which `assets/game/game.js` brings to life.

use axum::extract::Query;
use maud::{Markup, html};
use narikin_core::{Color, Piece, PieceKind};
use serde::Deserialize;
use serde_json::json;

use super::invite;
use super::view::View;
use super::viewer::Viewer;
use crate::board_page::{BoardPage, Player, coach, flip, foot, move_list, record};
use crate::error::Error;
use crate::preferences::Preferences;
use crate::shell::{Page, Section};
use crate::widgets::{confirmation, icon, piece_url, tool};
use narikin_app::locale::Lang;
use narikin_app::table::{Role, Table, near_side};

#[derive(Deserialize)]
pub struct Arrival {
    /// How furigoma fell, when the game has just been made.
    toss: Option<u8>,
    /// The links are to be shown at once.
    #[serde(default)]
    invite: bool,
}

pub async fn page(viewer: Viewer, Query(arrival): Query<Arrival>) -> Result<Markup, Error> {
    let Viewer { id, role, ref preferences, .. } = viewer;
    let table = viewer.tables.load(id)?;
    let (own, lang) = (table.sides(role), preferences.lang);
    let invitation = if role == Role::Host && table.has_guest() && table.billing.is_none() {
        let invitations = viewer.tables.invitations(id)?;
        Some(invite::dialog(lang, viewer.lan.as_ref(), &invitations))
    } else {
        None
    };
    let dialogs = html! {
        (confirmation("resign-question", &t!(lang, "game-resign-question"),
            &t!(lang, "game-resign"), &t!(lang, "game-play-on")))
        @if let Some(dialog) = invitation { (dialog) }
    };
    let data = json!({
        "id": id,
        "path": viewer.path,
        "network": table.has_guest(),
        "invite": arrival.invite,
        "near": near_side(&own).name(),
        "first": table.game.positions()[0].turn().name(),
        "view": View::of(&table, &viewer),
    });
    let title = table.title(lang, &own);
    let page = Page::new(title.clone()).section(Section::PLAY).data(&data);
    let page = if role == Role::Host { page } else { page.for_guest(Some(&viewer.path)) };
    let board = BoardPage {
        class: "playing",
        heading: Some(&title),
        players: Some(Color::ALL.map(|color| player(&table, color, &own, lang))),
        panel: panel(&table, arrival.toss, &viewer),
        dialogs,
        assets: &["game/game.css", "game/game.js"],
    };
    Ok(board.render(page, preferences))
}

fn player(table: &Table, color: Color, own: &[Color], lang: Lang) -> Player {
    let (control, away) = (table.time_control, t!(lang, "company-away"));
    let extra = (control.byoyomi + control.increment).as_secs();
    Player {
        name: table.player_name(lang, color, own),
        badge: html! {
            @if table.has_guest() {
                span.away role="img" aria-label=(away) title=(away) hidden { (icon("away")) }
            }
        },
        below: html! {
            @if control.is_limited() {
                .clock role="timer" {
                    span.time {}
                    @if extra > 0 { " " small { (t!(lang, "clock-extra", seconds = extra)) } }
                }
            }
        },
    }
}

fn panel(table: &Table, toss: Option<u8>, viewer: &Viewer) -> Markup {
    let (preferences, lang) = (&viewer.preferences, viewer.preferences.lang);
    let (is_host, plays) = (viewer.role == Role::Host, !table.sides(viewer.role).is_empty());
    let review = format!("/review/game/{}", table.id);
    html! {
        (coach(preferences, html! {
            #standing .standing {
                h2 #status {}
                p #detail {}
                @if let Some(pawns) = toss { (furigoma(table, pawns, preferences)) }
                @else if plays && table.times.len() < 2 { p.note.opening { (t!(lang, "game-how-to")) } }
                p #just-played .note {}
                p #company .note {}
                #offer .row hidden {
                    button #agree .button.primary type="button" { (t!(lang, "offer-agree")) }
                    button #decline .button type="button" { (t!(lang, "offer-decline")) }
                    button #withdraw .button type="button" { (t!(lang, "offer-withdraw")) }
                }
                #after .row hidden {
                    button #rematch .button.primary type="button" { (t!(lang, "game-rematch")) }
                    button #follow .button.primary type="button" { (t!(lang, "game-follow")) }
                    @if is_host {
                        a.button href=(review) { (t!(lang, "game-review")) }
                        a.button href="/" { (t!(lang, "game-new")) }
                    } @else if viewer.member.is_some() {
                        a.button.primary href="/club" { (t!(lang, "club-back")) }
                        @if plays { a.button href="/club/review" { (t!(lang, "game-review")) } }
                    }
                }
            }
            #replaying .standing hidden {
                h2 #looking-back data-idle=(t!(lang, "game-replaying")) data-due=(t!(lang, "game-replaying-due"))
                    data-timed=(t!(lang, "game-replaying-timed")) {}
                p #replayed {}
                .row { button #return .button type="button" { (t!(lang, "game-return")) } }
            }
        }))
        .card.tools {
            @if !table.has_guest() { (tool("hint", &t!(lang, "game-hint"))) }
            @else if is_host && table.billing.is_none() { (tool("invite", &t!(lang, "game-invite"))) }
            @if plays && table.billing.is_none() { (tool("takeback", &t!(lang, "game-takeback"))) }
            (flip(lang))
            @if viewer.member.is_some() && !plays {
                a.tool href="/club" { (icon("club")) span { (t!(lang, "nav-club")) } }
            }
            @if plays {
                (tool("declare", &t!(lang, "game-declare")))
                (tool("resign", &t!(lang, "game-resign")))
            }
        }
        (record(lang, move_list(lang, &t!(lang, "game-no-moves")), html! {}, html! {
            @if is_host {
                #further .row {
                    a href=(review) { (icon("graph")) (t!(lang, "game-review")) }
                    a #study href={ "/study?game=" (table.id) } { (icon("study")) (t!(lang, "game-study")) }
                }
            }
        }))
        (foot(preferences, html! { p.note { (table.terms(lang)) } }))
    }
}

fn furigoma(table: &Table, pawns: u8, preferences: &Preferences) -> Markup {
    let (lang, pawns) = (preferences.lang, pawns.min(5));
    html! {
        .toss.opening {
            @for nth in 0..5 {
                @let kind = if nth < pawns { PieceKind::Pawn } else { PieceKind::Tokin };
                img.piece src=(piece_url(preferences.pieces, Piece::new(Color::Black, kind))) alt="";
            }
            p.note { (table.toss_words(lang, pawns)) }
        }
    }
}
