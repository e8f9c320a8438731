//! A shogi engine: an alpha-beta search, its evaluation, and levels for people to play against.
//!
//! ```
//! use narikin_core::Game;
//! use narikin_engine::{Control, Decision, Engine, Limits, Score};
//!
//! let game = Game::new("4k4/9/4P4/9/9/9/9/9/4K4 b G 1".parse()?, Default::default());
//! let mut limits = Limits::default();
//! limits.depth = Some(4);
//!
//! let mut score = None;
//! let decision = Engine::default().search(&game, &limits, &Control::default(), |report| {
//!     score = Some(report.lines[0].score);
//! });
//! assert_eq!(decision.best(), Some("G*5b".parse()?));
//! assert_eq!(score, Some(Score::Mate(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The engine prints nothing: it reports through a callback, as values. Its choice of move and its
//! scores may change in any release. With one thread it starts no other, so it also runs on
//! `wasm32-unknown-unknown`; there, [`Control::stopping_when`] ends a search early.

#[macro_use]
mod cpu;

mod clock;
mod engine;
mod habits;
mod influence;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod level;
mod limits;
mod material;
mod network;
mod opening;
mod report;
mod search;

pub use clock::Clock;
pub use engine::{Engine, OutOfMemory};
pub use level::Level;
pub use limits::{Control, Limits};
pub use network::Network;
pub use opening::Opening;
pub use report::{Decision, Line, Report, Score};
