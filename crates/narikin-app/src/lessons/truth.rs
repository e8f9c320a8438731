//! Walks every position that a learner can reach and tries every legal move there, holding each
//! sentence against its board: derived ones by a check of their own, written ones by `claims.txt`.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use narikin_core::{Color, Move, MoveView, Piece, PieceKind, Position, Square, SquareSet, attacks};

use super::advice::Advice;
use super::fault::{Cause, Fault};
use super::goal::{Goal, Words};
use super::tests::{can_be_solved, originals};
use super::*;
use crate::locale::Lang;

/// Everything that a claim can say of a board, and of the learner's move from the one before.
fn facts(position: &Position, last: Option<(&Position, Move)>) -> Vec<String> {
    let (mut facts, occupied) = (Vec::new(), position.occupied());
    for square in Square::all() {
        let [black, white] = Color::ALL.map(|it| position.attackers(it, square, occupied).len());
        facts.extend([format!("{black}>{square}"), format!("{square}<{white}")]);
        if let Some(piece) = position.piece_at(square) {
            facts.push(format!("{piece}{square}"));
            let reach = attacks(piece, square, occupied);
            facts.extend(reach.into_iter().map(|target| format!("{piece}>{target}")));
        }
    }
    for color in Color::ALL {
        let held = position.hand(color).iter().filter(|&(_, count)| count > 0);
        facts.extend(held.map(|(kind, _)| format!("{}*", Piece::new(color, kind))));
    }
    facts.extend(position.in_check().then(|| "check".to_owned()));
    facts.extend(position.is_checkmate().then(|| "mate".to_owned()));
    if let Some((before, mv)) = last {
        facts.push(mv.to_string());
        facts.extend(before.piece_at(mv.to()).map(|taken| format!("x{taken}")));
    }
    facts
}

#[derive(Default)]
struct Walk {
    claims: BTreeMap<String, Vec<&'static str>>,
    /// The keys of the written messages that have been shown.
    shown: BTreeSet<String>,
    /// The remarks that have been put into words, which is slow.
    worded: HashSet<String>,
    false_things: BTreeSet<String>,
}

impl Walk {
    fn show(&mut self, key: String, position: &Position, last: Option<(&Position, Move)>) {
        if let Some(claims) = self.claims.get(&key) {
            let facts = facts(position, last);
            for claim in claims {
                let any = claim.trim_start_matches('!').split('|').map(|it| it.parse().unwrap());
                let any = Words(any.collect());
                if facts.iter().any(|fact| any.fit(fact)) == claim.starts_with('!') {
                    self.false_things.insert(format!("{key}: {claim} in {position}"));
                }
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

#[test]
fn every_sentence_is_true_wherever_it_is_shown() {
    let lines = include_str!("claims.txt").lines().filter(|line| !line.starts_with('#'));
    let claims = lines.filter_map(|line| {
        let mut words = line.split_whitespace();
        Some((format!("step-{}", words.next()?), words.collect()))
    });
    let mut walk = Walk { claims: claims.collect(), ..Walk::default() };
    originals().for_each(|step| walk.exercise(step));
    assert!(walk.false_things.is_empty(), "{:#?}", walk.false_things);

    let advice = originals().flat_map(|Step { exercise, .. }| {
        let miss = Some(exercise.message("miss")).filter(|key| Lang::English.has(key));
        exercise.traps.keys().map(|name| exercise.message(name)).chain(miss)
    });
    let unseen = advice.chain(walk.claims.into_keys()).filter(|key| !walk.shown.contains(key));
    assert_eq!(Vec::from_iter(unseen), [""; 0], "no learner is ever shown these");
}
