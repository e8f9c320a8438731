//! `narikin perft`.

use std::io::{self, Write};

use narikin_core::Rules;

use super::{Context, start};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = clap::value_parser!(u8).range(0..=20))]
    depth: u8,
    #[arg(long)]
    sfen: Option<String>,
    #[arg(long)]
    divide: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let game = start::game(context.lang, args.sfen.as_deref(), "", Rules::default())?;
    let (position, mut out) = (game.position(), io::stdout());
    if !args.divide || args.depth == 0 {
        return Ok(writeln!(out, "{}", position.perft(args.depth))?);
    }
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(ToString::to_string);
    let mut total = 0;
    for &mv in &moves {
        let nodes = position.after_unchecked(mv).perft(args.depth - 1);
        writeln!(out, "{mv}: {nodes}")?;
        total += nodes;
    }
    Ok(writeln!(out, "\n{total}")?)
}
