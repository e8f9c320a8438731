//! The stored games, played and imported.
