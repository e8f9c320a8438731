//! `narikin engines`: the user's own USI engines.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Context, Refused, printable};
use crate::engines::{self, EngineError};

use crate::usi::host::Program;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Add {
        name: String,
        program: PathBuf,
        #[arg(long, value_name = "NAME=VALUE")]
        option: Vec<String>,
        #[arg(long)]
        replace: bool,
        #[arg(last = true)]
        args: Vec<String>,
    },
    List {
        #[arg(long)]
        json: bool,
    },
    Remove {
        name: String,
    },
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let (lang, store) = (context.lang, context.store()?);
    let refuse = |error: EngineError| Refused::new("engine", error.words(lang));
    let say = |text: String| writeln!(io::stdout(), "{}", printable(&text));
    match args.command {
        Command::Add { name, program, option, replace, args } => {
            let options = option.iter().map(|text| {
                let message = || t!(lang, "engines-bad-option", text = text);
                setting(text).ok_or_else(|| Refused::new("engine", message()))
            });
            let program =
                Program { path: program, args, options: options.collect::<Result<_, _>>()? };
            writeln!(io::stderr(), "{}", printable(&t!(lang, "engines-checking", engine = &name)))?;
            let added = engines::add(&store, &name, program, replace).map_err(refuse)?;
            say(t!(lang, "engines-added", engine = added.name, title = added.title))?;
        }
        Command::List { json: true } => {
            writeln!(io::stdout(), "{}", serde_json::json!({ "engines": engines::list(&store)? }))?;
        }
        Command::List { json: false } => {
            let all = engines::list(&store)?;
            if all.is_empty() {
                writeln!(io::stderr(), "{}", t!(lang, "engines-none"))?;
            }
            for engine in all {
                let Program { path, args, options } = engine.program;
                say(format!("{} ({})", engine.name, engine.title))?;
                say(format!("  {} {}", path.display(), args.join(" ")).trim_end().to_owned())?;
                options.iter().try_for_each(|(name, value)| say(format!("  {name}={value}")))?;
            }
        }
        Command::Remove { name } => {
            engines::remove(&store, &name).map_err(refuse)?;
            say(t!(lang, "engines-removed", engine = name))?;
        }
    }
    Ok(())
}

/// `NAME=VALUE`, on one line: a second would reach the engine as a command.
fn setting(text: &str) -> Option<(String, String)> {
    let (name, value) = text.split_once('=').filter(|_| !text.contains(char::is_control))?;
    Some((name.trim().to_owned(), value.trim().to_owned()))
}
