//! Playing a game: its page, and the requests that the page makes.

mod live;
mod page;
mod view;

use axum::extract::{Path, State};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use narikin_core::Color;
use narikin_kifu::Diagram;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;

use super::board::{ArrowKind, MarkKind};
use super::preferences::Preferences;
use super::{App, Error, widgets};
use crate::table::{self, Action, GameId, TableError};
use view::{Moment, View};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/games/{id}", get(page::page))
        .route("/games/{id}/live", get(live::live))
        .route("/games/{id}/picture", get(picture))
        .route("/games/{id}/moments/{ply}", get(moment))
        .route("/games/{id}/actions", post(act))
        .route("/games/{id}/hint", post(hint))
        .route("/games/{id}/rematch", post(rematch))
}

#[derive(Deserialize)]
struct Request {
    /// The version of the game that the player was looking at.
    version: i64,
    seat: String,
    #[serde(flatten)]
    asked: Asked,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum Asked {
    Play { usi: String },
    Takeback,
    Resign,
    Declare,
}

/// How the game stands after a request. A refusal is an answer like any other, not a failure.
#[derive(Serialize)]
struct Reply {
    view: View,
    notice: Option<Notice>,
}

#[derive(Serialize)]
struct Notice {
    /// `refusal`, `stale` or `hint`.
    kind: &'static str,
    text: String,
}

async fn act(
    State(app): State<App>,
    preferences: Preferences,
    Path(id): Path<GameId>,
    Json(request): Json<Request>,
) -> Result<Json<Reply>, Error> {
    let lang = preferences.lang;
    let unreadable = |_| Error::Refused(t!(lang, "error-bad-request"));
    let action = match request.asked {
        Asked::Play { usi } => Action::Play(usi.parse().map_err(unreadable)?),
        Asked::Takeback => Action::TakeBack,
        Asked::Resign => Action::Resign,
        Asked::Declare => Action::Declare,
    };
    app.blocking(move |app| {
        let own = app.tables.load(id)?.humans();
        let seat = *own.iter().find(|own| own.name() == request.seat).ok_or(Error::Forbidden)?;
        let error = match app.tables.act(id, request.version, seat, action) {
            Ok(table) => {
                return Ok(Json(Reply {
                    view: View::of(&table, &own, &preferences),
                    notice: None,
                }));
            }
            Err(error) => error,
        };
        let table = app.tables.load(id)?;
        // A refusal is explained in the position that it was made in, or not at all.
        let error = if table.version == request.version { error } else { TableError::Stale };
        let Some(text) = table.explain(lang, &error) else { return Err(Error::from(error)) };
        let mut view = View::of(&table, &own, &preferences);
        if let TableError::Refused(refusal) = &error {
            view.board = view.board.marking(refusal.squares(), MarkKind::Cause);
        }
        let kind = if matches!(error, TableError::Stale) { "stale" } else { "refusal" };
        Ok(Json(Reply { view, notice: Some(Notice { kind, text }) }))
    })
    .await
}

async fn hint(
    State(app): State<App>,
    preferences: Preferences,
    Path(id): Path<GameId>,
) -> Result<Json<Reply>, Error> {
    // Each search holds a core and a hash table.
    static SEARCHES: Semaphore = Semaphore::const_new(1);
    let turn = SEARCHES.acquire().await;
    app.blocking(move |app| {
        let _turn = turn;
        let (table, lang) = (app.tables.load(id)?, preferences.lang);
        let own = table.humans();
        let side = table.to_move().filter(|side| own.contains(side));
        let advice = side.map(|side| (side, table::hint(&table.game)));
        let mut view = View::of(&app.tables.load(id)?, &own, &preferences);
        let text = match advice.filter(|_| view.version == table.version) {
            None => None,
            Some((side, Action::Play(mv))) => {
                view.board = view.board.pointing(mv, side, ArrowKind::Best);
                let words = table::move_in_words(lang, table.game.position(), mv);
                Some(t!(lang, "hint-move", words = words))
            }
            Some((_, Action::Declare)) => Some(t!(lang, "hint-declare")),
            Some(_) => Some(t!(lang, "hint-lost")),
        };
        Ok::<_, Error>(Json(Reply { view, notice: text.map(|text| Notice { kind: "hint", text }) }))
    })
    .await
}

/// Answers with the address of the new game.
async fn rematch(
    State(app): State<App>,
    preferences: Preferences,
    Path(id): Path<GameId>,
) -> Result<Json<String>, Error> {
    app.blocking(move |app| match app.tables.rematch(id) {
        Ok(next) => Ok(Json(format!("/games/{next}"))),
        Err(TableError::NotNow) => Err(Error::Refused(t!(preferences.lang, "game-not-now"))),
        Err(error) => Err(error.into()),
    })
    .await
}

async fn moment(
    State(app): State<App>,
    preferences: Preferences,
    Path((id, ply)): Path<(GameId, usize)>,
) -> Result<Json<Moment>, Error> {
    let table = app.blocking(move |app| app.tables.load(id)).await?;
    Ok(Json(Moment::of(&table, ply, preferences.lang)))
}

async fn picture(
    State(app): State<App>,
    preferences: Preferences,
    Path(id): Path<GameId>,
) -> Result<impl IntoResponse, Error> {
    let table = app.blocking(move |app| app.tables.load(id)).await?;
    let diagram = Diagram::new(&table.game.position().to_setup())
        .piece_set(preferences.pieces)
        .seen_by(near_side(&table.humans()))
        .last_move(table.game.moves().last().copied());
    Ok(widgets::picture(&diagram))
}

/// Who sits at the bottom of the board for someone who plays `own`.
fn near_side(own: &[Color]) -> Color {
    own.first().copied().unwrap_or(Color::Black)
}
