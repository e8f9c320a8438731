use std::collections::HashSet;

use fastrand::Rng;
use narikin_core::PieceKind::{Bishop, Dragon, Horse, Lance, Rook};
use narikin_core::{Color, Move, MoveClass, MoveList, Position};
use narikin_mate::{Goal, Limits, Solver, Verdict};

use super::exercises::{self, Exercise, Fault};
use super::*;
use crate::people::Person;
use crate::store;
use crate::testing::{self, block_on, searches};

fn moves(usi: &str) -> Vec<Move> {
    usi.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn mate(sfen: &str, known: &str) -> Task {
    Task { start: sfen.parse().unwrap(), aim: Aim::Mate, known: moves(known) }
}

/// The ruling on the last of these moves.
fn ruling(task: &Task, usi: &str) -> Ruling {
    let moves = moves(usi);
    let (last, before) = moves.split_last().unwrap();
    judge(task, &task.resume(before).unwrap(), *last)
}

fn exercise(person: &Person, sfen: &str, played_and_better: &str, fault: Fault) -> Exercise {
    let pair = moves(played_and_better);
    assert!(exercises::add(person, &sfen.parse().unwrap(), pair[0], pair[1], fault).unwrap());
    let id = exercises::due(person, i64::MAX).unwrap().into_iter().max().unwrap();
    Exercise::find(person, id).unwrap().unwrap()
}

fn judge(task: &Task, attempt: &narikin_core::Game, mv: Move) -> Ruling {
    block_on(task.judge(attempt, mv, &searches()))
}

fn task_of(exercise: &Exercise) -> Task {
    block_on(Task::of_exercise(exercise, &searches()))
}

#[test]
fn the_collection_is_large_and_has_no_two_alike() {
    for length in LENGTHS {
        let count = COLLECTION.iter().filter(|problem| problem.solution.len() == length).count();
        assert!(count >= 150, "{count} problems of {length} moves");
    }
    let (mut ids, mut ideas) = (HashSet::new(), HashSet::new());
    for problem @ Problem { id, position, solution, .. } in COLLECTION.iter() {
        assert!(position.to_setup().unused().is_empty(), "{problem}");
        let idea = miner::idea(solution, &positions(position, solution));
        assert!(ids.insert(id) && ideas.insert(idea), "{problem}");
    }
}

#[test]
fn every_problem_is_proved_again() {
    let (mut solver, limits) = (Solver::new(64), Limits::default().nodes(5_000_000));
    for problem in COLLECTION.iter() {
        let end = Task::of_problem(problem).resume(&problem.solution[..problem.solution.len() - 1]);
        let mut end = end.unwrap_or_else(|| panic!("{problem}")).position().clone();
        end.play(*problem.solution.last().unwrap()).unwrap();
        assert!(end.is_checkmate() && end.hand(Color::Black).is_empty(), "{problem}");

        let answer = solver.solve(&problem.position, Goal::Composer, &limits);
        assert!(answer.is_shortest(), "{problem}");
        assert_eq!(answer.moves().len(), problem.solution.len(), "{problem}");
        assert_eq!(answer.moves()[0].to(), problem.solution[0].to(), "{problem}");
    }
}

#[test]
fn the_judge_refutes_every_other_check_in_a_sample_of_problems() {
    for problem in Rng::with_seed(1).choose_multiple(COLLECTION.iter(), 60) {
        let (task, line) = (Task::of_problem(problem), &problem.solution);
        for ply in (0..(line.len() - 1).max(1)).step_by(2) {
            let (attempt, mut checks) = (task.resume(&line[..ply]).unwrap(), MoveList::new());
            attempt.position().generate(MoveClass::Checks, &mut checks);
            for &check in checks.iter().filter(|&&check| !miner::is_alike(check, line[ply])) {
                let Ruling::Escapes(escape) = judge(&task, &attempt, check) else {
                    panic!("{check} at {ply} in {problem}");
                };
                let mut game = attempt.clone();
                [check].iter().chain(&escape).for_each(|&mv| game.play(mv).unwrap());
            }
        }
    }
}

/// The solver's slow twin: every check against every defence, by the rules alone.
fn mates_within(position: &Position, length: usize) -> bool {
    let checks = position.legal_moves().to_vec().into_iter().filter(|&mv| position.gives_check(mv));
    checks.map(|mv| problem::after(position, mv)).any(|checked| {
        let loses =
            |&mv: &Move| length > 1 && mates_within(&problem::after(&checked, mv), length - 2);
        checked.legal_moves().iter().all(loses)
    })
}

#[test]
fn short_problems_have_their_length_by_brute_force() {
    for problem in COLLECTION.iter().filter(|problem| problem.solution.len() <= 5) {
        let length = problem.solution.len();
        assert!(length == 1 || !mates_within(&problem.position, length - 2), "{problem}");
        // Brute force also counts futile interpositions, which only a ranging piece allows.
        let ranges = |position: &Position| {
            let kinds = [Rook, Dragon, Bishop, Horse, Lance];
            kinds.iter().any(|&kind| !position.pieces(Color::Black, kind).is_empty())
        };
        let may_interpose = || positions(&problem.position, &problem.solution).iter().any(ranges);
        assert!(mates_within(&problem.position, length) || may_interpose(), "{problem}");
    }
}

#[test]
fn a_longer_mate_is_accepted_and_hints_finish_it() {
    let task = mate("4k4/9/4P4/9/9/9/9/9/9 b 2G2r2b2g4s4n4l17p 1", "G*5b");
    assert_eq!(ruling(&task, "G*5b"), Ruling::Mates);
    let task = mate("4k4/9/4G4/9/9/9/9/9/9 b 2G2r2bg4s4n4l18p 1", "G*5b");
    let mut played = moves("G*4b");
    while let Ruling::Continues { defence, is_longer } =
        judge(&task, &task.resume(&played[..played.len() - 1]).unwrap(), played[played.len() - 1])
    {
        assert!(is_longer);
        played.push(defence);
        played.push(block_on(task.hint(&task.resume(&played).unwrap(), &searches())).unwrap());
    }
    assert_eq!(played.len(), 3);
    assert!(positions(&task.start, &played)[3].is_checkmate());
}

#[test]
fn wrong_tries_are_told_apart() {
    let task = mate("4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1", "G*5b");
    assert_eq!(ruling(&task, "G*5d"), Ruling::NotCheck);
    assert!(matches!(ruling(&task, "5c4b"), Ruling::Illegal(_)));
    // The king could also run, but a person would take the gold.
    assert!(matches!(ruling(&task, "G*4b"), Ruling::Escapes(line) if line[..1] == moves("5a4b")));
    for impossible in ["G*4b", "G*5d 5a4a", "G*4b 5a5b"] {
        assert!(task.resume(&moves(impossible)).is_none(), "{impossible}");
    }
}

#[test]
fn a_check_with_only_futile_interpositions_left_is_mate() {
    let task = mate("8k/9/8G/9/9/9/9/9/9 b RGr2b2g4s4n4l18p 1", "G*2b");
    assert!(matches!(ruling(&task, "R*5a"), Ruling::Continues { .. }));
    let task = mate("8k/7pp/9/9/9/9/9/9/9 b Rr2b4g4s4n4l16p 1", "R*3a");
    assert!(matches!(ruling(&task, "R*5a"), Ruling::Escapes(_)));
    let task = mate("8k/6Gpp/9/9/9/9/9/9/9 b Rr2b3g4s4n4l16p 1", "R*2a");
    assert_eq!(ruling(&task, "R*5a"), Ruling::Mates);
}

#[test]
fn checking_round_in_circles_ends_as_perpetual_check() {
    let task = mate("8k/9/6G2/9/9/9/9/9/4R4 b G 1", "G*2b");
    let after = |rounds| ruling(&task, &format!("5i1i{}", " 1a2a 1i2i 2a1a 2i1i".repeat(rounds)));
    assert!(matches!(after(2), Ruling::Continues { .. }));
    assert_eq!(after(3), Ruling::Repeats);
}

#[test]
fn a_blunder_exercise_takes_any_move_about_as_good() {
    // The position is its own mirror image, and either gold can take the rook.
    let sfen = "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPrPPPP/3G1G3/LNS1K1SNL b - 1";
    let task = task_of(&exercise(&testing::person().1, sfen, "5i4i 6h5g", Fault::Blunder));
    assert!(matches!(ruling(&task, "6h5g"), Ruling::AsGood(_)));
    assert!(matches!(ruling(&task, "4h5g"), Ruling::AsGood(_)));
    assert!(matches!(ruling(&task, "5i6i"), Ruling::Worse(line) if !line.is_empty()));
    assert_eq!(block_on(task.solution(&searches()))[..1], moves("6h5g"));
}

#[test]
fn a_missed_mate_is_played_out_for_either_side() {
    let (_dir, person) = testing::person();
    let sfen = "4k4/9/9/9/9/4p4/9/4K4/9 w 2g 1";
    let task = task_of(&exercise(&person, sfen, "5a5b G*5g", Fault::MissedMate));
    assert_eq!((task.aim, task.known.len()), (Aim::Mate, 3));
    assert!(matches!(ruling(&task, "G*5g"), Ruling::Continues { is_longer: false, .. }));
    assert_eq!(ruling(&task, "5a5b"), Ruling::NotCheck);

    let no_mate = exercise(&person, &sfen.replace("2g", "g"), "5a5b G*5g", Fault::MissedMate);
    assert_eq!(task_of(&no_mate).aim, Aim::GoodMove);
}

#[test]
fn an_exercise_returns_ever_later_until_it_is_learnt() {
    let (_dir, person) = testing::person();
    let id = exercise(&person, "4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "5i5h G*5b", Fault::MissedMate).id;
    let (mut now, mut waits) = (store::now(), Vec::new());
    let (solved, helped) = (Mark::Solved, Mark::Helped);
    for mark in [solved, Mark::Failed, solved, helped, solved, solved, solved, solved] {
        assert_eq!(exercises::due(&person, now).unwrap(), [id]);
        // The second try, made at once, must change nothing.
        for mark in [mark, solved] {
            Exercise::find(&person, id).unwrap().unwrap().record(&person, mark, now).unwrap();
        }
        assert!(exercises::due(&person, now + 12 * HOUR).unwrap().is_empty());
        waits.extend(exercises::days_to_next(&person, now).unwrap());
        now += *waits.last().unwrap() as i64 * 24 * HOUR;
    }
    assert_eq!(waits, [3, 1, 3, 1, 3, 7, 21]);
    assert!(exercises::due(&person, i64::MAX).unwrap().is_empty());
}

#[test]
fn problems_come_to_fit_players_of_any_strength() {
    for strength in [450.0, 1000.0, 1700.0] {
        let ((_dir, person), mut rng) = (testing::person(), Rng::with_seed(7));
        let mut progress = Progress::load(&person, 0).unwrap();
        let mut met = Vec::new();
        for _ in 0..140 {
            let problem = progress.choose(COLLECTION.iter(), &mut rng).unwrap();
            let odds = 10f64.powf((f64::from(problem.grade) - strength) / 400.0);
            let mark = if rng.f64() < 1.0 / (1.0 + odds) { Mark::Solved } else { Mark::Failed };
            progress.record(&person, problem, mark).unwrap();
            met.push(problem);
        }
        assert!(met[..3].iter().all(|problem| problem.solution.len() == 1));
        assert_eq!(HashSet::<_>::from_iter(met.iter().map(|it| &it.id)).len(), met.len());
        let solved = progress.recent(100).filter(|&mark| mark == Mark::Solved).count();
        assert!((55..=80).contains(&solved), "{solved}% at {strength}");
        assert!((progress.rating() - strength).abs() < 200.0, "{}", progress.rating());
    }
}

#[test]
fn only_the_first_result_of_a_day_counts_and_a_miss_comes_back() {
    let ((_dir, person), pair) = (testing::person(), &COLLECTION[..2]);
    let mut today = Progress::load(&person, 0).unwrap();
    today.record(&person, &pair[0], Mark::Solved).unwrap();
    today.record(&person, &pair[1], Mark::Failed).unwrap();
    today.record(&person, &pair[1], Mark::Solved).unwrap();
    assert!(today.change(&pair[0]).unwrap() > 0 && today.change(&pair[1]).unwrap() < 0);
    assert_eq!(today.solved(pair), 1);

    let mut tomorrow = Progress::load(&person, 24 * HOUR).unwrap();
    assert_eq!(tomorrow.choose(pair.iter(), &mut Rng::with_seed(1)), Some(&pair[1]));
    tomorrow.record(&person, &pair[1], Mark::Solved).unwrap();
    assert_eq!(tomorrow.solved(pair), 2);
}

#[test]
fn a_hint_never_raises_the_rating_however_hard_the_problem() {
    let ((_dir, person), hardest) = (testing::person(), COLLECTION.last().unwrap());
    let mut progress = Progress::load(&person, 0).unwrap();
    progress.record(&person, hardest, Mark::Helped).unwrap();
    assert_eq!(progress.change(hardest), Some(0));
}

#[test]
fn progress_outlives_a_change_of_collection() {
    let (_dir, person) = testing::person();
    let mut progress = Progress::load(&person, 0).unwrap();
    let (kept, dropped) = (&COLLECTION[0], COLLECTION.last().unwrap());
    for problem in [kept, dropped] {
        progress.record(&person, problem, Mark::Solved).unwrap();
    }
    assert!(progress.rating() >= f64::from(dropped.grade) - 400.0);

    let regraded = Problem::new(kept.position.clone(), kept.solution.clone(), kept.grade + 50);
    let later = Progress::load(&person, 0).unwrap();
    assert_eq!(later.solved(&[COLLECTION[1].clone(), regraded]), 1);
    assert_eq!(later.rating(), progress.rating());
}

#[test]
fn the_miner_strips_a_position_to_what_its_mate_needs() {
    // White to move, with a king of its own, spare pieces in hand and both armies' pawns about.
    let game = "4k3l/9/pp5pp/9/9/9/PP2p2PP/9/L3K4 w gs2p 1".parse::<Position>().unwrap();
    let mut miner = Miner::new(1);
    let [problem] = &miner.mine(std::slice::from_ref(&game))[..] else { panic!() };
    let setup = problem.position.to_setup();
    assert!(setup.pieces().count() <= 3 && problem.position.king(Color::Black).is_none());
    let report = Solver::new(16).report(&problem.position, &Limits::default().nodes(1_000_000));
    assert_eq!(report.answer().verdict(), Verdict::Mate);
    assert!(report.idle_pieces().is_empty() && report.answer().leftover().is_empty());
    assert!(Miner::new(1).mine(&[Position::default()]).is_empty());
}
