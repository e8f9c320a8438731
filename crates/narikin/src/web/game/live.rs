//! Pushes each change of a game to an open page.
//!
//! It is a WebSocket because a browser allows only six HTTP/1 connections to a server, which six
//! tabs with event streams would use up. The game is attended for as long as a socket is open.

use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use narikin_core::Color;
use tokio::sync::watch;

use super::view::View;
use crate::table::{GameId, Table};
use crate::web::preferences::Preferences;
use crate::web::{App, Error};

/// The page only listens, so this need hold no more than a closing frame.
const INBOUND_LIMIT: usize = 256;

pub async fn live(
    State(app): State<App>,
    preferences: Preferences,
    Path(id): Path<GameId>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Error> {
    let table = Arc::new(app.blocking(move |app| app.tables.load(id)).await?);
    let upgrade = upgrade
        .read_buffer_size(INBOUND_LIMIT)
        .max_frame_size(INBOUND_LIMIT)
        .max_message_size(INBOUND_LIMIT);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let own = table.humans();
        // Only the latest state is kept, so a page that is slow to read delays no one else.
        let (latest, changes) = watch::channel(table);
        let _attendance = app.tables.attend(id, move |table| drop(latest.send(table.clone())));
        relay(socket, changes, &own, &preferences).await;
    }))
}

/// Returns when the page has gone.
async fn relay(
    mut socket: WebSocket,
    mut changes: watch::Receiver<Arc<Table>>,
    own: &[Color],
    preferences: &Preferences,
) -> Option<()> {
    loop {
        tokio::select! {
            changed = changes.changed() => {
                changed.ok()?;
                let table = changes.borrow_and_update().clone();
                let json = serde_json::to_string(&View::of(&table, own, preferences)).ok()?;
                socket.send(Message::text(json)).await.ok()?;
            }
            heard = socket.recv() => drop(heard?.ok()?),
        }
    }
}
