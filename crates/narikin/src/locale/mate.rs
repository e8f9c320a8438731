//! Words for the mate solver's answers.
