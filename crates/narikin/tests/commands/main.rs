//! The commands for the rules and the engine, run as a user or a GUI runs them.

mod engine_match;
mod lab;
mod library;
mod mate;
mod play;
mod puzzles;
mod review;
mod rules;
#[path = "../common/server.rs"]
mod server;
mod usi;

use std::process::Command;

const NARIKIN: &str = env!("CARGO_BIN_EXE_narikin");

/// The exit code, standard output and standard error.
fn run(args: &[&str]) -> (i32, String, String) {
    let output = Command::new(NARIKIN).args(["--lang", "en"]).args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(args: &[&str]) -> (i32, serde_json::Value) {
    let (code, output, errors) = run(&[args, &["--json"]].concat());
    (code, serde_json::from_str(&output).expect(&errors))
}
