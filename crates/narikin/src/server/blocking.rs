//! The pages block on the database, and replay and compress games. Whenever one of their futures
//! or bodies is polled, its thread therefore first hands its other tasks to another. While it only
//! waits, as for a search, it holds no thread.

use std::future::poll_fn;
use std::pin::pin;

use axum::body::{Body, HttpBody};
use futures::{StreamExt, stream};
use narikin_app::store::lock;
use tokio::task::block_in_place;

use super::door::Caller;

/// Any of many threads may draw a picture, and glibc would keep its buffers for each of them.
pub fn give_back_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    // SAFETY: this takes no pointer, and only sets the size from which later allocations are mapped
    // by themselves. `docs/club.md` has what it is worth.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}

fn in_turn<T>(caller: &Caller, work: impl FnOnce() -> T) -> T {
    block_in_place(|| {
        let _turn =
            if let Caller::Guest(Some(device)) = caller { Some(lock(&device.turn)) } else { None };
        work()
    })
}

pub async fn run<T>(caller: &Caller, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| in_turn(caller, || work.as_mut().poll(context))).await
}

pub fn body(caller: Caller, body: Body) -> Body {
    // One of known length is already made.
    if body.size_hint().exact().is_some() {
        return body;
    }
    let mut chunks = body.into_data_stream();
    Body::from_stream(stream::poll_fn(move |it| in_turn(&caller, || chunks.poll_next_unpin(it))))
}
