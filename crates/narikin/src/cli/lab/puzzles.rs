//! `narikin lab puzzles`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use anyhow::Context as _;
use narikin_core::Position;
use narikin_engine::lab::PlayedGame;

use crate::cli::{Refused, progress_bar};
use crate::locale::Lang;
use narikin_app::puzzles::{LENGTHS, Miner};

/// Mates are looked for in a game's last few positions whose mover was this far ahead.
const WINNING: i16 = 1200;
const LAST_FEW: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", required = true)]
    games: Vec<PathBuf>,
    #[arg(long, value_name = "N", default_value = "300")]
    each: u32,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<()> {
    // All at once, so that a wrong name is not found out after minutes of work.
    let open = |path: &PathBuf| {
        let name = path.display().to_string();
        anyhow::Ok((BufReader::new(File::open(path).context(name.clone())?), name))
    };
    let files = args.games.iter().map(open).collect::<Result<Vec<_>, _>>()?;
    let mut miner = Miner::new(args.each as usize);
    let (mut problems, mut games) = (Vec::new(), 0usize);
    let bar = progress_bar(u64::from(args.each) * LENGTHS.len() as u64);
    for (mut file, name) in files {
        for number in 1usize.. {
            let mut line = String::new();
            if miner.is_done() || file.read_line(&mut line).context(name.clone())? == 0 {
                break;
            }
            let Some(positions) = PlayedGame::parse(&line).as_ref().and_then(promising) else {
                // Self-play may be writing the last line at this moment.
                if number > 1 && !line.ends_with('\n') {
                    break;
                }
                let message = t!(lang, "lab-bad-game", file = name, line = number);
                return Err(Refused::new("bad-games", message).into());
            };
            problems.extend(miner.mine(&positions));
            games += 1;
            bar.set_position(problems.len() as u64);
        }
    }
    bar.finish_and_clear();
    problems.sort_by_key(|problem| (problem.solution.len(), problem.grade));
    for problem in &problems {
        writeln!(io::stdout(), "{problem}")?;
    }
    let summary = t!(lang, "lab-puzzles-done", problems = problems.len(), games = games);
    Ok(writeln!(io::stderr(), "{summary}")?)
}

/// Where there may be a mate. `None` if a move is illegal.
fn promising(game: &PlayedGame) -> Option<Vec<Position>> {
    let (mut position, mut winning) = (game.start.position(), Vec::new());
    for &(mv, score) in &game.moves {
        winning.extend((score >= Some(WINNING)).then(|| position.clone()));
        position.play(mv).ok()?;
    }
    Some(winning.split_off(winning.len().saturating_sub(LAST_FEW)))
}
