//! Shogi game records, move notations and diagrams.

mod notation;
mod referee;

pub use notation::{MoveError, Notation, read_move};
