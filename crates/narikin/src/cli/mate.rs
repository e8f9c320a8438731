//! `narikin mate`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::ProgressBar;
use narikin_core::{Move, Position, Rules, Square};
use narikin_kifu::{Format, Reader, Record};
use narikin_mate::{Answer, Branch, Goal, Limits, Report, Solver};
use serde_json::{Value, json};

use super::{Context, Refused, input, printable, progress_bar, start};
use crate::locale::{Lang, mate};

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
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[arg(long, value_name = "MB", default_value_t = 512, value_parser = clap::value_parser!(u32).range(1..))]
    hash: u32,
    #[arg(long)]
    json: bool,
}

/// A decimal comma is as good as a point.
fn seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.replace(',', ".").parse()?)?)
}

/// Where a position came from, if there is more than one, and the position or why there is none.
type Problem = (Option<String>, Result<Position, Refused>);

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let lang = context.lang;
    let problems = problems(lang, &args)?;
    let count = problems.len();

    // Ctrl-C ends the search like a time limit, so that what was found is still printed.
    let cancel = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGINT, cancel.clone())?;
    let limits = Limits::default().cancelled_by(cancel.clone());
    let limits = args.nodes.into_iter().fold(limits, Limits::nodes);
    let time = args.time.or(args.nodes.is_none().then_some(USUAL_TIME));
    let limits = time.into_iter().fold(limits, Limits::time);

    let bar = if count > 1 { progress_bar(count as u64) } else { ProgressBar::new_spinner() };
    let mut solver = Solver::new(args.hash as usize);
    show_progress(lang, &mut solver, bar.clone());
    let mut refused = 0;
    for (source, position) in problems {
        let text = match position {
            Ok(position) => solve(lang, &args, &mut solver, &limits, source, position),
            Err(refusal) if source.is_none() => return Err(refusal.into()),
            Err(Refused { reason, message }) => {
                refused += 1;
                if !args.json {
                    bar.suspend(|| writeln!(io::stderr(), "narikin: {}", printable(&message)))?;
                    bar.inc(1);
                    continue;
                }
                json!({ "source": source, "error": { "reason": reason, "message": message } })
                    .to_string()
            }
        };
        bar.suspend(|| writeln!(io::stdout(), "{text}"))?;
        bar.inc(1);
        if cancel.load(Ordering::Relaxed) {
            break;
        }
    }
    bar.finish_and_clear();
    if refused > 0 {
        let message = t!(lang, "mate-some-refused", refused = refused, count = count);
        return Err(Refused::new("some-refused", message).into());
    }
    Ok(())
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

fn problems(lang: Lang, args: &Args) -> anyhow::Result<Vec<Problem>> {
    let Some(path) = &args.file else {
        let game = start::game(lang, args.sfen.as_deref(), "", Rules::default())?;
        return Ok(vec![(None, Ok(game.position().clone()))]);
    };
    if !path.is_dir() {
        let mut problems = in_file(lang, path, args.ply);
        if let [(source, _)] = &mut problems[..] {
            *source = None;
        }
        return Ok(problems);
    }
    let (folder, mut files) = (path.display().to_string(), Vec::new());
    records_under(path, &mut files).map_err(|error| {
        let why = input::io_error(lang, &error);
        Refused::new("unreadable-file", t!(lang, "record-cannot-read", file = &folder, why = why))
    })?;
    if files.is_empty() {
        return Err(Refused::new("empty", t!(lang, "mate-empty-folder", folder = folder)).into());
    }
    files.sort();
    Ok(files.iter().flat_map(|file| in_file(lang, file, args.ply)).collect())
}

/// Links to folders are not followed, since they may form a loop.
fn records_under(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let path = entry.path();
        let extension = path.extension().unwrap_or_default();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if entry.file_type()?.is_dir() {
            records_under(&path, files)?;
        } else if Format::ALL
            .iter()
            .any(|format| extension.eq_ignore_ascii_case(format.extension()))
        {
            files.push(path);
        }
    }
    Ok(())
}

/// A damaged record costs only itself.
fn in_file(lang: Lang, path: &Path, ply: Option<usize>) -> Vec<Problem> {
    let name = path.display().to_string();
    let refuse = |error| input::refusal(lang, path, &error);
    let positions = input::bytes(lang, path).and_then(|bytes| {
        let records = Reader::new(&bytes).map_err(refuse)?;
        Ok(records.map(|record| posed(lang, &name, &record.map_err(refuse)?, ply)).collect())
    });
    let positions: Vec<_> = positions.unwrap_or_else(|refusal| vec![Err(refusal)]);
    let several = positions.len() > 1;
    let source = |number| Some(if several { format!("{name}#{number}") } else { name.clone() });
    (1..).map(source).zip(positions).collect()
}

