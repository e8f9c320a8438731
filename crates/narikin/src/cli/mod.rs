//! The command line: one module for each command.

mod backup;
mod bench;
mod book;
mod completions;
mod convert;
mod engine_match;
mod engines;
mod failure;
mod help;
pub mod input;
pub mod lab;
mod library;
mod mate;
mod my_games;
mod perft;
mod play;
mod review;
mod search;
mod serve;
mod shard;
mod show;
mod start;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, FromArgMatches, Parser};
use narikin_app::locale::Lang;
use narikin_app::people::{NameError, People, Person};
use narikin_app::refused::Refused;
use narikin_app::store::{self, OpenError, Store};

use crate::host::Running;
use crate::output::printable;

// No doc comments here: `help` words commands and flags from the catalogues.
#[derive(clap::Parser)]
#[command(name = "narikin", version)]
struct Cli {
    #[arg(long, global = true, ignore_case = true, value_parser = lang())]
    lang: Option<Lang>,
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "NAME")]
    person: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Show(show::Args),
    Convert(convert::Args),
    Library(library::Args),
    Review(review::Args),
    #[command(subcommand)]
    Book(book::Command),
    Mate(mate::Args),
    Engines(engines::Args),
    Backup(backup::BackUp),
    Restore(backup::Restore),
    Perft(perft::Args),
    Usi,
    Bench(bench::Args),
    Match(engine_match::Args),
    #[command(subcommand)]
    Lab(lab::Command),
    Completions(completions::Args),
}

/// What every command is given besides its own arguments.
pub struct Context {
    pub lang: Lang,
    data_dir: Option<PathBuf>,
    person: Option<String>,
}

impl Context {
    /// Where games and settings are kept: `--data-dir`, else the system's place for user data.
    pub fn data_dir(&self) -> anyhow::Result<PathBuf> {
        use etcetera::BaseStrategy;
        match &self.data_dir {
            Some(dir) => Ok(dir.clone()),
            None => Ok(etcetera::choose_base_strategy()?.data_dir().join("narikin")),
        }
    }

    /// Opens the database there.
    pub fn store(&self) -> anyhow::Result<Store> {
        let dir = self.data_dir()?;
        let refuse = |error: OpenError| Refused::new("store", error.words(self.lang, &dir));
        let store = Store::open(&dir).map_err(refuse)?;
        let warning = store.refusal().map(|cause| t!(self.lang, "store-read-only", cause = cause));
        convert::warn(self.lang, warning.as_slice())?;
        Ok(store)
    }

    /// Starts the application on that database, for `--person` or else the first person.
    pub fn app(&self) -> anyhow::Result<(Running, Person)> {
        self.app_for(|people, name| {
            let everyone = people.all()?.into_iter().map(|it| it.name_in(self.lang));
            let known = Vec::from_iter(everyone).join(", ");
            let message = t!(self.lang, "people-unknown", name = name, known = known);
            Err(Refused::new("no-such-person", message).into())
        })
    }

    /// The same for a command that stores something, so that a new name is a new person.
    pub fn app_for_anyone(&self) -> anyhow::Result<(Running, Person)> {
        self.app_for(|people, name| {
            let refuse = |error: NameError| Refused::new("bad-name", error.words(self.lang));
            let person = people.add(name).map_err(refuse)?;
            writeln!(io::stderr(), "{}", t!(self.lang, "people-added", name = &person.name))?;
            Ok(person)
        })
    }

    fn app_for(
        &self,
        stranger: impl FnOnce(&People, &str) -> anyhow::Result<Person>,
    ) -> anyhow::Result<(Running, Person)> {
        let app = Running::start(self.store()?);
        let person = match &self.person {
            None => app.people.usual()?,
            Some(name) => {
                app.people.named(name)?.map_or_else(|| stranger(&app.people, name), Ok)?
            }
        };
        Ok((app, person))
    }
}

fn lang() -> impl TypedValueParser<Value = Lang> {
    let value = |lang: Lang| PossibleValue::new(lang.tag()).alias(&lang.tag()[..2]);
    PossibleValuesParser::new(Lang::ALL.map(value))
        .try_map(|tag| Lang::from_tag(&tag).ok_or("not a language"))
}

/// Reads the name of one of these values, in any letter case.
fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&it| name(it))).try_map(move |text| {
        all.iter().copied().find(|&it| name(it).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}

/// Runs the command that the arguments name.
pub fn main() -> ExitCode {
    let matches = help::parse_or_exit();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let context = Context {
        lang: cli.lang.unwrap_or_else(help::system_lang),
        data_dir: cli.data_dir,
        person: cli.person,
    };
    if let Err(refusal) = spare_the_database(&matches, context.lang) {
        return failure::report(&refusal.into(), wants_json(&matches));
    }
    let result = match cli.command.unwrap_or_else(default_command) {
        Command::Serve(args) => serve::run(args, &context),
        Command::Show(args) => show::run(args, &context),
        Command::Perft(args) => perft::run(args, &context),
        Command::Play(args) => play::run(args, &context),
        Command::Library(args) => library::run(args, &context),
        Command::Review(args) => review::run(args, &context),
        Command::Book(command) => book::run(command, &context),
        Command::Engines(args) => engines::run(args, &context),
        Command::Backup(args) => backup::back_up(args, &context),
        Command::Restore(args) => backup::restore(args, &context),
        Command::Completions(args) => completions::run(args, &context),
        Command::Usi => {
            crate::usi::run(context.lang);
            Ok(())
        }
        Command::Bench(args) => bench::run(args, &context),
        Command::Match(args) => engine_match::run(args, &context),
        Command::Lab(command) => lab::run(command, &context),
        Command::Convert(args) => convert::run(args, &context),
        Command::Mate(args) => mate::run(args, &context),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => failure::report(&error, wants_json(&matches)),
    }
}

/// Shogi GUIs cannot pass arguments, and they are not terminals.
fn default_command() -> Command {
    let name = if std::io::stdin().is_terminal() { "serve" } else { "usi" };
    Cli::parse_from(["narikin", name]).command.expect("a command was named")
}

/// The arguments of the command itself.
fn innermost(matches: &ArgMatches) -> &ArgMatches {
    matches.subcommand().map_or(matches, |(_, inner)| innermost(inner))
}

fn wants_json(matches: &ArgMatches) -> bool {
    matches!(innermost(matches).try_get_one("json"), Ok(Some(true)))
}

/// Every command that writes a file calls that argument `output`.
fn spare_the_database(matches: &ArgMatches, lang: Lang) -> Result<(), Refused> {
    match innermost(matches).try_get_one::<PathBuf>("output") {
        Ok(Some(path)) if store::is_part_of_a_database(path) => {
            let message = t!(lang, "store-not-an-output", path = path.display().to_string());
            Err(Refused::new("unwritable-file", message))
        }
        _ => Ok(()),
    }
}

/// A bar on standard error, if that is a terminal. It has no words to translate.
pub fn progress_bar(length: u64) -> indicatif::ProgressBar {
    let style =
        indicatif::ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta_precise} {msg}");
    indicatif::ProgressBar::new(length).with_style(style.expect("a sound template"))
}
