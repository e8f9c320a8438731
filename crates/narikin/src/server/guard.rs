//! What stands before every route: where a request is from, how often, and what a page may do.
//! Who may use which route is for the pages to say.

use std::io::{self, Write};

use axum::Router;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{ConnectInfo, FromRequestParts, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderValue, Method};
use axum::response::{IntoResponse, Response};
use narikin_pages::{Error, Live, Origin, Pages};
use tokio::time::Instant;
use tower_service::Service;

use super::door::Caller;
use super::{blocking, socket};
use crate::output::printable;

#[derive(Clone)]
pub struct Guarded {
    pub pages: Pages,
    pub router: Router,
}

pub async fn answer(
    State(Guarded { pages, mut router }): State<Guarded>,
    ConnectInfo(caller): ConnectInfo<Caller>,
    request: Request,
) -> Response {
    let (mut request, body) = request.into_parts();
    request.extensions.insert(match caller {
        Caller::Host => Origin::Local,
        Caller::Guest(_) => Origin::Guest,
    });
    let upgrade = WebSocketUpgrade::from_request_parts(&mut request, &()).await;
    let answer = async {
        if let Err(refusal) = admit(&caller, &request) {
            return narikin_pages::refuse(&pages, request, refusal).await;
        }
        let Ok(response) = router.call(Request::from_parts(request, body)).await;
        response
    };
    let mut response =
        blocking::run(&caller, answer).await.map(|body| blocking::body(caller, body));
    if let Some(Error::Failed(cause)) = response.extensions().get() {
        let _ = writeln!(io::stderr(), "narikin: {}", printable(cause));
    }
    if response.extensions().get::<Live>().is_some() {
        // Only a socket must show that it comes from our page, and listening runs a game's clock.
        response = match upgrade {
            Ok(upgrade) => socket::open(upgrade, response.into_body()),
            // A page whose socket was refused asks like this whether there is still a game.
            Err(_) => axum::http::StatusCode::NO_CONTENT.into_response(),
        };
    }
    for (name, value) in narikin_pages::HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(caller: &Caller, request: &Parts) -> Result<(), Error> {
    let host = text(request, header::HOST).ok_or(Error::Forbidden)?;
    let is_meant = match caller {
        Caller::Host => names_loopback(host),
        Caller::Guest(Some(device)) if !device.may_ask(Instant::now()) => {
            return Err(Error::TooFast);
        }
        Caller::Guest(_) => true,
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
fn is_from_our_page(request: &Parts, host: &str) -> bool {
    let only_reads = matches!(request.method, Method::GET | Method::HEAD)
        && !request.headers.contains_key(header::UPGRADE);
    match request.headers.get(header::ORIGIN) {
        Some(origin) => *origin == format!("http://{host}"),
        None => only_reads,
    }
}

fn text(request: &Parts, name: HeaderName) -> Option<&str> {
    request.headers.get(name)?.to_str().ok()
}
