use super::super::runs::{COST_OF_A_MISS, Mode, RUN_TIME, Run};
use super::*;

fn start(person: &Person, mode: Mode) -> impl Fn() -> Run {
    let id = Run::start(person, mode, 0, &mut Rng::with_seed(1)).unwrap();
    move || Run::find(person, id).unwrap().unwrap()
}

fn send(person: &Person, run: &Run, number: usize, before: &[Move], mv: Move, now: i64) -> Stage {
    let request = Request { moves: before.to_vec(), action: Action::Play(mv), lang: Lang::English };
    block_on(run.answer(person, number, &request, now)).unwrap().unwrap().stage
}

/// Plays the last move that the present problem asks for.
fn solve(person: &Person, run: &Run, now: i64) -> &'static Problem {
    let (number, problem @ Problem { solution, .. }) = run.present(0).unwrap();
    let is_mate = problem.task() != Theme::Material && problem.position.gives_check(solution[0]);
    let last = if is_mate { solution.len() - 1 } else { 0 };
    assert_eq!(send(person, run, number, &solution[..last], solution[last], now), Stage::Solved);
    problem
}

fn miss(person: &Person, run: &Run) {
    // The first move that counts may be as good as the answer, and then there is the next problem.
    let (number, problem) = run.present(0).unwrap();
    let others = problem.position.legal_moves().to_vec().into_iter();
    let others = others.filter(|mv| mv.to() != problem.solution[0].to());
    let mut stages = others.map(|mv| send(person, run, number, &[], mv, 0));
    if stages.find(|it| matches!(it, Stage::Wrong | Stage::Solved)) != Some(Stage::Wrong) {
        solve(person, run, 0);
        miss(person, &Run::find(person, run.id).unwrap().unwrap());
    }
}

#[test]
fn a_streak_gets_harder_and_ends_at_the_first_miss() {
    let (_dir, person) = testing::person();
    let run = start(&person, Mode::Streak);
    let met = Vec::from_iter((0..25).map(|_| solve(&person, &run(), 10 * RUN_TIME)));
    assert!(met[0].grade < 250 && met[24].grade > 1000);
    assert_eq!(HashSet::<_>::from_iter(met.iter().map(|it| &it.id)).len(), met.len());
    miss(&person, &run());
    assert!(run().present(0).is_none() && run().solved() >= 25);
    assert_eq!(Mode::ALL.map(|mode| mode.best(&person).unwrap()), [0, run().solved()]);
    assert!(rating(&person, 0).entries.is_empty());
}

#[test]
fn a_run_counts_each_problem_once_and_nothing_after_its_time() {
    let (_dir, person) = testing::person();
    let run = start(&person, Mode::Run);
    let stale = run();
    for _ in 0..2 {
        solve(&person, &stale, 1000);
    }
    assert_eq!(run().solved(), 1);
    miss(&person, &run());
    let (end, solved) = (RUN_TIME - COST_OF_A_MISS, run().solved());
    assert_eq!(run().time_left(1000), Some(end - 1000));
    solve(&person, &run(), end);
    assert!(run().solved() == solved && run().present(end).is_none());

    let hint = Request { moves: Vec::new(), action: Action::Solution, lang: Lang::English };
    assert!(block_on(run().answer(&person, 0, &hint, 0)).unwrap().is_none());
}
