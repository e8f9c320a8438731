//! Shogi game records, move notations and diagrams.
