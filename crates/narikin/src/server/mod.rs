//! The listening server: it lets connections in, guards each request, and has the pages answer.

mod blocking;
mod door;
mod guard;
mod lan;
mod socket;

use std::io;
use std::net::TcpListener;

use axum::Router;
use narikin_pages::Pages;

use door::{Caller, Door};
use guard::Guarded;
pub use lan::Lan;

/// Serves until the user interrupts.
pub fn serve(listeners: Vec<TcpListener>, pages: Pages) -> io::Result<()> {
    // A club needs more sockets than the 256 that macOS starts a program with.
    let _ = rlimit::increase_nofile_limit(4 * door::CONNECTIONS as u64);
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let served = runtime.block_on(async {
        let guarded = Guarded { router: narikin_pages::router(pages.clone()), pages };
        let service = Router::new().fallback(guard::answer).with_state(guarded);
        let service = service.into_make_service_with_connect_info::<Caller>();
        for listener in listeners {
            tokio::spawn(axum::serve(Door::new(listener)?, service.clone()).into_future());
        }
        tokio::signal::ctrl_c().await
    });
    runtime.shutdown_background();
    served
}
