//! `narikin lab selfplay`.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use anyhow::Context as _;
use narikin_engine::Engine;
use narikin_engine::lab::{PlayedGame, SelfPlay};

use super::read_network;
use crate::cli::shard::Shard;
use crate::cli::{Refused, progress_bar};
use crate::locale::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_name = "N", default_value = "1000")]
    games: u32,
    #[arg(long, value_name = "N", default_value = "2000")]
    nodes: u64,
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<()> {
    let network = args.network.as_deref().map(|path| read_network(lang, path)).transpose()?;
    let name = args.output.display().to_string();
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(&args.output)
        .context(name.clone())?;
    let engine = network.map_or_else(Engine::default, Engine::with_network);
    let mut player = SelfPlay::new(engine, args.seed, args.nodes);
    let (done, mut positions) = resume(lang, &file, &name, &mut player)?;

    let numbers = args.shard.numbers(args.games.into()).filter(|number| !done.contains(number));
    let count = numbers.clone().count();
    let bar = progress_bar(count as u64);
    for number in bar.wrap_iter(numbers) {
        let game = player.play(number);
        positions += game.positions();
        file.write_all(format!("{game}\n").as_bytes()).context(name.clone())?;
    }
    bar.finish_and_clear();
    let summary = t!(
        lang,
        "lab-selfplay-done",
        file = name,
        games = done.len() + count,
        positions = positions
    );
    Ok(writeln!(io::stdout(), "{summary}")?)
}

/// The numbers of the games already in the file, and their positions. A last game that a kill cut
/// short is removed, to be played again.
fn resume(
    lang: Lang,
    file: &File,
    name: &str,
    player: &mut SelfPlay,
) -> anyhow::Result<(HashSet<u64>, usize)> {
    let (mut done, mut positions, mut length) = (HashSet::new(), 0, 0);
    let (mut reader, mut line) = (BufReader::new(file), String::new());
    let mut ends = Vec::new();
    for number in 1usize.. {
        line.clear();
        reader.read_line(&mut line).context(name.to_owned())?;
        // A first line that is no game is someone else's file, not a write cut short.
        if line.is_empty() || (number > 1 && !line.ends_with('\n')) {
            break;
        }
        let refuse =
            || Refused::new("bad-games", t!(lang, "lab-bad-game", file = name, line = number));
        let game = PlayedGame::parse(&line).filter(|_| line.ends_with('\n')).ok_or_else(refuse)?;
        done.insert(game.number);
        positions += game.positions();
        length += line.len() as u64;
        ends.truncate(1);
        ends.push(game);
    }
    // The file does not say what played it, but a run's games can be played again, move for move.
    if ends.iter().any(|game| player.play(game.number) != *game) {
        return Err(Refused::new("other-run", t!(lang, "lab-other-run", file = name)).into());
    }
    file.set_len(length).context(name.to_owned())?;
    Ok((done, positions))
}
