mod runs;
mod sets;
mod tactics;

use std::collections::HashSet;

use fastrand::Rng;
use narikin_core::PieceKind::{Bishop, Dragon, Horse, Lance, Rook};
use narikin_core::{Color, Move, MoveClass, MoveList, Position};
use narikin_mate::{Goal, Limits, Solver, Verdict};

use super::forced_mate::{ForcedMate, Ruling};
use super::mistakes::{self, Fault};
use super::*;
use crate::drills::{Action, Effect, HOUR, Kind, Mark, Rating, Request, Scene, Stage};
use crate::locale::Lang;
use crate::mining;
use crate::plan::{Plan, Selection};
use crate::store;
use crate::testing::{self, block_on, searches};

fn moves(usi: &str) -> Vec<Move> {
    usi.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn mate(sfen: &str, known: &str) -> ForcedMate {
    ForcedMate::new(sfen.parse().unwrap(), moves(known))
}

fn mates() -> impl Iterator<Item = &'static Problem> + Clone {
    COLLECTION.iter().filter(|problem| problem.task() == Theme::Mate)
}

fn judge_of(problem: &Problem) -> ForcedMate {
    ForcedMate::new(problem.position.clone(), problem.solution.clone())
}

/// The ruling on the last of these moves.
fn ruling(task: &ForcedMate, usi: &str) -> Ruling {
    let moves = moves(usi);
    let (last, before) = moves.split_last().unwrap();
    judge(task, &task.resume(before).unwrap(), *last)
}

fn judge(task: &ForcedMate, attempt: &narikin_core::Game, mv: Move) -> Ruling {
    block_on(task.rule(attempt, mv, &searches()))
}

/// The only mistake of a person who had none.
fn mistake(person: &Person, sfen: &str, played_and_better: &str, fault: Fault) -> Drill {
    let pair = moves(played_and_better);
    let add = || mistakes::add(person, &sfen.parse().unwrap(), pair[0], pair[1], fault).unwrap();
    assert!(add() && !add());
    let plan = Plan::load(person, store::now()).unwrap();
    let name = plan.puzzle(&Selection::default(), &mut Rng::new()).unwrap();
    block_on(Puzzle::find(person, &name).unwrap().unwrap().drill(person)).unwrap()
}

fn ask(person: &Person, drill: &Drill, action: Action) -> (Scene, Effect) {
    let request = Request { moves: Vec::new(), action, lang: Lang::English };
    block_on(drill.answer(person, &request)).unwrap().unwrap()
}

fn play(person: &Person, drill: &Drill, usi: &str) -> Scene {
    ask(person, drill, Action::Play(usi.parse().unwrap())).0
}

fn record(person: &Person, problem: &Problem, mark: Mark, now: i64) -> Effect {
    let Drill { key, schedule, .. } = problem.drill();
    schedule.record(person, &key, mark, now).unwrap()
}

fn rating(person: &Person, now: i64) -> Rating {
    Rating::load(person, Kind::Problem, now).unwrap()
}

#[test]
fn the_collection_is_large_and_has_no_two_alike() {
    for length in LENGTHS {
        let count = mates().filter(|problem| problem.solution.len() == length).count();
        assert!(count >= 150, "{count} problems of {length} moves");
    }
    let (mut ids, mut ideas) = (HashSet::new(), HashSet::new());
    for problem @ Problem { id, position, solution, .. } in mates() {
        assert!(position.to_setup().unused().is_empty(), "{problem}");
        let idea = mining::idea(solution, &positions(position, solution));
        assert!(ids.insert(id) && ideas.insert(idea), "{problem}");
    }
}