/// The position that a record asks about: the start of a problem, whose moves are its solution, or
/// the end of a game.
fn posed(lang: Lang, name: &str, record: &Record, ply: Option<usize>) -> Result<Position, Refused> {
    let (start, mut solution) = (record.start(), true);
    let mut position = start.clone();
    let mut played = 0;
    for mv in record.moves().take(ply.unwrap_or(usize::MAX)) {
        if position.play(mv).is_err() {
            break;
        }
        solution &= position.turn() == start.turn() || position.in_check();
        played += 1;
    }
    match ply {
        Some(ply) if played < ply => {
            let message = t!(lang, "mate-no-such-ply", file = name, ply = ply, count = played);
            Err(Refused::new("no-such-ply", message))
        }
        None if solution || start.king(start.turn()).is_none() => Ok(start.clone()),
        _ => Ok(position),
    }
}

fn solve(
    lang: Lang,
    args: &Args,
    solver: &mut Solver,
    limits: &Limits,
    source: Option<String>,
    mut position: Position,
) -> String {
    let defending = narikin_app::searches::starts_with_defence(&position);
    if args.rest_in_hand {
        let mut setup = position.to_setup();
        let defender = if defending { setup.turn } else { !setup.turn };
        setup.hands[defender] = narikin_core::Hand::EMPTY;
        setup.hands[defender] = setup.unused();
        position = Position::composed(&setup).unwrap_or(position);
    }
    let goal = if args.quick { Goal::Quick } else { Goal::Composer };
    let report = (args.report && !defending).then(|| solver.report(&position, limits));
    let answer = match &report {
        Some(report) => report.answer().clone(),
        None if defending => solver.defend(&position, goal, limits),
        None => solver.solve(&position, goal, limits),
    };
    if args.json {
        return to_json(source, &position, &answer, report.as_ref()).to_string();
    }
    let notation = lang.notation();
    let mut paragraphs = mate::answer(lang, notation, &position, goal, &answer);
    paragraphs
        .extend(report.iter().flat_map(|report| mate::report(lang, notation, &position, report)));
    if !defending {
        paragraphs.extend(hint(&position).map(|key| t!(lang, key)));
    } else if args.report {
        paragraphs.push(t!(lang, "mate-hint-no-report"));
    }
    let text = paragraphs.join("\n");
    source.map_or(text.clone(), |source| format!("{}\n{text}\n", printable(&source)))
}

/// The message for a position that is probably not the one the user meant to ask about.
fn hint(position: &Position) -> Option<&'static str> {
    let (attacker, defender) = (position.turn(), !position.turn());
    let is_printed = position.king(attacker).is_none() && position.hand(defender).is_empty();
    if position.is_checkmate() {
        Some("mate-hint-game-over")
    } else if position.king(defender).is_none() {
        Some("mate-hint-no-king")
    } else if is_printed && !position.to_setup().unused().is_empty() {
        Some("mate-hint-empty-hand")
    } else {
        None
    }
}

fn to_json(
    source: Option<String>,
    position: &Position,
    answer: &Answer,
    report: Option<&Report>,
) -> Value {
    let usi = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Value>();
    let leftover = answer.leftover().iter().map(|(kind, count)| (kind.name(), count));
    let mut object = json!({
        "result": answer.verdict().name(),
        "moves": usi(answer.moves()),
        "shortest": answer.is_shortest(),
        "leftover": leftover.collect::<Value>(),
        "nodes": answer.nodes(),
        "sfen": position.to_string(),
    });
    if let Some(source) = source {
        object["source"] = source.into();
    }
    if let Some(report) = report {
        let branch = |branch: &Branch| json!({ "ply": branch.ply(), "moves": usi(branch.moves()) });
        let branches = |branches: &[Branch]| branches.iter().map(branch).collect::<Value>();
        let squares = |squares: &[Square]| squares.iter().map(Square::to_string).collect::<Value>();
        object["report"] = json!({
            "complete": report.is_complete(),
            "second_solutions": branches(report.second_solutions()),
            "unsettled_tries": branches(report.unsettled_tries()),
            "idle_pieces": squares(report.idle_pieces()),
            "unsettled_pieces": squares(report.unsettled_pieces()),
        });
    }
    object
}
