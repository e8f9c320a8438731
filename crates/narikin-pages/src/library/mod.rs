//! The library: the list with its searches, the bin, and files in and out.

pub mod download;
mod list;
mod page;
mod position;
mod upload;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use serde::Deserialize;

use crate::error::Error;
use crate::roles::Me;
use crate::routes::Routes;
use narikin_app::library::{self, RecordId};

pub fn routes() -> Routes {
    Routes::default()
        .post("/library/import", upload::upload)
        .body_limit(upload::BODY_LIMIT)
        .get("/library", page::page)
        .get("/library/position", position::panel)
        .get("/library/export", download::many)
        .post("/library/empty-bin", empty_bin)
        .get("/library/{id}/export", download::one)
        .get("/library/{id}/losses", download::losses)
        .post("/library/{id}/deleted", set_deleted)
}

#[derive(Deserialize)]
struct Deletion {
    deleted: bool,
}

async fn set_deleted(
    me: Me,
    Path(id): Path<RecordId>,
    Json(Deletion { deleted }): Json<Deletion>,
) -> Result<StatusCode, Error> {
    library::set_deleted(&me, id, deleted)?;
    Ok(StatusCode::NO_CONTENT)
}

async fn empty_bin(me: Me) -> Result<StatusCode, Error> {
    library::empty_bin(&me)?;
    Ok(StatusCode::NO_CONTENT)
}
