//! Damaged, hostile and huge files.

use narikin_core::Reason;
use narikin_kifu::{Format, Limit, MoveError, NodeId, Problem, Reader, Record, WriteError};

use crate::read;
use crate::round_trip::random_record;

fn error(text: &str) -> (Option<usize>, Problem) {
    let error = narikin_kifu::read(text.as_bytes()).map(|_| ()).expect_err(text);
    (error.line(), error.problem().clone())
}

#[test]
fn damage_is_an_error_with_its_line_and_cause() {
    let unreadable = Problem::Move(MoveError::Unreadable);
    for (text, line, problem) in [
        ("1 ７六歩(77)\n2 ３四象(33)", 2, &unreadable),
        ("1 ７六歩(77)\n2 ３四歩(3", 2, &unreadable),
        ("1 ７六歩(77)\n2 ３四歩", 2, &unreadable),
        ("1 ７六歩(77)\n2 x四歩打", 2, &unreadable),
        ("1 ７六歩(77)\n??\n2 ３四歩(33)", 2, &unreadable),
        ("先手：A\r\n\r\n?７六歩 △３四歩\r\n▲２六歩", 3, &unreadable),
        ("PI\n+\n+7776FU\n-3334XX", 4, &unreadable),
        ("1.P-76\n2.Q-34", 2, &unreadable),
        ("{\"moves\":[{},\n{\"move\":{\"piece\":\"XX\"}}]}", 2, &unreadable),
        ("1 ７六歩(77)\n4 ３四歩(33)", 2, &Problem::MoveNumber(2)),
        ("1.P-76 P-34\n4.P-26", 2, &Problem::MoveNumber(3)),
        ("▲７六歩\nまで31手で先手の勝ち", 2, &Problem::MoveNumber(2)),
        ("1 ７六歩(77)\n2 パス\n3 ２六歩(27)", 2, &Problem::AfterEnd),
        ("1 ７六歩(77)\n変化：5手", 2, &Problem::Variation),
        ("P-76 {never\nclosed", 1, &Problem::Unclosed),
        ("手合割：九枚落ち\n△３四歩", 1, &Problem::Handicap),
        ("後手の持駒：なし\n| ・ ・ ・ ・v玉 ・ ・ ・ ・|一", 2, &Problem::Diagram),
        ("V2.2\nPI", 2, &Problem::NoTurn),
        ("PI\n+\n7776FU", 3, &Problem::Unexpected),
        ("{\"moves\":[{},\n{\"move\"", 2, &Problem::Json),
    ] {
        assert_eq!(error(text), (Some(line), problem.clone()), "{text}");
    }
    assert_eq!(error(" \n"), (None, Problem::Empty));
    assert_eq!(error("Dear reader: 1985 was a good year."), (None, Problem::UnknownFormat));
}

#[test]
fn an_illegal_move_that_is_not_the_last_is_blamed_itself() {
    let (line, problem) = error("▲７六歩 △３四歩 ▲３三角成\n△８四歩\n▲２六歩");
    assert_eq!(line, Some(2));
    assert!(
        matches!(problem, Problem::Move(MoveError::Illegal(r)) if r.reason() == Reason::KingInCheck)
    );
}

#[test]
fn a_damaged_game_does_not_cost_the_others() {
    let file = "PI\n+\n+7776FU\n/\nPI\n+\n+77FU\n/\nPI\n+\n+2726FU\n/\nPI\n+\n-\n?\n/\n";
    let lines = Reader::new(file.as_bytes()).unwrap().map(|game| game.err().and_then(|e| e.line()));
    assert_eq!(Vec::from_iter(lines), [None, Some(7), None, Some(16)]);
}

#[test]
fn mutated_files_never_panic_and_what_reads_can_be_stored() {
    let mut rng = fastrand::Rng::with_seed(9);
    for _ in 0..60 {
        let record = random_record(&mut rng);
        for format in Format::ALL.iter().cycle().take(4 * Format::ALL.len()) {
            let mut bytes = format.write([&record]).unwrap().bytes;
            let (at, from) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
            match rng.u8(..4) {
                0 => bytes[at] = bytes[from],
                1 => bytes.truncate(at),
                2 => _ = bytes.drain(at..bytes.len().min(at + rng.usize(1..40))),
                _ => _ = bytes.splice(at..at, bytes[from..bytes.len().min(from + 30)].to_vec()),
            }
            if let Ok(records) = narikin_kifu::read(&bytes) {
                let stored = Format::Jkf.write(&records).unwrap().bytes;
                assert!(
                    narikin_kifu::read(&stored) == Ok(records),
                    "{}",
                    String::from_utf8_lossy(&bytes)
                );
            }
        }
    }
}

const SHUFFLE: [&str; 4] = ["R-38", "R-72", "R-28", "R-82"];

fn shuffle(moves: usize) -> String {
    SHUFFLE.iter().cycle().take(moves).copied().collect::<Vec<_>>().join(" ")
}

/// Each variation holds the next.
fn nested(depth: usize) -> Record {
    let opening: String = (0..depth)
        .map(|at| format!("{} ({} ", ["P-76", "P-34"][at % 2], SHUFFLE[at % 4]))
        .collect();
    read(&(opening + &")".repeat(depth)))
}

#[test]
fn long_lines_and_deep_variations_need_no_stack() {
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let test = || {
        let (long, deep) = (read(&shuffle(10_000)), nested(3000));
        assert_eq!((long.moves().count(), deep.line(NodeId::START).count()), (10_000, 2));
        let survives = |record: &Record, format| read(&crate::write(record, format)) == *record;
        for format in [Format::Kifu, Format::Ki2u, Format::Western] {
            assert!(survives(&long, format) && survives(&deep, format), "{format:?}");
        }
        assert!(
            [Format::Csa, Format::Usi, Format::Jkf].iter().all(|&format| survives(&long, format))
        );
        assert!(survives(&nested(Limit::Nesting.max()), Format::Jkf));
        assert_eq!(Format::Jkf.write([&deep]), Err(WriteError::Limit(Limit::Nesting)));
    };
    small_stack.spawn(test).unwrap().join().unwrap();
}

#[test]
fn limits_are_kept() {
    let headers: String = (0..=Limit::Headers.max()).map(|n| format!("$K{n}:x\n")).collect();
    for (text, limit) in [
        (" ".repeat(Limit::Bytes.max() + 1), Limit::Bytes),
        (shuffle(Limit::LineLength.max() + 1), Limit::LineLength),
        (headers, Limit::Headers),
        (format!("{{\"moves\":[{}", "{\"forks\":[[".repeat(100_000)), Limit::Nesting),
    ] {
        assert_eq!(error(&text).1, Problem::Limit(limit));
    }
}
