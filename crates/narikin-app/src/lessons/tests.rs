//! Every lesson is solved here through the rules, and every other legal move is tried too.

use std::collections::BTreeSet;

use narikin_core::{Ending, Move, Position};

use super::goal::Goal;
use super::material::{settled_wealth, wealth};
use super::*;
use crate::drills::{Key, Kind, Mark, Schedule};
use crate::locale::Lang;
use crate::testing;

fn steps() -> impl Iterator<Item = &'static Step> {
    course().lessons().flat_map(|lesson| &lesson.steps)
}

/// Each exercise once.
pub(super) fn originals() -> impl Iterator<Item = &'static Step> {
    steps().filter(|step| step.id == step.exercise.id)
}

fn moves(usi: &str) -> Vec<Move> {
    usi.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn attempt(step: &str, played: &str) -> Attempt<'static> {
    Attempt::resume(&course().step(step).unwrap().exercise, &moves(played)).unwrap()
}

fn is_accepted(attempt: &Attempt, mv: Move) -> bool {
    matches!(attempt.judge(mv), Verdict::Right { .. } | Verdict::Solved { .. })
}

/// The moves that lead on or solve, in alphabetical order.
fn accepted(attempt: &Attempt) -> String {
    let legal = attempt.game.legal_moves();
    let right = legal.iter().filter(|&&mv| is_accepted(attempt, mv)).map(Move::to_string);
    Vec::from_iter(BTreeSet::from_iter(right)).join(" ")
}

/// The opponent's answer to a wrong move, and what the learner reads.
fn explained(step: &str, mv: &str) -> (Option<String>, String) {
    let Verdict::Wrong(fault) = attempt(step, "").judge(mv.parse().unwrap()) else {
        panic!("{mv} is not a wrong move in {step}");
    };
    (fault.sequel().first().map(Move::to_string), fault.words(Lang::English))
}

#[test]
fn the_written_solution_solves_each_step_against_the_written_replies() {
    for step in originals() {
        let exercise = &step.exercise;
        let (&last, before) = exercise.solution.split_last().unwrap();
        let mut attempt = Attempt::new(exercise);
        for (index, &mv) in before.iter().enumerate() {
            let Verdict::Right { reply, then, .. } = attempt.judge(mv) else {
                panic!("{}: {mv} does not lead on", step.id);
            };
            assert_eq!(reply, exercise.replies.get(index).copied(), "{}", step.id);
            attempt = then;
        }
        assert!(matches!(attempt.judge(last), Verdict::Solved { .. }), "{}: {last}", step.id);
    }
}

#[test]
fn everything_has_words_in_each_language() {
    for lang in Lang::ALL {
        let mut words = Vec::new();
        words.extend(course().chapters.iter().flat_map(|it| [it.title(lang), it.summary(lang)]));
        words.extend(course().lessons().map(|lesson| lesson.title(lang)));
        for step in steps() {
            let exercise = &step.exercise;
            words.extend([step.teaching(lang), exercise.task(lang), exercise.conclusion(lang)]);
            assert!(exercise.traps.keys().all(|name| lang.has(&exercise.message(name))));
        }
        // Any longer, and it would push the board off a phone's screen.
        let most = if lang == Lang::Japanese { 100 } else { 200 };
        words.retain(|text| text.chars().count() > most);
        assert_eq!(words, [""; 0]);
    }
}

#[test]
fn the_right_answers_are_all_accepted_and_no_others() {
    for (step, played, answers) in [
        ("welcome-mate", "", "4c5b 5c5b+"),
        ("gold-back", "", "5e4e 5e5f"),
        ("silver-side", "", "5f4g 5f5e"),
        ("promotion-decline", "", "4d4c"),
        ("limits-two-pawns", "", "P*4b P*4c P*4d P*4e P*4f P*4g P*4h P*4i"),
        ("check-capture", "", "8h8g"),
        ("check-block", "", "G*8i"),
        ("mate-rook", "", "5h5a 5h5a+"),
        ("pawn-mate-drop", "", "L*1b"),
        ("king-capture-avoid", "", "5i6i"),
        ("fork-knight", "", "N*4c"),
        ("fork-bishop", "", "B*5e"),
        ("pin-lance", "", "L*5e L*5f L*5g L*5h L*5i"),
        ("pin-pawn", "", "P*4e"),
        ("dangling-drop", "", "P*2d"),
        ("dangling-trade", "", "2c3c"),
        ("head-gold-drop", "", "G*5b"),
        ("head-gold-choose", "", "G*5b"),
        ("head-gold-last", "", "S*5c"),
        ("repetition-perpetual", "", "G*1b G*2a G*2b"),
        ("yagura-silver", "", "7g7f 7i6h 7i7h"),
        ("yagura-silver", "7i7h", "7g7f"),
        ("mino-walls", "", "1g1f 3i3h 6i5h"),
        ("threat-make", "", "5d5c 5d5c+"),
        ("pincer-close", "", "G*3b"),
        ("race-defend", "", "9g9f S*7i S*8h"),
        ("mino-corner-silver", "", "S*7a"),
        ("fourth-file-rook", "", "2h6h"),
    ] {
        assert_eq!(accepted(&attempt(step, played)), answers, "{step}");
    }
}

