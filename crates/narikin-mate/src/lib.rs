//! A solver for shogi mate problems.
