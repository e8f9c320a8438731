//! The judge of a single move, which must be a known answer or as good. It asks the solver and the
//! engine about the others.

use futures::future::BoxFuture;
use narikin_core::{Game, Move, Position, Rules, Square, SquareSet};
use narikin_engine::{Limits, Score};
use narikin_mate::{Goal, Verdict};

use super::forced_mate::mate;
use super::theme::Theme;
use super::{SHOWN, ideas};
use crate::chances::{self, Label};
use crate::drills::{Action, Judge, Request, Scene, Stage, sentences};
use crate::locale::Lang;
use crate::locale::moves::move_in_words;
use crate::searches::{Question, Searches, Solution, Urgency, Variation};

/// Nodes for the engine's opinion of one move, for a mate after it, and for a brinkmate.
const OPINION: u64 = 150_000;
const MATE: u64 = 100_000;
const BRINKMATE: u64 = 1_000_000;
/// A side that is far behind has few chances to lose, so its defences are compared in centipawns too.
const AS_STUBBORN: i32 = 200;

pub struct OneMove {
    pub start: Position,
    /// The answer, and perhaps its sequel.
    pub known: Vec<Move>,
    /// Other answers.
    pub equals: Vec<Move>,
    pub aim: Aim,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// To improve on the move that the player made in their game.
    Better {
        played: Move,
    },
    /// Whatever an imported problem's author had in mind.
    Best,
    Material {
        idea: Theme,
        subjects: Vec<Square>,
    },
    Defence,
    /// A defence, where the player is not told that they have no mate.
    Race,
    Brinkmate,
}

impl Aim {
    /// The messages `puzzle-title-NAME` and `puzzle-task-NAME` word it.
    fn name(&self) -> &'static str {
        match self {
            Aim::Better { .. } => "better",
            Aim::Best => "best",
            Aim::Material { .. } => "material",
            Aim::Defence => "defence",
            Aim::Race => "race",
            Aim::Brinkmate => "brinkmate",
        }
    }
}

impl OneMove {
    pub fn new(start: Position, known: Vec<Move>, aim: Aim) -> OneMove {
        OneMove { start, known, equals: Vec::new(), aim }
    }

    async fn scene(&self, request: &Request, searches: &Searches) -> Scene {
        let (game, lang) = (Game::new(self.start.clone(), Rules::default()), request.lang);
        let (best, name) = (self.known[0], self.aim.name());
        let played = if let Aim::Better { played } = self.aim { Some(played) } else { None };
        let scene = match request.action {
            Action::Look => {
                let words = played.map(|mv| move_in_words(lang, &self.start, mv));
                let name = if self.aim == Aim::Defence && self.start.in_check() {
                    "evasion"
                } else {
                    name
                };
                let key = format!("puzzle-task-{name}");
                Scene::at(Stage::Open, &game, t!(lang, &key, words = words.unwrap_or_default()))
            }
            Action::Play(mv) => self.judged(&game, mv, lang, searches).await,
            Action::Hint { whole } => Scene::hint(&game, best, whole, lang),
            Action::Solution => {
                let line = self.line(&game, searches).await;
                let words = move_in_words(lang, &self.start, best);
                let answer = t!(lang, "puzzle-shown-move", words = words);
                let detail = sentences(lang, [answer, self.idea(lang, best)]);
                self.marked(Scene { to: 1, detail, ..Scene::solution(&game, &line, lang) })
            }
        };
        scene.titled(t!(lang, &format!("puzzle-title-{name}")), played)
    }

    /// Of an own mistake only the better move is kept, and the engine adds what follows.
    async fn line(&self, game: &Game, searches: &Searches) -> Vec<Move> {
        let found = match self.aim {
            Aim::Better { .. } => opinion(searches, game, self.known[0]).await,
            _ => None,
        };
        found.map_or_else(|| self.known.clone(), |line| line.moves)
    }

    /// What a right move does. It may be empty.
    fn idea(&self, lang: Lang, mv: Move) -> String {
        let (start, best) = (&self.start, self.known[0]);
        match &self.aim {
            Aim::Better { .. } | Aim::Best => String::new(),
            Aim::Material { idea, subjects } if mv == best => {
                ideas::of_material(lang, start, &self.known, *idea, subjects)
            }
            Aim::Material { idea, .. } => {
                let words = move_in_words(lang, start, best);
                t!(lang, "puzzle-idea-other", words = words, theme = idea.words(lang))
            }
            Aim::Defence => ideas::of_defence(lang, start, mv),
            Aim::Race => sentences(
                lang,
                [t!(lang, "puzzle-race-defend"), ideas::of_defence(lang, start, mv)],
            ),
            Aim::Brinkmate => t!(lang, "puzzle-idea-brinkmate"),
        }
    }

    /// Points out the pieces that the idea's sentence names.
    fn marked(&self, mut scene: Scene) -> Scene {
        if let Aim::Material { subjects, .. } = &self.aim {
            scene.last_frame().targets = SquareSet::from_iter(subjects.iter().copied());
        }
        scene
    }

