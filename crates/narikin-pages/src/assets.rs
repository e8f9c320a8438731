//! Scripts, styles and icons, compiled into the program.

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::error::Error;
use crate::roles::Anyone;
use crate::routes::Routes;

#[derive(rust_embed::Embed)]
#[folder = "assets"]
struct Assets;

pub fn routes() -> Routes {
    Routes::default().get("/assets/{*path}", asset)
}

/// Checked at each use, so that a page never mixes the files of two releases.
async fn asset(_: Anyone, Path(path): Path<String>, request: HeaderMap) -> Result<Response, Error> {
    let file = Assets::get(&path).ok_or(Error::NotFound)?;
    let hash = file.metadata.sha256_hash()[..8].iter().fold(0, |n, &byte| n << 8 | u64::from(byte));
    let tag = format!("\"{hash:x}\"");
    let unchanged = request.get(IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let kind = file.metadata.mimetype().to_owned();
    let headers = [(ETAG, tag), (CACHE_CONTROL, "no-cache".to_owned()), (CONTENT_TYPE, kind)];
    Ok(if unchanged {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.data).into_response()
    })
}
