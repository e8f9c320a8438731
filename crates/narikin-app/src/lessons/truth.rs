//! Walks every position that a learner can reach and tries every legal move there, holding each
//! sentence against its board: derived ones by a check of their own, written ones by `claims.txt`.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use narikin_core::{Move, MoveView, Piece, PieceKind, Position, SquareSet};

use super::advice::Advice;
use super::claims::{Board, claims};
use super::fault::{Cause, Fault};
use super::goal::Goal;
use super::tests::{can_be_solved, originals};
use super::*;
use crate::locale::Lang;

#[derive(Default)]
struct Walk {
    claims: BTreeMap<String, Vec<String>>,
    /// Of the step that is being walked.
    start: Position,
    /// The keys of the written messages that have been shown.
    shown: BTreeSet<String>,
    /// The remarks that have been put into words, which is slow.
    worded: HashSet<String>,
    false_things: BTreeSet<String>,
}

impl Walk {
    fn show(&mut self, key: String, position: &Position, last: Option<(&Position, Move)>) {
        let board = Board { start: &self.start, position, last };
        for claim in self.claims.get(&key).into_iter().flatten() {
            if !board.bears_out(claim) {
                self.false_things.insert(format!("{key}: {claim} in {position}"));
            }
        }
        self.shown.insert(key);
    }

    fn exercise(&mut self, step: &Step) {
        let exercise = &*step.exercise;
        let steps = course().lessons().flat_map(|lesson| &lesson.steps);
        let teachings = steps.filter(|it| it.exercise.id == exercise.id);
        let teachings = Vec::from_iter(teachings.map(|it| format!("step-{}", it.id)));
        let (mut open, mut seen) = (vec![Attempt::new(exercise)], HashSet::new());
        self.start = open[0].position().clone();
        // To ask for less than a mate that is there would call a winning move wrong.
        let asks_less =
            matches!(exercise.goal, Goal::Plan | Goal::Gain(_)) || exercise.goal.is_race();
        assert!(!asks_less || race::mate(&self.start).is_none(), "{} has a mate", step.id);
        self.show(exercise.message("task"), open[0].position(), None);
        while let Some(before) = open.pop() {
            // The teaching stays until the opponent's answer takes its place.
            if before.made == 0 || exercise.opponent_waits() {
                teachings.iter().for_each(|key| self.show(key.clone(), before.position(), None));
            }
            let (mut right, mut faults) = (Vec::new(), Vec::new());
            for &mv in &before.game.legal_moves() {
                match before.judge(mv) {
                    Verdict::Refused(refusal) => panic!("{}: {refusal:?}", step.id),
                    Verdict::Wrong(fault) => faults.push((mv, fault)),
                    Verdict::Right { then, .. } => {
                        right.push(mv);
                        if seen.insert((then.position().key(), then.made, then.targets())) {
                            open.push(then);
                        }
                    }
                    Verdict::Solved { after, then } => {
                        right.push(mv);
                        let (end, last) = (then.unwrap_or(after), Some((before.position(), mv)));
                        self.show(exercise.message("done"), end.position(), last);
                    }
                }
            }
            assert!(right.contains(&before.way().unwrap()), "{}: a wrong hint", step.id);
            faults.iter().for_each(|(mv, fault)| self.fault(&before, &right, *mv, fault));
        }
    }

    fn fault(&mut self, before: &Attempt, right: &[Move], mv: Move, fault: &Fault) {
        let Fault { after, cause, advice, .. } = fault;
        let remarks = format!("{cause:?} {advice:?}");
        let won = after.game.outcome().is_some_and(|it| it.winner() == Some(LEARNER));
        let wins_in_vain = won && after.position().king(!LEARNER).is_some() && before.allows(mv);
        if wins_in_vain
            || !cause.is_none_or(|cause| is_the_cause(cause, before, right, mv, after))
            || !advice.as_ref().is_none_or(|advice| is_sound(advice, before, right, mv))
        {
            let (id, position) = (&before.exercise.id, before.position());
            self.false_things.insert(format!("{id}: {remarks} after {mv} in {position}"));
        }
        if let Some(Advice::Written(key)) = advice {
            self.show(key.clone(), after.position(), Some((before.position(), mv)));
        }
        if self.worded.insert(remarks) {
            // Wording a message that is missing stops the test.
            assert!(Lang::ALL.iter().all(|&lang| !fault.words(lang).is_empty()), "{mv}");
        }
    }
}

fn mover(position: &Position, mv: Move) -> PieceKind {
    match mv.view() {
        MoveView::Board { from, .. } => position.piece_at(from).unwrap().kind(),
        MoveView::Drop { kind, .. } => kind,
    }
}