#[test]
fn a_wrong_move_meets_its_refutation() {
    for (step, mv, reply, words) in [
        ("capture-guarded", "5f5d", Some("5c5d"), "captures the rook on 54 with the pawn"),
        ("check-block", "G*7i", Some("5i7i+"), "captures the gold on 79 with the rook"),
        ("pawn-mate-drop", "L*1c", Some("2a1c"), "captures the lance on 13 with the knight"),
        ("king-capture-avoid", "5i4i", Some("4b4i"), "captures the king on 49"),
        ("dangling-drop", "P*2c", Some("2b3c"), "bishop from 22 to 33"),
        ("head-gold-drop", "G*5e", None, "That is not check."),
        ("repetition-perpetual", "3b3a", None, "Black repeated the position by perpetual check"),
        ("impasse-points", "P*2c", None, "with 27 points"),
        ("race-defend", "S*3b", Some("G*8h"), "mates you by force, starting with gold"),
        ("race-defend", "S*3a", Some("2b1b"), "only puts it off"),
        ("threat-make", "9g9f", None, "no threat of mate"),
        ("knight-walk", "7h7g", None, "use the knight"),
        ("welcome-squares", "8g8f", None, "That was 86."),
    ] {
        let (answer, text) = explained(step, mv);
        assert_eq!(answer.as_deref(), reply, "{step}: {text}");
        assert!(text.contains(words), "{step}: {text}");
    }
    let (flight, text) = explained("head-gold-choose", "S*5b");
    assert!(["5a4b", "5a6b"].contains(&flight.unwrap().as_str()) && text.contains("escapes"));
}

#[test]
fn advice_follows_the_moves_already_made() {
    for (step, played, words) in [
        ("gold-walk", "5h5g 5g4f 4f5f", "56 is one of the squares, but from there you cannot"),
        ("gold-walk", "5h5g 5g6f", "each one must end on a new blue square"),
        ("promotion-decline", "4d4c 4c4b", "Instead, capture the gold with the silver."),
        ("head-gold-last", "S*5c G*9i", "not check. Look for the right square to drop the gold."),
        ("mino-walls", "3i3h 9g9f", "Still to place: gold on 58, pawn on 16."),
        ("anaguma-golds", "4i3h 9g9f", "Still to place: gold on 39."),
        ("climbing-break", "2e2d 2d2c+ 2h2c", "That is the right square, but choose “Promote”."),
    ] {
        let (before, last) = played.rsplit_once(' ').unwrap();
        let Verdict::Wrong(fault) = attempt(step, before).judge(last.parse().unwrap()) else {
            panic!("{last} is not a wrong move in {step}");
        };
        let text = fault.words(Lang::English);
        assert!(text.contains(words), "{step}: {text}");
    }
}

#[test]
fn the_tenth_piece_may_enter_the_zone_with_check() {
    let verdict = attempt("impasse-pieces", "").judge("R*5c".parse().unwrap());
    assert!(matches!(verdict, Verdict::Solved { after, .. } if after.position().in_check()));
}

#[test]
fn the_fouls_that_lessons_warn_of_are_refused_for_that_reason() {
    for (step, mv, reason) in [
        ("king-danger", "5i5h", "king-in-check"),
        ("rook-blocked", "2h2d", "path-blocked"),
        ("promotion-forced", "7b7a", "must-promote"),
        ("limits-knight", "N*5b", "dead-piece"),
        ("limits-lance", "L*5a", "dead-piece"),
        ("limits-two-pawns", "P*5e", "two-pawns"),
        ("pawn-mate-drop", "P*1b", "pawn-drop-mate"),
    ] {
        let Verdict::Refused(refusal) = attempt(step, "").judge(mv.parse().unwrap()) else {
            panic!("{step}: {mv} is legal");
        };
        assert_eq!(refusal.reason().name(), reason, "{step}");
    }
}

