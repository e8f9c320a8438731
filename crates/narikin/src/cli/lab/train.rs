//! `narikin lab train`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use narikin_app::locale::Lang;
use narikin_engine::lab::{Component, Dataset, Recipe, Trainer};

use super::{read_games, read_network};
use crate::cli::{Refused, progress_bar};

/// With more, each would have too little of a batch to pay for its own gradient.
const USEFUL_THREADS: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    games: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, default_value = "64")]
    #[arg(value_parser = PossibleValuesParser::new(["64", "128", "192", "256", "512", "1024"]).try_map(|width| width.parse::<usize>()))]
    width: usize,
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "2", value_parser = clap::value_parser!(u32).range(1..))]
    epochs: u32,
    #[arg(long, value_name = "PERCENT", default_value = "75", value_parser = clap::value_parser!(u8).range(0..=100))]
    hindsight: u8,
    #[arg(long, value_name = "PART")]
    #[arg(value_parser = PossibleValuesParser::new(["evaluation", "policy"]).map(component))]
    only: Option<Component>,
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

fn component(name: String) -> Component {
    if name == "policy" { Component::Policy } else { Component::Evaluation }
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<()> {
    let start = args.network.as_deref().map(|path| read_network(lang, path)).transpose()?;
    // Beside the output, since the usual folder for temporary files is often in memory.
    let store = std::path::absolute(&args.output)
        .and_then(|output| tempfile::tempfile_in(output.with_file_name("")))
        .context(args.output.display().to_string())?;
    let mut data = Dataset::new(store, f32::from(args.hindsight) / 100.0);
    read_games(lang, &args.games, |game| data.add(game))?;
    let (training, validation) = data.sizes();
    if training == 0 || validation == 0 {
        return Err(Refused::new("too-few-games", t!(lang, "lab-too-few-games")).into());
    }
    let mut out = io::stdout();
    writeln!(out, "{}", t!(lang, "lab-positions", training = training, validation = validation))?;

    let recipe =
        Recipe { width: args.width, epochs: args.epochs, seed: args.seed, only: args.only };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or(cores.min(USEFUL_THREADS), usize::from);
    let mut trainer = Trainer::new(data, recipe, start.as_deref(), threads)?;
    let checkpoint = args.output.with_added_extension("checkpoint");
    if let Ok(saved) = std::fs::read(&checkpoint) {
        let file = checkpoint.display().to_string();
        trainer.resume(&saved).ok_or_else(|| {
            Refused::new("bad-checkpoint", t!(lang, "lab-bad-checkpoint", file = file))
        })?;
    }
    while trainer.epochs_done() < args.epochs {
        let bar = progress_bar(training as u64);
        let [value, policy] =
            trainer.epoch(|done| bar.set_position((done * training as f64) as u64))?;
        let shown =
            |mean: Option<f64>, digits| mean.map_or("—".into(), |it| lang.decimal(it, digits));
        let [training, validation] = value.map(|loss| shown(loss.mean(), 6));
        let [policy_training, policy_validation] = policy.map(|loss| shown(loss.mean(), 3));
        bar.finish_and_clear();
        save(&checkpoint, &trainer.checkpoint())?;
        let epoch = trainer.epochs_done();
        writeln!(
            out,
            "{}",
            t!(
                lang,
                "lab-epoch",
                epoch = epoch,
                epochs = args.epochs,
                training = training,
                validation = validation,
                policyTraining = policy_training,
                policyValidation = policy_validation
            )
        )?;
    }
    save(&args.output, &trainer.network().to_bytes())?;
    Ok(std::fs::remove_file(checkpoint)?)
}

/// A kill leaves the old file or the new, never half of one.
fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_added_extension("partial");
    std::fs::write(&partial, bytes)
        .and_then(|()| std::fs::rename(&partial, path))
        .context(path.display().to_string())
}
