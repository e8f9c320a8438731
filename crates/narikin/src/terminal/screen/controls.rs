//! What picking, moving and asking mean, whether by key, by mouse or in typed words.

use narikin_core::{Move, Square};
use narikin_kifu::MoveError;

use super::{Dialog, Next, Place, Question, Screen};
use crate::terminal::session::Answer;
use crate::terminal::typed::{Command, Typed};

impl Screen<'_> {
    /// Picks a piece up, puts it down, or lets it go.
    pub(super) fn tap(&mut self, place: Place) -> anyhow::Result<()> {
        self.notice = None;
        match (self.selected, place) {
            (Some(from), _) if from == place => self.selected = None,
            (Some(from), Place::Square(to)) if self.may_move(from) && !self.may_move(place) => {
                return self.carry(from, to);
            }
            _ => self.selected = place.piece(self.position()).map(|_| place),
        }
        Ok(())
    }

    pub(super) fn may_move(&self, place: Place) -> bool {
        let side = self.session.powers().play.filter(|_| self.replay.is_none());
        place.piece(self.position()).is_some_and(|piece| Some(piece.color()) == side)
    }

    /// An illegal move is tried too, so that the player is told what is wrong with it.
    pub(super) fn carry(&mut self, from: Place, to: Square) -> anyhow::Result<()> {
        let Some(plain) = from.move_to(to) else { return Ok(()) };
        let mut legal = self.session.playable();
        legal.retain(|&mv| mv == plain || mv == promoting(plain));
        self.play(match legal[..] {
            [] => Ok(plain),
            [only] => Ok(only),
            _ => Err(MoveError::Ambiguous(legal)),
        })
    }

    /// Plays what was meant, asking first if all that is unclear is whether to promote.
    fn play(&mut self, meant: Result<Move, MoveError>) -> anyhow::Result<()> {
        (self.selected, self.replay) = (None, None);
        if let Err(MoveError::Ambiguous(moves)) = &meant
            && let [first, second] = moves[..]
            && promoting(first) == promoting(second)
            && self.session.powers().play.is_some()
        {
            let plain = if first.is_promotion() { second } else { first };
            self.dialog = Some(Dialog::Question(Question::Promote(plain), true));
            return Ok(());
        }
        let answer = self.session.play(meant);
        self.show(answer)
    }

    pub(super) fn answer(&mut self, question: Question, yes: bool) -> anyhow::Result<()> {
        self.dialog = None;
        let answer = match (question, yes) {
            (Question::Promote(mv), true) => self.session.play(Ok(promoting(mv))),
            (Question::Promote(mv), false) => self.session.play(Ok(mv)),
            (Question::Resign(_), true) => self.session.obey(Command::Resign),
            (Question::Resign(_), false) => Ok(None),
        };
        self.show(answer)
    }

    pub(super) fn obey(&mut self, command: Command) -> anyhow::Result<Next> {
        self.dialog = None;
        match (command, self.session.powers().resign) {
            (Command::Quit, _) => return Ok(Next::Leave),
            (Command::Help, _) => self.dialog = Some(Dialog::Help),
            (Command::Resign, Some(seat)) => {
                self.dialog = Some(Dialog::Question(Question::Resign(seat), false));
            }
            (Command::Flip | Command::Pieces, _) => drop(self.session.obey(command)?),
            _ => {
                (self.selected, self.replay) = (None, None);
                let answer = self.session.obey(command);
                self.show(answer)?;
            }
        }
        Ok(Next::Draw)
    }

    /// Acts on the typed line.
    pub(super) fn enter(&mut self) -> anyhow::Result<Next> {
        (self.notice, self.cursor) = (None, None);
        match Typed::read(&std::mem::take(&mut self.typed)) {
            None => {}
            Some(Typed::Command(command)) => return self.obey(command),
            Some(Typed::Move(text)) => self.play(self.session.written(&text))?,
            Some(Typed::Ask(square)) => {
                (self.cursor, self.selected) = (Some(Place::Square(square)), None);
                self.tap(Place::Square(square))?;
            }
            Some(Typed::Square(square)) => {
                let holding = self.selected.is_some_and(|from| self.may_move(from));
                match self.session.arriving(square).filter(|_| !holding && self.replay.is_none()) {
                    Some(meant) => self.play(meant)?,
                    None => self.tap(Place::Square(square))?,
                }
            }
        }
        Ok(Next::Draw)
    }

    /// Shows the position after `ply` moves, or the present one if there are no more than that.
    pub(super) fn look_at(&mut self, ply: usize) {
        self.replay = (ply < self.seen.times.len()).then_some(ply);
        (self.selected, self.notice) = (None, None);
    }

    fn show(&mut self, answer: Answer) -> anyhow::Result<()> {
        self.catch_up();
        self.notice = answer?;
        Ok(())
    }
}

/// The same move with a promotion. A drop stays as it is.
fn promoting(mv: Move) -> Move {
    mv.from().map_or(mv, |from| Move::board(from, mv.to(), true))
}
