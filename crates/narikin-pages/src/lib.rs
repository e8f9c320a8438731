//! Narikin's pages: a function from a request to a response. Rust renders them and words all text,
//! and `assets/` holds the live parts.
//!
//! It must not know of SQL, sockets or threads. Handlers block on the database, so whoever hosts
//! the [`router`] polls its futures and bodies where blocking is allowed. It is part of the
//! program: its routes are kept from release to release, but it promises no Rust API.
//!
//! A feature is a module with a `routes()`, merged in [`router`], and perhaps a `shell::Section`.

#[macro_use]
extern crate narikin_app;

mod analysis;
mod assets;
mod board;
mod board_page;
mod club;
mod drill;
mod error;
mod failures;
mod game;
mod home;
mod learn;
mod library;
mod openings;
mod piece_card;
mod preferences;
mod progress;
mod puzzles;
mod query;
mod race;
mod report;
mod review;
mod roles;
mod routes;
mod settings;
mod shell;
mod site;
mod stream;
mod study;
mod typed;
mod widgets;
mod worksheet;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderName, header};
use axum::middleware::from_fn_with_state;

pub use error::Error;
pub use failures::refuse;
pub use roles::{Origin, Pages, Wifi};
pub use site::{LOGO, linked_paths};
pub use stream::Live;

/// A route that takes files sets a limit of its own.
const BODY_LIMIT: usize = 64 * 1024;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

/// The host adds these to every response that has not set them itself.
pub const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Every route. A request counts as a guest's unless it carries [`Origin::Local`] as an extension.
pub fn router(pages: Pages) -> Router {
    let features = [
        analysis::routes(),
        assets::routes(),
        board::routes(),
        club::routes(),
        game::routes(),
        home::routes(),
        learn::routes(),
        library::routes(),
        openings::routes(),
        progress::routes(),
        puzzles::routes(),
        race::routes(),
        report::routes(),
        review::routes(),
        settings::routes(),
        study::routes(),
        worksheet::routes(),
        typed::routes(),
    ];
    routes::merged(features)
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(from_fn_with_state(pages.clone(), failures::worded))
        .with_state(pages)
}
