//! The judge of a single move, which must be about as good as the best. It asks the engine.

use futures::future::BoxFuture;
use narikin_core::{Game, Move, Position, Rules};
use narikin_engine::{Limits, Score};

use super::SHOWN;
use crate::chances::{self, Label};
use crate::drills::{Action, Judge, Request, Scene, Stage};
use crate::locale::Lang;
use crate::locale::moves::move_in_words;
use crate::searches::{Searches, Urgency, Variation};

/// Nodes for the engine's opinion of one move.
const OPINION: u64 = 150_000;

pub struct BestMove {
    pub start: Position,
    pub best: Move,
    /// The worse move that the player made in their game.
    pub played: Move,
}

impl BestMove {
    async fn judged(&self, game: &Game, mv: Move, lang: Lang, searches: &Searches) -> Scene {
        let mut after = game.clone();
        if let Err(refusal) = after.play(mv) {
            return Scene::illegal(game, &refusal, lang);
        }
        if after.position().is_checkmate() {
            let scene = Scene::ending(Stage::Solved, game, mv, &[]);
            return scene.saying(t!(lang, "puzzle-mated"), String::new());
        }
        // Both moves get a search of their own, so that their scores are of one quality.
        let Some(tried) = opinion(searches, game, mv).await else {
            return Scene::at(Stage::Refusal, game, t!(lang, "puzzle-unsettled"));
        };
        let best = if mv == self.best { None } else { opinion(searches, game, self.best).await };
        let loss = best.map_or(0.0, |best| chance(best.score) - chance(tried.score));
        let sequel = &tried.moves[1..];
        if !Label::of_loss(loss).is_fault() {
            let detail = t!(lang, if mv == self.best { "puzzle-best" } else { "puzzle-as-good" });
            let scene = Scene::ending(Stage::Solved, game, mv, sequel);
            return scene.saying(t!(lang, "puzzle-good-move"), detail);
        }
        let reply = sequel.first().map(|&reply| move_in_words(lang, after.position(), reply));
        let detail = reply.map(|words| t!(lang, "puzzle-reply", words = words));
        let scene = Scene::ending(Stage::Wrong, game, mv, sequel);
        scene.saying(t!(lang, "puzzle-worse"), detail.unwrap_or_default())
    }

    async fn scene(&self, request: &Request, searches: &Searches) -> Scene {
        let (game, lang) = (Game::new(self.start.clone(), Rules::default()), request.lang);
        let words = |mv| move_in_words(lang, &self.start, mv);
        let scene = match request.action {
            Action::Look => Scene::at(
                Stage::Open,
                &game,
                t!(lang, "puzzle-blunder", words = words(self.played)),
            ),
            Action::Play(mv) => self.judged(&game, mv, lang, searches).await,
            Action::Hint { whole } => Scene::hint(&game, self.best, whole, lang),
            Action::Solution => {
                let line = opinion(searches, &game, self.best).await;
                let line = line.map_or(vec![self.best], |line| line.moves);
                let detail = t!(lang, "puzzle-shown-move", words = words(self.best));
                Scene { to: 1, detail, ..Scene::solution(&game, &line, lang) }
            }
        };
        scene.titled(t!(lang, "puzzle-find-better"), Some(self.played))
    }
}

impl Judge for BestMove {
    fn start(&self) -> &Position {
        &self.start
    }

    fn answer<'a>(
        &'a self,
        request: &'a Request,
        searches: &'a Searches,
    ) -> BoxFuture<'a, Option<Scene>> {
        Box::pin(async move {
            if request.moves.is_empty() { Some(self.scene(request, searches).await) } else { None }
        })
    }
}

async fn opinion(searches: &Searches, game: &Game, mv: Move) -> Option<Variation> {
    let mut limits = Limits::default();
    (limits.nodes, limits.only) = (Some(OPINION), vec![mv]);
    let (_, line) = searches.think(Urgency::Hint, game, &limits, None).await.ok()?;
    line.filter(|line| line.moves[0] == mv).map(|mut line| {
        line.moves.truncate(SHOWN);
        line
    })
}

fn chance(score: Score) -> f64 {
    match score {
        Score::Centipawns(centipawns) => chances::of(centipawns),
        Score::Mate(moves) if moves > 0 => 100.0,
        Score::Mate(_) => 0.0,
    }
}
