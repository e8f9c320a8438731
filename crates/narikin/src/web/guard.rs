//! The one layer around every route: who may ask, how much, and what a page may do.

use axum::Router;
use axum::extract::{ConnectInfo, DefaultBodyLimit, MatchedPath, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, Method};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use tokio::time::Instant;

use super::door::Caller;
use super::preferences::Preferences;
use super::{App, Error, error};

/// A route that takes files sets a `DefaultBodyLimit` of its own.
const BODY_LIMIT: usize = 64 * 1024;

/// All that a guest may ask for. Any other route, present or future, is the host's alone.
const GUEST_ROUTES: [&str; 8] = [
    "/assets/{*path}",
    "/pieces/{set}/{pointing}/{piece}",
    "/join/{token}",
    "/join/{token}/live",
    "/join/{token}/moments/{ply}",
    "/join/{token}/actions",
    "/join/{token}/rematch",
    "/join/{token}/preferences",
];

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

async fn guard(
    State(app): State<App>,
    ConnectInfo(caller): ConnectInfo<Caller>,
    request: Request,
    next: Next,
) -> Response {
    let preferences = Preferences::of(request.headers(), app.lang);
    let wants_page =
        text(&request, header::ACCEPT).is_some_and(|kinds| kinds.contains("text/html"));

    let mut response = match admit(&caller, &request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let status = response.status();
    // A handler that fails with a page of its own, such as a form to correct, keeps it.
    let is_page = response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if (status.is_client_error() || status.is_server_error()) && !is_page {
        let is_guest = matches!(caller, Caller::Guest(_));
        response = error::explain(&response, &preferences, wants_page, is_guest);
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(caller: &Caller, request: &Request) -> Result<(), Error> {
    let host = text(request, header::HOST).ok_or(Error::Forbidden)?;
    let is_meant = match caller {
        Caller::Host => names_loopback(host),
        Caller::Guest(Some(device)) if !device.may_ask(Instant::now()) => {
            return Err(Error::TooFast);
        }
        Caller::Guest(_) => {
            let route = request.extensions().get::<MatchedPath>();
            route.is_some_and(|route| GUEST_ROUTES.contains(&route.as_str()))
        }
    };
    (is_meant && is_from_our_page(request, host)).then_some(()).ok_or(Error::Forbidden)
}

/// Defeats a hostile name that resolves to loopback.
fn names_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        ["127.0.0.1", "localhost"].iter().any(|name| name.eq_ignore_ascii_case(authority.host()))
    })
}

/// Defeats another site's form or script.
fn is_from_our_page(request: &Request, host: &str) -> bool {
    let only_reads = matches!(*request.method(), Method::GET | Method::HEAD)
        && !request.headers().contains_key(header::UPGRADE);
    match request.headers().get(header::ORIGIN) {
        Some(origin) => *origin == format!("http://{host}"),
        None => only_reads,
    }
}

fn text(request: &Request, name: HeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}
