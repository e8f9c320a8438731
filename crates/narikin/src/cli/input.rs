//! Reading game records from files and standard input.
