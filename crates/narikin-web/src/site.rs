//! The application's routes, as `browser/workers/program.js` calls them.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderValue, Request};
use futures::future::{AbortHandle, abortable};
use futures::{FutureExt, StreamExt};
use narikin_app::App;
use narikin_app::locale::Lang;
use narikin_app::store::{OpenError, Store};
use narikin_pages::{Origin, Pages};
use tower_service::Service;
use wasm_bindgen::prelude::*;

use crate::disk;
use crate::host::Browser;

#[wasm_bindgen]
extern "C" {
    pub type Reply;
    #[wasm_bindgen(method)]
    fn head(this: &Reply, status: u16, headers: Vec<String>);
    #[wasm_bindgen(method)]
    async fn chunk(this: &Reply, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn end(this: &Reply, is_whole: bool);
}

#[wasm_bindgen]
pub struct Site(Router);

/// A request that is being answered. Dropping it calls the request off.
#[wasm_bindgen]
pub struct Exchange(AbortHandle);

impl Drop for Exchange {
    fn drop(&mut self) {
        self.0.abort();
    }
}

#[wasm_bindgen]
impl Site {
    /// Opens the database, creating or upgrading it.
    #[wasm_bindgen(constructor)]
    pub fn open() -> Result<Site, JsError> {
        let store = Store::over(disk::connect()?).map_err(|error| match error {
            OpenError::Newer { .. } => JsError::new("newer"),
            other => other.into(),
        })?;
        let app = App::new(store, Arc::new(Browser));
        app.resume();
        let pages = Pages { app, asked_lang: None, last_lang: Lang::English, lan: None };
        Ok(Site(narikin_pages::router(pages)))
    }

    /// Each header is a name and then a value.
    pub fn respond(
        &self,
        method: &str,
        path: &str,
        headers: Vec<String>,
        body: Vec<u8>,
        reply: Reply,
    ) -> Result<Exchange, JsError> {
        let mut request = Request::builder().method(method).uri(path).extension(Origin::Local);
        for [name, value] in headers.as_chunks().0 {
            request = request.header(name, value);
        }
        let (answering, handle) =
            abortable(answer(self.0.clone(), request.body(body.into())?, reply));
        wasm_bindgen_futures::spawn_local(answering.map(drop));
        Ok(Exchange(handle))
    }
}

async fn answer(mut router: Router, request: Request<Body>, reply: Reply) {
    let Ok(mut response) = router.call(request).await;
    for (name, value) in narikin_pages::HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let headers = response.headers().iter().flat_map(|(name, value)| {
        [name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned()]
    });
    reply.head(response.status().as_u16(), headers.collect());
    let mut chunks = response.into_body().into_data_stream();
    while let Some(chunk) = chunks.next().await {
        let Ok(bytes) = chunk else { return reply.end(false) };
        reply.chunk(bytes.into()).await;
    }
    reply.end(true);
}
