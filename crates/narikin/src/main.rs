//! The `narikin` program: everything that touches files, sockets, the terminal or other processes.

#[macro_use]
mod locale;

mod arena;
mod cli;
mod store;
mod table;
mod usi;
mod web;

fn main() -> std::process::ExitCode {
    cli::main()
}
