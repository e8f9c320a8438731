//! Notations, records and formats, through the public interface.

mod notation;
