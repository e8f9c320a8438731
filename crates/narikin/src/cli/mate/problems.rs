//! The positions that the command line asks about.

use std::io;
use std::path::{Path, PathBuf};

use narikin_app::locale::Lang;
use narikin_core::{Position, Rules};
use narikin_kifu::{Format, Reader, Record};

use super::Args;
use crate::cli::{Refused, input, start};

/// Where a position came from, if there is more than one, and the position or why there is none.
pub type Problem = (Option<String>, Result<Position, Refused>);

pub fn read(lang: Lang, args: &Args) -> anyhow::Result<Vec<Problem>> {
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
