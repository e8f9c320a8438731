//! Shogi game records, move notations and diagrams.
//!
//! - [`Record`] is a game as a document: headers and a tree of moves with comments and times.
//! - [`read`] and [`Reader`] make records of a file in any [`Format`], checking every move, and
//!   [`Format::write`] makes a file of records. [`Record::warnings`] lists what
//!   a person should check.
//! - [`Notation`] writes one move for people, and [`read_move`] reads one that they typed.
//! - [`Diagram`] draws a position as SVG, or as PNG with the default feature `png`.
//! - [`Packing`] reads and writes training data, as PackedSfenValue or HCPE.
//!
//! ```
//! use narikin_kifu::Format;
//!
//! let records = narikin_kifu::read("1.P-76 P-34 2.Bx22+ Sx22".as_bytes())?;
//! let written = Format::Usi.write(&records)?;
//! assert_eq!(written.bytes, b"position startpos moves 7g7f 3c3d 8h2b+ 3a2b\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate does no I/O: bytes go in and bytes come out. Errors are data, for an application to
//! word.

mod diagram;
mod format;
mod notation;
mod packed;
mod record;
mod referee;

pub use diagram::{Diagram, PieceSet};
pub use format::{
    Format, Limit, Loss, Problem, ReadError, Reader, WriteError, Written, decode, read,
};
pub use notation::{MoveError, Notation, read_move};
pub use packed::{PackError, Packing, Sample};
pub use record::{Cause, End, NodeId, Record, Step, Warning};
