//! Playing a game: its page, and the requests that the page makes.

mod company;
mod invite;
mod live;
mod page;
mod view;
mod viewer;

use axum::Json;
use axum::extract::Path;
use axum::response::{IntoResponse, Response};
use narikin_kifu::Diagram;
use serde::{Deserialize, Serialize};

use crate::board::{ArrowKind, MarkKind};
use crate::error::Error;
use crate::preferences::Choice;
use crate::roles::Me;
use crate::routes::Routes;
use crate::widgets;
use narikin_app::table::{self, Action, GameId, Role, TableError, Talk, Wish, near_side};
use view::{Moment, View};
use viewer::{Viewer, join_path};

/// Ample for an action.
const GUEST_BODY_LIMIT: usize = 1024;

pub fn routes() -> Routes {
    Routes::default()
        .get("/join/{token}", page::page)
        .get("/join/{token}/live", live::live)
        .get("/join/{token}/moments/{ply}", moment)
        .post("/join/{token}/actions", act)
        .post("/join/{token}/rematch", rematch)
        .post("/join/{token}/preferences", choose)
        .body_limit(GUEST_BODY_LIMIT)
        .get("/games/{id}", page::page)
        .get("/games/{id}/live", live::live)
        .get("/games/{id}/picture", picture)
        .get("/games/{id}/moments/{ply}", moment)
        .post("/games/{id}/actions", act)
        .post("/games/{id}/hint", hint)
        .post("/games/{id}/rematch", rematch)
}

async fn choose(viewer: Viewer, Json(choice): Json<Choice>) -> Result<Response, Error> {
    choice.keep(&viewer.preferences, viewer.member.as_ref())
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

async fn act(viewer: Viewer, Json(request): Json<Request>) -> Result<Json<Reply>, Error> {
    let (id, lang) = (viewer.id, viewer.preferences.lang);
    let table = viewer.tables.load(id)?;
    let own = table.sides(viewer.role);
    let seat = *own.iter().find(|own| own.name() == request.seat).ok_or(Error::Forbidden)?;
    let act = |action| viewer.tables.act(id, request.version, seat, action);
    let talk = |talk| viewer.tables.talk(id, request.version, seat, talk);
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
    let table = viewer.tables.load(id)?;
    // A refusal is explained in the position that it was made in, or not at all.
    let error = if table.version == request.version { error } else { TableError::Stale };
    let Some(text) = table.explain(lang, &error) else { return Err(Error::from(error)) };
    let mut view = View::of(&table, &viewer);
    if let TableError::Refused(refusal) = &error {
        view.board = view.board.marking(refusal.squares(), MarkKind::Cause);
    }
    let kind = if matches!(error, TableError::Stale) { "stale" } else { "refusal" };
    Ok(Json(Reply { view, notice: Some(Notice { kind, text }) }))
}

async fn hint(viewer: Viewer) -> Result<Json<Reply>, Error> {
    let (table, lang) = (viewer.tables.load(viewer.id)?, viewer.preferences.lang);
    // The friend at the other end gets none either.
    if table.has_guest() {
        return Err(Error::Forbidden);
    }
    let own = table.humans();
    let side = table.to_move().filter(|side| own.contains(side));
    let advice = match side {
        Some(side) => {
            let advice = table::hint(&viewer.tables.person().searches, &table.game).await;
            Some((side, advice.map_err(|error| Error::Refused(error.words(lang)))?))
        }
        None => None,
    };
    let mut view = View::of(&viewer.tables.load(viewer.id)?, &viewer);
    let advice = advice.filter(|_| view.version == table.version);
    if let Some((side, Action::Play(mv))) = advice {
        view.board = view.board.pointing(mv, side, ArrowKind::Best);
    }
    let text = advice.map(|(_, action)| table.hint_words(lang, action));
    Ok(Json(Reply { view, notice: text.map(|text| Notice { kind: "hint", text }) }))
}

/// Answers with the address of the new game: for a guest, that of their own seat in it.
async fn rematch(viewer: Viewer) -> Result<Json<String>, Error> {
    let old = viewer.tables.load(viewer.id)?;
    let role = match viewer.role {
        Role::Watcher => return Err(Error::Forbidden),
        Role::Guest(color) if old.rematch_swaps() => Role::Guest(!color),
        role => role,
    };
    let next = viewer.tables.rematch(old.id).map_err(|error| {
        old.explain(viewer.preferences.lang, &error).map_or_else(|| error.into(), Error::Refused)
    })?;
    let invitation = viewer.tables.invitations(next)?.into_iter().find(|it| it.role == role);
    Ok(Json(invitation.as_ref().map_or_else(|| format!("/games/{next}"), join_path)))
}

async fn moment(
    viewer: Viewer,
    Path((_, ply)): Path<(String, usize)>,
) -> Result<Json<Moment>, Error> {
    let table = viewer.tables.load(viewer.id)?;
    Ok(Json(Moment::of(&table, ply, viewer.preferences.lang)))
}

async fn picture(me: Me, Path(id): Path<GameId>) -> Result<impl IntoResponse, Error> {
    let preferences = &me.preferences;
    let table = me.tables.load(id)?;
    let diagram = Diagram::new(&table.game.position().to_setup())
        .piece_set(preferences.pieces)
        .seen_by(near_side(&table.humans()))
        .last_move(table.game.moves().last().copied());
    Ok(widgets::picture(&diagram))
}
