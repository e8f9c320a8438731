//! Notations, records and formats, through the public interface.

mod editing;
mod notation;
