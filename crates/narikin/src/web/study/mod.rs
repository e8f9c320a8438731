//! The study board: any record or position, to step through, annotate and analyse.
//!
//! The server keeps nothing between requests. Each names a record and a node, and is carried out on
//! the record as it is stored now, which is what makes two tabs safe.

mod analysis;
mod drawing;
mod edit;
mod editor;
mod outline;
mod page;
mod place;
mod play;
#[cfg(test)]
mod tests;
mod view;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Query};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use maud::{Markup, html};
use narikin_core::{Color, Setup};
use narikin_kifu::Diagram;

use super::library::download::attachment;
use super::library::query::Fields;
use super::preferences::Preferences;
use super::{App, Error, widgets};
use crate::locale::shogi;

/// A comment of a few hundred pages, as it was and as it is to be.
const BODY_LIMIT: usize = 4 << 20;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/study", get(page::unsaved))
        .route("/study/{id}", get(page::stored))
        .route("/study/act", post(edit::act).layer(DefaultBodyLimit::max(BODY_LIMIT)))
        .route("/study/lines", post(analysis::lines))
        .route("/study/mate", post(analysis::mate))
        .route("/study/mate/stop", post(analysis::stop_mate))
        .route("/study/edit", get(editor::page).post(editor::change))
        .route("/study/play", post(play::play))
        .route("/study/diagram", get(diagram))
}

/// A picture of `sfen` or, with `save` as `svg` or `png`, the same as a file.
async fn diagram(
    preferences: Preferences,
    Query(fields): Query<Fields>,
) -> Result<Response, Error> {
    let refuse = |error| Error::Refused(shogi::sfen_error(preferences.lang, &error));
    let diagram = Diagram::new(&fields.get("sfen").parse::<Setup>().map_err(refuse)?)
        .piece_set(preferences.pieces)
        .seen_by(if fields.get("near") == "white" { Color::White } else { Color::Black })
        .last_move(fields.get("last").parse().ok());
    Ok(match fields.get("save") {
        "svg" => (attachment("narikin.svg"), diagram.to_svg()).into_response(),
        "png" => {
            let png = tokio::task::spawn_blocking(move || diagram.to_png()).await;
            (attachment("narikin.png"), png.map_err(anyhow::Error::from)?).into_response()
        }
        _ => widgets::picture(&diagram).into_response(),
    })
}

/// Like a `widgets::tool`, but a link. The page's script says where it leads.
fn link_tool(id: &str, icon: &str, name: &str) -> Markup {
    html! { a.tool id=(id) { (widgets::icon(icon)) span { (name) } } }
}
