//! The rules, against tables of cases and against a plain twin.

mod cases;
mod games;
mod properties;
mod twin;
