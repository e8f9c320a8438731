//! An attempt as its page shows it. `assets/puzzles/types.js` describes each field.

use narikin_core::{Game, Move, MoveView, Piece, Position, SquareSet};
use serde::Serialize;

use super::puzzle::{Puzzle, Source};
use crate::board::{self, ArrowKind, BoardState, MarkKind};
use crate::preferences::Preferences;
use narikin_app::locale::Lang;
use narikin_app::locale::moves::{move_in_words, spoken_move};
use narikin_app::locale::shogi::{self, capitalized};
use narikin_app::puzzles::{Aim, COLLECTION, Ruling, positions};
use narikin_app::store;

const RECENT_MARKS: usize = 10;

/// What has just happened in an attempt.
pub enum Scene {
    Open,
    Judged(Move, Ruling),
    Hint { mv: Option<Move>, whole: bool },
    Solution(Vec<Move>),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    Open,
    Refusal,
    Hint,
    Wrong,
    Solved,
    Shown,
}

#[derive(Serialize)]
pub struct View {
    stage: Stage,
    status: String,
    detail: String,
    moves: Vec<String>,
    frames: Vec<Frame>,
    from: usize,
    to: usize,
    hinted: Option<String>,
    standing: Standing,
}

/// The start, or the position after a move.
#[derive(Serialize)]
struct Frame {
    board: BoardState,
    text: String,
    spoken: String,
    sound: &'static str,
}

