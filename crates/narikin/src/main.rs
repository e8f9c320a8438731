//! The `narikin` program: everything that touches files, sockets, the terminal or other processes.

#[macro_use]
mod locale;

mod arena;
mod cli;
mod coach;
mod engines;
mod lessons;
mod library;
mod puzzles;
mod store;
mod table;
mod terminal;
mod usi;
mod web;

fn main() -> std::process::ExitCode {
    cli::main()
}
