//! Files with a table of what they hold.

use std::fs;
use std::path::Path;

use narikin_kifu::{Format, Record, WriteError};

use crate::round_trip::assert_survives;
use crate::{cases, main_line};

fn facts(record: &Record, keep_number: bool) -> [String; 3] {
    let mut start = record.start().to_setup();
    start.move_number = if keep_number { start.move_number } else { 1 };
    let nodes = record.nodes().filter(|&id| record.step(id).attempt().is_some()).count();
    [start.to_string(), main_line(record), nodes.to_string()]
}

fn check_table(folder: &Path, keep_number: bool) -> usize {
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let mut wrong = Vec::new();
    for row in &rows {
        match narikin_kifu::read(&fs::read(folder.join(row[0])).unwrap()) {
            Err(error) if row[2] == format!("error:{}", error.line().unwrap_or(0)) => {}
            Ok(records) if facts(&records[0], keep_number) == row[1..4] => {
                let possible = narikin_core::Position::new(&records[0].start().to_setup()).is_ok();
                for &format in
                    Format::ALL.iter().filter(|&&format| possible || format != Format::Sfen)
                {
                    if !matches!(format.write(&records), Err(WriteError::Unencodable(_))) {
                        assert_survives(&records, format);
                    }
                }
            }
            Ok(records) => wrong.push(format!("{}: {:?}", row[0], facts(&records[0], keep_number))),
            Err(error) => wrong.push(format!("{}: {error}", row[0])),
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    rows.len()
}

#[test]
fn the_cases_read_as_expected_and_survive_every_format() {
    assert_eq!(check_table(&cases(), true), 27);
}

#[test]
#[ignore = "needs the public files in $NARIKIN_SHARED/records/corpus"]
fn the_corpus_reads_as_expected_and_survives_every_format() {
    let shared = std::env::var_os("NARIKIN_SHARED").expect("NARIKIN_SHARED is set");
    assert_eq!(check_table(&Path::new(&shared).join("records/corpus"), false), 176);
}
