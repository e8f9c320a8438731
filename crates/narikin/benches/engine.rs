//! Compares the engine's nodes a second with other USI programs'. See `docs/engine.md`.
//!
//! `cargo bench -p narikin --bench engine -- PROGRAM…`, where `self` is Narikin and `self:2` is
//! Narikin with two threads. All think at once, so on one core each gets the same CPU time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const POSITIONS: &str = include_str!("../src/cli/bench.sfen");
const OPTIONS: [&str; 4] = [
    "USI_Hash value 64",
    "USI_OwnBook value false",
    "NetworkDelay value 0",
    "NetworkDelay2 value 0",
];

/// Nodes a second over all the positions.
fn speed(program: &str, together: &std::sync::Barrier) -> f64 {
    let (program, threads) = program
        .rsplit_once(':')
        .filter(|(_, threads)| threads.parse::<u8>().is_ok())
        .unwrap_or((program, "1"));
    let program = if program == "self" { env!("CARGO_BIN_EXE_narikin") } else { program };
    let mut child =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let options: String =
        OPTIONS.iter().map(|option| format!("setoption name {option}\n")).collect();
    writeln!(input, "usi\n{options}setoption name Threads value {threads}\nisready").unwrap();
    output.find(|line| line == "readyok").unwrap();

    let (mut nodes, mut millis) = (0.0, 0.0);
    for sfen in POSITIONS.lines() {
        together.wait();
        writeln!(input, "position sfen {sfen}\ngo infinite").unwrap();
        std::thread::sleep(std::time::Duration::from_millis(1500));
        writeln!(input, "stop").unwrap();
        let said = output.by_ref().take_while(|line| !line.starts_with("bestmove"));
        let last =
            said.filter(|line| line.contains(" nodes ") && line.contains(" time ")).last().unwrap();
        let number = |key| {
            last.split(' ').skip_while(|word| *word != key).nth(1).unwrap().parse::<f64>().unwrap()
        };
        (nodes, millis) = (nodes + number("nodes"), millis + number("time"));
    }
    writeln!(input, "quit").unwrap();
    child.wait().unwrap();
    1000.0 * nodes / millis
}

fn main() {
    let mut programs: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if programs.is_empty() {
        programs.push("self".to_owned());
    }
    let together = &std::sync::Barrier::new(programs.len());
    let speeds: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            programs.iter().map(|program| scope.spawn(move || speed(program, together))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    for (program, speed) in programs.iter().zip(&speeds) {
        println!("{program}: {speed:.0} nodes/s; the first is {:.2} times that", speeds[0] / speed);
    }
}
