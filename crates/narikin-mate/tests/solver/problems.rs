//! Known problems, and the limits of a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use narikin_core::{PieceKind, Position};
use narikin_mate::{Goal, Limits, Solver, Verdict};

use crate::{after_checks, nodes, position, problem, usi};

/// Shogi Zuko 100, Kotobuki, by Itō Kanju (1755): 611 moves.
const KOTOBUKI: &str =
    "g3p3+r/3lPG3/1s4ppp/1l1B4P/L2b1kPl1/3+p3+R+p/3+p2+s1S/+NP+p1gS3/1g+p2P3 b 4P3n 1";
/// Shogi Zuko 1, by the same: 69 moves.
const ZUKO_1: &str = "1pG1B4/Gs+P6/pP7/n1ls5/3k5/nL4+r1b/1+p1p+R4/1S7/2N6 b SP2gn2l11p 1";

fn rows(table: &str) -> impl Iterator<Item = (Vec<&str>, Position)> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()).map(|fields| {
        let position = position(fields[1]);
        (fields, position)
    })
}

fn shared(name: &str) -> String {
    let folder = std::env::var("NARIKIN_SHARED").expect("NARIKIN_SHARED is set");
    std::fs::read_to_string(format!("{folder}/tsume/{name}")).unwrap()
}

fn composed(position: &Position) -> String {
    let answer = Solver::new(16).solve(position, Goal::Composer, &nodes(1_000_000));
    assert!(answer.is_shortest(), "{position}");
    usi(answer.moves())
}

#[test]
fn positions_from_games_get_their_verdicts_whatever_the_table() {
    for megabytes in [1, 64] {
        let mut solver = Solver::new(megabytes);
        for (fields, position) in rows(include_str!("../data/games.tsv")) {
            let answer = solver.solve(&position, Goal::Quick, &nodes(5_000_000));
            assert_eq!(answer.verdict().name(), fields[2], "{}", fields[0]);
            assert_eq!(after_checks(&position, answer.moves()).is_checkmate(), fields[2] == "mate");
        }
    }
}

#[test]
fn a_proof_far_larger_than_the_table_survives_garbage_collection() {
    let position = position(ZUKO_1);
    let answer = Solver::new(1).solve(&position, Goal::Quick, &nodes(20_000_000));
    assert!(answer.nodes() > 50_000, "a megabyte holds 16,000 entries");
    assert!(after_checks(&position, answer.moves()).is_checkmate());
}

#[test]
fn futile_interpositions_are_left_out_of_the_composers_line_only() {
    let position = problem("kl7/1p7/1G7/9/9/9/9/9/8R", "-");
    assert_eq!(composed(&position), "1i9i");
    let quick = Solver::new(1).solve(&position, Goal::Quick, &Limits::default());
    assert!(after_checks(&position, quick.moves()).is_checkmate());
}

#[test]
fn a_pawn_may_not_be_dropped_to_mate() {
    let board = "kn7/9/1G7/9/9/9/9/9/9";
    let solve = |hand| Solver::new(1).solve(&problem(board, hand), Goal::Quick, &nodes(10_000));
    assert_eq!(solve("P").verdict(), Verdict::NoMate);
    assert_eq!(usi(solve("L").moves()), "L*9b");
}

#[test]
fn perpetual_check_is_no_mate() {
    for lone in ["4k4/9/9/9/9/9/9/9/+R8 b - 1", "4k4/9/9/9/9/9/9/9/9 b R2p 1"] {
        let answer = Solver::new(16).solve(&position(lone), Goal::Composer, &nodes(1_000_000));
        assert_eq!(answer.verdict(), Verdict::NoMate, "{lone}");
    }
}

#[test]
fn what_is_left_in_hand_is_told() {
    let position = problem("4k4/9/4P4/9/9/9/9/9/9", "G2N");
    let answer = Solver::new(1).solve(&position, Goal::Composer, &Limits::default());
    assert_eq!(answer.leftover().iter().collect::<Vec<_>>(), [(PieceKind::Knight, 2)]);
}

