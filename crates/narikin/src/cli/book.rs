//! `narikin book`: opening books in YaneuraOu's format.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use futures::executor::block_on;
use narikin_app::books::{Book, BookMove, Draft, shelf};
use narikin_app::library::{self, RecordId};
use narikin_app::locale::{Lang, folded};
use narikin_app::people::Person;
use narikin_core::Rules;
use serde_json::json;

use super::search::Search;
use super::{Context, Refused, convert, printable, progress_bar, start};

#[derive(clap::Subcommand)]
pub enum Command {
    Show {
        file: PathBuf,
        #[arg(long)]
        sfen: Option<String>,
        #[arg(long)]
        json: bool,
    },
    Add {
        file: PathBuf,
        #[arg(long, value_name = "NAME")]
        name: Option<String>,
    },
    List,
    Remove {
        name: String,
    },
    Export(Box<Export>),
}

#[derive(clap::Args)]
pub struct Export {
    #[arg(value_name = "ID", conflicts_with = "Search")]
    ids: Vec<RecordId>,
    #[command(flatten)]
    search: Search,
    #[arg(long, value_name = "N", default_value_t = Draft::PLIES)]
    moves: usize,
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,
    #[arg(long, value_name = "NODES", value_parser = clap::value_parser!(u64).range(1..))]
    check: Option<u64>,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub fn run(command: Command, context: &Context) -> anyhow::Result<()> {
    let lang = context.lang;
    if let Command::Show { file, sfen, json } = &command {
        return show(lang, file, sfen.as_deref(), *json);
    }
    let (_app, person) = context.app()?;
    let mut books = shelf::list(&person, lang)?.into_iter().filter(|it| it.id != shelf::OURS);
    match command {
        Command::Show { .. } => unreachable!("it needs no database"),
        Command::Add { file, name } => {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let name = name.filter(|name| !name.trim().is_empty()).unwrap_or(stem.into_owned());
            convert::warn(lang, &shelf::add_file(&person, lang, &name, &file)?)?;
            writeln!(io::stdout(), "{}", t!(lang, "book-added", name = printable(&name)))?;
        }
        Command::List => books.try_for_each(|book| {
            let path = book.path.unwrap_or_default();
            writeln!(
                io::stdout(),
                "{}",
                printable(format!("{}  {}", book.name, path.display()).trim_end())
            )
        })?,
        Command::Remove { name } => {
            let unknown = || Refused::new("no-such-book", t!(lang, "book-unknown", name = &name));
            let book = books
                .filter(|it| folded(&it.name) == folded(&name))
                .min_by_key(|it| it.name != name);
            shelf::remove(&person, &book.ok_or_else(unknown)?)?;
        }
        Command::Export(args) => export(*args, &person, lang)?,
    }
    Ok(())
}

fn show(lang: Lang, file: &Path, sfen: Option<&str>, json: bool) -> anyhow::Result<()> {
    let game = start::game(lang, sfen, "", Rules::default())?;
    let found = Book::open(file).and_then(|mut book| Ok((book.look_up(game.position())?, book)));
    let (page, book) =
        found.map_err(|it| Refused::new("bad-book", it.words(lang, &file.to_string_lossy())))?;
    let mut warnings = book.warnings(lang);
    let others = page.damage.iter().map(|it| it.words(lang)).filter(|it| !warnings.contains(it));
    warnings.extend(Vec::from_iter(others));
    convert::warn(lang, &warnings)?;
    if !json {
        return Ok(page.moves.iter().try_for_each(|it| writeln!(io::stdout(), "{it}"))?);
    }
    let moves = page.moves.iter().map(|BookMove { mv, reply, value, depth, count }| {
        let (mv, reply) = (mv.to_string(), reply.map(|it| it.to_string()));
        json!({ "move": mv, "reply": reply, "value": value, "depth": depth, "count": count })
    });
    Ok(writeln!(io::stdout(), "{}", json!({ "moves": Vec::from_iter(moves) }))?)
}

fn export(mut args: Export, person: &Person, lang: Lang) -> anyhow::Result<()> {
    let is_missing =
        |id: &&RecordId| matches!(library::load(person, **id), Err(library::Error::NotFound));
    if let Some(id) = args.ids.iter().find(is_missing) {
        Err(Refused::new("no-such-game", t!(lang, "library-no-such-game", id = id.to_string())))?;
    }
    if args.ids.is_empty() {
        args.ids.extend(args.search.run(person, lang)?.hits.iter().map(|hit| hit.id));
    }
    if args.ids.is_empty() {
        Err(Refused::new("no-such-game", t!(lang, "library-none-found")))?;
    }
    let (mut draft, damaged) = block_on(Draft::of(person, &args.ids, args.moves))?;
    let left_out = |id: &RecordId| t!(lang, "book-left-out", id = id.to_string());
    convert::warn(lang, &Vec::from_iter(damaged.iter().map(left_out)))?;
    draft.keep_common(args.min_games);
    if let Some(nodes) = args.check {
        let bar = progress_bar(draft.positions() as u64);
        let checked = block_on(draft.check(&person.searches, nodes, || bar.inc(1)));
        bar.finish_and_clear();
        checked.map_err(|error| Refused::new("engine", error.words(lang)))?;
    }
    match args.output.as_deref().filter(|path| *path != Path::new("-")) {
        Some(path) => convert::replace_with(path, |file| draft.write(file))
            .map_err(|error| convert::unwritable(lang, path, &error))?,
        None => draft.write(io::stdout())?,
    }
    Ok(writeln!(io::stderr(), "{}", t!(lang, "book-written", count = draft.positions()))?)
}
