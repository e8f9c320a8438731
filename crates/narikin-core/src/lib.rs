//! The rules of shogi: positions, legal moves, games and SFEN.
//!
//! - [`Setup`] is any arrangement of pieces, editable and unchecked.
//! - [`Position`] is a checked one. It lists and plays moves, and says why it refuses one.
//! - [`Game`] adds history and [`Rules`]: repetition, declaration, king capture and the result.
//!
//! ```
//! use narikin_core::{Color, Ending, Game, Reason};
//!
//! let mut game = Game::default();
//! assert_eq!(game.legal_moves().len(), 30);
//!
//! let refusal = game.play("2h2f".parse()?).unwrap_err();
//! assert_eq!(refusal.reason(), Reason::PathBlocked);
//!
//! for usi in "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b".split(' ') {
//!     game.play(usi.parse()?)?;
//! }
//! let outcome = game.outcome().unwrap();
//! assert_eq!((outcome.ending(), outcome.winner()), (Ending::Checkmate, Some(Color::Black)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The order of generated moves, hash values and bit layouts are unspecified, and may change in
//! any release. The crate does no I/O, reads no clock and starts no thread.

#[macro_use]
mod cpu;

mod attacks;
mod game;
mod generate;
mod hand;
mod handicap;
mod impasse;
mod king_capture;
mod moves;
mod names;
mod piece;
mod position;
mod refusal;
mod rules;
mod setup;
mod sfen;
mod square;
mod square_set;

pub use attacks::{attacks, between};
pub use game::Game;
pub use generate::{MoveClass, MoveList};
pub use hand::Hand;
pub use handicap::Handicap;
pub use impasse::{Declaration, PointRule, Verdict};
pub use moves::{Move, MoveView, ParseMoveError};
pub use names::ParseNameError;
pub use piece::{Color, Piece, PieceKind};
pub use position::Position;
pub use refusal::{Reason, Refusal};
pub use rules::{Ending, Outcome, RuleSet, Rules};
pub use setup::{Setup, SetupError};
pub use sfen::SfenError;
pub use square::{ParseSquareError, Square};
pub use square_set::{SquareSet, Squares};
