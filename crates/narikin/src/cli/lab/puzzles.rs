//! `narikin lab puzzles` and `narikin lab tactics`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Context as _;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use narikin_app::locale::Lang;
use narikin_app::mining::{MateMiner, Moment, TacticsMiner};
use narikin_app::puzzles::{LENGTHS, Theme};
use narikin_engine::lab::PlayedGame;

use crate::cli::{Refused, progress_bar};

/// Mates are looked for in a game's last few positions whose mover was this far ahead.
const WINNING: i16 = 1200;
const LAST_FEW: usize = 16;

#[derive(clap::Args)]
pub struct Mates {
    #[arg(value_name = "FILE", required = true)]
    games: Vec<PathBuf>,
    #[arg(long, value_name = "N", default_value = "300")]
    each: u32,
}

#[derive(clap::Args)]
pub struct Tactics {
    #[arg(value_name = "FILE", required = true)]
    games: Vec<PathBuf>,
    #[arg(long, value_name = "N", default_value = "900")]
    each: u32,
    #[arg(long, value_name = "KIND", value_delimiter = ',', value_parser = kinds())]
    only: Vec<Theme>,
}

fn kinds() -> impl TypedValueParser<Value = Theme> {
    let names = PossibleValuesParser::new(TacticsMiner::shelves().map(Theme::name));
    names.map(|name| name.parse().expect("a theme's own name"))
}

pub fn mates(args: Mates, lang: Lang) -> anyhow::Result<()> {
    let (mut miner, mut problems) = (MateMiner::new(args.each as usize), Vec::new());
    let bar = progress_bar(u64::from(args.each) * LENGTHS.len() as u64);
    let games = each_game(lang, &args.games, |game| {
        let winning = game.into_iter().filter(|moment| moment.score >= WINNING);
        let winning = Vec::from_iter(winning.map(|moment| moment.position));
        problems.extend(miner.mine(&winning[winning.len().saturating_sub(LAST_FEW)..]));
        bar.set_position(problems.len() as u64);
        Ok(if miner.is_done() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    bar.finish_and_clear();
    problems.sort_by_key(|problem| (problem.solution.len(), problem.grade));
    for problem in &problems {
        writeln!(io::stdout(), "{problem}")?;
    }
    summarise(lang, games, problems.len())
}

/// Prints each problem as it is found, so that a run can be ended at any time.
pub fn tactics(args: Tactics, lang: Lang) -> anyhow::Result<()> {
    let (mut miner, mut problems) = (TacticsMiner::new(args.each as usize, args.only), 0);
    let games = each_game(lang, &args.games, |game| {
        for problem in miner.mine(&game) {
            writeln!(io::stdout(), "{problem}")?;
            problems += 1;
        }
        Ok(ControlFlow::Continue(()))
    })?;
    summarise(lang, games, problems)
}

fn summarise(lang: Lang, games: usize, problems: usize) -> anyhow::Result<()> {
    let summary = t!(lang, "lab-puzzles-done", problems = problems, games = games);
    Ok(writeln!(io::stderr(), "{summary}")?)
}

/// Says how many games of these self-play files were given to `mine`.
fn each_game(
    lang: Lang,
    paths: &[PathBuf],
    mut mine: impl FnMut(Vec<Moment>) -> io::Result<ControlFlow<()>>,
) -> anyhow::Result<usize> {
    // All at once, so that a wrong name is not found out after minutes of work.
    let open = |path: &PathBuf| {
        let name = path.display().to_string();
        anyhow::Ok((BufReader::new(File::open(path).context(name.clone())?), name))
    };
    let mut games = 0;
    for (mut file, name) in paths.iter().map(open).collect::<Result<Vec<_>, _>>()? {
        for number in 1usize.. {
            let mut line = String::new();
            if file.read_line(&mut line).context(name.clone())? == 0 {
                break;
            }
            let Some(game) = PlayedGame::parse(&line).as_ref().and_then(moments) else {
                // Self-play may be writing the last line at this moment.
                if number > 1 && !line.ends_with('\n') {
                    break;
                }
                let message = t!(lang, "lab-bad-game", file = name, line = number);
                return Err(Refused::new("bad-games", message).into());
            };
            games += 1;
            if mine(game)?.is_break() {
                return Ok(games);
            }
        }
    }
    Ok(games)
}

/// `None` if a move is illegal. A random move counts as leaving the game level.
fn moments(game: &PlayedGame) -> Option<Vec<Moment>> {
    let mut position = game.start.position();
    let moments = game.moves.iter().map(|&(played, score)| {
        let moment = Moment { position: position.clone(), played, score: score.unwrap_or(0) };
        position.play(played).ok().map(|()| moment)
    });
    moments.collect()
}