    async fn judged(&self, game: &Game, mv: Move, lang: Lang, searches: &Searches) -> Scene {
        let after = match self.start.after(mv) {
            Ok(after) => after,
            Err(refusal) => return Scene::illegal(game, &refusal, lang),
        };
        let solved = |sequel: &[Move], detail| {
            Scene::ending(Stage::Solved, game, mv, sequel)
                .saying(t!(lang, "puzzle-good-move"), detail)
        };
        if after.is_checkmate() {
            return Scene { status: t!(lang, "puzzle-mated"), ..solved(&[], String::new()) };
        } else if mv == self.known[0] {
            let detail = match self.aim {
                Aim::Better { .. } => t!(lang, "puzzle-best"),
                _ => self.idea(lang, mv),
            };
            return self.marked(solved(&self.line(game, searches).await[1..], detail));
        } else if self.equals.contains(&mv) {
            return solved(&[], self.idea(lang, mv));
        }
        let fault = match self.aim {
            Aim::Brinkmate => {
                let fault = short_of_brinkmate(game, mv, lang, searches).await;
                return fault.unwrap_or_else(|| solved(&[], self.idea(lang, mv)));
            }
            Aim::Better { .. } => None,
            _ => mated(game, mv, lang, searches).await,
        };
        match fault {
            Some(scene) => scene,
            None => self.compared(game, mv, lang, searches).await,
        }
    }

    async fn compared(&self, game: &Game, mv: Move, lang: Lang, searches: &Searches) -> Scene {
        // Both moves get a search of their own, so that their scores are of one quality.
        let tried = opinion(searches, game, mv).await;
        let Some((tried, best)) = tried.zip(opinion(searches, game, self.known[0]).await) else {
            return Scene::at(Stage::Refusal, game, t!(lang, "puzzle-unsettled"));
        };
        let loss = chances::of_score(best.score) - chances::of_score(tried.score);
        let is_as_stubborn = match (&self.aim, best.score) {
            (Aim::Defence | Aim::Race, Score::Centipawns(best @ ..0)) => {
                tried.score >= Score::Centipawns(best - AS_STUBBORN)
            }
            (Aim::Defence | Aim::Race, Score::Mate(..=0)) => tried.score > best.score,
            _ => true,
        };
        let sequel = &tried.moves[1..];
        if is_as_stubborn && !Label::of_loss(loss).is_fault() {
            // A check that keeps the defence in hand is none of the defensive ideas.
            let idea = matches!(self.aim, Aim::Material { .. }).then(|| self.idea(lang, mv));
            let detail = idea.unwrap_or_else(|| t!(lang, "puzzle-as-good"));
            let scene = Scene::ending(Stage::Solved, game, mv, sequel);
            return scene.saying(t!(lang, "puzzle-good-move"), detail);
        }
        let after = self.start.after_unchecked(mv);
        let no_mate =
            (self.aim == Aim::Race && after.in_check()).then(|| t!(lang, "puzzle-race-no-mate"));
        let reply = sequel.first().map(|&reply| move_in_words(lang, &after, reply));
        let reply = reply.map(|words| t!(lang, "puzzle-reply", words = words));
        let scene = Scene::ending(Stage::Wrong, game, mv, sequel);
        scene.saying(t!(lang, "puzzle-worse"), sentences(lang, no_mate.into_iter().chain(reply)))
    }
}

impl Judge for OneMove {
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

/// The scene of a legal move after which the player is mated by checks.
pub(super) async fn mated(game: &Game, mv: Move, lang: Lang, searches: &Searches) -> Option<Scene> {
    let after = game.position().after_unchecked(mv);
    let found =
        searches.solve(Urgency::Hint, mate(after.clone(), false, Goal::Composer, MATE)).await;
    let &first = found.moves.first().filter(|_| found.verdict == Verdict::Mate)?;
    let (words, length) = (move_in_words(lang, &after, first), found.moves.len());
    let detail = t!(lang, "puzzle-allows-mate", words = words, length = length);
    let scene = Scene::ending(Stage::Wrong, game, mv, &found.moves);
    Some(scene.saying(t!(lang, "puzzle-is-mated"), detail))
}

/// The scene of a legal move that is not proved to give brinkmate.
async fn short_of_brinkmate(
    game: &Game,
    mv: Move,
    lang: Lang,
    searches: &Searches,
) -> Option<Scene> {
    let after = game.position().after_unchecked(mv);
    if after.in_check() {
        return Some(Scene::at(Stage::Refusal, game, t!(lang, "puzzle-brinkmate-check")));
    }
    let found = brinkmate(&after, searches).await;
    let detail = match (found.verdict, found.moves.first()) {
        (Verdict::Mate, _) => return None,
        (Verdict::NoMate, None) => t!(lang, "puzzle-no-threat"),
        (Verdict::NoMate, Some(&defence)) => {
            t!(lang, "puzzle-threat-met", words = move_in_words(lang, &after, defence))
        }
        _ => return Some(Scene::at(Stage::Refusal, game, t!(lang, "puzzle-unsettled"))),
    };
    let scene = Scene::ending(Stage::Wrong, game, mv, &found.moves);
    Some(scene.saying(t!(lang, "puzzle-no-brinkmate"), detail))
}

/// Whether the side to move is in brinkmate.
pub(super) async fn brinkmate(position: &Position, searches: &Searches) -> Solution {
    let question = mate(position.clone(), true, Goal::Quick, BRINKMATE);
    searches.solution(Urgency::Hint, Question::Brinkmate(question.into())).await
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
