//! The study board: any record or position, to step through, annotate and analyse.

mod analysis;
mod editor;
mod explorer;
mod outline;
mod page;
mod play;
#[cfg(test)]
mod tests;
mod view;

use axum::Json;
use axum::extract::Query;
use axum::response::{IntoResponse, Response};
use narikin_app::study::Request;
use narikin_core::{Color, Setup};
use narikin_kifu::Diagram;
use view::View;

use crate::error::Error;
use crate::library::download::attachment;
use crate::query::Fields;
use crate::roles::Me;
use crate::routes::Routes;
use crate::widgets;
use narikin_app::locale::shogi;

/// A comment of a few hundred pages, as it was and as it is to be.
const BODY_LIMIT: usize = 4 << 20;

pub fn routes() -> Routes {
    Routes::default()
        .post("/study/act", act)
        .body_limit(BODY_LIMIT)
        .get("/study", page::unsaved)
        .get("/study/{id}", page::stored)
        .post("/study/lines", analysis::lines)
        .post("/study/mate", analysis::mate)
        .post("/study/mate/stop", analysis::stop_mate)
        .get("/study/explorer", explorer::panel)
        .get("/study/edit", editor::page)
        .post("/study/edit", editor::change)
        .post("/study/play", play::play)
        .get("/study/diagram", diagram)
}

async fn act(me: Me, Json(request): Json<Request>) -> Result<Json<View>, Error> {
    let view = View::answering(&request, &me, &me.preferences)?;
    me.offer_to_project(&view);
    Ok(Json(view))
}

/// A picture of `sfen` or, with `save` as `svg` or `png`, the same as a file. With `print` it is
/// in black and white.
async fn diagram(
    Me { preferences, .. }: Me,
    Query(fields): Query<Fields>,
) -> Result<Response, Error> {
    let refuse = |error| Error::Refused(shogi::sfen_error(preferences.lang, &error));
    let diagram = Diagram::new(&fields.get("sfen").parse::<Setup>().map_err(refuse)?)
        .piece_set(preferences.pieces)
        .seen_by(if fields.get("near") == "white" { Color::White } else { Color::Black })
        .last_move(fields.get("last").parse().ok());
    let diagram = if fields.has("print") { diagram.for_print() } else { diagram };
    Ok(match fields.get("save") {
        "svg" => (attachment("narikin.svg"), diagram.to_svg()).into_response(),
        "png" => (attachment("narikin.png"), diagram.to_png()).into_response(),
        _ => widgets::picture(&diagram).into_response(),
    })
}
