//! `narikin match`.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context as _;
use indicatif::ProgressBar;
use narikin_app::locale::{Lang, shogi};
use narikin_core::{Ending, Rules};
use narikin_kifu::{Format, Reader, Record};

use super::shard::Shard;
use super::{Context, Refused, input, printable, progress_bar};
use crate::arena::referee::{Foul, Played, Referee, TimeControl};
use crate::arena::tally::{SPRT_BOUND, Tally};
use crate::arena::{Match, Opening};
use crate::network_file::read_network;
use crate::usi::host::{Program, named_file};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("limit").args(["nodes", "depth", "movetime"]).conflicts_with_all(["time", "byoyomi", "increment"])))]
pub struct Args {
    first: PathBuf,
    second: PathBuf,
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    first_option: Vec<(String, String)>,
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    second_option: Vec<(String, String)>,
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    first_arg: Vec<String>,
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    second_arg: Vec<String>,
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: u16,
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    #[arg(long, value_name = "MS")]
    time: Option<u32>,
    #[arg(long, value_name = "MS", conflicts_with = "increment")]
    byoyomi: Option<u32>,
    #[arg(long, value_name = "MS")]
    increment: Option<u32>,
    #[arg(long, value_name = "MS", default_value = "200")]
    grace: u32,
    #[arg(long, value_name = "N", default_value = "320")]
    max_moves: u32,
    #[arg(long, value_name = "CP", value_parser = clap::value_parser!(i32).range(1..))]
    resign_at: Option<i32>,
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    #[arg(long, value_name = "LOW,HIGH", value_parser = bounds, allow_hyphen_values = true)]
    sprt: Option<(f64, f64)>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .ok_or("NAME=VALUE")
}

fn bounds(text: &str) -> Result<(f64, f64), &'static str> {
    let read =
        |(low, high): (&str, &str)| Some((low.trim().parse().ok()?, high.trim().parse().ok()?));
    text.split_once(',')
        .and_then(read)
        .filter(|(low, high)| low < high)
        .ok_or("LOW,HIGH; LOW < HIGH")
}

impl Args {
    fn time_control(&self) -> TimeControl {
        let millis = |time: Option<u32>| Duration::from_millis(time.unwrap_or(0).into());
        match (self.nodes, self.depth, self.time.or(self.byoyomi).or(self.increment)) {
            (Some(nodes), ..) => TimeControl::Nodes(nodes),
            (_, Some(depth), _) => TimeControl::Depth(depth),
            (.., Some(_)) => TimeControl::Clock {
                main: millis(self.time),
                byoyomi: millis(self.byoyomi),
                increment: millis(self.increment),
            },
            _ => TimeControl::MoveTime(millis(self.movetime.or(Some(100)))),
        }
    }

    fn pairs(&self) -> u32 {
        self.games.div_ceil(2)
    }

    /// Reads no more records than the match has pairs, and keeps only their moves.
    fn openings(&self, lang: Lang) -> Result<Vec<Opening>, Refused> {
        let Some(path) = &self.openings else { return Ok(Vec::new()) };
        let refuse = |error| input::refusal(lang, path, &error);
        let bytes = input::bytes(lang, path)?;
        let records = Reader::new(&bytes).map_err(refuse)?.take(self.pairs() as usize);
        let opening = |record: Record| (record.start().clone(), record.moves().collect());
        records.map(|record| record.map(opening).map_err(refuse)).collect()
    }

