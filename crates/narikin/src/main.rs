//! The `narikin` program: everything that touches files, sockets, the terminal or other processes.

#[macro_use]
mod locale;

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