#[test]
fn every_problem_is_proved_again() {
    let (mut solver, limits) = (Solver::new(64), Limits::default().nodes(5_000_000));
    for problem in mates() {
        let end = judge_of(problem).resume(&problem.solution[..problem.solution.len() - 1]);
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
    for problem in Rng::with_seed(1).choose_multiple(mates(), 60) {
        let (task, line) = (judge_of(problem), &problem.solution);
        for ply in (0..(line.len() - 1).max(1)).step_by(2) {
            let (attempt, mut checks) = (task.resume(&line[..ply]).unwrap(), MoveList::new());
            attempt.position().generate(MoveClass::Checks, &mut checks);
            for &check in checks.iter().filter(|&&check| !mining::is_alike(check, line[ply])) {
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
    checks.map(|mv| position.after_unchecked(mv)).any(|checked| {
        let loses =
            |&mv: &Move| length > 1 && mates_within(&checked.after_unchecked(mv), length - 2);
        checked.legal_moves().iter().all(loses)
    })
}

#[test]
fn short_problems_have_their_length_by_brute_force() {
    for problem in mates().filter(|problem| problem.solution.len() <= 5) {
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
fn a_blunder_takes_any_move_about_as_good() {
    // The position is its own mirror image, and either gold can take the rook.
    let sfen = "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPrPPPP/3G1G3/LNS1K1SNL b - 1";
    let (_dir, person) = testing::person();
    let drill = mistake(&person, sfen, "5i4i 6h5g", Fault::Blunder);
    let stages = ["6h5g", "4h5g", "5i5g"].map(|usi| play(&person, &drill, usi).stage);
    assert_eq!(stages, [Stage::Solved, Stage::Solved, Stage::Refusal]);
    let worse = play(&person, &drill, "5i6i");
    assert_eq!((worse.stage, worse.from, worse.to), (Stage::Wrong, 1, 2));
    let mut solution = ask(&person, &drill, Action::Solution).0;
    assert_eq!(solution.last_frame().last.as_ref().unwrap().1, moves("6h5g")[0]);
}

#[test]
fn a_missed_mate_is_played_out_for_either_side() {
    let sfen = "4k4/9/9/9/9/4p4/9/4K4/9 w 2g 1";
    let (_dir, person) = testing::person();
    let drill = mistake(&person, sfen, "5a5b G*5g", Fault::MissedMate);
    let start = ask(&person, &drill, Action::Look).0;
    assert_eq!(
        (start.status.as_str(), start.frames[0].warning),
        ("Mate in 3", "5a5b".parse().ok())
    );
    assert!(start.detail.contains("2 moves of yours, and 1 by the defence"), "{}", start.detail);
    let onward = play(&person, &drill, "G*5g");
    assert_eq!((onward.stage, onward.moves.len(), onward.from, onward.to), (Stage::Open, 2, 1, 2));
    assert!(play(&person, &drill, "5a5b").detail.contains("not a check"));

    let (_dir, person) = testing::person();
    let no_mate = mistake(&person, &sfen.replace("2g", "g"), "5a5b G*5g", Fault::MissedMate);
    assert_eq!(ask(&person, &no_mate, Action::Look).0.status, "Find a better move");
}

#[test]
fn a_mistake_returns_ever_later_until_it_is_learnt() {
    let (_dir, person) = testing::person();
    let drill = mistake(&person, "4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "5i5h G*5b", Fault::MissedMate);
    let plan = |now| Plan::load(&person, now).unwrap();
    let (mut now, mut waits) = (store::now(), Vec::new());
    let (solved, helped) = (Mark::Solved, Mark::Helped);
    let marks = [solved, Mark::Failed, solved, helped, solved, solved, solved, solved];
    for mark in marks {
        assert_eq!(Vec::from_iter(plan(now).due()), [&drill.key.item]);
        // The second try, made at once, must change nothing.
        for mark in [mark, solved] {
            drill.schedule.record(&person, &drill.key, mark, now).unwrap();
        }
        assert_eq!(plan(now + 12 * HOUR).due().count(), 0);
        waits.extend(plan(now).days_to_next_due());
        now += *waits.last().unwrap() as i64 * 24 * HOUR;
    }
    assert_eq!(waits, [3, 1, 3, 1, 3, 7, 21]);
    assert_eq!(plan(i64::MAX).due().count(), 0);
    let results = crate::drills::results(&person, Kind::Mistake).unwrap();
    assert_eq!(Vec::from_iter(results.iter().map(|entry| entry.mark)), marks);
}

#[test]
fn problems_come_to_fit_players_of_any_strength() {
    for strength in [450.0, 1000.0, 1700.0] {
        let ((_dir, person), mut rng) = (testing::person(), Rng::with_seed(7));
        let mut met = Vec::new();
        for _ in 0..140 {
            let problem = choice::choose(COLLECTION.iter(), &rating(&person, 0), &mut rng).unwrap();
            let odds = 10f64.powf((f64::from(problem.grade) - strength) / 400.0);
            let mark = if rng.f64() < 1.0 / (1.0 + odds) { Mark::Solved } else { Mark::Failed };
            record(&person, problem, mark, 0);
            met.push(problem);
        }
        assert!(met[..3].iter().all(|problem| problem.solution.len() == 1));
        assert_eq!(HashSet::<_>::from_iter(met.iter().map(|it| &it.id)).len(), met.len());
        let rating = rating(&person, 0);
        let solved = rating.recent(100).filter(|&mark| mark == Mark::Solved).count();
        assert!((55..=80).contains(&solved), "{solved}% at {strength}");
        assert!((rating.points() - strength).abs() < 200.0, "{}", rating.points());
    }
}

#[test]
fn only_the_first_result_of_a_day_counts_and_a_miss_comes_back() {
    let ((_dir, person), pair) = (testing::person(), &COLLECTION[..2]);
    assert!(matches!(
        record(&person, &pair[0], Mark::Solved, 0),
        Effect::Rated { change: 1.., .. }
    ));
    assert!(matches!(
        record(&person, &pair[1], Mark::Failed, 0),
        Effect::Rated { change: ..0, .. }
    ));
    assert_eq!(record(&person, &pair[1], Mark::Solved, 0), Effect::Practice);
    assert_eq!(choice::solved(pair, &rating(&person, 0)), 1);

    let tomorrow = rating(&person, 24 * HOUR);
    assert_eq!(choice::choose(pair.iter(), &tomorrow, &mut Rng::with_seed(1)), Some(&pair[1]));
    record(&person, &pair[1], Mark::Solved, 24 * HOUR);
    assert_eq!(choice::solved(pair, &rating(&person, 24 * HOUR)), 2);
}

#[test]
fn a_problem_solved_again_claims_no_gain() {
    let (_dir, person) = testing::person();
    let problem = COLLECTION.iter().find(|problem| problem.solution.len() == 1).unwrap();
    let solve = || ask(&person, &problem.drill(), Action::Play(problem.solution[0]));
    assert!(solve().0.detail.contains("Your rating rises"));
    let (before, (again, effect)) = (rating(&person, 0).points(), solve());
    assert!(again.detail.contains("Only your first try") && effect == Effect::Practice);
    assert_eq!(rating(&person, 0).points(), before);
}

#[test]
fn a_whole_hint_says_whether_to_promote() {
    let (_dir, person) = testing::person();
    let mut declined = 0;
    for problem @ Problem { position, solution, .. } in mates() {
        let Some(from) = solution[0].from() else { continue };
        let promoting = Move::board(from, solution[0].to(), true);
        let declines = promoting != solution[0] && position.is_legal(promoting);
        let request = Request {
            moves: Vec::new(),
            action: Action::Hint { whole: true },
            lang: Lang::English,
        };
        let hint = block_on(problem.drill().judge.answer(&request, &person.searches)).unwrap();
        assert_eq!(hint.detail.contains("without promoting"), declines, "{problem}");
        declined += usize::from(declines);
    }
    assert!(declined > 0);
}

#[test]
fn a_hint_never_raises_the_rating_however_hard_the_problem() {
    let ((_dir, person), hardest) = (testing::person(), mates().last().unwrap());
    assert_eq!(record(&person, hardest, Mark::Helped, 0), Effect::Rated { rating: 250, change: 0 });
}

#[test]
fn progress_outlives_a_change_of_collection() {
    let (_dir, person) = testing::person();
    let (kept, dropped) = (&COLLECTION[0], mates().last().unwrap());
    for problem in [kept, dropped] {
        record(&person, problem, Mark::Solved, 0);
    }
    let rating = rating(&person, 0);
    assert!(rating.points() >= f64::from(dropped.grade) - 400.0);
    let regraded = Problem::mate(kept.position.clone(), kept.solution.clone(), kept.grade + 50);
    assert_eq!(choice::solved(&[COLLECTION[1].clone(), regraded], &rating), 1);
}

#[test]
fn long_mates_without_a_capture_come_first() {
    let ((_dir, person), mut rng) = (testing::person(), Rng::with_seed(3));
    let mut crude = 0;
    for _ in 0..50 {
        let nines = mates().filter(|problem| problem.solution.len() == 9);
        let problem = choice::choose(nines, &rating(&person, 0), &mut rng).unwrap();
        record(&person, problem, if rng.bool() { Mark::Solved } else { Mark::Failed }, 0);
        let own = problem.solution.iter().zip(positions(&problem.position, &problem.solution));
        crude += usize::from(own.step_by(2).any(|(mv, it)| it.piece_at(mv.to()).is_some()));
    }
    assert!(crude <= 2, "{crude} of 50");
}

#[test]
fn a_mate_is_named_for_the_moves_that_were_played() {
    for (sfen, line, words) in [
        ("4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b", "Gold on the head"),
        ("8k/8l/6G2/9/9/9/9/9/9 b S 1", "S*2b", "cannot take the silver on 22"),
        ("7nk/7bl/9/9/9/9/9/9/9 b N 1", "N*2c", "the knight on 23 is out of the king’s reach"),
        ("3sks3/9/4S4/9/9/8B/9/9/9 b S 1", "1f5b+ 4a5b S*4b", "you gave up the horse on 52"),
        ("7lk/7p1/9/8B/8L/9/9/9/9 b - 1", "1d2c+", "A discovered check: the horse moved to 23"),
        ("7nk/7bl/9/9/6N2/9/9/9/9 b - 1", "3e2c", "promoted, the knight would not have checked"),
    ] {
        let said = ideas::of_mate(Lang::English, &sfen.parse().unwrap(), &moves(line));
        assert!(said.contains(words), "{said}");
    }
}
