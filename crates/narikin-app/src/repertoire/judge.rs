//! The judge of one line of a repertoire. It plays the opponent's moves, and takes any order of the
//! player's that leads to the same position.

use std::collections::HashMap;

use futures::future::{BoxFuture, ready};
use narikin_core::{Color, Game, Move, Position, Rules};

use super::Tree;
use crate::drills::{Action, Judge, Request, Scene, Stage};
use crate::locale::Lang;
use crate::locale::moves::move_in_words;
use crate::searches::Searches;

pub struct Recall {
    tree: Tree,
    start: Position,
    /// The opponent's move to the start, and where it was made.
    opening: Option<(Position, Move)>,
    line: Vec<Move>,
    /// To the position in which the line ends.
    distances: HashMap<u64, usize>,
}

impl Recall {
    /// `line` is legal from `start`, and ends with a move of `side`.
    pub fn new(tree: &Tree, start: &Position, side: Color, mut line: Vec<Move>) -> Recall {
        let opening = (start.turn() != side).then(|| (start.clone(), line.remove(0)));
        let start = opening.iter().fold(start.clone(), |it, (_, mv)| it.after_unchecked(*mv));
        let goal = line.iter().fold(start.clone(), |it, &mv| it.after_unchecked(mv));
        Recall { tree: tree.clone(), start, opening, line, distances: tree.distances(goal.key()) }
    }

    /// The line's own move or, off it, the one that gets to its end soonest. `None` at the end.
    fn next(&self, game: &Game) -> Option<Move> {
        if let Some(rest) = self.line.strip_prefix(game.moves()) {
            return rest.first().copied();
        }
        self.distances.get(&game.position().key()).filter(|&&distance| distance > 0)?;
        let moves = self.tree.moves(game.position()).iter();
        let moves = moves.filter_map(|(mv, to)| Some((self.distances.get(to)?, *mv)));
        moves.min_by_key(|it| it.0).map(|it| it.1)
    }

    fn judged(&self, game: &Game, mv: Move, lang: Lang) -> Scene {
        let mut after = game.clone();
        if let Err(refusal) = after.play(mv) {
            return Scene::illegal(game, &refusal, lang);
        }
        if !self.tree.has(after.position()) {
            let scene = Scene::ending(Stage::Wrong, game, mv, &[]);
            return scene.saying(t!(lang, "repertoire-wrong"), String::new());
        }
        if !self.distances.contains_key(&after.position().key()) {
            return Scene::at(Stage::Refusal, game, t!(lang, "repertoire-other-line"));
        }
        let before = after.position().clone();
        match self
            .next(&after)
            .filter(|&reply| after.play(reply).is_ok() && after.outcome().is_none())
        {
            Some(reply) => {
                let detail =
                    t!(lang, "repertoire-reply", words = move_in_words(lang, &before, reply));
                Scene { from: game.moves().len() + 1, ..Scene::at(Stage::Open, &after, detail) }
            }
            None => Scene::ending(Stage::Solved, game, mv, &[])
                .saying(t!(lang, "repertoire-solved"), String::new()),
        }
    }

    fn scene(&self, &Request { ref moves, action, lang }: &Request) -> Option<Scene> {
        let mut game = Game::new(self.start.clone(), Rules::default());
        moves.iter().try_for_each(|&mv| game.play(mv).ok())?;
        let next = self.next(&game).filter(|_| moves.len() % 2 == 0)?;
        let mut scene = match action {
            Action::Look => Scene::at(Stage::Open, &game, t!(lang, "repertoire-task")),
            Action::Play(mv) => self.judged(&game, mv, lang),
            Action::Hint { whole } => Scene::hint(&game, next, whole, lang),
            Action::Solution => {
                let words = move_in_words(lang, game.position(), next);
                let (mut whole, shown) = (game.clone(), moves.len() + 1);
                while self.next(&whole).is_some_and(|mv| whole.play(mv).is_ok()) {}
                let (detail, scene) = (
                    t!(lang, "repertoire-shown", words = words),
                    Scene::solution(&game, whole.moves(), lang),
                );
                let shown = shown.min(scene.to);
                Scene { from: shown, to: shown, detail, ..scene }
            }
        };
        scene.frames[0].last.clone_from(&self.opening);
        Some(scene.titled(t!(lang, "repertoire-status"), None))
    }
}

impl Judge for Recall {
    fn start(&self) -> &Position {
        &self.start
    }

    fn answer<'a>(&'a self, request: &'a Request, _: &'a Searches) -> BoxFuture<'a, Option<Scene>> {
        Box::pin(ready(self.scene(request)))
    }
}
