//! Notations, records and formats, through the public interface.

mod contents;
mod damage;
mod editing;
mod links;
mod notation;
mod reported;
mod round_trip;
mod tables;

use std::path::{Path, PathBuf};

use narikin_kifu::{Format, Record};

fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")
}

fn case(name: &str) -> Vec<Record> {
    narikin_kifu::read(&std::fs::read(cases().join(name)).unwrap()).unwrap()
}

fn read(text: &str) -> Record {
    let mut records = narikin_kifu::read(text.as_bytes()).unwrap_or_else(|e| panic!("{e}\n{text}"));
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn write(record: &Record, format: Format) -> String {
    String::from_utf8(format.write([record]).unwrap().bytes).unwrap()
}

/// The main line in USI, with a foul if it ends in one.
fn main_line(record: &Record) -> String {
    let attempts =
        record.line(narikin_kifu::NodeId::START).filter_map(|id| record.step(id).attempt());
    attempts.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}
