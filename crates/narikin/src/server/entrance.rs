//! Serving the pages on a listener, also on one that is opened while the server runs.

use std::io;
use std::net::TcpListener;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use axum::Router;
use tokio::runtime::Handle;
use tokio::task::AbortHandle;

use super::door::{Caller, Door, Guests};

/// Clones share everything.
#[derive(Clone)]
pub struct Entrance {
    runtime: Handle,
    guests: Arc<Guests>,
    /// It is set afterwards, since the pages hold this to turn Wi-Fi play on.
    service: Arc<OnceLock<Router>>,
}

impl Entrance {
    pub fn new(runtime: Handle) -> Entrance {
        Entrance { runtime, guests: Arc::default(), service: Arc::default() }
    }

    pub fn lead_to(&self, service: Router) {
        self.service.get_or_init(|| service);
    }

    pub fn serve(&self, listener: TcpListener) -> io::Result<AbortHandle> {
        let _within = self.runtime.enter();
        let door = Door::new(listener, self.guests.clone())?;
        let service = self.service.wait().clone().into_make_service_with_connect_info::<Caller>();
        Ok(self.runtime.spawn(axum::serve(door, service).into_future()).abort_handle())
    }

    pub fn lets_guests_in(&self) -> bool {
        self.guests.are_welcome.load(Ordering::Relaxed)
    }

    /// Guests who are turned out lose their connections too.
    pub fn let_guests_in(&self, are_welcome: bool) {
        self.guests.are_welcome.store(are_welcome, Ordering::Relaxed);
    }
}
