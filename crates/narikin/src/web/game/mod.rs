//! Playing a game: its page, and the requests that the page makes.

mod company;
mod invite;
mod live;
mod page;
mod view;
mod viewer;

use axum::extract::{DefaultBodyLimit, Path, State};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use narikin_kifu::Diagram;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;

use super::board::{ArrowKind, MarkKind};
use super::preferences::{self, Preferences};
use super::{App, Error, widgets};
use crate::table::{self, Action, GameId, Role, TableError, Talk, Wish, near_side};
use view::{Moment, View};
use viewer::{Viewer, join_path};

/// Ample for an action.
const GUEST_BODY_LIMIT: usize = 1024;

pub fn routes() -> Router<App> {
    let guests = Router::new()
        .route("/join/{token}", get(page::page))
        .route("/join/{token}/live", get(live::live))
        .route("/join/{token}/moments/{ply}", get(moment))
        .route("/join/{token}/actions", post(act))
        .route("/join/{token}/rematch", post(rematch))
        .route(
            "/join/{token}/preferences",
            post(|viewer: Viewer, choice| preferences::choose(viewer.preferences, choice)),
        )
        .layer(DefaultBodyLimit::max(GUEST_BODY_LIMIT));
    guests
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
    Rematch,
    Agree { wish: Wish },
    Decline,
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
    viewer: Viewer,
    Json(request): Json<Request>,
) -> Result<Json<Reply>, Error> {
    let (id, lang) = (viewer.id, viewer.preferences.lang);
    app.blocking(move |app| {
        let table = app.tables.load(id)?;
        let own = table.sides(viewer.role);
        let seat = *own.iter().find(|own| own.name() == request.seat).ok_or(Error::Forbidden)?;
        let act = |action| app.tables.act(id, request.version, seat, action);
        let talk = |talk| app.tables.talk(id, request.version, seat, talk);
        let unreadable = |_| Error::Refused(t!(lang, "error-bad-request"));
        let result = match request.asked {
            Asked::Play { usi } => act(Action::Play(usi.parse().map_err(unreadable)?)),
            Asked::Takeback if table.has_guest() => talk(Talk::Ask(Wish::Takeback)),
            Asked::Takeback => act(Action::TakeBack),
            Asked::Resign => act(Action::Resign),
            Asked::Declare => act(Action::Declare),
            Asked::Rematch => talk(Talk::Ask(Wish::Rematch)),
            Asked::Agree { wish } => talk(Talk::Agree(wish)),
            Asked::Decline => talk(Talk::Decline),
        };
        let error = match result {
            Ok(table) => return Ok(Json(Reply { view: View::of(&table, &viewer), notice: None })),
            Err(error) => error,
        };
        let table = app.tables.load(id)?;
        // A refusal is explained in the position that it was made in, or not at all.
        let error = if table.version == request.version { error } else { TableError::Stale };
        let Some(text) = table.explain(lang, &error) else { return Err(Error::from(error)) };
        let mut view = View::of(&table, &viewer);
        if let TableError::Refused(refusal) = &error {
            view.board = view.board.marking(refusal.squares(), MarkKind::Cause);
        }
        let kind = if matches!(error, TableError::Stale) { "stale" } else { "refusal" };
        Ok(Json(Reply { view, notice: Some(Notice { kind, text }) }))
    })
    .await
}

async fn hint(State(app): State<App>, viewer: Viewer) -> Result<Json<Reply>, Error> {
    // Each search holds a core and a hash table.
    static SEARCHES: Semaphore = Semaphore::const_new(1);
    let turn = SEARCHES.acquire().await;
    app.blocking(move |app| {
        let _turn = turn;
        let (table, lang) = (app.tables.load(viewer.id)?, viewer.preferences.lang);
        // The friend at the other end gets none either.
        if table.has_guest() {
            return Err(Error::Forbidden);
        }
        let own = table.humans();
        let side = table.to_move().filter(|side| own.contains(side));
        let advice = side.map(|side| (side, table::hint(&table.game)));
        let mut view = View::of(&app.tables.load(viewer.id)?, &viewer);
        let advice = advice.filter(|_| view.version == table.version);
        if let Some((side, Action::Play(mv))) = advice {
            view.board = view.board.pointing(mv, side, ArrowKind::Best);
        }
        let text = advice.map(|(_, action)| table.hint_words(lang, action));
        Ok::<_, Error>(Json(Reply { view, notice: text.map(|text| Notice { kind: "hint", text }) }))
    })
    .await
}

/// Answers with the address of the new game: for a guest, that of their own seat in it.
async fn rematch(State(app): State<App>, viewer: Viewer) -> Result<Json<String>, Error> {
    app.blocking(move |app| {
        let old = app.tables.load(viewer.id)?;
        let role = match viewer.role {
            Role::Watcher => return Err(Error::Forbidden),
            Role::Guest(color) if old.rematch_swaps() => Role::Guest(!color),
            role => role,
        };
        let next = app.tables.rematch(old.id).map_err(|error| {
            old.explain(viewer.preferences.lang, &error)
                .map_or_else(|| error.into(), Error::Refused)
        })?;
        let invitation = app.tables.invitations(next)?.into_iter().find(|it| it.role == role);
        Ok(Json(invitation.as_ref().map_or_else(|| format!("/games/{next}"), join_path)))
    })
    .await
}

async fn moment(
    State(app): State<App>,
    viewer: Viewer,
    Path((_, ply)): Path<(String, usize)>,
) -> Result<Json<Moment>, Error> {
    let table = app.blocking(move |app| app.tables.load(viewer.id)).await?;
    Ok(Json(Moment::of(&table, ply, viewer.preferences.lang)))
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
