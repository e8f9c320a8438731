//! The judge of a position that the host has sent: any legal move is an answer.

use futures::future::BoxFuture;
use narikin_core::{Game, Position, Rules};

use crate::drills::{Action, Judge, Request, Scene, Stage};
use crate::searches::Searches;

pub struct Poll(pub Position);

impl Judge for Poll {
    fn start(&self) -> &Position {
        &self.0
    }

    fn answer<'a>(&'a self, request: &'a Request, _: &'a Searches) -> BoxFuture<'a, Option<Scene>> {
        let (game, lang) = (Game::new(self.0.clone(), Rules::default()), request.lang);
        let scene = match request.action {
            Action::Play(mv) => match game.clone().play(mv) {
                Ok(()) => Scene::ending(Stage::Solved, &game, mv, &[])
                    .saying(t!(lang, "club-poll-sent"), t!(lang, "club-poll-sent-note")),
                Err(refusal) => Scene::illegal(&game, &refusal, lang),
            },
            _ => Scene::at(Stage::Open, &game, t!(lang, "club-poll-note")),
        };
        Box::pin(std::future::ready(Some(scene.titled(t!(lang, "club-poll"), None))))
    }
}
