//! `narikin lab curve` and `narikin lab blunders`: the measurements behind reviews.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use futures::TryStreamExt;
use futures::executor::block_on;
use futures::future::try_join_all;
use narikin_app::chances;
use narikin_app::searches::Searches;
use narikin_core::{Color, Game, Rules};
use narikin_engine::{Control, Engine, Level, Limits};
use narikin_kifu::Record;

use super::read_games;
use crate::cli::{Refused, progress_bar};
use crate::host;
use crate::locale::Lang;
use narikin_app::coach::{Examiner, Label, Note, Review, Subject};
use narikin_app::engines::EngineError;

/// Beyond this a score is a mate or a won repetition, and no estimate.
const ESTIMATES: i32 = 27_000;
/// The upper ends, in centipawns, of the leads that the table tells apart.
const LEADS: [i32; 7] = [100, 300, 600, 1000, 1500, 2500, ESTIMATES];

/// Black's and White's, in turn.
const LEVELS: [[u8; 2]; 4] = [[9, 10], [11, 10], [11, 12], [9, 8]];
const MOVE_LIMIT: u32 = 200;
const CHECK: f64 = 10.0;

#[derive(clap::Args)]
pub struct Curve {
    #[arg(required = true, value_name = "FILE")]
    games: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct Blunders {
    #[arg(long, value_name = "N", default_value = "6", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
}

pub fn curve(args: Curve, lang: Lang) -> anyhow::Result<()> {
    // Each score and result is that of the side which is ahead.
    let (mut samples, mut games) = (Vec::new(), 0);
    read_games(lang, &args.games, |game| {
        let first = game.start.position().turn();
        for (&(_, score), side) in game.moves.iter().zip([first, !first].into_iter().cycle()) {
            let Some(score) = score.map(i32::from).filter(|it| it.abs() < ESTIMATES) else {
                continue;
            };
            let ahead = if score < 0 { !side } else { side };
            let result =
                game.winner.map_or(50.0, |winner| if winner == ahead { 100.0 } else { 0.0 });
            samples.push((score.abs(), result));
        }
        games += 1;
        true
    })?;
    if samples.is_empty() {
        return Err(Refused::new("too-few-games", t!(lang, "lab-curve-no-scores")).into());
    }
    let (mut out, fitted) = (io::stdout(), chances::fit(&samples).round());
    let positions = samples.len();
    let fit = t!(
        lang,
        "lab-curve-fit",
        games = games,
        positions = positions,
        fitted = fitted,
        used = chances::SCALE
    );
    writeln!(out, "{fit}")?;
    for (low, high) in [0].into_iter().chain(LEADS).zip(LEADS) {
        let band = Vec::from_iter(samples.iter().filter(|(lead, _)| (low..high).contains(lead)));
        let mean = |of: fn(&(i32, f64)) -> f64| {
            lang.decimal(band.iter().copied().map(of).sum::<f64>() / band.len() as f64, 1)
        };
        if !band.is_empty() {
            let (said, scored) = (mean(|it| chances::of(it.0)), mean(|it| it.1));
            let row = t!(
                lang,
                "lab-curve-band",
                low = low,
                high = high,
                positions = band.len(),
                said = said,
                scored = scored
            );
            writeln!(out, "{row}")?;
        }
    }
    Ok(())
}

pub fn blunders(args: Blunders, lang: Lang) -> anyhow::Result<()> {
    let (mut moves, mut spent, mut labels) = (0, Duration::ZERO, Vec::new());
    let (mut faults, mut explained) = (0, 0);
    let searches = host::searches();
    let bar = progress_bar(args.games.into());
    for number in bar.wrap_iter(0..args.games) {
        let subject = Subject::of(&Record::from(&play(number))).expect("a game with a move limit");
        let start = Instant::now();
        let examiner = Examiner::new(&subject, &searches, None);
        let evidence: Vec<_> = block_on(examiner.run().try_collect())?;
        (moves, spent) = (moves + subject.len(), spent + start.elapsed());
        let notes = Review::new(&subject, &evidence).notes;
        for note in notes.iter().filter(|note| note.label >= Label::Mistake) {
            faults += 1;
            explained += usize::from(note.has_cause());
        }
        let blunders = (0..notes.len()).filter(|&index| notes[index].label == Label::Blunder);
        labels.extend(check(&subject, &searches, blunders)?);
    }
    bar.finish_and_clear();
    let count = |least| labels.iter().filter(|&&label| label >= least).count();
    let result = t!(
        lang,
        "lab-blunders-result",
        games = args.games,
        moves = moves,
        seconds = lang.decimal(spent.as_secs_f64() * 120.0 / moves as f64, 1),
        blunders = labels.len(),
        standing = count(Label::Mistake),
        share = lang.decimal(100.0 * count(Label::Mistake) as f64 / labels.len().max(1) as f64, 1),
        unchanged = count(Label::Blunder),
        faults = faults,
        explained = explained,
    );
    Ok(writeln!(io::stdout(), "{result}")?)
}

/// The labels of these moves under a longer search.
fn check(
    subject: &Subject,
    searches: &Searches,
    moves: impl Iterator<Item = usize>,
) -> Result<Vec<Label>, EngineError> {
    let checker = &Examiner::new(subject, searches, None).times(CHECK);
    let label =
        async |index| Ok(Note::new(subject.turn(index), &checker.confirm(index).await?).label);
    block_on(try_join_all(moves.map(label)))
}

/// A game between middling levels, which depends only on its number.
fn play(number: u32) -> Game {
    let mut rules = Rules::default();
    rules.move_limit = Some(MOVE_LIMIT);
    let mut game = Game::new(Default::default(), rules);
    let mut engines = Color::ALL.map(|_| Engine::default());
    loop {
        let (side, mut limits) = (game.position().turn(), Limits::default());
        limits.level = Level::new(LEVELS[number as usize % LEVELS.len()][side]);
        limits.seed = u64::from(number) * 2 + side as u64;
        let decision = engines[side].search(&game, &limits, &Control::default(), |_| {});
        if decision.best().is_none_or(|mv| game.play(mv).is_err()) {
            return game;
        }
    }
}
