//! The one error type of handlers, and how any failed request is put to the user.

use std::io::{self, Write};

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use maud::html;

use super::preferences::Preferences;
use super::shell::Page;
use crate::cli::printable;
use crate::library;
use crate::table::TableError;

#[derive(Clone, Debug)]
pub enum Error {
    NotFound,
    Forbidden,
    TooFast,
    /// Input that we refuse, with the reason in the user's language.
    Refused(String),
    /// A fault of ours or of the machine, with its cause.
    Failed(String),
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Error {
        Error::Failed(format!("{error:#}"))
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Error {
        Error::Failed(error.to_string())
    }
}

impl From<TableError> for Error {
    fn from(error: TableError) -> Error {
        match error {
            TableError::NotFound => Error::NotFound,
            other => Error::Failed(other.to_string()),
        }
    }
}

impl From<library::Error> for Error {
    fn from(error: library::Error) -> Error {
        match error {
            library::Error::NotFound => Error::NotFound,
            library::Error::Table(error) => error.into(),
            other => Error::Failed(other.to_string()),
        }
    }
}

/// Without words as yet: the guard, which knows the request, has [`explain`] add them.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = match self {
            Error::NotFound => StatusCode::NOT_FOUND,
            Error::Forbidden => StatusCode::FORBIDDEN,
            Error::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Error::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Error::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, Extension(self)).into_response()
    }
}

/// Words a failure, ours or axum's: as a page, or as `{"error": {"message"}}` for a script.
pub fn explain(
    failure: &Response,
    preferences: &Preferences,
    as_page: bool,
    to_guest: bool,
) -> Response {
    let (status, lang) = (failure.status(), preferences.lang);
    let message = match (failure.extensions().get(), status) {
        (Some(Error::Refused(message)), _) => message.clone(),
        (Some(Error::Failed(cause)), _) => {
            let _ = writeln!(io::stderr(), "narikin: {}", printable(cause));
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