fn is_the_cause(cause: Cause, before: &Attempt, right: &[Move], mv: Move, after: &Attempt) -> bool {
    let (blue, position) = (before.targets().0, after.position());
    let zone = SquareSet::promotion_zone(LEARNER) & position.occupied_by(LEARNER);
    let entered = zone.into_iter().map(|at| position.piece_at(at).unwrap().kind().unpromoted());
    let entered = entered.filter(|&kind| kind != PieceKind::King);
    // Trying every order of a castle's moves would take minutes; another test checks its bound.
    let is_hopeless =
        || matches!(before.exercise.goal, Goal::Arrange(_)) || !can_be_solved(before, mv);
    match cause {
        Cause::OtherPiece(kind) => {
            let is_by_it = |mv| mover(before.position(), mv).unpromoted() == kind.unpromoted();
            !is_by_it(mv) && right.iter().copied().all(is_by_it)
        }
        Cause::Lost => after.game.outcome().unwrap().winner() == Some(!LEARNER),
        Cause::Answer(reply) => {
            position.is_legal(reply) || Some(reply.to()) == position.king(LEARNER)
        }
        Cause::Mated(first) => {
            let line = race::mate(position).unwrap();
            let end = line.iter().fold(position.clone(), |at, &mv| at.after_unchecked(mv));
            line[0] == first && end.is_checkmate() && end.turn() == LEARNER
        }
        Cause::Delay(reply) => {
            let then = position.after_unchecked(reply);
            position.in_check() && (then.in_check() || race::is_threatened(&then))
        }
        Cause::NoThreat => position.passed().is_some_and(|again| race::mate(&again).is_none()),
        // `strength.rs` shows that the line is the stronger.
        Cause::Weaker => matches!(before.exercise.goal, Goal::Best) && !right.contains(&mv),
        Cause::OffPlan => before.exercise.solution[before.made] != mv,
        Cause::NoCheck => !before.position().gives_check(mv),
        Cause::FewPieces(count) => count < 10 && entered.count() == usize::from(count),
        Cause::FewPoints(points) => {
            let worth =
                |kind| if matches!(kind, PieceKind::Rook | PieceKind::Bishop) { 5 } else { 1 };
            let held = position.hand(LEARNER).iter().map(|(kind, count)| worth(kind) * count);
            points < 28 && entered.map(worth).chain(held).sum::<u8>() == points
        }
        Cause::OffCourse => {
            !blue.contains(mv.to()) && right.iter().all(|it| blue.contains(it.to()))
        }
        Cause::DeadEnd => blue.contains(mv.to()) && is_hopeless(),
        Cause::TooSlow => after.moves_left() > 0 && is_hopeless(),
        Cause::Unfinished => after.moves_left() == 0,
    }
}

fn is_sound(advice: &Advice, before: &Attempt, right: &[Move], mv: Move) -> bool {
    let position = before.position();
    let mut ways = right.iter().map(|&way| (way, mover(position, way)));
    match *advice {
        Advice::Written(_) => before.made == 0,
        Advice::Promotion(promote) => ways.any(|(way, _)| {
            (way.from(), way.to(), way.is_promotion()) == (mv.from(), mv.to(), promote)
        }),
        Advice::Places(ref places) => {
            SquareSet::from_iter(places.iter().map(|place| place.square)) == before.targets().0
        }
        Advice::Capture { piece, taken } => ways.any(|(way, kind)| {
            kind == piece && position.piece_at(way.to()) == Some(Piece::new(!LEARNER, taken))
        }),
        Advice::Drop(piece) => ways.any(|(way, kind)| kind == piece && way.from().is_none()),
        Advice::Move { piece, from } => {
            ways.any(|(way, kind)| kind == piece && way.from() == Some(from))
        }
    }
}

fn walk(tracks: &[Track]) {
    let lessons = course().lessons().filter(|lesson| tracks.contains(&lesson.track));
    let steps = Vec::from_iter(lessons.flat_map(|lesson| &lesson.steps));
    let originals = || originals().filter(|it| steps.iter().any(|step| step.id == it.id));
    let mut walk = Walk { claims: claims(), ..Walk::default() };
    originals().for_each(|step| walk.exercise(step));
    assert!(walk.false_things.is_empty(), "{:#?}", walk.false_things);

    let written = steps.iter().flat_map(|Step { id, exercise }| {
        let parts =
            ["task", "done", "miss"].into_iter().chain(exercise.traps.keys().map(|it| &**it));
        parts.map(|part| exercise.message(part)).chain([format!("step-{id}")])
    });
    let unseen = written.filter(|key| Lang::English.has(key) && !walk.shown.contains(key));
    assert_eq!(Vec::from_iter(unseen), [""; 0], "no learner is ever shown these");
}

#[test]
fn every_sentence_of_the_first_course_is_true_wherever_it_is_shown() {
    walk(&[Track::Beginner, Track::Chess]);
}

#[test]
fn every_sentence_of_the_second_course_is_true_wherever_it_is_shown() {
    walk(&[Track::Club]);
}

#[test]
fn every_claim_has_its_sentence_and_every_step_of_the_second_course_its_claims() {
    let claims = claims();
    assert_eq!(claims.keys().find(|key| !Lang::English.has(key)), None);
    for step in course().track(Track::Club).flat_map(|lesson| &lesson.steps) {
        assert!(claims.contains_key(&step.exercise.message("done")), "{}", step.id);
    }
}
