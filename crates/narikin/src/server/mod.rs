//! The listening server: it lets connections in, guards each request, and has the pages answer.

mod blocking;
mod door;
mod entrance;
mod guard;
mod lan;
mod socket;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use entrance::Entrance;
use guard::Guarded;
use lan::Lan;
pub use lan::addresses;
use narikin_pages::{Pages, Wifi};

/// How soon guests can come after this computer has joined another network.
const NETWORK_GLANCE: Duration = Duration::from_secs(3);

/// Serves until the user interrupts. `guests` is the address among `listeners` that is for guests.
pub fn serve(
    listeners: Vec<TcpListener>,
    guests: Option<Ipv4Addr>,
    pages: Pages,
) -> anyhow::Result<()> {
    // A club needs more sockets than the 256 that macOS starts a program with.
    let _ = rlimit::increase_nofile_limit(4 * door::CONNECTIONS as u64);
    blocking::give_back_large_buffers();
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let entrance = Entrance::new(runtime.handle().clone());
    let lan = Arc::new(Lan::new(entrance.clone(), listeners[0].local_addr()?.port(), guests));
    let pages = Pages { lan: Some(lan.clone()), ..pages };
    // A folder that cannot be written, or a port that is taken, must not keep the host out as well.
    let has_club = pages.app.club.resume().unwrap_or(false);
    let guarded = Guarded { router: narikin_pages::router(pages.clone()), pages };
    entrance.lead_to(Router::new().fallback(guard::answer).with_state(guarded));
    entrance.let_guests_in(has_club || lan.is_on());
    let _ = lan.follow_the_network();
    listeners.into_iter().try_for_each(|listener| entrance.serve(listener).map(drop))?;
    runtime.spawn(async move {
        loop {
            tokio::time::sleep(NETWORK_GLANCE).await;
            let _ = lan.follow_the_network();
        }
    });
    let served = runtime.block_on(tokio::signal::ctrl_c());
    runtime.shutdown_background();
    Ok(served?)
}
