//! Words for what goes wrong in reading and writing records.
