//! The pages block on the database, and replay and compress games. Whenever one of their futures
//! or bodies is polled, its thread therefore first hands its other tasks to another. While it only
//! waits, as for a search, it holds no thread.

use std::future::poll_fn;
use std::pin::pin;

use axum::body::{Body, HttpBody};
use futures::{StreamExt, stream};
use tokio::task::block_in_place;

pub async fn run<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| block_in_place(|| work.as_mut().poll(context))).await
}

pub fn body(body: Body) -> Body {
    // One of known length is already made.
    if body.size_hint().exact().is_some() {
        return body;
    }
    let mut chunks = body.into_data_stream();
    Body::from_stream(stream::poll_fn(move |it| block_in_place(|| chunks.poll_next_unpin(it))))
}