/// The slow twin of the search: every move in turn, with no bound to cut it short.
pub(super) fn can_be_solved(attempt: &Attempt, mv: Move) -> bool {
    let after = attempt.after(mv).unwrap();
    let goes_on = || {
        let then = after.answered(None).filter(|then| then.moves_left() > 0);
        then.is_some_and(|then| then.game.legal_moves().iter().any(|&mv| can_be_solved(&then, mv)))
    };
    attempt.allows(mv) && (after.is_solved(mv) || goes_on())
}

#[test]
fn the_bound_on_the_search_loses_no_answer() {
    let waits = |step: &&Step| step.exercise.opponent_waits();
    for step in originals().filter(waits) {
        // The last two moves of each, since all four of a castle's would take minutes.
        let solution = &step.exercise.solution;
        let played = &solution[..solution.len().saturating_sub(2)];
        let attempt = Attempt::resume(&step.exercise, played).unwrap();
        for &mv in &attempt.game.legal_moves() {
            assert_eq!(is_accepted(&attempt, mv), can_be_solved(&attempt, mv), "{}: {mv}", step.id);
        }
    }
}

#[test]
fn exchanges_are_counted_to_their_end() {
    for (sfen, won) in [
        // A free silver; one guarded by a pawn; a pawn attacked twice and guarded once, then twice.
        ("9/9/9/4s4/9/4R4/9/9/9 b - 1", 5),
        ("9/9/4p4/4s4/9/4R4/9/9/9 b - 1", 0),
        ("9/9/4g4/4p4/4P4/4L4/9/9/9 b - 1", 1),
        ("9/9/4gs3/4p4/4S4/4L4/9/9/9 b - 1", 0),
        // The opponent takes a rook, and loses a pawn for it.
        ("9/9/9/4p4/4R4/4G4/9/9/9 w - 1", -9),
    ] {
        let position: Position = sfen.parse().unwrap();
        assert_eq!(settled_wealth(&position) - wealth(&position), won, "{sfen}");
    }
}

#[test]
fn setting_up_ends_in_the_starting_position() {
    let last = course().lesson("setup").unwrap().steps.last().unwrap();
    assert!(
        Attempt::model_ending(&last.exercise).unwrap().position().repeats(&Position::default())
    );
}

#[test]
fn a_step_names_an_ending_that_exists() {
    let known = [Ending::Checkmate, Ending::NoMoves, Ending::KingCaptured, Ending::Repetition];
    let asked = originals().filter_map(|step| match &step.exercise.goal {
        Goal::End(ending) => Some(ending.as_str()),
        _ => None,
    });
    assert_eq!(BTreeSet::from_iter(asked), BTreeSet::from(known.map(Ending::name)));
}

#[test]
fn only_moves_that_led_on_can_be_resumed() {
    let exercise = &course().step("pawn-walk").unwrap().exercise;
    let left = |usi| Attempt::resume(exercise, &moves(usi)).map(|attempt| attempt.moves_left());
    assert_eq!(["", "5g5f", "5g5e", "5g5f 5f5e 5e5d"].map(left), [Some(3), Some(2), None, None]);
}

#[test]
fn the_next_lesson_follows_the_latest_in_its_track() {
    let (_dir, person) = testing::person();
    let record = |step: &str, mark| {
        let key = Key { kind: Kind::Step, item: step.to_owned() };
        Schedule::UntilSolved.record(&person, &key, mark, 0).unwrap();
    };
    let solve = |lesson: &Lesson, count| {
        lesson.steps.iter().take(count).for_each(|step| record(&step.id, Mark::Solved));
        Progress::load(&person).unwrap().next().map(|lesson| lesson.id.as_str())
    };
    let lesson = |id| course().lesson(id).unwrap();
    record("withdrawn", Mark::Solved);
    record("pin-lance", Mark::Failed);
    assert_eq!(solve(lesson("welcome"), 0), Some("welcome"));
    assert_eq!(solve(lesson("fork"), 1), Some("fork"));
    assert_eq!(solve(lesson("fork"), 9), Some("pin"));
    assert_eq!(solve(lesson("climbing-silver"), 9), Some("welcome"));
    assert_eq!(solve(lesson("chess-pieces"), 9), Some("chess-promotion"));
    let last =
        course().track(Track::Chess).map(|lesson| solve(lesson, 9)).collect::<Vec<_>>().pop();
    assert_eq!(last, Some(Some("pin")));
    assert_eq!(solve(lesson("fork"), 1), Some("pin"));
    let finish = |track| Vec::from_iter(course().track(track).map(|it| solve(it, 9))).pop();
    assert_eq!(finish(Track::Beginner), Some(Some("notation")));
    assert_eq!(finish(Track::Club), Some(None));
}
