//! `narikin library`: the stored games.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use futures::executor::block_on;
use indicatif::ProgressBar;
use narikin_app::library::{self, Error, Export, Exported, Hit, Import, RecordId};
use narikin_app::library::{Summary, Tally};
use narikin_app::locale::{Lang, record};
use narikin_app::people::Person;
use narikin_core::Move;
use narikin_kifu::{Format, Limit};
use serde_json::json;
use walkdir::WalkDir;

use super::search::Search;
use super::{Context, Refused, convert, input, my_games, printable, progress_bar};

/// Where there is no terminal to redraw, progress is a new line after this many games.
const GAMES_BETWEEN_LINES: u32 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Import {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    List {
        #[command(flatten)]
        search: Search,
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
        #[arg(long)]
        json: bool,
    },
    Export {
        #[arg(value_name = "ID", conflicts_with = "Search")]
        ids: Vec<RecordId>,
        #[command(flatten)]
        search: Search,
        #[arg(long, value_name = "FORMAT", ignore_case = true, default_value = "kifu", value_parser = format())]
        to: Format,
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
    },
    Names(my_games::Names),
    Review(my_games::Review),
    Report(my_games::Report),
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| Format::from_name(&name).ok_or("not a format"))
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let stores = matches!(args.command, Command::Import { .. } | Command::Names(_));
    let (_app, person) = if stores { context.app_for_anyone() } else { context.app() }?;
    let lang = context.lang;
    match args.command {
        Command::Names(args) => my_games::names(args, &person, lang),
        Command::Review(args) => my_games::review(args, &person, lang),
        Command::Report(args) => my_games::report(args, &person, lang),
        Command::Import { paths } => import(&person, lang, &paths),
        Command::List { search, limit, json } => {
            let by_position = search.sfen.is_some();
            list(&person, lang, &search.run(&person, lang)?, by_position, limit, json)
        }
        Command::Export { mut ids, search, to, output } => {
            let is_missing =
                |id: &&RecordId| matches!(library::load(&person, **id), Err(Error::NotFound));
            if let Some(id) = ids.iter().find(is_missing) {
                let message = t!(lang, "library-no-such-game", id = id.to_string());
                return Err(Refused::new("no-such-game", message).into());
            }
            if ids.is_empty() {
                ids.extend(search.run(&person, lang)?.hits.iter().rev().map(|hit| hit.id));
            }
            let output = output.filter(|path| *path != Path::new("-"));
            export(Export { person: &person, ids: &ids, format: to, lang }, output.as_deref())
        }
    }
}

fn import(person: &Person, lang: Lang, paths: &[PathBuf]) -> anyhow::Result<()> {
    let files = Vec::from_iter(paths.iter().flat_map(|path| files_in(path)));
    let (bar, mut shown) = (progress_bar(files.len() as u64), 0);
    let mut import = Import::new(person, lang, Tally::default(), |tally, news| {
        bar.set_message(tally.words(lang));
        let period = (tally.added + tally.duplicates) / GAMES_BETWEEN_LINES;
        let is_due = bar.is_hidden() && std::mem::replace(&mut shown, period) < period;
        let progress = is_due.then(|| tally.words(lang));
        let news = news.map(|it| format!("narikin: {}", printable(it.words())));
        // An import goes on even if no one reads about it.
        for line in news.into_iter().chain(progress) {
            let _ = bar.suspend(|| writeln!(io::stderr(), "{line}"));
        }
        Ok(())
    })?;
    for file in files {
        match file {
            Ok(path)
                if library::is_archive(&path)
                    && let Ok(file) = File::open(&path) =>
            {
                block_on(import.archive(&path, BufReader::new(file)))?;
            }
            Ok(path) => match input::bytes(lang, &path) {
                Ok(bytes) => block_on(import.file(&path, &bytes))?,
                Err(refusal) => import.refuse(refusal)?,
            },
            Err(error) => {
                let path = error.path().unwrap_or(Path::new("")).to_owned();
                import.unreadable(&path, &error.into())?;
            }
        }
        bar.inc(1);
    }
    let tally = import.finish()?;
    bar.finish_and_clear();
    writeln!(io::stdout(), "{}", tally.words(lang))?;
    if tally.refused > 0 {
        return Err(Refused::new("some-refused", t!(lang, "library-some-refused")).into());
    }
    Ok(())
}

/// The path itself or, if it is a folder, every file under it that is not hidden.
fn files_in(path: &Path) -> Vec<walkdir::Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
    let shown = entries.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let paths = shown.map(|entry| entry.map(walkdir::DirEntry::into_path));
    paths.filter(|path| path.as_ref().map_or(true, |path| path.is_file())).collect()
}