#[derive(Serialize)]
struct Standing {
    rating: i64,
    change: Option<i64>,
    recent: Vec<(&'static str, String)>,
    note: String,
    due: usize,
}

impl View {
    pub fn of(puzzle: &Puzzle, attempt: &Game, scene: &Scene, preferences: &Preferences) -> View {
        let (lang, side, before) = (preferences.lang, puzzle.task.start.turn(), attempt.moves());
        let (ply, mut game) = (before.len(), attempt.clone());
        let going_on = |mv, rest: &[Move]| [before, &[mv], rest].concat();
        // The line to list, and the first and last of its positions to show in turn.
        let (line, from, to) = match scene {
            Scene::Solution(line) if puzzle.task.aim == Aim::GoodMove => (line.clone(), 0, 1),
            Scene::Solution(line) => (line.clone(), 0, line.len()),
            Scene::Judged(mv, Ruling::Continues { defence, .. }) => {
                [mv, defence].iter().for_each(|&&mv| game.play(mv).expect("the judge played it"));
                (game.moves().to_vec(), ply + 1, ply + 2)
            }
            Scene::Judged(mv, Ruling::Mates | Ruling::Repeats) => {
                (going_on(*mv, &[]), ply + 1, ply + 1)
            }
            Scene::Judged(mv, Ruling::AsGood(rest)) => (going_on(*mv, rest), ply + 1, ply + 1),
            Scene::Judged(mv, Ruling::Escapes(rest) | Ruling::Worse(rest)) => {
                (going_on(*mv, rest), ply + 1, ply + 1 + rest.len().min(1))
            }
            _ => (before.to_vec(), ply, ply),
        };
        let positions = positions(&puzzle.task.start, &line);
        let mut frames = frames(&positions, &line, preferences);
        let (stage, status, detail) = words(puzzle, scene, &positions[..=to], &line[..to], lang);
        if matches!(stage, Stage::Open | Stage::Refusal | Stage::Hint) {
            frames[to].board = playable(puzzle, &game, scene, lang);
        }
        let hinted = match scene {
            Scene::Hint { mv: Some(mv), .. } => Some(match mv.view() {
                MoveView::Board { from, .. } => from.to_string(),
                MoveView::Drop { kind, .. } => format!("{}*", Piece::new(side, kind)),
            }),
            _ => None,
        };
        let moves = game.moves().iter().map(Move::to_string).collect();
        View {
            stage,
            status,
            detail,
            moves,
            frames,
            from,
            to,
            hinted,
            standing: standing(puzzle, lang),
        }
    }
}

fn frames(positions: &[Position], line: &[Move], preferences: &Preferences) -> Vec<Frame> {
    let lang = preferences.lang;
    let start = Frame {
        board: BoardState::of_position(&positions[0], None, lang),
        text: String::new(),
        spoken: t!(lang, "replay-first"),
        sound: "move",
    };
    let rest = line.iter().enumerate().map(|(index, &mv)| {
        let (before, after) = (&positions[index], &positions[index + 1]);
        Frame {
            board: BoardState::of_position(after, Some(mv), lang),
            text: preferences.notation.write(before, mv, line[..index].last().copied()),
            spoken: spoken_move(lang, before, mv),
            sound: board::sound(&positions[index..=index + 1]),
        }
    });
    [start].into_iter().chain(rest).collect()
}

fn playable(puzzle: &Puzzle, game: &Game, scene: &Scene, lang: Lang) -> BoardState {
    let side = game.position().turn();
    let mut board = BoardState::of_game(game, &[side], lang);
    if let Some(played) = puzzle.played().filter(|_| game.moves().is_empty()) {
        board = board.pointing(played, side, ArrowKind::Bad);
    }
    match scene {
        Scene::Hint { mv: Some(mv), whole: true } => board.pointing(*mv, side, ArrowKind::Best),
        Scene::Judged(_, Ruling::Illegal(refusal)) => {
            board.marking(refusal.squares(), MarkKind::Cause)
        }
        Scene::Judged(_, Ruling::NotCheck) => {
            board.marking(SquareSet::from_iter(game.position().king(!side)), MarkKind::Target)
        }
        _ => board,
    }
}

pub fn title(puzzle: &Puzzle, lang: Lang) -> String {
    match puzzle.task.aim {
        Aim::Mate => t!(lang, "puzzle-mate-in", length = puzzle.task.known.len()),
        Aim::GoodMove => t!(lang, "puzzle-find-better"),
    }
}

/// The stage, a heading and a sentence, for when the board has come to the end of `line`.
fn words(
    puzzle: &Puzzle,
    scene: &Scene,
    positions: &[Position],
    line: &[Move],
    lang: Lang,
) -> (Stage, String, String) {
    let (now, shortest) = (&positions[line.len()], puzzle.task.known.len());
    let last = line.last().map(|&mv| (&positions[line.len() - 1], mv));
    let last_in_words =
        last.map(|(before, mv)| move_in_words(lang, before, mv)).unwrap_or_default();
    let titled = |stage, detail| (stage, title(puzzle, lang), detail);
    let headed = |stage, key, detail| (stage, t!(lang, key), detail);
    let ruling = match scene {
        Scene::Open if line.is_empty() => return titled(Stage::Open, introduction(puzzle, lang)),
        Scene::Open => return titled(Stage::Open, t!(lang, "puzzle-go-on")),
        Scene::Hint { mv: None, .. } => return titled(Stage::Refusal, t!(lang, "puzzle-no-hint")),
        Scene::Hint { mv: Some(mv), whole } => {
            return titled(Stage::Hint, hint(lang, now, *mv, *whole));
        }
        Scene::Solution(_) => {
            let detail = match puzzle.task.aim {
                Aim::Mate => t!(lang, "puzzle-shown-mate"),
                Aim::GoodMove => t!(lang, "puzzle-shown-move", words = last_in_words),
            };
            return headed(Stage::Shown, "puzzle-solution", detail);
        }
        Scene::Judged(_, ruling) => ruling,
    };
    match ruling {
        Ruling::Illegal(refusal) => titled(Stage::Refusal, shogi::refusal(lang, now, refusal)),
        Ruling::NotCheck => titled(Stage::Refusal, t!(lang, "puzzle-not-check")),
        Ruling::Unsettled => titled(Stage::Refusal, t!(lang, "puzzle-unsettled")),
        Ruling::Continues { is_longer, .. } => {
            let key = if *is_longer { "puzzle-right-longer" } else { "puzzle-right" };
            titled(Stage::Open, t!(lang, key, words = last_in_words))
        }
        Ruling::Mates => {
            let detail = if !now.is_checkmate() {
                t!(lang, "puzzle-futile")
            } else if line.len() > shortest {
                t!(lang, "puzzle-mated-longer", taken = line.len(), length = shortest)
            } else {
                let Standing { rating, change, note, .. } = standing(puzzle, lang);
                match change {
                    Some(change @ 1..) => {
                        t!(lang, "puzzle-gained", rating = rating, change = change)
                    }
                    Some(_) => String::new(),
                    None => note,
                }
            };
            headed(Stage::Solved, "puzzle-mated", detail)
        }
        Ruling::Escapes(_) => {
            let detail = last.map(|(before, mv)| escape(lang, before, mv));
            headed(Stage::Wrong, "puzzle-wrong", detail.unwrap_or_default())
        }
        Ruling::Repeats => headed(Stage::Wrong, "puzzle-wrong", t!(lang, "puzzle-repeats")),
        Ruling::AsGood(_) => {
            let key = if line == puzzle.task.known { "puzzle-best" } else { "puzzle-as-good" };
            headed(Stage::Solved, "puzzle-good-move", t!(lang, key))
        }
        Ruling::Worse(rest) if rest.is_empty() => {
            headed(Stage::Wrong, "puzzle-worse", String::new())
        }
        Ruling::Worse(_) => {
            headed(Stage::Wrong, "puzzle-worse", t!(lang, "puzzle-reply", words = last_in_words))
        }
    }
}

fn introduction(puzzle: &Puzzle, lang: Lang) -> String {
    let task = &puzzle.task;
    let played = puzzle.played().map(|mv| move_in_words(lang, &task.start, mv));
    match (played, task.aim, task.known.len()) {
        (Some(words), Aim::Mate, _) => t!(lang, "puzzle-missed-mate", words = words),
        (Some(words), Aim::GoodMove, _) => t!(lang, "puzzle-blunder", words = words),
        (None, _, 1) if task.start.hand(task.start.turn()).is_empty() => t!(lang, "puzzle-one"),
        (None, _, 1) => t!(lang, "puzzle-one-with-hand"),
        (None, _, length) => t!(lang, "puzzle-many", own = length.div_ceil(2), theirs = length / 2),
    }
}

fn hint(lang: Lang, position: &Position, mv: Move, whole: bool) -> String {
    match mv.view() {
        _ if whole => t!(lang, "hint-move", words = move_in_words(lang, position, mv)),
        MoveView::Drop { kind, .. } => t!(lang, "puzzle-hint-drop", piece = shogi::the(lang, kind)),
        MoveView::Board { from, .. } => {
            let piece = position.piece_at(from).map(|piece| shogi::the(lang, piece.kind()));
            let square = shogi::square(lang, from);
            t!(lang, "puzzle-hint-step", piece = piece.unwrap_or_default(), square = square)
        }
    }
}

/// How the defender gets out of a check.
fn escape(lang: Lang, checked: &Position, mv: Move) -> String {
    let name = |at| checked.piece_at(at).map(|piece| shogi::the(lang, piece.kind()));
    let (how, piece) = match mv.view() {
        MoveView::Drop { kind, .. } => ("blocks", Some(shogi::the(lang, kind))),
        MoveView::Board { from, to, .. } if name(to).is_some() => ("captures", name(from)),
        MoveView::Board { from, .. } if Some(from) == checked.king(checked.turn()) => {
            ("flees", name(from))
        }
        MoveView::Board { from, .. } => ("blocks", name(from)),
    };
    capitalized(&t!(
        lang,
        &format!("puzzle-escape-{how}"),
        piece = piece.unwrap_or_default(),
        taken = name(mv.to()).unwrap_or_default(),
        square = shogi::square(lang, mv.to()),
    ))
}

fn standing(puzzle: &Puzzle, lang: Lang) -> Standing {
    let progress = &puzzle.progress;
    let (change, note) = match &puzzle.source {
        Source::Problem(problem) => {
            let (solved, total) = (progress.solved(&COLLECTION), COLLECTION.len());
            let note =
                t!(lang, "puzzle-count", grade = problem.grade, solved = solved, total = total);
            (progress.change(problem), note)
        }
        Source::Exercise(exercise) => match exercise.days_to_wait(store::now()) {
            Some(0) => (None, t!(lang, "puzzle-from-game")),
            Some(days) => (None, t!(lang, "puzzle-returns", days = days)),
            None => (None, t!(lang, "puzzle-retired")),
        },
    };
    let recent = progress.recent(RECENT_MARKS);
    let recent = recent.map(|it| (it.name(), t!(lang, &format!("puzzle-mark-{}", it.name()))));
    let rating = progress.rating().round() as i64;
    Standing { rating, change, recent: recent.collect(), note, due: puzzle.due }
}
