//! The browser app. Rust renders the pages and words all text; `assets/` holds the live parts.
//!
//! A feature is a module with a `routes()`, merged in [`router`], and perhaps a [`shell::Section`].
//! The routes serve our own pages alone, and may change in any release.

mod assets;
mod board;
mod door;
mod error;
mod game;
mod guard;
mod home;
mod lan;
mod learn;
mod library;
mod piece_card;
mod preferences;
mod puzzles;
mod review;
mod shell;
mod stream;
mod study;
mod widgets;

use std::io;
use std::net::TcpListener;

use axum::Router;

use crate::locale::Lang;
use crate::store::Store;
use crate::table::Tables;
use door::{Caller, Door};
use error::Error;
pub use lan::Lan;

/// What every handler can reach.
#[derive(Clone)]
pub struct App {
    store: Store,
    tables: Tables,
    /// The language for anyone who has not chosen one, instead of their browser's.
    lang: Option<Lang>,
    /// `None` if guests cannot come.
    lan: Option<Lan>,
}

impl App {
    pub fn new(store: Store, lang: Option<Lang>) -> App {
        App { tables: Tables::new(store.clone()), store, lang, lan: None }
    }

    pub fn with_guests(self, lan: Option<Lan>) -> App {
        App { lan, ..self }
    }

    /// Runs work that blocks, on the database or the engine. Its panic is an error like any other.
    async fn blocking<T: Send + 'static, E: Into<Error>>(
        &self,
        work: impl FnOnce(&App) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Error> {
        let app = self.clone();
        let done = tokio::task::spawn_blocking(move || work(&app).map_err(E::into)).await;
        done.map_err(anyhow::Error::from)?
    }
}

fn router(app: App) -> Router {
    let routes = Router::new()
        .merge(assets::routes())
        .merge(board::routes())
        .merge(game::routes())
        .merge(home::routes())
        .merge(learn::routes())
        .merge(library::routes())
        .merge(puzzles::routes())
        .merge(review::routes())
        .merge(study::routes())
        .merge(preferences::routes());
    guard::around(routes, app)
}

/// Serves until the user interrupts.
pub fn serve(listeners: Vec<TcpListener>, app: App) -> io::Result<()> {
    // A club needs more sockets than the 256 that macOS starts a program with.
    let _ = rlimit::increase_nofile_limit(4 * door::CONNECTIONS as u64);
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let served = runtime.block_on(async {
        let service = router(app).into_make_service_with_connect_info::<Caller>();
        for listener in listeners {
            tokio::spawn(axum::serve(Door::new(listener)?, service.clone()).into_future());
        }
        tokio::signal::ctrl_c().await
    });
    runtime.shutdown_background();
    served
}
