//! Text on its way to a terminal.

/// Text that may hold a user's words, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}
