//! Holds each written line against the engine. A search of so many nodes gives the same everywhere.

use narikin_core::{Game, Move};
use narikin_engine::{Control, Engine, Limits, Score};

use super::goal::Goal;
use super::*;

const NODES: u64 = 40_000;
/// How far a move that is called best must lead every other, in hundredths of a pawn.
const LEAD: i32 = 200;
/// How far a sound move may trail the engine's choice, and an opening may leave the learner behind.
const SLACK: i32 = 300;

/// Of the best of these moves, for the side to move.
fn score(engine: &mut Engine, game: &Game, only: &[Move]) -> i32 {
    let (mut limits, mut score) = (Limits::default(), Score::Mate(0));
    (limits.nodes, limits.only) = (Some(NODES), only.to_vec());
    engine.clear();
    engine.search(game, &limits, &Control::default(), |report| score = report.lines[0].score);
    match score {
        Score::Centipawns(centipawns) => centipawns,
        Score::Mate(moves) => 1000 * (if moves > 0 { 200 } else { -200 } - moves),
    }
}

/// By how much a move beats all others. The other choice of promotion is not among them: the learner
/// is told only to change that choice.
fn lead(engine: &mut Engine, game: &Game, mv: Move) -> i32 {
    let twin = mv.from().map(|from| Move::board(from, mv.to(), !mv.is_promotion()));
    let mut others = game.legal_moves().to_vec();
    others.retain(|&other| other != mv && Some(other) != twin);
    if others.is_empty() {
        return i32::MAX;
    }
    score(engine, game, &[mv]) - score(engine, game, &others)
}

#[test]
fn written_lines_are_sound_and_openings_meet_sound_replies() {
    let (engine, mut doubts) = (&mut Engine::default(), Vec::new());
    for chapter in &course().chapters {
        let is_opening = chapter.lessons.iter().any(|lesson| lesson.game.is_some());
        let steps = chapter.lessons.iter().flat_map(|lesson| &lesson.steps);
        for Step { id, exercise } in steps.filter(|it| is_opening || it.exercise.goal.is_line()) {
            let least = if matches!(exercise.goal, Goal::Best) { LEAD } else { -SLACK };
            let mut game = exercise.start.clone();
            for (index, &mv) in exercise.solution.iter().enumerate() {
                doubts.push((id, mv, lead(engine, &game, mv), least));
                game.play(mv).unwrap();
                let Some(&reply) = exercise.replies.get(index) else { continue };
                if is_opening {
                    doubts.push((id, reply, lead(engine, &game, reply), -SLACK));
                }
                game.play(reply).unwrap();
            }
        }
    }
    doubts.retain(|(_, _, lead, least)| lead < least);
    assert!(doubts.is_empty(), "{doubts:?}");
}

#[test]
fn an_opening_is_played_from_the_first_move_and_leaves_the_learner_no_worse() {
    let mut openings = 0;
    for chapter in &course().chapters {
        let Some(end) = chapter.lessons.last().and_then(|it| it.game.as_ref()) else { continue };
        let mut game = Game::default();
        for Step { id, exercise } in chapter.lessons.iter().flat_map(|lesson| &lesson.steps) {
            assert_eq!(exercise.start.position(), game.position(), "{id}");
            assert_eq!(exercise.replies.len(), exercise.solution.len(), "{id}");
            game = Attempt::model_ending(exercise).unwrap();
        }
        assert_eq!(game.position(), end);
        assert!(score(&mut Engine::default(), &game, &[]) > -SLACK, "{}", chapter.id);
        openings += 1;
    }
    assert_eq!(openings, 2);
}
