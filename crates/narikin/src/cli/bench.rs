//! `narikin bench`: a fixed search whose node count is the engine's signature.

use std::io::{self, Write};
use std::time::Instant;

use narikin_core::{Game, Rules};
use narikin_engine::{Control, Engine, Limits};

use super::Context;

/// The start, eight positions from self-play, and the crowded one known as Matsuri.
const POSITIONS: &str = include_str!("bench.sfen");

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", default_value = "13")]
    depth: u32,
    #[arg(long)]
    baseline: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let mut engine = if args.baseline { Engine::baseline() } else { Engine::default() };
    let mut limits = Limits::default();
    limits.depth = Some(args.depth);
    let (mut total, start) = (0, Instant::now());
    for sfen in POSITIONS.lines() {
        let mut nodes = 0;
        engine.clear();
        engine.search(
            &Game::new(sfen.parse()?, Rules::default()),
            &limits,
            &Control::default(),
            |report| nodes = report.nodes,
        );
        total += nodes;
    }
    let speed = (total as f64 / start.elapsed().as_secs_f64()) as u64;
    Ok(writeln!(
        io::stdout(),
        "{}",
        t!(context.lang, "bench-result", nodes = total, speed = speed)
    )?)
}
