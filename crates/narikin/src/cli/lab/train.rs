//! `narikin lab train`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use narikin_engine::lab::{Dataset, Recipe, Trainer};

use super::{read_games, read_network};
use crate::cli::{Refused, progress_bar};
use crate::locale::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    games: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, default_value = "64", conflicts_with = "network")]
    #[arg(value_parser = PossibleValuesParser::new(["64", "128", "192", "256", "512", "1024"]).try_map(|width| width.parse::<usize>()))]
    width: usize,
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "2", value_parser = clap::value_parser!(u32).range(1..))]
    epochs: u32,
    #[arg(long, value_name = "PERCENT", default_value = "75", value_parser = clap::value_parser!(u8).range(0..=100))]
    hindsight: u8,
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<()> {
    let start = args.network.as_deref().map(|path| read_network(lang, path)).transpose()?;
    let mut data = Dataset::new(f32::from(args.hindsight) / 100.0);
    read_games(lang, &args.games, |game| data.add(game).is_ok())?;
    let (training, validation) = data.sizes();
    if training == 0 || validation == 0 {
        return Err(Refused::new("too-few-games", t!(lang, "lab-too-few-games")).into());
    }
    let mut out = io::stdout();
    writeln!(out, "{}", t!(lang, "lab-positions", training = training, validation = validation))?;

    let recipe = Recipe { width: args.width, epochs: args.epochs, seed: args.seed };
    let mut trainer = Trainer::new(&data, recipe, start.as_deref());
    let checkpoint = args.output.with_added_extension("checkpoint");
    if let Ok(saved) = std::fs::read(&checkpoint) {
        let file = checkpoint.display().to_string();
        trainer.resume(&saved).ok_or_else(|| {
            Refused::new("bad-checkpoint", t!(lang, "lab-bad-checkpoint", file = file))
        })?;
    }
    while trainer.epochs_done() < args.epochs {
        let bar = progress_bar(training as u64);
        let [training, validation] =
            trainer.epoch(|positions| bar.inc(positions as u64)).map(|loss| lang.decimal(loss, 6));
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
                validation = validation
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
