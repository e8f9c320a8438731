//! Random positions, against the slow twin and against the solver itself.

use narikin_mate::{Goal, Solver, Verdict};

use crate::random::{cases, random_problem};
use crate::{after_checks, nodes, twin};

#[test]
fn verdicts_and_lengths_agree_with_exhaustive_search_to_seven_moves() {
    let mut solver = Solver::new(4);
    let mut lengths = [0; 8];
    for position in cases(300).map(random_problem) {
        let quick = solver.solve(&position, Goal::Quick, &nodes(20_000));
        if quick.verdict() == Verdict::Mate {
            assert!(after_checks(&position, quick.moves()).is_checkmate(), "{position}");
        }
        let plain = twin::shortest(&position, 7, false);
        lengths[plain.unwrap_or(0)] += 1;
        let Some(plain) = plain else { continue };
        let answer = solver.solve(&position, Goal::Composer, &nodes(2_000_000));
        assert!(answer.verdict() == Verdict::Mate && answer.is_shortest(), "{position}");
        let counted = twin::shortest(&position, 7, true).unwrap();
        assert!((counted..=plain).contains(&answer.moves().len()), "{position}: {answer:?}");
        assert!(twin::is_mated(&after_checks(&position, answer.moves()), 0, true), "{position}");
    }
    assert!([0, 1, 3, 5, 7].iter().all(|&length| lengths[length] > 0), "{lengths:?}");
}

#[test]
fn a_short_line_is_no_shorter_than_the_forced_mate() {
    let mut solver = Solver::new(4);
    for position in cases(300).map(|seed| random_problem(!seed)) {
        for goal in [Goal::Quick, Goal::Composer] {
            let answer = solver.solve(&position, goal, &nodes(10_000));
            let length = answer.moves().len() as i32;
            if answer.verdict() == Verdict::Mate && length <= 7 {
                assert!(twin::mates(&position, length, true), "{position}: {answer:?}");
            }
        }
    }
}

/// The children are solved from an empty table and path, so a verdict that leant on the wrong
/// path or the wrong hand would disagree with theirs.
#[test]
fn a_verdict_follows_from_those_of_the_checks() {
    let mut solver = Solver::new(4);
    for position in cases(200).map(|seed| random_problem(seed << 20)) {
        let verdict = solver.solve(&position, Goal::Quick, &nodes(5000)).verdict();
        if verdict == Verdict::Unknown {
            continue;
        }
        let mut below = Vec::new();
        for &mv in &position.legal_moves() {
            let mut next = position.clone();
            next.play(mv).unwrap();
            let answer = solver.defend(&next, Goal::Quick, &nodes(5000));
            if answer.verdict() == Verdict::NoMate && next.in_check() {
                next.play(answer.moves()[0]).unwrap();
                let escaped = solver.solve(&next, Goal::Quick, &nodes(5000));
                assert_ne!(escaped.verdict(), Verdict::Mate, "{position} {mv}");
            }
            below.push(answer.verdict());
        }
        if verdict == Verdict::NoMate {
            assert!(!below.contains(&Verdict::Mate), "{position}");
        } else {
            assert!(below.iter().any(|&verdict| verdict != Verdict::NoMate), "{position}");
        }
    }
}

/// Beyond the twin's reach: a line is forced all along, and so is no easier than its own tail.
#[test]
fn every_tail_of_a_composers_line_is_a_mate_no_shorter() {
    let mut solver = Solver::new(4);
    let mut long_lines = 0;
    for position in cases(400).map(|seed| random_problem(seed << 40)) {
        let answer = solver.solve(&position, Goal::Composer, &nodes(10_000));
        let moves = answer.moves();
        long_lines += usize::from(answer.is_shortest() && moves.len() > 7);
        for played in (1..moves.len()).step_by(2) {
            let checked = after_checks(&position, &moves[..played]);
            let tail = solver.defend(&checked, Goal::Composer, &nodes(10_000));
            assert_ne!(tail.verdict(), Verdict::NoMate, "{position} after {played}");
            if answer.is_shortest() && tail.is_shortest() {
                assert_eq!(played + tail.moves().len(), moves.len(), "{position} after {played}");
            }
        }
    }
    assert!(long_lines > 0);
}
