//! Shogi game records, move notations and diagrams.

mod diagram;
mod notation;
mod record;
mod referee;

pub use diagram::{Diagram, PieceSet};
pub use notation::{MoveError, Notation, read_move};
pub use record::{Cause, End, NodeId, Record, Step};