fn list(
    person: &Person,
    lang: Lang,
    found: &library::Found,
    by_position: bool,
    limit: Option<usize>,
    json: bool,
) -> anyhow::Result<()> {
    let hits = &found.hits[..found.hits.len().min(limit.unwrap_or(usize::MAX))];
    let games = if json {
        block_on(library::styled(person, hits))
    } else {
        library::summaries(person, hits)
    }?;
    let mut out = BufWriter::new(io::stdout().lock());
    if json {
        // Those after the games have the position in a study or a variation.
        let on_line = |nth| by_position && nth < found.scores.games();
        let games = (0..).zip(&games).map(|(nth, it)| to_json(&it.1, on_line(nth).then_some(it.0)));
        let next = found.next.iter().map(|(mv, scores)| next_to_json(*mv, scores));
        let (games, next) = (Vec::from_iter(games), Vec::from_iter(next));
        writeln!(out, "{}", json!({ "total": found.hits.len(), "games": games, "next": next }))?;
        return Ok(out.flush()?);
    }
    for (mv, scores) in &found.next {
        writeln!(out, "{:6}{}", mv.to_string(), scores.words(lang))?;
    }
    for (_, game) in &games {
        let length = t!(lang, "library-moves", count = game.length);
        let (title, date) = (printable(&game.title(lang)), game.date().unwrap_or_default());
        writeln!(
            out,
            "{:6}  {date:10}  {title} · {} · {length}",
            game.id,
            game.result.words(lang)
        )?;
    }
    out.flush()?;
    Ok(writeln!(io::stderr(), "{}", found.words(lang))?)
}

fn to_json(game: &Summary, hit: Option<Hit>) -> serde_json::Value {
    let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
    json!({
        "id": game.id,
        "source": game.source.name(),
        "black": given(&game.names[0]),
        "white": given(&game.names[1]),
        "event": given(&game.event),
        "date": game.date(),
        "result": game.result.name(),
        "moves": game.length,
        "opening": game.style.opening,
        "plans": game.style.plans,
        "variations": game.style.variations,
        "castles": game.style.castles,
        "ply": hit.map(|hit| hit.ply),
    })
}

fn next_to_json(mv: Move, scores: &library::Scores) -> serde_json::Value {
    let [black, white, draw, none] = scores.0;
    json!({ "move": mv.to_string(), "black": black, "white": white, "draw": draw, "none": none })
}

fn export(mut export: Export, output: Option<&Path>) -> anyhow::Result<()> {
    let lang = export.lang;
    if export.ids.is_empty() {
        return Err(Refused::new("no-such-game", t!(lang, "library-none-found")).into());
    }
    let bar = output.map_or(ProgressBar::hidden(), |_| progress_bar(export.ids.len() as u64));
    let step = || bar.inc(1);
    let written = match output {
        Some(path) if library::is_archive(path) => {
            convert::replace_with(path, |file| block_on(export.zipped(file, step)))
        }
        Some(path) => convert::replace_with(path, |file| block_on(export.joined(file, step))),
        None if io::stdout().is_terminal() => {
            export.format = export.format.in_utf8();
            block_on(export.joined(&mut Screen, step))
        }
        None => block_on(export.joined(&mut io::stdout(), step)),
    };
    bar.finish_and_clear();
    let Exported { mut warnings, damaged } = written.map_err(|error| match (error, output) {
        (Error::Unstorable(error), _) => {
            Refused::new("does-not-fit", record::write_error(lang, export.format, &error)).into()
        }
        (Error::Io(error), Some(path)) => convert::unwritable(lang, path, &error).into(),
        (Error::Io(error), None) => error.into(),
        (error, _) => anyhow::Error::from(error),
    })?;
    let joined = output.filter(|path| !library::is_archive(path));
    let size = joined.and_then(|path| path.metadata().ok()).map_or(0, |file| file.len());
    if size > Limit::Bytes.max() as u64 {
        warnings.push(t!(lang, "library-large-file", limit = Limit::Bytes.max() >> 20));
    }
    io::stdout().flush()?;
    convert::warn(lang, &warnings)?;
    if !damaged.is_empty() {
        return Err(Refused::new("damaged", damaged.join("\n")).into());
    }
    Ok(())
}

/// A terminal, given whole games in UTF-8.
struct Screen;

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        write!(io::stdout(), "{}", printable(&String::from_utf8_lossy(bytes))).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
