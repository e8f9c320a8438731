//! Studying a record: finding a node in it, and every change that the study board can make.
//!
//! Nothing is kept between requests. Each names a record and a node, and is carried out on the
//! record as it is stored now, which is what makes two tabs safe.

mod drawing;
mod edit;
mod place;
mod quoted;

pub use drawing::{Drawing, Note};
pub use edit::{Edit, Edited, Notice, Request};
pub use place::{Names, Place, Study, last_played, open_game, reaching};
pub use quoted::quoted_lines;

use crate::library;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// With the reason, in the user's language.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Library(#[from] library::Error),
}
