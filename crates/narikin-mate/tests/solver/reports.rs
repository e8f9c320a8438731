//! The composer's report.

use narikin_mate::{Report, Solver, Verdict};

use crate::{after_checks, nodes, problem, usi};

fn report(board: &str, hand: &str) -> Report {
    let report = Solver::new(16).report(&problem(board, hand), &nodes(5_000_000));
    assert!(report.is_complete(), "{report:?}");
    report
}

#[test]
fn a_sound_problem_has_nothing_to_report() {
    let report = report("3sks3/9/4S4/9/9/8B/9/9/9", "S");
    assert_eq!(report.answer().moves().len(), 3);
    assert_eq!(report.second_solutions(), []);
    assert_eq!(report.idle_pieces(), []);
    assert!(report.answer().leftover().is_empty());
}

#[test]
fn a_second_solution_comes_with_its_move_and_a_mating_line() {
    let (board, hand) = ("8k/9/7G1/9/9/9/9/9/9", "G");
    let report = report(board, hand);
    let mut firsts = vec![usi(report.answer().moves())];
    for branch in report.second_solutions() {
        assert_eq!(branch.ply(), 1);
        assert!(after_checks(&problem(board, hand), branch.moves()).is_checkmate());
        firsts.push(usi(branch.moves()));
    }
    assert!(firsts.contains(&"G*2b".to_owned()), "{firsts:?}");
    assert!(firsts.len() > 1);
}

#[test]
fn no_mate_leaves_nothing_to_examine() {
    let report = report("4k4/9/9/9/9/9/8P/9/9", "G");
    assert_eq!(report.answer().verdict(), Verdict::NoMate);
    assert_eq!(report.idle_pieces(), []);
}

#[test]
fn what_a_limit_leaves_open_is_not_claimed() {
    let position = problem("3sks3/9/4S4/9/9/8B/P8/9/9", "S");
    let whole = Solver::new(1).report(&position, &nodes(5_000_000));
    assert_eq!(whole.idle_pieces(), ["9g".parse().unwrap()]);
    let part = Solver::new(1).report(&position, &nodes(whole.answer().nodes() / 2));
    assert!(!part.is_complete());
    assert_eq!((part.idle_pieces(), part.unsettled_pieces()), (&[][..], whole.idle_pieces()));
}