#[test]
fn the_defender_finds_the_longest_line_or_is_mated_already() {
    let mut solver = Solver::new(1);
    let mut defend = |sfen| solver.defend(&position(sfen), Goal::Composer, &Limits::default());
    assert_eq!(defend("4k4/4S4/4P4/9/9/9/9/9/9 w - 1").verdict(), Verdict::NoMate);
    assert_eq!(defend("9/4k4/4G4/4P4/9/9/9/9/9 w G 1").moves().len(), 2);
    let mated = defend("4k4/4G4/4P4/9/9/9/9/9/9 w - 1");
    assert_eq!((mated.verdict(), mated.moves()), (Verdict::Mate, &[][..]));
    assert_eq!(defend("4k4/9/4P4/9/9/9/9/9/9 w G 1").verdict(), Verdict::NoMate);
}

#[test]
fn there_is_no_mate_without_a_king() {
    let position = position("9/9/9/9/9/9/9/9/4K4 b RG 1");
    let answer = Solver::new(0).solve(&position, Goal::Composer, &Limits::default());
    assert_eq!(answer.verdict(), Verdict::NoMate);
}

#[test]
fn a_node_limit_gives_the_same_answer_from_a_used_solver() {
    let (mut used, position) = (Solver::new(2), position(KOTOBUKI));
    let first = used.solve(&position, Goal::Composer, &nodes(30_000));
    assert_eq!((first.verdict(), first.nodes()), (Verdict::Unknown, 30_000));
    for (_, position) in rows(include_str!("../data/games.tsv")).take(20) {
        let solve = |solver: &mut Solver| solver.solve(&position, Goal::Composer, &nodes(20_000));
        assert_eq!(solve(&mut used), solve(&mut Solver::new(2)));
    }
}

#[test]
fn a_search_stops_when_cancelled_or_out_of_time() {
    let (mut solver, position) = (Solver::new(1), position(KOTOBUKI));
    let no_time = Limits::default().time(Duration::ZERO);
    assert_eq!(solver.solve(&position, Goal::Quick, &no_time).verdict(), Verdict::Unknown);

    let cancel = Arc::new(AtomicBool::new(false));
    let limits = Limits::default().cancelled_by(cancel.clone());
    let (sender, progress) = std::sync::mpsc::channel();
    solver.on_progress(move |progress| sender.send(progress.nodes).unwrap_or(()));
    let search = std::thread::spawn(move || solver.solve(&position, Goal::Composer, &limits));
    let nodes = progress.recv().unwrap();
    cancel.store(true, Ordering::Relaxed);
    let answer = search.join().unwrap();
    assert!(answer.nodes() >= nodes && !answer.is_shortest());
}

#[test]
#[ignore = "needs NARIKIN_SHARED"]
fn positions_that_fooled_other_solvers() {
    let mut solver = Solver::new(64);
    for (fields, position) in rows(&shared("traps.tsv")) {
        let length = fields[3].parse().ok();
        let goal = if length.is_some() { Goal::Composer } else { Goal::Quick };
        let answer = solver.solve(&position, goal, &nodes(10_000_000));
        assert_eq!(answer.verdict().name(), fields[2], "{}", fields[0]);
        let end = after_checks(&position, answer.moves());
        match length {
            Some(length) => assert_eq!(answer.moves().len(), length, "{}", fields[0]),
            None => assert_eq!(end.is_checkmate(), fields[2] == "mate", "{}", fields[0]),
        }
    }
}

#[test]
#[ignore = "needs NARIKIN_SHARED"]
fn no_classic_is_contradicted() {
    let mut solver = Solver::new(64);
    let mut settled = 0;
    for (fields, position) in rows(&shared("classics.tsv")) {
        let answer = solver.solve(&position, Goal::Quick, &nodes(100_000));
        if answer.verdict() != Verdict::Unknown {
            assert_eq!(answer.verdict().name(), fields[2], "{}", fields[0]);
            settled += 1;
        }
    }
    assert!(settled >= 100, "{settled}");
}
