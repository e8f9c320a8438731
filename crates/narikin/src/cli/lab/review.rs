//! `narikin lab curve` and `narikin lab blunders`: the measurements behind reviews.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Context as _;
use futures::TryStreamExt;
use futures::executor::block_on;
use futures::future::try_join_all;
use narikin_app::chances;
use narikin_app::coach::{Evidence, Examiner, Label, Note, Review, Subject};
use narikin_app::locale::Lang;
use narikin_app::searches::Searches;
use narikin_core::{Color, Game, Rules};
use narikin_engine::{Control, Engine, Level, Limits};
use narikin_kifu::Record;

use super::read_games;
use crate::cli::{Refused, convert, progress_bar};
use crate::host;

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
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "6", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    keep: Keep,
}

#[derive(clap::Args)]
pub struct Keep {
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

impl Keep {
    /// What an earlier run found in this kind of search of this game, or else what `search` finds.
    pub fn or_search(
        &self,
        kind: &str,
        subject: &Subject,
        search: impl FnOnce() -> anyhow::Result<Vec<Evidence>>,
    ) -> anyhow::Result<Vec<Evidence>> {
        let Some(folder) = &self.keep else { return search() };
        let name =
            BuildHasherDefault::<DefaultHasher>::new().hash_one((kind, subject.fingerprint()));
        let path = folder.join(format!("{name:016x}.json"));
        if let Some(kept) = fs::read(&path).ok().and_then(|it| serde_json::from_slice(&it).ok()) {
            return Ok(kept);
        }
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
        let found = search()?;
        fs::write(&path, serde_json::to_vec(&found)?)
            .with_context(|| path.display().to_string())?;
        Ok(found)
    }
}

/// The first games of a file, or all of them.
pub fn read_subjects(lang: Lang, path: &Path, games: Option<u32>) -> anyhow::Result<Vec<Subject>> {
    let records = convert::games(lang, path, None)?;
    let records = records.iter().take(games.map_or(usize::MAX, |games| games as usize));
    let subjects = records.map(Subject::of).collect::<Result<_, _>>();
    Ok(subjects.map_err(|long| Refused::new("too-large", long.words(lang)))?)
}

/// In percent.
pub fn share(lang: Lang, part: usize, whole: usize) -> String {
    lang.decimal(100.0 * part as f64 / whole.max(1) as f64, 1)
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
        Ok(true)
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
    let played = |number| Subject::of(&Record::from(&play(number))).expect("a limited game");
    let subjects = match &args.file {
        Some(path) => read_subjects(lang, path, Some(args.games))?,
        None => (0..args.games).map(played).collect(),
    };
    let (mut searched, mut spent, mut labels) = (0, Duration::ZERO, Vec::new());
    let (mut faults, mut explained) = (0, 0);
    let searches = host::searches();
    let bar = progress_bar(subjects.len() as u64);
    for subject in bar.wrap_iter(subjects.iter()) {
        let evidence = args.keep.or_search("review", subject, || {
            let start = Instant::now();
            let evidence = block_on(Examiner::new(subject, &searches, None).run().try_collect())?;
            (searched, spent) = (searched + subject.len(), spent + start.elapsed());
            Ok(evidence)
        })?;
        let notes = Review::new(subject, &evidence).notes;
        for note in notes.iter().filter(|note| note.label >= Label::Mistake) {
            faults += 1;
            explained += usize::from(note.theme().is_some());
        }
        let blunders = (0..notes.len()).filter(|&index| notes[index].label == Label::Blunder);
        labels.extend(check(subject, &searches, &args.keep, blunders.collect())?);
    }
    bar.finish_and_clear();
    let count = |least| labels.iter().filter(|&&label| label >= least).count();
    let seconds = (searched > 0).then(|| spent.as_secs_f64() * 120.0 / searched as f64);
    let result = t!(
        lang,
        "lab-blunders-result",
        games = subjects.len(),
        moves = subjects.iter().map(Subject::len).sum::<usize>(),
        seconds = seconds.map_or("–".to_owned(), |seconds| lang.decimal(seconds, 1)),
        blunders = labels.len(),
        standing = count(Label::Mistake),
        share = share(lang, count(Label::Mistake), labels.len()),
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
    keep: &Keep,
    moves: Vec<usize>,
) -> anyhow::Result<Vec<Label>> {
    let checker = Examiner::new(subject, searches, None).times(CHECK);
    let kind = format!("check {moves:?}");
    let search = || Ok(block_on(try_join_all(moves.iter().map(|&index| checker.confirm(index))))?);
    let evidence = keep.or_search(&kind, subject, search)?;
    let label = |(&index, evidence)| Note::new(subject.turn(index), evidence).label;
    Ok(moves.iter().zip(&evidence).map(label).collect())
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
