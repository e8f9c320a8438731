//! `narikin lab causes`: how many faults get a cause, and how particular each cause is.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use futures::TryStreamExt;
use futures::executor::block_on;
use narikin_app::coach::{Evidence, Examiner, Label, Note, Review, Subject, Theme};
use narikin_app::locale::Lang;
use narikin_app::searches::Searches;

use super::review::{Keep, read_subjects, share};
use crate::cli::progress_bar;
use crate::host;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    #[command(flatten)]
    keep: Keep,
}

/// How many moves of one kind there are, and how many of them pass some test.
#[derive(Default)]
struct Count {
    all: usize,
    passed: usize,
}

impl Count {
    fn add(&mut self, passes: bool) {
        self.all += 1;
        self.passed += usize::from(passes);
    }

    fn words(&self, lang: Lang) -> String {
        let share = share(lang, self.passed, self.all);
        t!(lang, "lab-causes-count", part = self.passed, whole = self.all, share = share)
    }
}

#[derive(Default)]
struct Uses {
    /// As the chief cause of a mistake or blunder.
    named: usize,
    /// How often its test holds, be it named or not.
    on_faults: usize,
    on_sound: usize,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<()> {
    let (subjects, searches) = (read_subjects(lang, &args.file, args.games)?, host::searches());
    let [mut faults, mut turning_points, mut sound] = <[Count; 3]>::default();
    let mut themes = BTreeMap::<Theme, Uses>::new();
    let bar = progress_bar(subjects.len() as u64);
    for subject in bar.wrap_iter(subjects.iter()) {
        let evidence = examine(subject, &searches, &args.keep)?;
        let review = Review::new(subject, &evidence);
        for index in review.turning_points() {
            turning_points.add(review.notes[index].theme().is_some());
        }
        for ((turn, evidence), note) in subject.turns().zip(&evidence).zip(&review.notes) {
            let suspicions = Note::suspicions(turn, evidence).into_iter();
            if note.label == Label::Good && note.is_undecided() {
                sound.add(suspicions.len() > 0);
                suspicions.for_each(|theme| themes.entry(theme).or_default().on_sound += 1);
            } else if note.label >= Label::Mistake {
                faults.add(note.theme().is_some());
                suspicions.for_each(|theme| themes.entry(theme).or_default().on_faults += 1);
                note.theme().into_iter().for_each(|it| themes.entry(it).or_default().named += 1);
            }
        }
    }
    bar.finish_and_clear();
    let mut out = io::stdout();
    let result = t!(
        lang,
        "lab-causes-result",
        games = subjects.len(),
        faults = faults.words(lang),
        points = turning_points.words(lang),
        sound = sound.words(lang),
    );
    writeln!(out, "{result}")?;
    for (theme, Uses { named, on_faults, on_sound }) in themes {
        let [on_faults, on_sound] = [(on_faults, &faults), (on_sound, &sound)]
            .map(|(part, whole)| share(lang, part, whole.all));
        writeln!(out, "{:20}{named:5}{on_faults:>7}%{on_sound:>7}%", theme.name())?;
    }
    Ok(())
}

/// A review looks for threats of mate only around faults, but here sound moves take the same tests.
fn examine(subject: &Subject, searches: &Searches, keep: &Keep) -> anyhow::Result<Vec<Evidence>> {
    keep.or_search("causes", subject, || {
        let examiner = Examiner::new(subject, searches, None);
        let review = || Ok(block_on(examiner.run().try_collect())?);
        let mut evidence: Vec<Evidence> = keep.or_search("review", subject, review)?;
        for (index, evidence) in evidence.iter_mut().enumerate() {
            if Note::new(subject.turn(index), evidence).label == Label::Good {
                block_on(examiner.find_threats(index, evidence));
            }
        }
        Ok(evidence)
    })
}
