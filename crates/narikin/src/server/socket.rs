//! Relays a live response, such as the changes of a game, to an open page.
//!
//! It is a WebSocket because a browser allows only six HTTP/1 connections to a server, which six
//! tabs with event streams would use up.

use std::time::Duration;

use axum::body::{Body, BodyDataStream};
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures::StreamExt;
use tokio::time::{MissedTickBehavior, interval};

/// The page only listens, so this need hold no more than a closing frame.
const INBOUND_LIMIT: usize = 256;
/// A phone that leaves the network closes nothing, so each end listens for the other's pulse.
const PULSE: Duration = Duration::from_secs(5);
/// A page sends one pong for each pulse, though some may arrive together.
const FRAMES_PER_PULSE: u32 = 8;

/// Each chunk of `body` is a message. The body is dropped when the socket closes.
pub fn open(upgrade: WebSocketUpgrade, body: Body) -> Response {
    let upgrade = upgrade
        .read_buffer_size(INBOUND_LIMIT)
        .max_frame_size(INBOUND_LIMIT)
        .max_message_size(INBOUND_LIMIT);
    upgrade.on_upgrade(async |socket| _ = relay(socket, body.into_data_stream()).await)
}

/// Returns when the page has gone, or has talked too much.
async fn relay(mut socket: WebSocket, mut messages: BodyDataStream) -> Option<()> {
    let (mut pulse, mut frames_left) = (interval(PULSE), FRAMES_PER_PULSE);
    pulse.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            message = messages.next() => {
                socket.send(Message::Text(message?.ok()?.try_into().ok()?)).await.ok()?;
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
