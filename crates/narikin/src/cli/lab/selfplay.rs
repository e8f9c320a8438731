//! `narikin lab selfplay`.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use anyhow::Context as _;
use narikin_app::locale::Lang;
use narikin_core::{Handicap, Move};
use narikin_engine::Engine;
use narikin_engine::lab::{PlayedGame, SelfPlay};
use narikin_kifu::Reader;

use super::read_network;
use crate::cli::shard::Shard;
use crate::cli::{Refused, input, progress_bar};

/// How far a thread may run ahead of one that is in a long game.
const GAMES_AHEAD: usize = 32;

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
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<()> {
    let network = args.network.as_deref().map(|path| read_network(lang, path)).transpose()?;
    let openings =
        args.openings.as_deref().map_or(Ok(Vec::new()), |path| read_openings(lang, path))?;
    let player = || {
        let engine = network.clone().map_or_else(Engine::default, Engine::with_network);
        SelfPlay::new(engine, args.seed, args.nodes, &openings)
    };
    let name = args.output.display().to_string();
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(&args.output)
        .context(name.clone())?;
    let Saved { numbers: done, mut positions, ends } = resume(lang, &file, &name)?;
    let numbers = args.shard.numbers(args.games.into()).filter(|number| !done.contains(number));
    let count = numbers.clone().count();

    // The file does not say what played it, but a run's games can be played again, move for move.
    if ends.iter().any(|game| player().play(game.number) != *game) {
        let message = t!(lang, "lab-other-run", file = &name);
        if count == 0 {
            return Err(Refused::new("other-run", message).into());
        }
        writeln!(io::stderr(), "{message}")?;
    }

    let (bar, threads) = (progress_bar(count as u64), usize::from(args.threads));
    thread::scope(|scope| {
        // Threads take the games in turn, so the file is the same however many there are.
        let mut queues = Vec::new();
        for first in 0..threads.min(count) {
            let (sender, queue) = mpsc::sync_channel(GAMES_AHEAD);
            let (mut share, mut player) = (numbers.clone().skip(first).step_by(threads), player());
            let play = move || share.try_for_each(|number| sender.send(player.play(number)));
            thread::Builder::new().spawn_scoped(scope, play)?;
            queues.push(queue);
        }
        for queue in bar.wrap_iter(queues.iter().cycle().take(count)) {
            let game = queue.recv()?;
            positions += game.positions();
            file.write_all(format!("{game}\n").as_bytes()).context(name.clone())?;
        }
        anyhow::Ok(())
    })?;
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

/// A self-play file names each game's start, so that must be the usual one or a handicap.
fn read_openings(lang: Lang, path: &Path) -> Result<Vec<(Handicap, Vec<Move>)>, Refused> {
    let refuse = |error| input::refusal(lang, path, &error);
    let (bytes, mut openings) = (input::bytes(lang, path)?, Vec::new());
    for (record, number) in Reader::new(&bytes).map_err(refuse)?.zip(1usize..) {
        let record = record.map_err(refuse)?;
        let start = Handicap::of(record.start()).ok_or_else(|| {
            let file = path.display().to_string();
            Refused::new("bad-opening", t!(lang, "lab-bad-opening", file = file, game = number))
        })?;
        openings.push((start, record.moves().collect()));
    }
    Ok(openings)
}

/// The games already in the file.
#[derive(Default)]
struct Saved {
    numbers: HashSet<u64>,
    positions: usize,
    /// The first and the last.
    ends: Vec<PlayedGame>,
}

/// A last game that a kill cut short is removed, to be played again.
fn resume(lang: Lang, file: &File, name: &str) -> anyhow::Result<Saved> {
    let (mut saved, mut length) = (Saved::default(), 0);
    let (mut reader, mut line) = (BufReader::new(file), String::new());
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
        length += line.len() as u64;
        saved.numbers.insert(game.number);
        saved.positions += game.positions();
        saved.ends.truncate(1);
        saved.ends.push(game);
    }
    file.set_len(length).context(name.to_owned())?;
    Ok(saved)
}
