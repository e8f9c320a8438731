//! A step as a drill. The moves of its scenes are the learner's alone, since the opponent may pass.

use futures::future::{BoxFuture, ready};
use narikin_core::{Move, Position};

use super::{Attempt, Step, Verdict};
use crate::drills::{Action, Drill, Frame, Judge, Key, Kind, Request, Scene, Schedule, Stage};
use crate::locale::moves::move_in_words;
use crate::locale::{Lang, shogi};
use crate::searches::Searches;

impl Step {
    pub fn drill(&'static self) -> Drill {
        let key = Key { kind: Kind::Step, item: self.id.clone() };
        Drill { key, judge: Box::new(self), schedule: Schedule::UntilSolved }
    }

    fn scene(&self, &Request { ref moves, action, lang }: &Request) -> Option<Scene> {
        let attempt = Attempt::resume(&self.exercise, moves)?;
        let mut scene = match action {
            Action::Look => {
                let detail = self.situation(&attempt, lang);
                Scene { detail, ..Scene::new(Stage::Open, moves, vec![to_move(&attempt)]) }
            }
            Action::Play(mv) => self.judged(&attempt, moves, mv, lang),
            Action::Hint { .. } => {
                let mv = attempt.way()?;
                let words = move_in_words(lang, attempt.position(), mv);
                let frames = vec![Frame { hint: Some(mv), ..to_move(&attempt) }];
                let detail = t!(lang, "hint-move", words = words);
                Scene { detail, ..Scene::new(Stage::Hint, moves, frames) }
            }
            Action::Solution => return None,
        };
        if scene.last_frame().playable.is_some() {
            scene.task = self.exercise.task(lang);
        }
        Some(scene)
    }

    fn judged(&self, before: &Attempt, moves: &[Move], mv: Move, lang: Lang) -> Scene {
        let (stage, detail, frames) = match before.judge(mv) {
            Verdict::Refused(refusal) => {
                let frame = Frame { causes: refusal.squares(), ..to_move(before) };
                (Stage::Refusal, shogi::refusal(lang, before.position(), &refusal), vec![frame])
            }
            Verdict::Wrong(fault) => {
                let (words, tried) = (fault.words(lang), Frame::after(&fault.after.game));
                let (sequel, mut game) = (fault.sequel(), fault.after.game.clone());
                if sequel.is_empty() {
                    let tried = Frame { causes: mv.to().into(), ..tried };
                    (Stage::Refusal, words, vec![tried, to_move(before)])
                } else {
                    let mut frames = vec![Frame { warning: Some(sequel[0]), ..tried }];
                    frames.extend(sequel.into_iter().map_while(|mv| {
                        game.play(mv).ok()?;
                        Some(Frame { causes: mv.to().into(), ..Frame::after(&game) })
                    }));
                    (Stage::Wrong, words, frames)
                }
            }
            Verdict::Right { after, reply, then } => {
                let Frame { position, last, .. } =
                    Frame::after(if reply.is_some() { &then.game } else { &after.game });
                let mut frames = Vec::from_iter(reply.map(|_| on_course(&after)));
                frames.push(Frame { position, last, ..to_move(&then) });
                (Stage::Open, self.situation(&then, lang), frames)
            }
            Verdict::Solved { after, then } => {
                let mut frames = vec![on_course(&after)];
                frames.extend(then.map(|then| Frame::after(&then.game)));
                (Stage::Solved, self.exercise.conclusion(lang), frames)
            }
        };
        let mut scene = Scene { detail, ..Scene::new(stage, moves, frames) };
        scene.moves.extend((stage == Stage::Open).then_some(mv));
        scene
    }

    /// The teaching, until the opponent has answered and it may no longer fit the board.
    fn situation(&self, attempt: &Attempt, lang: Lang) -> String {
        let frame = Frame::after(&attempt.game);
        if attempt.made == 0 || frame.last.is_none() {
            return self.teaching(lang);
        }
        t!(lang, "learn-answered", words = frame.move_in_words(lang))
    }
}

impl Judge for &'static Step {
    fn start(&self) -> &Position {
        self.exercise.start.position()
    }

    fn answer<'a>(&'a self, request: &'a Request, _: &Searches) -> BoxFuture<'a, Option<Scene>> {
        Box::pin(ready(self.scene(request)))
    }
}

/// With the learner to move, and whatever the step points at.
fn to_move(attempt: &Attempt) -> Frame {
    let (to_do, reached) = attempt.targets();
    Frame {
        position: attempt.position().clone(),
        playable: Some(attempt.game.clone()),
        moves_left: Some(attempt.moves_left()),
        targets: to_do | attempt.marks(),
        reached,
        guides: attempt.arrows().collect(),
        ..Frame::default()
    }
}

/// Just after a right move, with the squares still to do and those done.
fn on_course(attempt: &Attempt) -> Frame {
    let (targets, reached) = attempt.targets();
    Frame { targets, reached, ..Frame::after(&attempt.game) }
}
