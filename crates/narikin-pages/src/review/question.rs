//! Asking before telling: the position before a move, in which the player looks for a better one.

use maud::{Markup, html};
use narikin_app::coach::{Cause, Note, Theme};
use narikin_app::drills::{Action, Request, Scene, Stage};
use narikin_core::Move;

use super::Case;
use super::moment::{Ask, Branch, Moment, Place};
use crate::board::{ArrowKind, BoardState, MarkKind};
use crate::error::Error;
use crate::widgets::side_mark;

pub async fn ask(case: &Case, ply: usize, ask: Ask, tried: Option<Move>) -> Result<Moment, Error> {
    let (lang, turn) = (case.me.lang(), case.subject.turn(ply - 1));
    let Some(note) = case.note(ply - 1).filter(|note| note.is_question(turn)) else {
        return Ok(invitation(case, ply));
    };
    let question = Question { case, ply, note };
    let action = match (ask, tried) {
        (Ask::Answer, _) => return Ok(question.answer(html! {})),
        (_, Some(mv)) if mv == turn.played => {
            return Ok(question.open(ask, case.board(ply - 1), t!(lang, "review-same-move")));
        }
        (_, Some(mv)) => Action::Play(mv),
        (Ask::Nothing, None) => return Ok(question.open(ask, case.board(ply - 1), String::new())),
        (_, None) => Action::Hint { whole: ask == Ask::Move },
    };
    let judge = question.note.judge(turn, &case.me.searches).await.ok_or(Error::NotFound)?;
    let request = Request { moves: Vec::new(), action, lang };
    let mut scene = judge.answer(&request, &case.me.searches).await.ok_or(Error::NotFound)?;
    Ok(match (scene.stage, tried) {
        // A mate that goes on is begun well, and that was the question.
        (Stage::Solved | Stage::Open, Some(mv)) => {
            let is_best = question.note.better.first() == Some(&mv);
            let key = if is_best { "review-found" } else { "review-found-another" };
            let praise = t!(lang, key, move = case.voice().write(turn.before, mv, None));
            let answer = question.answer(html! { p.praise { (praise) } });
            Moment { spoken: format!("{praise} {}", answer.spoken), ..answer }
        }
        (Stage::Wrong, Some(mv)) => question.wrong(ask, mv, &scene),
        _ => {
            let (hinted, frame) = (scene.hinted.and_then(Move::from), scene.last_frame());
            let board = case.board(ply - 1).marking(frame.causes, MarkKind::Cause);
            let board =
                board.marking(frame.targets | hinted.into_iter().collect(), MarkKind::Target);
            let point =
                |board: BoardState, mv| board.pointing(mv, turn.before.turn(), ArrowKind::Best);
            let board = frame.hint.into_iter().fold(board, point);
            question.open(ask, board, scene.detail)
        }
    })
}

/// Where there is nothing to find, any move may be asked about.
fn invitation(case: &Case, ply: usize) -> Moment {
    let lang = case.me.lang();
    let spoken = t!(lang, "review-invitation");
    let card = html! {
        (heading(case, ply, t!(lang, "review-try-another")))
        p #comment { (spoken) }
        (Place::at(ply).button("back", t!(lang, "review-return")))
    };
    let moment = Moment::new(case, Place::asking(ply, Ask::Nothing), case.board(ply - 1), card);
    Moment { spoken, on_move: Some(Place::at(ply)), ..moment }
}

fn heading(case: &Case, ply: usize, title: String) -> Markup {
    let side = case.subject.positions[ply - 1].turn();
    html! { header { (side_mark(case.me.lang(), side)) h2 { (title) } } }
}

struct Question<'a> {
    case: &'a Case,
    ply: usize,
    note: Note,
}

impl Question<'_> {
    /// With the player to move, and `said` in place of the task unless it is empty.
    fn open(&self, ask: Ask, board: BoardState, said: String) -> Moment {
        let Question { case, ply, ref note } = *self;
        let (lang, voice) = (case.me.lang(), case.voice());
        let is_mate = note.theme() == Some(Theme::MissedMate);
        let task = t!(
            lang,
            if is_mate { "review-ask-mate" } else { "review-ask-better" },
            who = voice.who(note.side),
            move = voice.played(case.subject.turn(ply - 1)),
        );
        let spoken = if said.is_empty() { task } else { said };
        let more = if ask == Ask::Nothing { Ask::Piece } else { Ask::Move };
        let card = html! {
            (heading(case, ply, t!(lang, "review-ask-title", number = ply)))
            p #comment { (spoken) }
            .row {
                @if ask != Ask::Move { (Place::asking(ply, more).button("hint", t!(lang, "game-hint"))) }
                (self.give_up())
            }
        };
        let board = board.pointing(note.played, note.side, ArrowKind::Bad);
        let place = Place::asking(ply, ask);
        Moment { spoken, on_move: Some(place.clone()), ..Moment::new(case, place, board, card) }
    }

    fn wrong(&self, ask: Ask, mv: Move, scene: &Scene) -> Moment {
        let Question { case, ply, ref note } = *self;
        let lang = case.me.lang();
        let board = BoardState::of_position(&scene.frames[1].position, Some(mv), lang);
        let reply = scene.frames.get(2).and_then(|frame| frame.last.as_ref());
        let board =
            reply.iter().fold(board, |it, reply| it.pointing(reply.1, !note.side, ArrowKind::Bad));
        let why = Place { tried: Some(mv.to_string()), ..Place::at(ply) };
        let card = html! {
            (heading(case, ply, scene.status.clone()))
            p #comment { (scene.detail) }
            .row {
                (Place::asking(ply, ask).button("primary again", t!(lang, "puzzle-retry")))
                (why.button("why", t!(lang, "review-why")))
                (self.give_up())
            }
        };
        let spoken = format!("{}. {}", scene.status, scene.detail);
        Moment { spoken, ..Moment::new(case, Place::asking(ply, ask), board, card) }
    }

    fn give_up(&self) -> Markup {
        let text = t!(self.case.me.lang(), "review-show-answer");
        Place::asking(self.ply, Ask::Answer).button("answer", text)
    }

    /// On the board that the reasons speak of: the one before the move, unless it allows something.
    fn answer(&self, banner: Markup) -> Moment {
        let is_before =
            self.note.theme().is_some() && self.note.causes.iter().all(Cause::is_missed);
        let place = Place { line: is_before.then_some(Branch::Better), ..Place::at(self.ply) };
        Moment::of_game(self.case, place, banner)
    }
}
