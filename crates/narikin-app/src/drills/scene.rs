//! A judge's answer: frames to show in turn, and the words that go with the last of them.

use narikin_core::{Game, Move, MoveView, Position, Refusal, SquareSet};

use super::Mark;
use crate::locale::moves::move_in_words;
use crate::locale::{Lang, shogi};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is to move, as in the next two.
    Open,
    /// What was asked has not happened, and costs nothing.
    Refusal,
    Hint,
    /// The board shows what a wrong move leads to.
    Wrong,
    Solved,
    /// The board shows the solution.
    Shown,
}

impl Stage {
    pub fn name(self) -> &'static str {
        ["open", "refusal", "hint", "wrong", "solved", "shown"][self as usize]
    }

    pub(super) fn mark(self) -> Option<Mark> {
        match self {
            Stage::Open | Stage::Refusal => None,
            Stage::Hint => Some(Mark::Helped),
            Stage::Wrong | Stage::Shown => Some(Mark::Failed),
            Stage::Solved => Some(Mark::Solved),
        }
    }
}

pub struct Scene {
    pub stage: Stage,
    /// A heading, a sentence or two, and what is left to do. Any may be empty.
    pub status: String,
    pub detail: String,
    pub task: String,
    /// What the judge needs to go on from here. No wrong try is among them.
    pub moves: Vec<Move>,
    pub frames: Vec<Frame>,
    /// The first and the last frame to show. The others are there to step through.
    pub from: usize,
    pub to: usize,
    /// The move whose piece is pointed out.
    pub hinted: Option<Move>,
}

/// One picture of the board.
#[derive(Default)]
pub struct Frame {
    pub position: Position,
    /// The move that this frame shows, and the position that it was made in.
    pub last: Option<(Position, Move)>,
    /// If the player may move now, the game in which they do.
    pub playable: Option<Game>,
    pub moves_left: Option<usize>,
    /// Squares to aim at, squares already reached, and squares that explain a failure.
    pub targets: SquareSet,
    pub reached: SquareSet,
    pub causes: SquareSet,
    /// Moves of the side to move: those that the task points out, the hint, and one to beware of.
    pub guides: Vec<Move>,
    pub hint: Option<Move>,
    pub warning: Option<Move>,
}

impl Frame {
    /// Just after a game's last move.
    pub fn after(game: &Game) -> Frame {
        let before = game.positions().iter().rev().nth(1).cloned();
        let last = before.zip(game.moves().last().copied());
        Frame { position: game.position().clone(), last, ..Frame::default() }
    }

    /// The frame's move as part of a sentence.
    pub fn move_in_words(&self, lang: Lang) -> String {
        let words = self.last.as_ref().map(|(before, mv)| move_in_words(lang, before, *mv));
        words.unwrap_or_default()
    }
}

impl Scene {
    /// Shows all of these frames, of which there is at least one.
    pub fn new(stage: Stage, moves: &[Move], frames: Vec<Frame>) -> Scene {
        let (status, detail, task) = Default::default();
        let (moves, to) = (moves.to_vec(), frames.len() - 1);
        Scene { stage, status, detail, task, moves, frames, from: 0, to, hinted: None }
    }

    /// Has a frame for the start of the game and for each move of `line`, which must be legal.
    fn of_line(stage: Stage, game: &Game, line: &[Move]) -> Scene {
        let mut frames = vec![Frame { position: game.positions()[0].clone(), ..Frame::default() }];
        for (ply, &mv) in line.iter().enumerate() {
            let before = frames[ply].position.clone();
            let position = before.after_unchecked(mv);
            frames.push(Frame { position, last: Some((before, mv)), ..Frame::default() });
        }
        Scene::new(stage, game.moves(), frames)
    }

    /// With the player to move in this game.
    pub fn at(stage: Stage, game: &Game, detail: String) -> Scene {
        let mut scene = Scene::of_line(stage, game, game.moves());
        scene.last_frame().playable = Some(game.clone());
        Scene { from: scene.to, detail, ..scene }
    }

    /// A move that ends the try, and what would follow. A wrong one meets its answer on the board.
    pub fn ending(stage: Stage, game: &Game, mv: Move, sequel: &[Move]) -> Scene {
        let scene = Scene::of_line(stage, game, &[game.moves(), &[mv], sequel].concat());
        let from = game.moves().len() + 1;
        let to = from + usize::from(stage == Stage::Wrong && !sequel.is_empty());
        Scene { from, to, ..scene }
    }

    /// Plays a line from the start of the game.
    pub fn solution(game: &Game, line: &[Move], lang: Lang) -> Scene {
        Scene { status: t!(lang, "puzzle-solution"), ..Scene::of_line(Stage::Shown, game, line) }
    }

    pub fn illegal(game: &Game, refusal: &Refusal, lang: Lang) -> Scene {
        let detail = shogi::refusal(lang, game.position(), refusal);
        let mut scene = Scene::at(Stage::Refusal, game, detail);
        scene.last_frame().causes = refusal.squares();
        scene
    }

    /// Points out the piece that makes this move and, if `whole`, the move too.
    pub fn hint(game: &Game, mv: Move, whole: bool, lang: Lang) -> Scene {
        let position = game.position();
        let detail = match mv.view() {
            _ if whole => t!(lang, "hint-move", words = move_in_words(lang, position, mv)),
            MoveView::Drop { kind, .. } => {
                t!(lang, "puzzle-hint-drop", piece = shogi::the(lang, kind))
            }
            MoveView::Board { from, .. } => {
                let piece = position.piece_at(from).map(|piece| shogi::the(lang, piece.kind()));
                let square = shogi::square(lang, from);
                t!(lang, "puzzle-hint-step", piece = piece.unwrap_or_default(), square = square)
            }
        };
        let mut scene = Scene::at(Stage::Hint, game, detail);
        scene.last_frame().hint = whole.then_some(mv);
        Scene { hinted: Some(mv), ..scene }
    }

    pub fn saying(self, status: String, detail: String) -> Scene {
        Scene { status, detail, ..self }
    }

    /// While the player is to move, heads the scene with the drill's title. At the start it also
    /// points at the move that they once played there.
    pub fn titled(mut self, title: String, played: Option<Move>) -> Scene {
        if self.last_frame().playable.is_some() {
            self.last_frame().warning = played.filter(|_| self.moves.is_empty());
            self.status = title;
        }
        self
    }

    /// The last one shown.
    pub fn last_frame(&mut self) -> &mut Frame {
        &mut self.frames[self.to]
    }
}
