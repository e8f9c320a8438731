//! `narikin backup` and `narikin restore`.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::PathBuf;

use narikin_app::refused::{self, Refused};

use super::{Context, convert};
use crate::host::Running;
use crate::output::printable;

#[derive(clap::Args)]
pub struct BackUp {
    #[arg(value_name = "FILE")]
    output: PathBuf,
}

#[derive(clap::Args)]
pub struct Restore {
    file: PathBuf,
}

pub fn back_up(BackUp { output: file }: BackUp, context: &Context) -> anyhow::Result<()> {
    let (lang, app) = (context.lang, Running::start(context.store()?));
    convert::replace_with(&file, |out| app.backups().write(out))
        .map_err(|error| convert::unwritable(lang, &file, &error))?;
    let saved = t!(lang, "backup-saved", path = file.display().to_string());
    Ok(writeln!(io::stderr(), "{}", printable(&saved))?)
}

pub fn restore(Restore { file }: Restore, context: &Context) -> anyhow::Result<()> {
    let lang = context.lang;
    let backup = File::open(&file).map_err(|error| refused::unreadable(lang, &file, &error))?;
    let kept = Running::start(context.store()?).backups().restore(BufReader::new(backup));
    let kept = kept.map_err(|error| {
        Refused::new("bad-backup", format!("{}: {}", file.display(), error.words(lang)))
    })?;
    let path = kept.unwrap_or_default().display().to_string();
    Ok(writeln!(io::stdout(), "{}", printable(&t!(lang, "backup-restored-keeping", path = path)))?)
}
