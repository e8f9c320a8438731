//! The one error type of handlers.

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use narikin_app::club::ClubError;
use narikin_app::table::TableError;
use narikin_app::{library, store, study};

/// Why a request failed. It goes with the response as an extension, so that the host can log it.
#[derive(Clone, Debug)]
pub enum Error {
    /// There is nothing at this address.
    NotFound,
    /// It is not for whoever asked.
    Forbidden,
    /// A member of the club must first finish the game at this address.
    AtBoard(String),
    /// A guest has asked too often.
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

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Error {
        Error::Failed(error.to_string())
    }
}

impl From<ClubError> for Error {
    fn from(error: ClubError) -> Error {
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

impl From<study::Error> for Error {
    fn from(error: study::Error) -> Error {
        match error {
            study::Error::Refused(message) => Error::Refused(message),
            study::Error::Library(error) => error.into(),
        }
    }
}

/// Without words as yet: `failures`, which knows the request, adds them.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = match self {
            Error::NotFound => StatusCode::NOT_FOUND,
            Error::Forbidden | Error::AtBoard(_) => StatusCode::FORBIDDEN,
            Error::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Error::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Error::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, Extension(self)).into_response()
    }
}
