//! The library: the list with its searches, the bin, and files in and out.

pub mod download;
pub mod list;
mod page;
pub mod position;
mod upload;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use narikin_app::store;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::Error;
use crate::query::Fields;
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
        .get("/library/empty-bin", ask_to_empty)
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

/// The question to ask first, and the query that removes exactly what it counts.
async fn ask_to_empty(me: Me, Query(fields): Query<Fields>) -> Result<Json<Value>, Error> {
    let fields = fields.with("bin", 1).with("by", store::now());
    let count = library::search(&me, &fields.filter(&me)?).await?.hits.len();
    let question = t!(me.lang(), "library-empty-question", count = count);
    Ok(Json(json!({ "question": question, "query": fields.address("") })))
}

async fn empty_bin(me: Me, Query(fields): Query<Fields>) -> Result<StatusCode, Error> {
    let by = fields.get("by").parse().unwrap_or(i64::MAX);
    library::empty_bin(&me.tables, &fields.filter(&me)?, by).await?;
    Ok(StatusCode::NO_CONTENT)
}
