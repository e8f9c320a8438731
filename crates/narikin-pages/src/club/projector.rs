//! For the big screen: the host's study board, which phones can follow, and the wall of games.

use axum::extract::Path;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};
use narikin_app::club::{Board, News};
use narikin_app::locale::{Lang, shogi};
use narikin_app::table::GameId;
use narikin_core::{Color, Position};
use narikin_kifu::Diagram;
use serde_json::{Value, json};

use super::{Clubgoer, Host, desk, live_page, tournament};
use crate::board::BoardState;
use crate::board_page::{BoardPage, flip, foot};
use crate::error::Error;
use crate::roles::Lan;
use crate::shell::{Page, Section};
use crate::widgets::{self, qr_code, side_mark};

pub async fn page(asker: Clubgoer) -> Markup {
    let (preferences, lang) = (&asker.me.preferences, asker.me.lang());
    let title = t!(lang, "club-projector");
    let board = BoardPage {
        class: if asker.lan.is_some() { "projector large" } else { "projector" },
        heading: Some(&title),
        panel: html! {
            section.card.stack {
                h2 #spoken {}
                p #comment {}
            }
            .card.tools { (flip(lang)) }
            (foot(preferences, html! {}))
        },
        assets: &["club/club.css", "club/projector.js"],
        ..BoardPage::default()
    };
    board.render(Page::new(title.clone()).section(Section::CLUB), preferences)
}

pub async fn live(asker: Clubgoer) -> Response {
    let projecting = asker.lan.is_some().then(|| asker.club.project());
    asker.live(&[News::Projection, News::Programme], move |asker| {
        let (_projecting, lang) = (&projecting, asker.me.lang());
        let shown = asker.club.study_board().filter(|_| asker.club.is_projecting());
        Ok(shown.map_or_else(|| idle(lang, asker.lan.is_some()), |shown| for_reader(lang, &shown)))
    })
}

fn idle(lang: Lang, is_host: bool) -> Value {
    let words = t!(lang, if is_host { "club-projector-note" } else { "club-projector-off" });
    json!({ "board": BoardState::of_position(&Position::default(), None, lang), "spoken": "", "comment": words })
}

/// The host's view of the study board, with nothing to move and in the reader's own language.
fn for_reader(lang: Lang, shown: &Value) -> Value {
    let mut board = json!(BoardState::of_position(&Position::default(), None, lang));
    for part in ["squares", "hands", "turn", "lastMove", "check", "marks", "arrows"] {
        board[part] = shown["board"][part].clone();
    }
    let turn = if board["turn"] == "white" { Color::White } else { Color::Black };
    let spoken = t!(lang, "status-turn", color = shogi::color(lang, turn));
    json!({ "board": board, "spoken": spoken, "comment": shown["comment"] })
}

pub async fn wall(Host(host, lan): Host) -> Result<Markup, Error> {
    let title = t!(host.me.lang(), "club-wall");
    Ok(live_page(&host.me, title, "wall", Some("/club/wall/live"), games(&host, &lan)?))
}

pub async fn live_wall(Host(host, lan): Host) -> Response {
    host.live(&[News::Move, News::Programme], move |host| {
        Ok(json!(games(host, &lan)?.into_string()))
    })
}

/// With no game to show, the wall is the QR code.
fn games(host: &Clubgoer, lan: &Lan) -> Result<Markup, Error> {
    let (lang, boards) = (host.me.lang(), host.club.boards());
    let meeting = host.club.meeting()?.filter(|meeting| meeting.admits && boards.is_empty());
    Ok(html! {
        @if let Some(url) = meeting.and_then(|meeting| desk::invitation(&meeting, lan)) {
            #entrance {
                .qr role="img" aria-label=(t!(lang, "invite-qr")) { (qr_code(&url)) }
                p { (t!(lang, "club-scan")) }
            }
        } @else {
            // A screen is about half as wide again as it is high, and a board is square.
            @let columns = (1..8).find(|columns| 2 * columns * columns >= 3 * boards.len()).unwrap_or(8).min(boards.len());
            .games id={ "columns-" (columns) } data-parts { @for board in &boards { (picture(lang, board)) } }
        }
        @if let Some(event) = host.club.tournament(None)? {
            aside #scores .card {
                (tournament::heading(lang, &event))
                ul.rows {
                    @for (number, pairing) in tournament::round(&event, event.round()) {
                        @if pairing.game.is_none() && pairing.result.is_none() {
                            li { (tournament::pair(lang, &event, number, pairing)) }
                        }
                    }
                }
                (tournament::standings(lang, &event, None))
            }
        }
    })
}

fn picture(lang: Lang, Board { table, token }: &Board) -> Markup {
    let name =
        |side| html! { span { (side_mark(lang, side)) (table.player_name(lang, side, &[])) } };
    html! {
        a id={ "game-" (table.id) } href={ "/join/" (token) } {
            img src={ "/club/boards/" (table.id) "?version=" (table.version) } alt="";
            span.pair { (name(Color::Black)) (name(Color::White)) }
        }
    }
}

pub async fn board(
    Host(host, _): Host,
    Path(id): Path<GameId>,
) -> Result<impl IntoResponse, Error> {
    let game = host.club.tables()?.load(id)?.game;
    let diagram = Diagram::new(&game.position().to_setup()).piece_set(host.me.preferences.pieces);
    Ok(widgets::picture(&diagram.last_move(game.moves().last().copied())))
}
