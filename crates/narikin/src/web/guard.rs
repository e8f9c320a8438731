//! The one layer around every route: who may ask, how much, and what a page may do.

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, Method};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};

use super::preferences::Preferences;
use super::{App, Error, error};

/// A route that takes files sets a `DefaultBodyLimit` of its own.
const BODY_LIMIT: usize = 64 * 1024;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

/// Added to every response that has not set them itself.
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub fn around(routes: Router<App>, app: App) -> Router {
    routes
        .fallback(Error::NotFound)
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(middleware::from_fn_with_state(app.clone(), guard))
        .with_state(app)
}

async fn guard(State(app): State<App>, request: Request, next: Next) -> Response {
    let preferences = Preferences::of(request.headers(), app.lang);
    let wants_page =
        text(&request, header::ACCEPT).is_some_and(|kinds| kinds.contains("text/html"));

    let admitted = is_ours(&request);
    let mut response =
        if admitted { next.run(request).await } else { Error::Forbidden.into_response() };
    let status = response.status();
    // A handler that fails with a page of its own, such as a form to correct, keeps it.
    let is_page = response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if (status.is_client_error() || status.is_server_error()) && !is_page {
        response = error::explain(&response, &preferences, wants_page);
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// `Host` defeats a hostile name that resolves to loopback; `Origin`, another site's form or script.
fn is_ours(request: &Request) -> bool {
    let Some(host) = text(request, header::HOST) else { return false };
    let is_loopback = host.parse::<Authority>().is_ok_and(|authority| {
        ["127.0.0.1", "localhost"].iter().any(|name| name.eq_ignore_ascii_case(authority.host()))
    });
    let only_reads = matches!(*request.method(), Method::GET | Method::HEAD)
        && !request.headers().contains_key(header::UPGRADE);
    let from_our_page = match request.headers().get(header::ORIGIN) {
        Some(origin) => *origin == format!("http://{host}"),
        None => only_reads,
    };
    is_loopback && from_our_page
}

fn text(request: &Request, name: HeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}
