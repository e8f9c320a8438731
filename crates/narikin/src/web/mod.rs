//! The browser app. Rust renders the pages and words all text; `assets/` holds the live parts.
//!
//! A feature is a module with a `routes()`, merged in [`router`], and perhaps a [`shell::Section`].
//! The routes serve our own pages alone, and may change in any release.

mod assets;
mod board;
mod error;
mod game;
mod guard;
mod home;
mod learn;
mod library;
mod piece_card;
mod preferences;
mod puzzles;
mod review;
mod shell;
mod study;
mod widgets;

use std::io;
use std::net::TcpListener;

use axum::Router;
use axum::serve::ListenerExt;

use crate::locale::Lang;
use crate::store::Store;
use crate::table::Tables;
use error::Error;

/// What every handler can reach.
#[derive(Clone)]
pub struct App {
    store: Store,
    tables: Tables,
    /// The language for anyone who has not chosen one, instead of their browser's.
    lang: Option<Lang>,
}

impl App {
    pub fn new(store: Store, lang: Option<Lang>) -> App {
        App { tables: Tables::new(store.clone()), store, lang }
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
pub fn serve(listener: TcpListener, app: App) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let served = runtime.block_on(async {
        // A move is a small packet that should not wait for another.
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
            let _ = stream.set_nodelay(true);
        });
        tokio::select! {
            served = axum::serve(listener, router(app)) => served,
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    });
    runtime.shutdown_background();
    served
}
