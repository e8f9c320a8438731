//! A shogi engine: search, evaluation and playing levels.
