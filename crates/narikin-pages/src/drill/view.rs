//! A judge's scene as the page shows it. `assets/drill/types.js` describes each field.

use narikin_app::drills::{self, Scene};
use narikin_app::locale::Lang;
use narikin_app::locale::moves::spoken_move;
use narikin_core::{Move, MoveView, Piece};
use serde::Serialize;

use crate::board::{self, ArrowKind, BoardState, MarkKind};
use crate::preferences::Preferences;

#[derive(Serialize)]
pub struct View {
    stage: &'static str,
    pub status: String,
    detail: String,
    task: String,
    moves: Vec<String>,
    pub frames: Vec<Frame>,
    from: usize,
    to: usize,
    hinted: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    board: BoardState,
    text: String,
    spoken: String,
    pub sound: Option<&'static str>,
    moves_left: Option<String>,
}

impl View {
    pub fn of(scene: &Scene, preferences: &Preferences) -> View {
        let side = scene.frames[scene.to].position.turn();
        let mut previous = None;
        let frames = scene.frames.iter().map(|frame| {
            let shown = Frame::of(frame, previous, preferences);
            previous = frame.last.as_ref().map(|&(_, mv)| mv);
            shown
        });
        View {
            stage: scene.stage.name(),
            status: scene.status.clone(),
            detail: scene.detail.clone(),
            task: scene.task.clone(),
            moves: scene.moves.iter().map(Move::to_string).collect(),
            frames: frames.collect(),
            from: scene.from,
            to: scene.to,
            hinted: scene.hinted.map(|mv| match mv.view() {
                MoveView::Board { from, .. } => from.to_string(),
                MoveView::Drop { kind, .. } => format!("{}*", Piece::new(side, kind)),
            }),
        }
    }
}

impl Frame {
    fn of(frame: &drills::Frame, previous: Option<Move>, preferences: &Preferences) -> Frame {
        let lang = preferences.lang;
        let (text, spoken, sound) = match &frame.last {
            Some((before, mv)) => (
                preferences.notation.write(before, *mv, previous),
                spoken_move(lang, before, *mv),
                board::sound(&[before.clone(), frame.position.clone()]),
            ),
            None => (String::new(), t!(lang, "replay-first"), "move"),
        };
        let moves_left = frame.moves_left.map(|count| t!(lang, "learn-moves-left", count = count));
        Frame { board: board_of(frame, lang), text, spoken, sound: Some(sound), moves_left }
    }
}

fn board_of(frame: &drills::Frame, lang: Lang) -> BoardState {
    let (side, board) = match &frame.playable {
        Some(game) => {
            let side = game.position().turn();
            (side, BoardState::of_game(game, &[side], lang))
        }
        None => {
            let last = frame.last.as_ref().map(|&(_, mv)| mv);
            (frame.position.turn(), BoardState::of_position(&frame.position, last, lang))
        }
    };
    let board = board
        .marking(frame.targets, MarkKind::Target)
        .marking(frame.reached, MarkKind::Good)
        .marking(frame.causes, MarkKind::Cause);
    let guides = frame.guides.iter().map(|&mv| (mv, ArrowKind::Drawn));
    let arrows = guides
        .chain(frame.warning.map(|mv| (mv, ArrowKind::Bad)))
        .chain(frame.hint.map(|mv| (mv, ArrowKind::Best)));
    arrows.fold(board, |board, (mv, kind)| board.pointing(mv, side, kind))
}
