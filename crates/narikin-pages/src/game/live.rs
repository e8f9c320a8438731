//! Each change of a game, for an open page. The game is attended for as long as the page listens.

use std::sync::{Arc, Mutex};

use axum::response::Response;
use futures::StreamExt;
use futures::channel::mpsc;
use narikin_app::store::lock;

use super::view::View;
use super::viewer::Viewer;
use crate::error::Error;
use crate::stream;

pub async fn live(viewer: Viewer) -> Result<Response, Error> {
    let table = viewer.tables.load(viewer.id)?;
    // Only the latest state is kept, so a page that is slow to read delays no one else.
    let latest = Arc::new(Mutex::new(Arc::new(table.clone())));
    let (bell, changes) = mpsc::channel(0);
    let (heard, bell) = (latest.clone(), Mutex::new(bell));
    let attendance = viewer.tables.attend(table, viewer.role, move |table| {
        *lock(&heard) = table.clone();
        let _ = lock(&bell).try_send(());
    });
    Ok(stream::live(changes.map(move |()| {
        let (_attendance, table) = (&attendance, lock(&latest).clone());
        View::of(&table, &viewer)
    })))
}
