//! The `narikin` program: everything that touches files, sockets, the terminal or other processes.

#[macro_use]
extern crate narikin_app;

mod arena;
mod cli;
mod host;
mod network_file;
mod output;
mod server;
mod terminal;
mod usi;

fn main() -> std::process::ExitCode {
    cli::main()
}
