//! The user's own USI engines.
