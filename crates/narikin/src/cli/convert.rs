//! `narikin convert`: a record into another format, or into a diagram.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use narikin_core::Color;
use narikin_kifu::{Diagram, Format, NodeId, PieceSet, Record};

use super::{Context, Refused, input, printable};
use crate::locale::{Lang, record};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = target())]
    to: Target,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    #[arg(long, value_name = "N")]
    r#move: Option<usize>,
    #[arg(long, value_name = "SET", value_parser = piece_set())]
    pieces: Option<PieceSet>,
    #[arg(long)]
    flip: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Record(Format),
    Svg,
    Png,
}

fn target() -> impl TypedValueParser<Value = Target> {
    let names = Format::ALL.iter().map(|format| format.name()).chain(["svg", "png"]);
    PossibleValuesParser::new(names).map(|name| match Format::from_name(&name) {
        Some(format) => Target::Record(format),
        None if name.eq_ignore_ascii_case("svg") => Target::Svg,
        None => Target::Png,
    })
}

fn piece_set() -> impl TypedValueParser<Value = PieceSet> {
    PossibleValuesParser::new(PieceSet::ALL.iter().map(|set| set.name()))
        .map(|name| PieceSet::from_name(&name).unwrap_or_default())
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let lang = context.lang;
    let output = args.output.as_deref().filter(|path| *path != "-");
    let on_screen = output.is_none() && io::stdout().is_terminal();
    let records = select(lang, &args)?;
    let mut warnings = Vec::from_iter(fouls(lang, &records));
    let bytes = match args.to {
        Target::Record(format) => {
            // A terminal shows Shift_JIS as noise.
            let format = if on_screen { format.in_utf8() } else { format };
            let written = format.write(&records).map_err(|error| {
                Refused::new("does-not-fit", record::write_error(lang, format, &error))
            })?;
            warnings.extend(record::losses(lang, format, &written.losses));
            written.bytes
        }
        _ if records.len() > 1 => {
            let message = t!(lang, "convert-which-game", count = records.len());
            return Err(Refused::new("several-games", message).into());
        }
        Target::Png if on_screen => {
            return Err(Refused::new("needs-output", t!(lang, "convert-png-on-screen")).into());
        }
        Target::Png => diagram(lang, &records[0], &args).to_png(),
        Target::Svg => diagram(lang, &records[0], &args).to_svg().into_bytes(),
    };
    match output {
        Some(path) => replace(path, &bytes).map_err(|error| unwritable(lang, path, &error))?,
        None if on_screen => {
            write!(io::stdout(), "{}", printable(&String::from_utf8_lossy(&bytes)))?
        }
        None => io::stdout().write_all(&bytes)?,
    }
    io::stdout().flush()?;
    Ok(warn(lang, &warnings)?)
}

pub fn warn(lang: Lang, warnings: &[String]) -> io::Result<()> {
    warnings.iter().try_for_each(|text| {
        writeln!(io::stderr(), "narikin: {}", printable(&t!(lang, "convert-warning", text = text)))
    })
}

pub fn unwritable(lang: Lang, path: &Path, error: &io::Error) -> Refused {
    let (file, why) = (path.display().to_string(), input::io_error(lang, error));
    Refused::new("unwritable-file", t!(lang, "convert-cannot-write", file = file, why = why))
}

/// Every game of a file, or the one that `--game` picks.
pub fn games(lang: Lang, file: &Path, game: Option<u32>) -> Result<Vec<Record>, Refused> {
    let records = input::records(lang, file)?;
    let Some(game) = game else { return Ok(records) };
    let missing = t!(lang, "convert-no-such-game", number = game, count = records.len());
    let picked = records.into_iter().nth(game as usize - 1);
    Ok(vec![picked.ok_or(Refused::new("no-such-game", missing))?])
}

/// Those games, cut where `--move` says.
fn select(lang: Lang, args: &Args) -> Result<Vec<Record>, Refused> {
    let mut records = games(lang, &args.file, args.game)?;
    let Some(number) = args.r#move else { return Ok(records) };
    for record in &mut records {
        let mut moves =
            record.line(NodeId::START).filter(|&id| record.step(id).attempt().is_some());
        let count = moves.clone().count();
        if number > count {
            let message = t!(lang, "convert-no-such-move", number = number, count = count);
            return Err(Refused::new("no-such-move", message));
        }
        let last = number.checked_sub(1).and_then(move |at| moves.nth(at)).unwrap_or(NodeId::START);
        Vec::from_iter(record.children(last)).into_iter().for_each(|id| record.remove(id));
    }
    Ok(records)
}

/// A line for each game's first illegal move, which may as well be damage as a real foul.
fn fouls(lang: Lang, records: &[Record]) -> impl Iterator<Item = String> {
    (1..).zip(records).filter_map(move |(game, record)| {
        let foul = record.nodes().find_map(|id| record::foul(lang, record, id))?;
        let several = records.len() > 1;
        Some(if several { t!(lang, "convert-in-game", number = game, text = foul) } else { foul })
    })
}

fn diagram(lang: Lang, record: &Record, args: &Args) -> Diagram {
    let usual = if lang == Lang::Japanese { PieceSet::Kanji } else { PieceSet::default() };
    Diagram::new(&record.position(record.last()).to_setup())
        .piece_set(args.pieces.unwrap_or(usual))
        .seen_by(if args.flip { Color::White } else { Color::Black })
        .last_move(record.moves().last())
}

/// Writes a file whole or not at all: the bytes go to a neighbour, which then takes its place.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, |file| file.write_all(bytes))
}

/// The same for contents that are made as they are written.
pub fn replace_with<T, E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A pipe or a device cannot be replaced, and has nothing to lose.
        Some(existing) if !existing.is_file() => return fill(&mut fs::File::create(path)?),
        Some(existing) if existing.permissions().readonly() => {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        _ => {}
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let neighbour = path.with_file_name(format!(".narikin-{:016x}.tmp", fastrand::u64(..)));
    let file = fs::File::create_new(&neighbour)?;
    let write = || {
        existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))?;
        let mut file = io::BufWriter::new(file);
        let value = fill(&mut file)?;
        file.into_inner().map_err(io::Error::from)?.sync_all()?;
        fs::rename(&neighbour, &path)?;
        Ok(value)
    };
    write().inspect_err(|_| _ = fs::remove_file(&neighbour))
}
