//! `narikin lab`: making a network, and problems.

mod causes;
mod puzzles;
mod review;
mod selfplay;
mod train;

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;

use anyhow::Context as _;
use narikin_app::locale::Lang;
use narikin_engine::lab::PlayedGame;

use super::{Context, Refused};
use crate::network_file::read_network;

#[derive(clap::Subcommand)]
pub enum Command {
    Selfplay(selfplay::Args),
    Train(train::Args),
    Curve(review::Curve),
    Blunders(review::Blunders),
    Causes(causes::Args),
    Puzzles(puzzles::Mates),
    Tactics(puzzles::Tactics),
}

pub fn run(command: Command, context: &Context) -> anyhow::Result<()> {
    match command {
        Command::Selfplay(args) => selfplay::run(args, context.lang),
        Command::Train(args) => train::run(args, context.lang),
        Command::Curve(args) => review::curve(args, context.lang),
        Command::Blunders(args) => review::blunders(args, context.lang),
        Command::Causes(args) => causes::run(args, context.lang),
        Command::Puzzles(args) => puzzles::mates(args, context.lang),
        Command::Tactics(args) => puzzles::tactics(args, context.lang),
    }
}

/// Gives each game of these self-play files to `accept`, which says whether it is sound.
fn read_games(
    lang: Lang,
    paths: &[PathBuf],
    mut accept: impl FnMut(&PlayedGame) -> io::Result<bool>,
) -> anyhow::Result<()> {
    for path in paths {
        let name = path.display().to_string();
        let lines = BufReader::new(File::open(path).context(name.clone())?).lines();
        for (line, number) in lines.zip(1usize..) {
            let game = PlayedGame::parse(&line.context(name.clone())?);
            if !game.map_or(Ok(false), |game| accept(&game))? {
                let message = t!(lang, "lab-bad-game", file = &name, line = number);
                return Err(Refused::new("bad-games", message).into());
            }
        }
    }
    Ok(())
}
