//! Races our move generator against its peers, and checks every count. See `docs/performance.md`.
//!
//! Each library runs in a process of its own, all at once. Pinned to one core, they share whatever
//! slows the machine, so their CPU times can be compared. `NARIKIN_PEERS` may name another build of
//! this benchmark, such as one for the native CPU, in which to run the peers.

mod libraries;

use std::process::{Command, Stdio};
use std::time::Duration;

use libraries::{LIBRARIES, MODES};
use narikin_core::Position;

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
const MATSURI: &str = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";
const MOST_MOVES: &str = "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1";

/// Each library repeats its work until it has had this much CPU time.
const CPU_TIME: Duration = Duration::from_millis(400);

struct Work {
    name: &'static str,
    sfens: Vec<String>,
    depth: u8,
    /// If it is published. Otherwise the libraries must agree.
    leaves: Option<u64>,
}

/// Positions after 40 to 100 random moves.
fn middlegames() -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(1);
    let played = |length| {
        (0..length).try_fold(Position::default(), |mut position, _| {
            let mut moves = position.legal_moves();
            moves.sort_by_cached_key(ToString::to_string);
            position.play_unchecked(*rng.choice(moves.iter())?);
            Some(position)
        })
    };
    (40..100).filter_map(played).map(|position| position.to_string()).collect()
}

fn works(mode: &str) -> [Work; 4] {
    let one = |name, sfen: &str, (depth, leaves)| Work {
        name,
        sfens: vec![sfen.to_owned()],
        depth,
        leaves: Some(leaves),
    };
    [
        one("start", START, (5, 19_861_490)),
        one("Matsuri", MATSURI, if mode == "played" { (3, 4_809_015) } else { (4, 516_925_165) }),
        one("593 moves", MOST_MOVES, (3, 53_393_368)),
        Work { name: "middlegames", sfens: middlegames(), depth: 3, leaves: None },
    ]
}

/// Prints the count and the millions of leaves per CPU second.
fn run_child(library: &str, mode: &str, work: &Work) {
    let start = cpu_time::ProcessTime::now();
    let (mut leaves, mut total) = (0, 0);
    while start.elapsed() < CPU_TIME {
        leaves =
            work.sfens.iter().map(|sfen| libraries::perft(library, mode, sfen, work.depth)).sum();
        total += leaves;
    }
    println!("{leaves} {}", total as f64 / start.elapsed().as_secs_f64() / 1e6);
}

fn race(libraries: &[&str], mode: &str, work: &Work) -> Vec<f64> {
    let spawn = |&library: &&str| {
        let peers = std::env::var_os("NARIKIN_PEERS").filter(|_| library != "narikin");
        let program = peers.unwrap_or_else(|| std::env::current_exe().unwrap().into());
        Command::new(program)
            .args(["--child", library, mode, work.name])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let children: Vec<_> = libraries.iter().map(spawn).collect();
    let mut expected = work.leaves;
    let finish = |(child, &library): (std::process::Child, &&str)| {
        let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let (leaves, speed) = output.trim().split_once(' ').expect("the library failed");
        let (leaves, expected) =
            (leaves.parse().unwrap(), *expected.get_or_insert(leaves.parse().unwrap()));
        // haitaka allows some pawn-drop mates, so its count only has to be close.
        let slack = if library == "haitaka" { expected / 1000 } else { 0 };
        assert!(expected.abs_diff(leaves) <= slack, "{library} counts {leaves}, not {expected}");
        speed.parse().unwrap()
    };
    children.into_iter().zip(libraries).map(finish).collect()
}

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    if let [flag, library, mode, name] = &args[..]
        && flag == "--child"
    {
        return run_child(
            library,
            mode,
            works(mode).iter().find(|work| work.name == name).unwrap(),
        );
    }
    // Naming some modes or peers leaves out the others.
    let chosen = |all: &[&'static str]| {
        let named = |name: &str| args.iter().any(|arg| arg == name);
        Vec::from_iter(
            all.iter().copied().filter(|name| named(name) || !all.iter().any(|other| named(other))),
        )
    };
    let libraries = [&LIBRARIES[..1], &chosen(&LIBRARIES[1..])].concat();
    println!("| Leaves | Position | {} | Ratio to {} |", libraries.join(" | "), libraries[1]);
    println!("|{}", " --- |".repeat(libraries.len() + 3));
    for mode in chosen(&MODES) {
        let mut product = 1.0;
        for work in works(mode) {
            let speeds = race(&libraries, mode, &work);
            let cells: String = speeds.iter().map(|speed| format!(" {speed:.0} |")).collect();
            println!(
                "| {mode} | {}, depth {} |{cells} {:.2} |",
                work.name,
                work.depth,
                speeds[0] / speeds[1]
            );
            product *= speeds[0] / speeds[1];
        }
        println!(
            "| {mode} | geometric mean |{} {:.2} |",
            " |".repeat(libraries.len()),
            f64::powf(product, 0.25)
        );
    }
}