    fn to_match(&self, lang: Lang) -> anyhow::Result<Match> {
        let program = |path: &PathBuf, args: &[String], options: &[(String, String)]| {
            let path =
                if path.as_os_str() == "self" { std::env::current_exe()? } else { path.clone() };
            io::Result::Ok(Program { path, args: args.to_vec(), options: options.to_vec() })
        };
        let mut rules = Rules::default();
        rules.move_limit = Some(self.max_moves);
        Ok(Match {
            programs: [
                program(&self.first, &self.first_arg, &self.first_option)?,
                program(&self.second, &self.second_arg, &self.second_option)?,
            ],
            referee: Referee {
                time: self.time_control(),
                grace: Duration::from_millis(self.grace.into()),
                resign_at: self.resign_at,
            },
            rules,
            openings: self.openings(lang)?,
            seed: self.seed,
            jobs: self.jobs.into(),
        })
    }
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let lang = context.lang;
    let contest = args.to_match(lang)?;
    let names = contest.introduce().map_err(|(nth, failure)| {
        Refused::new(
            "engine-failed",
            failure.worded(lang, &contest.programs[nth].path.display().to_string()),
        )
    })?;
    for (program, name) in contest.programs.iter().zip(&names) {
        check_network(lang, program, name)?;
    }
    let open = |path: &PathBuf| {
        File::options().append(true).create(true).open(path).context(path.display().to_string())
    };
    let mut output = args.output.as_ref().map(open).transpose()?;
    let numbers = args.shard.numbers(args.pairs().into());
    let bar = progress_bar(2 * numbers.clone().count() as u64);
    let (mut tally, mut faults) = (Tally::default(), [0u64; 2]);
    contest.play(numbers, |pair| {
        for (played, number) in pair.games.iter().zip(2 * pair.number + 1..) {
            if let Some(culprit) = report_fault(lang, &bar, &names, number, played) {
                faults[culprit] += 1;
            }
            if let Some(file) = &mut output {
                // A separator after every game lets the files of several shards be joined.
                let csa = Format::Csa.write([&played.record(&names)])?.bytes;
                file.write_all(&[&csa[..], b"/\n"].concat())?;
            }
        }
        tally.add(pair.games.each_ref().map(Played::half_points));
        bar.inc(2);
        bar.set_message(format!("+{} ={} -{}", tally.games[2], tally.games[1], tally.games[0]));
        Ok(args.sprt.is_none_or(|bounds| tally.log_likelihood_ratio(bounds).abs() < SPRT_BOUND))
    })?;
    bar.finish_and_clear();
    let text = if args.json {
        json(&names, &tally, faults, args.sprt)
    } else {
        words(lang, &names, &tally, faults, args.sprt)
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Narikin plays on with its built-in network if it cannot read another. That suits a GUI, which
/// shows its complaint, but would make a match measure the wrong thing.
fn check_network(lang: Lang, program: &Program, name: &str) -> anyhow::Result<()> {
    let chosen =
        program.options.iter().rfind(|(option, _)| option.eq_ignore_ascii_case("EvalFile"));
    if let Some((_, file)) = chosen
        && name.starts_with("Narikin ")
        && !["", "<empty>"].contains(&file.as_str())
    {
        read_network(lang, &named_file(program, file))?;
    }
    Ok(())
}

/// If an engine lost by its own fault, says so and gives that engine's place.
fn report_fault(
    lang: Lang,
    bar: &ProgressBar,
    names: &[String; 2],
    number: u64,
    played: &Played,
) -> Option<usize> {
    let outcome = played.game.outcome()?;
    let loser = usize::from(played.half_points() == 2);
    let what = match (&played.foul, outcome.ending()) {
        (Some(Foul::Failed(failure)), _) => failure.worded(lang, &names[loser]),
        (Some(Foul::Illegal(refusal)), _) => shogi::illegal_move(
            lang,
            played.game.position(),
            played.game.moves().len() + 1,
            refusal,
        ),
        (None, Ending::Timeout | Ending::FalseDeclaration) => shogi::outcome(lang, outcome),
        (None, _) => return None,
    };
    let message = t!(lang, "match-fault", number = number, engine = &names[loser], what = what);
    bar.suspend(|| eprintln!("{}", printable(&message)));
    Some(loser)
}

fn sprt_result(ratio: f64) -> &'static str {
    match ratio {
        SPRT_BOUND.. => "high",
        _ if ratio <= -SPRT_BOUND => "low",
        _ => "undecided",
    }
}

fn json(names: &[String; 2], tally: &Tally, faults: [u64; 2], sprt: Option<(f64, f64)>) -> String {
    let ([losses, draws, wins], [low, elo, high]) = (tally.games, tally.elo());
    let ratio = sprt.map(|bounds| tally.log_likelihood_ratio(bounds));
    let sprt = ratio.map(|ratio| serde_json::json!({ "llr": ratio, "result": sprt_result(ratio) }));
    serde_json::json!({
        "engines": names, "wins": wins, "draws": draws, "losses": losses, "pairs": tally.pairs,
        "score": tally.score(), "elo": elo, "elo_interval": [low, high], "faults": faults, "sprt": sprt,
    })
    .to_string()
}

fn words(
    lang: Lang,
    names: &[String; 2],
    tally: &Tally,
    faults: [u64; 2],
    sprt: Option<(f64, f64)>,
) -> String {
    let [losses, draws, wins] = tally.games;
    let [low, elo, high] = tally.elo().map(|elo| format!("{elo:+.0}").replace("inf", "∞"));
    let score = lang.decimal(100.0 * tally.score(), 1);
    let mut lines = vec![
        t!(
            lang,
            "match-score",
            first = &names[0],
            second = &names[1],
            wins = wins,
            draws = draws,
            losses = losses,
            score = score
        ),
        t!(lang, "match-elo", elo = elo, low = low, high = high),
        t!(lang, "match-faults", first = faults[0], second = faults[1]),
    ];
    lines.extend(sprt.map(|bounds| {
        let ratio = tally.log_likelihood_ratio(bounds);
        t!(
            lang,
            &format!("match-sprt-{}", sprt_result(ratio)),
            low = bounds.0,
            high = bounds.1,
            ratio = lang.decimal(ratio, 2)
        )
    }));
    printable(&lines.join("\n"))
}
