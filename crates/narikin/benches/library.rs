//! The library's figures, from the real program: `cargo bench -p narikin --bench library`.
//!
//! Ten folders of KIF files are imported one after another, and then the pages are asked for over
//! loopback. `NARIKIN_FOLDER` sets the games in each, instead of 10,000. CPU time and memory are
//! measured on Linux only.

#[path = "../tests/common/server.rs"]
mod server;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use narikin_core::{Color, Game};
use narikin_kifu::{Format, NodeId, Record};
use server::Server;

const FOLDERS: usize = 10;
const MOVES: usize = 120;
/// For so many moves, games keep to a few choices, as openings do. After that each is on its own.
const OPENING: usize = 16;
/// One game in four begins so instead: Fourth File Rook and the Mino, against Static Rook.
const MINO: &str = "7g7f 8c8d 6g6f 3c3d 2h6h 8d8e 8h7g 7a6b 5i4h 5a4b 4h3h 4b3b 3h2h 5c5d 3i3h 6a5b \
    6i5h 1c1d 1g1f";
/// The player of the report has one game in so many.
const REPORTED: usize = 50;
const REQUESTS: u32 = 30;

fn main() {
    let games = std::env::var("NARIKIN_FOLDER").map_or(10_000, |count| count.parse().unwrap());
    let data = tempfile::tempdir().unwrap();
    let (mut rng, mut last) = (fastrand::Rng::with_seed(1), Game::default());
    for folder in 1..=FOLDERS {
        let files = tempfile::tempdir().unwrap();
        for number in 0..games {
            last = random_game(&mut rng);
            let mut record = as_served(&last, &mut rng);
            if number % REPORTED == 0 {
                record.set_player(Color::ALL[rng.usize(..2)], "ana");
            }
            let written = Format::Kif.write([&record]).unwrap();
            fs::write(files.path().join(format!("{number:05}.kif")), written.bytes).unwrap();
        }
        print!("import up to {:6} games: ", folder * games);
        import(data.path(), files.path(), games);
    }

    review(data.path());
    let reported = format!("{} games", FOLDERS * games.div_ceil(REPORTED));
    let (server, all) = (Server::start(data.path()), format!("{} games", FOLDERS * games));
    let sfen = |ply: usize| {
        let position = &last.positions()[ply.min(last.moves().len())];
        position.to_string().replace('+', "%2B").replace(' ', "_")
    };
    for (what, path, expected) in [
        ("list, first page", "/library".to_owned(), &*all),
        ("list by date, last page", "/library?order=date&page=9999".to_owned(), &all),
        ("player, date, result", "/library?player=player7&since=2015&result=black".into(), "won"),
        ("a castle", "/library?castle=mino".into(), "won"),
        ("an opening", "/library?opening=fourth-file-rook".into(), "won"),
        ("the commonest opening", "/library?opening=static-rook".into(), "won"),
        ("one player's report", "/report".into(), &reported),
        ("position of every game", format!("/library?sfen={}", sfen(0)), &all),
        ("the same, for one player", format!("/library?player=player7&sfen={}", sfen(0)), "won"),
        ("position after 4 moves", format!("/library/position?sfen={}", sfen(4)), " games"),
        ("position of one game", format!("/library/position?sfen={}", sfen(40)), ">1 game"),
    ] {
        let before = cpu_time(server.process.id(), OWN);
        let mut times = Vec::from_iter((0..REQUESTS).map(|_| {
            let began = Instant::now();
            assert!(server.get(&path).body.contains(expected), "{path}");
            began.elapsed()
        }));
        let cpu = (cpu_time(server.process.id(), OWN) - before) / REQUESTS;
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{what:26} median {median:.1?}, worst {worst:.1?}, mean CPU {cpu:.1?}");
    }
    println!("the server's peak memory: {}", server.peak_memory());
}

fn import(data: &Path, files: &Path, games: usize) {
    let (began, before) = (Instant::now(), cpu_time(std::process::id(), CHILDREN));
    let mut import = Command::new(env!("CARGO_BIN_EXE_narikin"));
    import.args(["--lang", "en", "library", "import"]).arg(files).arg("--data-dir").arg(data);
    let mut import = import.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak = 0;
    while import.try_wait().unwrap().is_none() {
        let status =
            fs::read_to_string(format!("/proc/{}/status", import.id())).unwrap_or_default();
        let held = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        peak = held.map_or(peak, |kilobytes| kilobytes.parse().unwrap());
        std::thread::sleep(Duration::from_millis(20));
    }
    let (took, cpu) = (began.elapsed(), cpu_time(std::process::id(), CHILDREN) - before);
    assert_eq!(
        import.wait_with_output().unwrap().stdout,
        format!("{games} games added\n").as_bytes()
    );
    let sizes = data.read_dir().unwrap().map(|file| file.unwrap().metadata().unwrap().len());
    let (memory, disk) = (peak / 1000, sizes.sum::<u64>() / 1_000_000);
    println!("{took:.1?}, CPU {cpu:.1?}, peak memory {memory} MB, {disk} MB on disk");
}

/// Reviews one of Ana's games, and gives all the others a copy of its digest.
fn review(data: &Path) {
    for args in ["names ana", "review --player ana --limit 1 --effort quick"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_narikin"));
        command.arg("library").args(args.split(' ')).arg("--data-dir").arg(data);
        assert!(command.output().unwrap().status.success(), "{args}");
    }
    let db = rusqlite::Connection::open(data.join("narikin.sqlite")).unwrap();
    let copy = "INSERT OR IGNORE INTO digests
        SELECT id, records.line_print, digests.black, digests.white FROM records, digests
        WHERE 'ana' IN (records.black, records.white)";
    assert!(db.execute(copy, []).unwrap() > 0);
}

/// Where `/proc/PID/stat` has the user time, with the system's after it, counting from the state.
const OWN: usize = 11;
const CHILDREN: usize = 13;

fn cpu_time(process: u32, whose: usize) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap().split_whitespace().skip(whose).take(2);
    fields.map(|ticks| Duration::from_millis(10) * ticks.parse().unwrap()).sum()
}

fn random_game(rng: &mut fastrand::Rng) -> Game {
    let mut game = Game::default();
    if rng.u8(..4) == 0 {
        MINO.split_whitespace().for_each(|usi| game.play(usi.parse().unwrap()).unwrap());
    }
    while game.outcome().is_none() && game.moves().len() < MOVES {
        let moves = game.legal_moves();
        let choices = if game.moves().len() < OPENING { rng.usize(1..6) } else { moves.len() };
        game.play(moves[rng.usize(..choices.min(moves.len()))]).expect("a legal move");
    }
    game.resign(Color::ALL[rng.usize(..2)]);
    game
}

/// With names, a date and times, as a server saves a game.
fn as_served(game: &Game, rng: &mut fastrand::Rng) -> Record {
    let mut record = Record::from(game);
    for color in Color::ALL {
        record.set_player(color, &format!("player{} 三段", rng.u32(..2000)));
    }
    let (year, month, day) = (rng.u32(2005..2026), rng.u32(1..=12), rng.u32(1..=28));
    record.set_header(Record::STARTED, &format!("{year}/{month:02}/{day:02} 14:04:20"));
    record.set_header(Record::EVENT, "道場のレーティング戦");
    for id in Vec::from_iter(record.line(NodeId::START)) {
        record.set_time(id, Some(Duration::from_secs(rng.u64(..60))));
    }
    record
}
