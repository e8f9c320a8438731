//! Pushes each change of a game to an open page.
//!
//! It is a WebSocket because a browser allows only six HTTP/1 connections to a server, which six
//! tabs with event streams would use up. The game is attended for as long as a socket is open.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::sync::watch;
use tokio::time::{MissedTickBehavior, interval};

use super::view::View;
use super::viewer::Viewer;
use crate::table::Table;
use crate::web::{App, Error};

/// The page only listens, so this need hold no more than a closing frame.
const INBOUND_LIMIT: usize = 256;
/// A phone that leaves the network closes nothing, so each end listens for the other's pulse.
const PULSE: Duration = Duration::from_secs(5);
/// A page sends one pong for each pulse, though some may arrive together.
const FRAMES_PER_PULSE: u32 = 8;

pub async fn live(
    State(app): State<App>,
    viewer: Viewer,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Error> {
    let id = viewer.id;
    let table = Arc::new(app.blocking(move |app| app.tables.load(id)).await?);
    let upgrade = upgrade
        .read_buffer_size(INBOUND_LIMIT)
        .max_frame_size(INBOUND_LIMIT)
        .max_message_size(INBOUND_LIMIT);
    Ok(upgrade.on_upgrade(move |socket| async move {
        // Only the latest state is kept, so a page that is slow to read delays no one else.
        let (latest, changes) = watch::channel(table);
        let _attendance =
            app.tables.attend_as(id, viewer.role, move |table| drop(latest.send(table.clone())));
        relay(socket, changes, &viewer).await;
    }))
}

/// Returns when the page has gone, or has talked too much.
async fn relay(
    mut socket: WebSocket,
    mut changes: watch::Receiver<Arc<Table>>,
    viewer: &Viewer,
) -> Option<()> {
    let (mut pulse, mut frames_left) = (interval(PULSE), FRAMES_PER_PULSE);
    pulse.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            changed = changes.changed() => {
                changed.ok()?;
                let table = changes.borrow_and_update().clone();
                let json = serde_json::to_string(&View::of(&table, viewer)).ok()?;
                socket.send(Message::text(json)).await.ok()?;
            }
            _ = pulse.tick() => {
                frames_left = FRAMES_PER_PULSE;
                // The browser answers the ping; the page's script can see only the empty message.
                socket.send(Message::Ping(Default::default())).await.ok()?;
                socket.send(Message::text("")).await.ok()?;
            }
            heard = socket.recv() => {
                heard?.ok()?;
                frames_left = frames_left.checked_sub(1)?;
            }
        }
    }
}
