//! The rulings on a forced mate, as frames and words.

use futures::future::BoxFuture;
use narikin_core::{Game, Move, MoveView, Position, SquareSet};

use super::forced_mate::{ForcedMate, Ruling};
use super::{ideas, one_move};
use crate::drills::{Action, Judge, Request, Scene, Stage, sentences};
use crate::locale::Lang;
use crate::locale::moves::move_in_words;
use crate::locale::shogi::{self, capitalized};
use crate::searches::Searches;

impl Judge for ForcedMate {
    fn start(&self) -> &Position {
        &self.start
    }

    fn answer<'a>(
        &'a self,
        request: &'a Request,
        searches: &'a Searches,
    ) -> BoxFuture<'a, Option<Scene>> {
        Box::pin(async move {
            let (game, lang) = (self.resume(&request.moves)?, request.lang);
            let scene = match request.action {
                Action::Look if game.moves().is_empty() => {
                    Scene::at(Stage::Open, &game, self.introduction(lang))
                }
                Action::Look => Scene::at(Stage::Open, &game, t!(lang, "puzzle-go-on")),
                Action::Play(mv) => match self.rule(&game, mv, searches).await {
                    Ruling::NotCheck if self.is_race && game.moves().is_empty() => {
                        let mated = one_move::mated(&game, mv, lang, searches).await;
                        mated.unwrap_or_else(|| {
                            let scene = Scene::ending(Stage::Wrong, &game, mv, &[]);
                            scene.saying(t!(lang, "puzzle-worse"), t!(lang, "puzzle-race-slow"))
                        })
                    }
                    ruling => self.judged(game, mv, ruling, lang)?,
                },
                Action::Hint { whole } => match self.hint(&game, searches).await {
                    Some(mv) => Scene::hint(&game, mv, whole, lang),
                    None => Scene::at(Stage::Refusal, &game, t!(lang, "puzzle-no-hint")),
                },
                Action::Solution => {
                    let detail = t!(lang, "puzzle-shown-mate");
                    Scene { detail, ..Scene::solution(&game, &self.known, lang) }
                }
            };
            let title = if self.is_race { "puzzle-title-race" } else { "puzzle-mate-in" };
            Some(scene.titled(t!(lang, title, length = self.known.len()), self.played))
        })
    }
}

impl ForcedMate {
    fn introduction(&self, lang: Lang) -> String {
        let has_hand = !self.start.hand(self.start.turn()).is_empty();
        let task = match self.known.len() {
            _ if self.is_race => t!(lang, "puzzle-task-race"),
            1 if has_hand && self.played.is_none() => t!(lang, "puzzle-one-with-hand"),
            1 => t!(lang, "puzzle-one"),
            length => t!(lang, "puzzle-many", own = length.div_ceil(2), theirs = length / 2),
        };
        match self.played.map(|mv| move_in_words(lang, &self.start, mv)) {
            Some(words) => t!(lang, "puzzle-missed-mate", words = words, task = task),
            None => task,
        }
    }

    fn judged(&self, mut game: Game, mv: Move, ruling: Ruling, lang: Lang) -> Option<Scene> {
        let wrong = |sequel: &[Move], detail| {
            Scene::ending(Stage::Wrong, &game, mv, sequel).saying(t!(lang, "puzzle-wrong"), detail)
        };
        Some(match ruling {
            Ruling::Illegal(refusal) => Scene::illegal(&game, &refusal, lang),
            Ruling::NotCheck => {
                let mut scene = Scene::at(Stage::Refusal, &game, t!(lang, "puzzle-not-check"));
                let king = game.position().king(!self.start.turn());
                scene.last_frame().targets = SquareSet::from_iter(king);
                scene
            }
            Ruling::Unsettled => Scene::at(Stage::Refusal, &game, t!(lang, "puzzle-unsettled")),
            Ruling::Continues { defence, is_longer } => {
                game.play(mv).ok()?;
                let words = move_in_words(lang, game.position(), defence);
                game.play(defence).ok()?;
                let key = if is_longer { "puzzle-right-longer" } else { "puzzle-right" };
                let scene = Scene::at(Stage::Open, &game, t!(lang, key, words = words));
                Scene { from: scene.to - 1, ..scene }
            }
            Ruling::Mates => {
                let mut scene = Scene::ending(Stage::Solved, &game, mv, &[]);
                let (taken, length) = (scene.to, self.known.len());
                let detail = if !scene.last_frame().position.is_checkmate() {
                    t!(lang, "puzzle-futile")
                } else if taken > length {
                    t!(lang, "puzzle-mated-longer", taken = taken, length = length)
                } else {
                    String::new()
                };
                let idea = ideas::of_mate(lang, &self.start, &[game.moves(), &[mv]].concat());
                scene.saying(t!(lang, "puzzle-mated"), sentences(lang, [idea, detail]))
            }
            Ruling::Escapes(line) => {
                let how =
                    line.first().map(|&it| escape(lang, &game.position().after_unchecked(mv), it));
                wrong(&line, how.unwrap_or_default())
            }
            Ruling::Repeats => wrong(&[], t!(lang, "puzzle-repeats")),
        })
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
