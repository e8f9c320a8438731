use std::sync::mpsc::{self, Receiver};

use futures::FutureExt;
use narikin_core::Game;
use narikin_engine::{Decision, Limits};

use super::Urgency::{Analysis, Hint, Move, Review};
use super::*;
use crate::programs::{Program, Registered};
use crate::testing::Threads;

/// A queue with two cores, whose jobs the test does by hand. Each question is known by its seed.
struct Desk {
    queue: Arc<Queue>,
    jobs: Receiver<Job>,
}

impl Desk {
    fn new() -> Desk {
        let (sender, jobs) = mpsc::channel();
        // A job that is dropped starts the next, which must not happen inside `send`.
        let host = Threads::with(move |job| std::mem::forget(sender.send(job)));
        Desk { queue: Queue::new(host), jobs }
    }

    fn ask_engine(&self, person: i64, urgency: Urgency, seed: u64, name: &str) -> Pending {
        let mut limits = Limits::default();
        limits.seed = seed;
        let program = Program { path: name.into(), args: Vec::new(), options: Vec::new() };
        let engine = Registered { name: name.into(), title: String::new(), program };
        let thought =
            Thought::new(Game::default(), limits, Some(engine).filter(|_| !name.is_empty()));
        self.queue.for_person(person).ask(urgency, thought.into())
    }

    fn ask(&self, person: i64, urgency: Urgency, seed: u64) -> Pending {
        self.ask_engine(person, urgency, seed, "")
    }

    #[track_caller]
    fn started(&self, seed: u64) -> Job {
        let job = self.jobs.try_recv().expect("a job has started");
        assert!(matches!(&*job.question, Question::Thought(it) if it.limits.seed == seed));
        job
    }
}

fn resign(job: Job) {
    job.finish(Answer::Decision(Decision::Resign));
}

fn answer(pending: &mut Pending) -> Option<Answer> {
    std::iter::from_fn(|| pending.next().now_or_never()?).find_map(|progress| match progress {
        Progress::Done(answer) => Some(answer),
        _ => None,
    })
}

#[test]
fn no_more_run_than_there_are_cores_and_the_most_urgent_is_next() {
    let desk = Desk::new();
    let asked = [(Move, 1), (Move, 2), (Review, 6), (Analysis, 5), (Hint, 4), (Move, 3)];
    let _pending = asked.map(|(urgency, seed)| desk.ask(1, urgency, seed));
    let (_first, mut job) = (desk.started(1), desk.started(2));
    for seed in 3..=6 {
        assert!(desk.jobs.try_recv().is_err());
        resign(job);
        job = desk.started(seed);
    }
}

#[test]
fn someone_with_many_searches_does_not_starve_another() {
    let desk = Desk::new();
    let _pending = [(1, 1), (1, 2), (1, 3), (2, 4)].map(|(who, seed)| desk.ask(who, Move, seed));
    let _first = desk.started(1);
    resign(desk.started(2));
    desk.started(4);
}

#[test]
fn a_review_gives_way_to_a_move_and_starts_again_unheard() {
    let desk = Desk::new();
    let (_analysis, mut review) = (desk.ask(1, Analysis, 1), desk.ask(1, Review, 2));
    let (analysing, reviewing) = (desk.started(1), desk.started(2));
    let _move = desk.ask(2, Move, 3);
    assert_eq!([&analysing, &reviewing].map(|job| job.control.is_stopped()), [false, true]);
    resign(reviewing);
    assert!(answer(&mut review).is_none());
    resign(desk.started(3));
    let again = desk.started(2);
    assert!(!again.control.is_stopped());
    resign(again);
    assert!(answer(&mut review).is_some());
}

#[test]
fn analyses_that_outnumber_the_cores_take_turns() {
    let desk = Desk::new();
    let _pending = [1, 2, 3].map(|person| desk.ask(person, Analysis, person as u64));
    let mut jobs = vec![desk.started(1), desk.started(2)];
    let stopped = |jobs: &[Job]| jobs.iter().position(|job| job.control.is_stopped());
    assert_eq!(stopped(&jobs), None);
    crate::testing::block_on(desk.queue.clone().time_a_turn());
    let giving_way = jobs.remove(stopped(&jobs).unwrap());
    assert_eq!(stopped(&jobs), None, "only one need give way");
    resign(giving_way);
    desk.started(3);
}

#[test]
fn ending_an_analysis_spares_other_people_and_still_answers() {
    let desk = Desk::new();
    let (mut mine, _theirs) = (desk.ask(1, Analysis, 1), desk.ask(2, Analysis, 2));
    let (first, second) = (desk.started(1), desk.started(2));
    desk.queue.for_person(1).end_analysis(|_| true);
    assert_eq!([&first, &second].map(|job| job.control.is_stopped()), [true, false]);
    resign(first);
    assert!(matches!(answer(&mut mine), Some(Answer::Decision(_))));
}

#[test]
fn an_unwanted_search_is_stopped_or_never_starts() {
    let desk = Desk::new();
    let [first, _second, third] = [1, 2, 3].map(|seed| desk.ask(1, Move, seed));
    let (job, _other) = (desk.started(1), desk.started(2));
    drop((first, third));
    assert!(job.control.is_stopped());
    resign(job);
    assert!(desk.jobs.try_recv().is_err());
}

#[test]
fn an_engine_that_hangs_holds_up_only_its_own_questions() {
    let desk = Desk::new();
    let _slow = [1, 2].map(|seed| desk.ask_engine(1, Review, seed, "slow"));
    let _ours = [3, 4].map(|seed| desk.ask(1, Review, seed));
    let _jobs = [1, 3, 4].map(|seed| desk.started(seed));
    assert!(desk.jobs.try_recv().is_err());
}

#[test]
fn a_worker_that_crashes_is_reported_and_used_again() {
    let desk = Desk::new();
    let mut pending = [1, 2, 3].map(|seed| desk.ask(1, Move, seed));
    let (crashing, _other) = (desk.started(1), desk.started(2));
    drop(crashing);
    assert!(matches!(answer(&mut pending[0]), Some(Answer::Failure(_))));
    desk.started(3);
}
