//! The game's page, which `assets/game/game.js` brings to life.

use axum::extract::{Path, Query, State};
use maud::{Markup, html};
use narikin_core::{Color, Piece, PieceKind};
use serde::Deserialize;
use serde_json::json;

use super::near_side;
use super::view::View;
use crate::locale::shogi;
use crate::table::{GameId, Table};
use crate::web::piece_card::piece_card;
use crate::web::preferences::Preferences;
use crate::web::shell::{Page, Section};
use crate::web::widgets::{confirmation, icon_button, piece_url, tool};
use crate::web::{App, Error};

#[derive(Deserialize)]
pub struct Arrival {
    /// How furigoma fell, when the game has just been made.
    toss: Option<u8>,
}

pub async fn page(
    State(app): State<App>,
    preferences: Preferences,
    Path(id): Path<GameId>,
    Query(arrival): Query<Arrival>,
) -> Result<Markup, Error> {
    let table = app.blocking(move |app| app.tables.load(id)).await?;
    let (own, lang) = (table.humans(), preferences.lang);
    let main = html! {
        main.board-page {
            h1.unseen { (table.title(lang, &own)) }
            shogi-board { @for color in Color::ALL { (player(&table, color, &own, &preferences)) } }
            .panel { (panel(&table, arrival.toss, &preferences)) }
        }
        (confirmation("resign-question", &t!(lang, "game-resign-question"),
            &t!(lang, "game-resign"), &t!(lang, "game-play-on")))
    };
    let data = json!({
        "path": format!("/games/{id}"),
        "near": near_side(&own).name(),
        "first": table.game.positions()[0].turn().name(),
        "view": View::of(&table, &own, &preferences),
    });
    let page = Page::new(table.title(lang, &own)).section(Section::PLAY).data(&data);
    let assets = ["app/board-page.css", "game/game.css", "game/game.js"];
    Ok(page.assets(&assets).render(&preferences, main))
}

fn player(table: &Table, color: Color, own: &[Color], preferences: &Preferences) -> Markup {
    let (control, lang) = (table.time_control, preferences.lang);
    let extra = (control.byoyomi + control.increment).as_secs();
    html! {
        .player id=(color.name()) slot=(color.name()) {
            .name {
                span.side-mark data-color=(color.name()) role="img" aria-label=(shogi::color(lang, color)) {}
                span { (table.player_name(lang, color, own)) }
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

fn panel(table: &Table, toss: Option<u8>, preferences: &Preferences) -> Markup {
    let lang = preferences.lang;
    html! {
        section.card.coach {
            #standing .standing {
                h2 #status {}
                p #detail {}
                @if let Some(pawns) = toss { (furigoma(pawns, preferences)) }
                @else if table.times.len() < 2 { p.note.opening { (t!(lang, "game-how-to")) } }
                p #just-played .note {}
                #after .row hidden {
                    button #rematch .button.primary type="button" { (t!(lang, "game-rematch")) }
                    a.button href="/" { (t!(lang, "game-new")) }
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
            (tool("hint", &t!(lang, "game-hint")))
            (tool("takeback", &t!(lang, "game-takeback")))
            (tool("flip", &t!(lang, "game-flip")))
            (tool("declare", &t!(lang, "game-declare")))
            (tool("resign", &t!(lang, "game-resign")))
        }
        section.card.record aria-label=(t!(lang, "game-moves")) {
            ol #moves .moves data-empty=(t!(lang, "game-no-moves")) {}
            .tools {
                @for step in ["first", "previous", "next", "last"] {
                    (icon_button(step, &t!(lang, &format!("replay-{step}"))))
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
            p.note {
                @if pawns >= 3 { (t!(lang, "toss-black", count = pawns)) }
                @else { (t!(lang, "toss-white", count = 5 - pawns)) }
            }
        }
    }
}
