//! The game's page, which `assets/game/game.js` brings to life.

use axum::extract::Query;
use maud::{Markup, html};
use narikin_core::{Color, Piece, PieceKind};
use serde::Deserialize;
use serde_json::json;

use super::invite;
use super::view::View;
use super::viewer::Viewer;
use crate::error::Error;
use crate::piece_card::piece_card;
use crate::preferences::Preferences;
use crate::shell::{Page, Section};
use crate::widgets::{confirmation, icon, icon_button, piece_url, tool};
use narikin_app::locale::shogi;
use narikin_app::table::{Role, Table, near_side, toss_words};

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
    let invitation = if role == Role::Host && table.has_guest() {
        let invitations = viewer.tables.invitations(id)?;
        Some(invite::dialog(lang, viewer.lan.as_ref(), &invitations))
    } else {
        None
    };
    let main = html! {
        main.board-page {
            h1.unseen { (table.title(lang, &own)) }
            shogi-board { @for color in Color::ALL { (player(&table, color, &own, preferences)) } }
            .panel { (panel(&table, arrival.toss, &viewer)) }
        }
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
    let page = Page::new(table.title(lang, &own)).section(Section::PLAY).data(&data);
    let page = if role == Role::Host { page } else { page.for_guest(Some(&viewer.path)) };
    let assets = ["app/board-page.css", "game/game.css", "game/game.js"];
    Ok(page.assets(&assets).render(preferences, main))
}

fn player(table: &Table, color: Color, own: &[Color], preferences: &Preferences) -> Markup {
    let (control, lang) = (table.time_control, preferences.lang);
    let extra = (control.byoyomi + control.increment).as_secs();
    html! {
        .player id=(color.name()) slot=(color.name()) {
            .name {
                span.side-mark data-color=(color.name()) role="img" aria-label=(shogi::color(lang, color)) {}
                span { (table.player_name(lang, color, own)) }
                @if table.has_guest() {
                    span.away role="img" aria-label=(t!(lang, "company-away")) title=(t!(lang, "company-away"))
                        hidden { (icon("away")) }
                }
            }
            @if control.is_limited() {
                .clock role="timer" {
                    span.time {}
                    @if extra > 0 { " " small { (t!(lang, "clock-extra", seconds = extra)) } }
                }
            }
        }
    }
}

fn panel(table: &Table, toss: Option<u8>, viewer: &Viewer) -> Markup {
    let (preferences, lang) = (&viewer.preferences, viewer.preferences.lang);
    let (is_host, plays) = (viewer.role == Role::Host, !table.sides(viewer.role).is_empty());
    let review = format!("/review/game/{}", table.id);
    html! {
        section.card.coach {
            #standing .standing {
                h2 #status {}
                p #detail {}
                @if let Some(pawns) = toss { (furigoma(pawns, preferences)) }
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
                    }
                }
            }
            #replaying .standing hidden {
                h2 { (t!(lang, "game-replaying")) }
                p #replayed {}
                .row { button #return .button type="button" { (t!(lang, "game-return")) } }
            }
            (piece_card(preferences))
        }
        .card.tools {
            @if !table.has_guest() { (tool("hint", &t!(lang, "game-hint"))) }
            @else if is_host { (tool("invite", &t!(lang, "game-invite"))) }
            @if plays { (tool("takeback", &t!(lang, "game-takeback"))) }
            (tool("flip", &t!(lang, "game-flip")))
            @if plays {
                (tool("declare", &t!(lang, "game-declare")))
                (tool("resign", &t!(lang, "game-resign")))
            }
        }
        section.card.record aria-label=(t!(lang, "game-moves")) {
            ol #moves .moves data-empty=(t!(lang, "game-no-moves")) {}
            .tools {
                @for step in ["first", "previous", "next", "last"] {
                    (icon_button(step, &t!(lang, &format!("replay-{step}"))))
                }
            }
            @if is_host {
                #further .row {
                    a href=(review) { (icon("graph")) (t!(lang, "game-review")) }
                    a #study href={ "/study?game=" (table.id) } { (icon("study")) (t!(lang, "game-study")) }
                }
            }
        }
        .panel-foot { p.note { (table.terms(lang)) } (preferences.piece_switch()) }
    }
}

fn furigoma(pawns: u8, preferences: &Preferences) -> Markup {
    let (lang, pawns) = (preferences.lang, pawns.min(5));
    html! {
        .toss.opening {
            @for nth in 0..5 {
                @let kind = if nth < pawns { PieceKind::Pawn } else { PieceKind::Tokin };
                img.piece src=(piece_url(preferences.pieces, Piece::new(Color::Black, kind))) alt="";
            }
            p.note { (toss_words(lang, pawns)) }
        }
    }
}
