//! `narikin convert`: a record into another format, or into a diagram.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use narikin_app::locale::{Lang, record};
use narikin_core::Color;
use narikin_kifu::{Diagram, Format, NodeId, PieceSet, Reader, Record};

use super::{Context, Refused, input, printable};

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
    let bytes = input::bytes(lang, &args.file)?;
    let games = picked(lang, &args.file, &bytes, args.game)?;
    match args.output.as_deref().filter(|path| *path != "-") {
        Some(path) => {
            replace_with(path, |file| convert(lang, &args, games, file, false)).map_err(|error| {
                match error.downcast_ref() {
                    Some(error) => unwritable(lang, path, error).into(),
                    None => error,
                }
            })
        }
        None => {
            let mut out = io::BufWriter::new(io::stdout());
            convert(lang, &args, games, &mut out, io::stdout().is_terminal())?;
            Ok(out.flush()?)
        }
    }
}

/// Writes each game as soon as it is read, so that their number costs no memory.
fn convert(
    lang: Lang,
    args: &Args,
    games: impl Iterator<Item = Result<Record, Refused>>,
    out: &mut dyn Write,
    on_screen: bool,
) -> anyhow::Result<()> {
    let mut games = (1_usize..).zip(games).peekable();
    let mut losses = BTreeSet::new();
    let target = match args.to {
        // A terminal shows Shift_JIS as noise.
        Target::Record(format) if on_screen => Target::Record(format.in_utf8()),
        target => target,
    };
    while let Some((number, game)) = games.next() {
        let mut record = game?;
        args.r#move.map_or(Ok(()), |last| cut(lang, &mut record, last))?;
        let several = number > 1 || games.peek().is_some();
        let bytes = match target {
            Target::Record(format) => {
                let written = format.write([&record]).map_err(|error| {
                    Refused::new("does-not-fit", record::write_error(lang, format, &error))
                })?;
                losses.extend(written.losses);
                out.write_all(if number > 1 { format.separator().as_bytes() } else { b"" })?;
                written.bytes
            }
            _ if several => {
                let message = t!(lang, "convert-which-game", count = 1 + games.count());
                return Err(Refused::new("several-games", message).into());
            }
            Target::Png if on_screen => {
                return Err(Refused::new("needs-output", t!(lang, "convert-png-on-screen")).into());
            }
            Target::Png => diagram(lang, &record, args).to_png(),
            Target::Svg => diagram(lang, &record, args).to_svg().into_bytes(),
        };
        if on_screen {
            write!(out, "{}", printable(&String::from_utf8_lossy(&bytes)))?;
            out.flush()?;
        } else {
            out.write_all(&bytes)?;
        }
        for text in record::warnings(lang, &record) {
            let named = || t!(lang, "convert-in-game", number = number, text = &text);
            warn(lang, &[if several { named() } else { text }])?;
        }
    }
    if let Target::Record(format) = target {
        warn(lang, record::losses(lang, format, &Vec::from_iter(losses)).as_slice())?;
    }
    Ok(())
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
    picked(lang, file, &input::bytes(lang, file)?, game)?.collect()
}

/// The same games one at a time. Damage to another game than the one picked does not matter.
fn picked<'a>(
    lang: Lang,
    file: &'a Path,
    bytes: &'a [u8],
    game: Option<u32>,
) -> Result<impl Iterator<Item = Result<Record, Refused>> + 'a, Refused> {
    let refuse = move |error| input::refusal(lang, file, &error);
    let mut reader = Reader::new(bytes).map_err(refuse)?.peekable();
    if let Some(number) = game {
        let count = reader.by_ref().take(number as usize - 1).count();
        if reader.peek().is_none() {
            let message = t!(lang, "convert-no-such-game", number = number, count = count);
            return Err(Refused::new("no-such-game", message));
        }
    }
    Ok(reader.take(game.map_or(usize::MAX, |_| 1)).map(move |game| game.map_err(refuse)))
}

/// Removes all that follows a move of the main line, as `--move` asks.
fn cut(lang: Lang, record: &mut Record, number: usize) -> Result<(), Refused> {
    let mut moves = record.line(NodeId::START).filter(|&id| record.step(id).attempt().is_some());
    let count = moves.clone().count();
    if number > count {
        let message = t!(lang, "convert-no-such-move", number = number, count = count);
        return Err(Refused::new("no-such-move", message));
    }
    let last = number.checked_sub(1).and_then(move |at| moves.nth(at)).unwrap_or(NodeId::START);
    Vec::from_iter(record.children(last)).into_iter().for_each(|id| record.remove(id));
    Ok(())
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
