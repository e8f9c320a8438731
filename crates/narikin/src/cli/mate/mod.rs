//! `narikin mate`.

mod answer;
mod problems;
mod race;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;
use narikin_app::locale::{Lang, mate};
use narikin_mate::{Limits, Solver};
use serde_json::json;

use super::{Context, Refused, printable, progress_bar};
use race::Race;

const USUAL_TIME: Duration = Duration::from_secs(30);
/// Where there is no terminal to redraw, progress is a new line this often.
const SECONDS_BETWEEN_LINES: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required_unless_present = "sfen", conflicts_with = "sfen")]
    file: Option<PathBuf>,
    #[arg(long)]
    sfen: Option<String>,
    #[arg(long, value_name = "N", conflicts_with = "sfen")]
    ply: Option<usize>,
    #[arg(long)]
    rest_in_hand: bool,
    #[arg(long, conflicts_with = "report")]
    quick: bool,
    #[arg(long)]
    report: bool,
    #[arg(long, conflicts_with = "report")]
    brinkmate: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[arg(long, value_name = "MB", default_value_t = 512, value_parser = clap::value_parser!(u32).range(1..))]
    hash: u32,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[arg(long)]
    json: bool,
}

/// A decimal comma is as good as a point.
fn seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.replace(',', ".").parse()?)?)
}

impl Args {
    /// The limits for each question to the solver. Those about one problem share its limit equally.
    fn limits(&self) -> Limits {
        let questions = 1 + if self.brinkmate { Race::QUESTIONS } else { 0 };
        let nodes = self.nodes.map(|nodes| nodes / u64::from(questions));
        let time = self.time.or(self.nodes.is_none().then_some(USUAL_TIME));
        let limits = nodes.into_iter().fold(Limits::default(), Limits::nodes);
        time.map(|time| time / questions).into_iter().fold(limits, Limits::time)
    }

    /// The megabytes for each job's table. Under `--nodes` an answer must not depend on the number
    /// of cores, so the jobs do not divide the memory.
    fn table(&self, jobs: usize) -> usize {
        self.hash as usize / if self.nodes.is_some() { 1 } else { jobs }
    }
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let (lang, args) = (context.lang, &args);
    let problems = problems::read(lang, args)?;
    let count = problems.len();
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let jobs = args.jobs.map_or_else(cores, usize::from).min(count);

    // Ctrl-C ends the search like a time limit, so that what was found is still printed.
    let cancel = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGINT, cancel.clone())?;
    let limits = &args.limits().cancelled_by(cancel.clone());

    let bar = if count > 1 { progress_bar(count as u64) } else { ProgressBar::new_spinner() };
    let waiting = Mutex::new(problems.into_iter().enumerate());
    let next = || {
        let problem = waiting.lock().ok()?.next();
        // The first is answered even if Ctrl-C comes before it starts.
        problem.filter(|&(nth, _)| nth == 0 || !cancel.load(Ordering::Relaxed))
    };
    let (finished, answers) = mpsc::channel();
    let refused = thread::scope(|scope| {
        for (job, finished) in vec![finished; jobs].into_iter().enumerate() {
            let mut solver = Solver::new(args.table(jobs));
            if job == 0 {
                show_progress(lang, &mut solver, bar.clone());
            }
            scope.spawn(move || {
                while let Some((nth, (source, position))) = next() {
                    let text = position.map(|position| {
                        answer::solve(lang, args, &mut solver, limits, source.as_deref(), position)
                    });
                    let _ = finished.send((nth, (source, text)));
                }
            });
        }
        let refused = print(args, &bar, in_order(answers));
        // If the output has failed, no one is waiting for the rest.
        cancel.store(true, Ordering::Relaxed);
        refused
    })?;
    bar.finish_and_clear();
    if refused > 0 {
        let message = t!(lang, "mate-some-refused", refused = refused, count = count);
        return Err(Refused::new("some-refused", message).into());
    }
    Ok(())
}

/// Items numbered from 0, each as soon as those before it have arrived.
fn in_order<T>(items: mpsc::Receiver<(usize, T)>) -> impl Iterator<Item = T> {
    let mut early = BTreeMap::new();
    (0..).map_while(move |nth| {
        while !early.contains_key(&nth) {
            early.extend([items.recv().ok()?]);
        }
        early.remove(&nth)
    })
}

/// Prints each answer or refusal, and counts the refusals.
fn print(
    args: &Args,
    bar: &ProgressBar,
    answers: impl Iterator<Item = (Option<String>, Result<String, Refused>)>,
) -> anyhow::Result<usize> {
    let mut refused = 0;
    for (source, text) in answers {
        refused += usize::from(text.is_err());
        bar.suspend(|| match text {
            Ok(text) => anyhow::Ok(writeln!(io::stdout(), "{text}")?),
            Err(refusal) if source.is_none() => Err(refusal.into()),
            Err(Refused { reason, message }) if args.json => {
                let error = json!({ "reason": reason, "message": message });
                Ok(writeln!(io::stdout(), "{}", json!({ "source": source, "error": error }))?)
            }
            Err(refusal) => Ok(writeln!(io::stderr(), "narikin: {}", printable(&refusal.message))?),
        })?;
        bar.inc(1);
    }
    Ok(refused)
}

fn show_progress(lang: Lang, solver: &mut Solver, bar: ProgressBar) {
    let mut shown = 0;
    solver.on_progress(move |progress| {
        let period = progress.elapsed.as_secs() / SECONDS_BETWEEN_LINES;
        if !bar.is_hidden() {
            bar.set_message(mate::progress(lang, progress));
        } else if std::mem::replace(&mut shown, period) < period {
            let _ = writeln!(io::stderr(), "{}", mate::progress(lang, progress));
        }
    });
}
