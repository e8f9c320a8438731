//! The only way to add a route. It does not compile unless the handler's first argument is a
//! [`Role`], so every route says who may use it.

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::handler::Handler;
use axum::http::StatusCode;
use axum::routing::{get, post};

use crate::error::Error;
use crate::roles::{Me, Pages, Role};

/// The arguments of a handler, as axum lists them after a marker of its own.
pub trait Guarded: 'static {}

impl<M: 'static, R: Role> Guarded for (M, R) {}
impl<M: 'static, R: Role, A: 'static> Guarded for (M, R, A) {}
impl<M: 'static, R: Role, A: 'static, B: 'static> Guarded for (M, R, A, B) {}
impl<M: 'static, R: Role, A: 'static, B: 'static, C: 'static> Guarded for (M, R, A, B, C) {}

#[derive(Default)]
pub struct Routes(Router<Pages>);

impl Routes {
    pub fn get<T: Guarded>(self, path: &str, handler: impl Handler<T, Pages>) -> Routes {
        Routes(self.0.route(path, get(handler)))
    }

    pub fn post<T: Guarded>(self, path: &str, handler: impl Handler<T, Pages>) -> Routes {
        Routes(self.0.route(path, post(handler)))
    }

    /// Sets the largest body, in bytes, of the routes added so far.
    pub fn body_limit(self, bytes: usize) -> Routes {
        Routes(self.0.layer(DefaultBodyLimit::max(bytes)))
    }
}

/// A guest is not told which other addresses exist.
pub fn merged(features: impl IntoIterator<Item = Routes>) -> Router<Pages> {
    let router = features.into_iter().fold(Router::new(), |all, routes| all.merge(routes.0));
    router
        .method_not_allowed_fallback(async |_: Me| StatusCode::METHOD_NOT_ALLOWED)
        .fallback(async |_: Me| Error::NotFound)
}
