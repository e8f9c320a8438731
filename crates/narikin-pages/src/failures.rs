//! How any failed request is put to the user.

use std::panic::AssertUnwindSafe;

use axum::Json;
use axum::extract::{FromRequestParts, Request, State};
use axum::http::StatusCode;
use axum::http::header::{ACCEPT, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use futures::FutureExt;
use maud::html;

use crate::error::Error;
use crate::preferences::{ClubRole, Preferences};
use crate::roles::{Me, Origin, Pages};
use crate::shell::Page;

/// Surrounds every route. A panic is a failure like any other.
pub async fn worded(State(pages): State<Pages>, request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    let answer = next.run(Request::from_parts(parts.clone(), body));
    let answer = AssertUnwindSafe(answer).catch_unwind().await;
    let response = answer.unwrap_or_else(|_| Error::Failed("panic".to_owned()).into_response());
    let (status, kind) = (response.status(), response.headers().get(CONTENT_TYPE));
    // A handler that fails with a page of its own, such as a form to correct, keeps it.
    let is_page = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if is_page || !(status.is_client_error() || status.is_server_error()) {
        return response;
    }
    answer_failure(&pages, parts, response).await
}

/// The response to a request that the host will not let through.
pub async fn refuse(pages: &Pages, request: Parts, error: Error) -> Response {
    answer_failure(pages, request, error.into_response()).await
}

async fn answer_failure(pages: &Pages, mut request: Parts, failure: Response) -> Response {
    // Someone who is refused is shown nothing that is stored, not even a name.
    let me = match failure.status() {
        StatusCode::FORBIDDEN => None,
        _ => Me::from_request_parts(&mut request, pages).await.ok(),
    };
    let preferences = me.map_or_else(|| pages.guest_preferences(&request), |me| me.preferences);
    let kinds = request.headers.get(ACCEPT).and_then(|kinds| kinds.to_str().ok());
    let as_page = kinds.is_some_and(|kinds| kinds.contains("text/html"));
    let mut response =
        explain(&failure, &preferences, as_page, Origin::of(&request) == Origin::Guest);
    *response.extensions_mut() = failure.into_parts().0.extensions;
    response
}

/// Words a failure, ours or axum's: as a page, or as `{"error": {"message"}}` for a script.
fn explain(
    failure: &Response,
    preferences: &Preferences,
    as_page: bool,
    to_guest: bool,
) -> Response {
    let (status, lang) = (failure.status(), preferences.lang);
    let message = match (failure.extensions().get(), status) {
        (Some(Error::Refused(message)), _) => message.clone(),
        (Some(Error::AtBoard(path)), _) if as_page => return Redirect::to(path).into_response(),
        (Some(Error::AtBoard(_)), _) => t!(lang, "club-at-board"),
        (Some(Error::Failed(cause)), _) => {
            // A cause may name the host's files.
            if to_guest { t!(lang, "lan-failed") } else { t!(lang, "error-failed", cause = cause) }
        }
        (_, StatusCode::FORBIDDEN) if to_guest => t!(lang, "lan-forbidden"),
        (_, StatusCode::TOO_MANY_REQUESTS) => t!(lang, "lan-too-fast"),
        (_, StatusCode::NOT_FOUND) => t!(lang, "error-not-found"),
        (_, StatusCode::FORBIDDEN) => t!(lang, "error-forbidden"),
        (_, StatusCode::PAYLOAD_TOO_LARGE) => t!(lang, "error-too-large"),
        _ => t!(lang, "error-bad-request"),
    };
    if !as_page {
        let error = serde_json::json!({ "error": { "message": message } });
        return (status, Json(error)).into_response();
    }
    let to_guest = to_guest && preferences.club != ClubRole::Member;
    let body = html! {
        main.message {
            h1 { (t!(lang, "error-title")) }
            p { (message) }
            @if !to_guest { a.button.primary href="/" { (t!(lang, "error-go-home")) } }
        }
    };
    let page = Page::new(t!(lang, "error-title"));
    let page = if to_guest { page.for_guest(None) } else { page };
    (status, page.render(preferences, body)).into_response()
}
