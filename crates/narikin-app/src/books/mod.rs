//! Opening books (定跡) in YaneuraOu's text format, `.db`: reading, writing, and those that a person
//! can consult. `docs/openings.md` describes the format.

mod draft;
mod file;
mod line;
pub mod shelf;
#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use file::{Book, BookError, Page};
pub use line::{BookMove, Damage};
