//! The library: the list with its searches, the bin, and files in and out.

pub mod download;
mod list;
mod page;
mod position;
pub mod query;
mod upload;

use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;

use super::{App, Error};
use crate::library::{self, RecordId};

pub fn routes() -> Router<App> {
    let upload = post(upload::upload).layer(DefaultBodyLimit::max(upload::BODY_LIMIT));
    Router::new()
        .route("/library", get(page::page))
        .route("/library/position", get(position::panel))
        .route("/library/import", upload)
        .route("/library/export", get(download::many))
        .route("/library/empty-bin", post(empty_bin))
        .route("/library/{id}/export", get(download::one))
        .route("/library/{id}/losses", get(download::losses))
        .route("/library/{id}/deleted", post(set_deleted))
}

#[derive(Deserialize)]
struct Deletion {
    deleted: bool,
}

async fn set_deleted(
    State(app): State<App>,
    Path(id): Path<RecordId>,
    Json(Deletion { deleted }): Json<Deletion>,
) -> Result<StatusCode, Error> {
    app.blocking(move |app| library::set_deleted(&app.store, id, deleted)).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn empty_bin(State(app): State<App>) -> Result<StatusCode, Error> {
    app.blocking(|app| library::empty_bin(&app.store)).await?;
    Ok(StatusCode::NO_CONTENT)
}
