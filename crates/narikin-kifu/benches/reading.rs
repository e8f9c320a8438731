//! How fast files are read, from bytes to a record with every move checked.
//!
//! With `RUSTFLAGS="--cfg peers"`, rsshogi reads the same files in the same run. With
//! `NARIKIN_SHARED` set, the public files in its `records/corpus` are measured too.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use narikin_core::{Color, Game};
use narikin_kifu::{Format, NodeId, Record};

const GAMES: usize = 100;
const ROUNDS: usize = 9;

/// Reads a file and counts its main line.
type Read = fn(&[u8]) -> Option<usize>;

fn ours(file: &[u8]) -> Option<usize> {
    Some(narikin_kifu::read(file).ok()?[0].moves().count())
}

#[cfg(peers)]
fn peer(format: Format) -> Option<Read> {
    use rsshogi::records::{parse_csa_bytes, parse_kif_bytes};
    rsshogi::board::init();
    match format.in_utf8() {
        Format::Kifu => Some(|file| Some(parse_kif_bytes(file).ok()?.move_count())),
        Format::Csa => Some(|file| Some(parse_csa_bytes(file).ok()?.move_count())),
        _ => None,
    }
}

#[cfg(not(peers))]
fn peer(_: Format) -> Option<Read> {
    None
}

/// Up to 120 random moves with names, a date and times, as a server would save them.
fn random_game(rng: &mut fastrand::Rng) -> Record {
    let mut game = Game::default();
    while game.outcome().is_none() && game.moves().len() < 120 {
        let moves = game.legal_moves();
        game.play(moves[rng.usize(..moves.len())]).expect("a legal move");
    }
    game.resign(game.position().turn());
    let mut record = Record::from(&game);
    record.set_player(Color::Black, "青葉");
    record.set_player(Color::White, "若竹");
    record.set_header(Record::STARTED, "2025/08/30 14:04:20");
    for id in Vec::from_iter(record.line(NodeId::START)) {
        record.set_time(id, Some(Duration::from_secs(rng.u64(..60))));
    }
    record
}

fn corpus(shared: &Path, format: Format) -> Vec<Vec<u8>> {
    let folder = shared.join("records/corpus");
    let table = fs::read_to_string(folder.join("expected.tsv")).expect("the table of files");
    let names = table.lines().filter_map(|row| row.split('\t').next());
    let wanted = names.filter(|name| name.ends_with(&format!(".{}", format.extension())));
    wanted.map(|name| fs::read(folder.join(name)).expect("a listed file")).collect()
}

/// Each file counts with its best time, so that a busy machine slows neither reader's figure.
fn race(label: &str, format: Format, files: &[Vec<u8>]) {
    let readers = Vec::from_iter([ours as Read].into_iter().chain(peer(format)));
    let (mut totals, mut moves, mut agreed) = ([Duration::ZERO; 2], 0, 0);
    for file in files {
        let Some(count) = ours(file) else { continue };
        if readers.iter().any(|read| read(file) != Some(count)) {
            continue;
        }
        for (total, read) in totals.iter_mut().zip(&readers) {
            let time = |_| {
                let start = Instant::now();
                assert_eq!(read(black_box(file)), Some(count));
                start.elapsed()
            };
            *total += (0..ROUNDS).map(time).min().unwrap_or_default();
        }
        (moves, agreed) = (moves + count, agreed + 1);
    }
    assert!(2 * agreed > files.len(), "the readers agree on only {agreed} files");
    let [ours, theirs] = totals.map(|total| moves as f64 / total.as_secs_f64());
    print!("{label} {:7} {agreed:3}/{:<3} files {ours:10.0} moves/s", format.name(), files.len());
    if readers.len() > 1 {
        print!("   rsshogi {theirs:8.0}   {:.1} times", ours / theirs);
    }
    println!();
}

fn main() {
    use Format::*;
    let mut rng = fastrand::Rng::with_seed(1);
    let games: Vec<_> = (0..GAMES).map(|_| random_game(&mut rng)).collect();
    for format in [Kif, Kifu, Csa, Ki2u, Jkf, Usi, Western] {
        let write = |game| format.write([game]).expect("plain games fit").bytes;
        race("random", format, &Vec::from_iter(games.iter().map(write)));
    }
    if let Some(shared) = std::env::var_os("NARIKIN_SHARED") {
        for format in [Kif, Kifu, Csa] {
            race("public", format, &corpus(Path::new(&shared), format));
        }
    }
}
