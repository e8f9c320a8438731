//! Known problems, and the limits of a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use narikin_core::{PieceKind, Position};
use narikin_mate::{Goal, Limits, Solver, Verdict};

use crate::{after_checks, nodes, position, problem, usi};

fn games() -> impl Iterator<Item = (Vec<&'static str>, Position)> {
    rows(include_str!("../data/games.tsv"))
}

fn game(name: &str) -> Position {
    games().find(|(fields, _)| fields[0] == name).unwrap().1
}

/// Far too many checks to try: the king roams an empty board.
fn endless() -> Position {
    problem("9/9/9/9/4k4/9/9/9/9", "R2B2N9P")
}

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
        for (fields, position) in games() {
            let answer = solver.solve(&position, Goal::Quick, &nodes(5_000_000));
            assert_eq!(answer.verdict().name(), fields[2], "{}", fields[0]);
            assert_eq!(after_checks(&position, answer.moves()).is_checkmate(), fields[2] == "mate");
        }
    }
}

#[test]
fn garbage_collection_changes_no_length() {
    let position = game("game68-087");
    let [small, large] = [1, 64].map(|megabytes| {
        Solver::new(megabytes).solve(&position, Goal::Composer, &nodes(20_000_000))
    });
    assert!(large.nodes() > 50_000, "a megabyte holds 16,000 entries");
    assert!(small.is_shortest() && large.is_shortest());
    assert_eq!(small.moves().len(), large.moves().len());
}

#[test]
fn futile_interpositions_are_left_out_of_the_composers_line_only() {
    let position = problem("kl7/1p7/1G7/9/9/9/9/9/8R", "-");
    assert_eq!(composed(&position), "1i9i");
    let quick = Solver::new(1).solve(&position, Goal::Quick, &Limits::default());
    assert!(after_checks(&position, quick.moves()).is_checkmate());
}

#[test]
fn an_interposition_that_saves_the_king_is_not_futile() {
    // Nothing guards the square next to the king, so he takes the rook when it takes there.
    let board = "kl7/1p7/9/9/9/9/9/9/8R";
    assert_eq!(composed(&position(&format!("{board} b - 1"))), "1i9i");
    let answer = Solver::new(4).solve(&problem(board, "-"), Goal::Composer, &nodes(1_000_000));
    assert_eq!(answer.verdict(), Verdict::NoMate);
}

#[test]
fn a_position_that_no_game_could_reach_is_solved_too() {
    let setup = "kl7/1p7/1G7/9/9/4P4/4P4/4P4/8R b p 1".parse().unwrap();
    let position = Position::composed(&setup).unwrap();
    let report = Solver::new(1).report(&position, &nodes(1_000_000));
    assert_eq!(usi(report.answer().moves()), "1i9i");
    assert_eq!(report.idle_pieces().iter().filter(|square| square.file() == 5).count(), 3);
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
    let (mut used, position) = (Solver::new(2), endless());
    let first = used.solve(&position, Goal::Composer, &nodes(30_000));
    assert_eq!((first.verdict(), first.nodes()), (Verdict::Unknown, 30_000));
    for (_, position) in games().take(20) {
        let solve = |solver: &mut Solver| solver.solve(&position, Goal::Composer, &nodes(20_000));
        assert_eq!(solve(&mut used), solve(&mut Solver::new(2)));
    }
}

#[test]
fn a_search_stops_when_cancelled_or_out_of_time() {
    let (mut solver, position) = (Solver::new(1), endless());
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
fn a_condition_that_holds_once_stops_the_search() {
    let asked = AtomicU32::new(0);
    let limits = nodes(100_000).stop_when(move || asked.fetch_add(1, Ordering::Relaxed) == 2);
    let answer = Solver::new(1).solve(&endless(), Goal::Composer, &limits);
    assert_eq!((answer.verdict(), answer.nodes() < 2000), (Verdict::Unknown, true));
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
fn a_horse_saw_is_not_sent_back_for_every_pawn() {
    let table = shared("traps.tsv");
    let (_, position) = rows(&table).find(|(fields, _)| fields[0] == "horse-saw").unwrap();
    let answer = Solver::new(64).solve(&position, Goal::Composer, &nodes(5_000_000));
    assert!(answer.is_shortest() && answer.leftover().count(PieceKind::Pawn) <= 1, "{answer:?}");
}

#[test]
#[ignore = "needs NARIKIN_SHARED"]
fn kotobuki_has_its_published_length_and_nothing_left_in_hand() {
    let table = shared("classics.tsv");
    let (_, position) = rows(&table).find(|(fields, _)| fields[0] == "zuko100").unwrap();
    let answer = Solver::new(256).solve(&position, Goal::Composer, &nodes(3_000_000));
    assert_eq!((answer.moves().len(), answer.leftover().is_empty()), (611, true));
}

#[test]
#[ignore = "needs NARIKIN_SHARED"]
fn rows_of_interpositions_do_not_hold_up_a_quick_answer() {
    let table = shared("classics.tsv");
    let (_, position) = rows(&table).find(|(fields, _)| fields[0] == "muso010").unwrap();
    let answer = Solver::new(64).solve(&position, Goal::Quick, &nodes(400_000));
    assert!(answer.verdict() == Verdict::Mate && answer.nodes() < 400_000, "{answer:?}");
}

#[test]
#[ignore = "needs NARIKIN_SHARED"]
fn no_classic_is_contradicted() {
    let mut solver = Solver::new(64);
    let mut settled = 0;
    for (fields, position) in rows(&shared("classics.tsv")) {
        let answer = solver.solve(&position, Goal::Quick, &nodes(30_000));
        if answer.verdict() != Verdict::Unknown {
            assert_eq!(answer.verdict().name(), fields[2], "{}", fields[0]);
            settled += 1;
        }
    }
    assert!(settled >= 60, "{settled}");
}
