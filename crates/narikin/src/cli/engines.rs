//! `narikin engines`: the user's own USI engines.

use std::io::{self, Write};
use std::path::PathBuf;

use narikin_app::coach;
use narikin_app::engines::{self, EngineError, Fault, Program, Registered};

use super::{Context, Refused, printable};
use crate::usi::host::Host;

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
    let (lang, (_app, person)) = (context.lang, context.app()?);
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
            engines::check_name(&person, &name, replace).map_err(refuse)?;
            let added = tried(name, program).map_err(refuse)?;
            coach::forget_engine(&person, &added.name)?;
            engines::add(&person, &added).map_err(refuse)?;
            say(t!(lang, "engines-added", engine = added.name, title = added.title))?;
        }
        Command::List { json: true } => {
            writeln!(
                io::stdout(),
                "{}",
                serde_json::json!({ "engines": engines::list(&person)? })
            )?;
        }
        Command::List { json: false } => {
            let all = engines::list(&person)?;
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
            engines::remove(&person, &name).map_err(refuse)?;
            say(t!(lang, "engines-removed", engine = name))?;
        }
    }
    Ok(())
}

/// The engine, once it has shown that it speaks USI, has those options and can get ready.
fn tried(name: String, program: Program) -> Result<Registered, EngineError> {
    let program = program.anchored();
    let host = Host::start(&program).and_then(|host| host.new_game().map(|()| host));
    let title = host.map_err(|failure| Fault::Host(failure).of(&name))?.name.clone();
    Ok(Registered { name, title, program })
}

/// `NAME=VALUE`, on one line: a second would reach the engine as a command.
fn setting(text: &str) -> Option<(String, String)> {
    let (name, value) = text.split_once('=').filter(|_| !text.contains(char::is_control))?;
    Some((name.trim().to_owned(), value.trim().to_owned()))
}
