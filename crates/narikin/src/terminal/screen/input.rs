//! The keys and the mouse.
//!
//! Letters and digits always go to the typed line, since most of them can begin a move.

use narikin_core::Square;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{Dialog, Next, Place, Question, Screen, Target};
use crate::terminal::typed::{Command, tidy};

/// In characters. At two columns each, they still fit on the line.
const MAX_TYPED: usize = 23;

/// What the function keys do, from F1.
pub const FUNCTION_KEYS: [Command; 8] = [
    Command::Help,
    Command::Hint,
    Command::TakeBack,
    Command::Flip,
    Command::Pieces,
    Command::Resign,
    Command::Declare,
    Command::Rematch,
];

impl Screen<'_> {
    pub(super) fn input(&mut self, event: Event) -> anyhow::Result<Next> {
        let key = match event {
            Event::Key(key) => key,
            Event::Mouse(mouse) => return self.mouse(mouse),
            _ => return Ok(Next::Draw),
        };
        // On Windows, AltGr comes as Ctrl and Alt together.
        let control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        match (key.code, self.dialog) {
            (KeyCode::Char('c' | 'd' | 'q'), _) if control => return Ok(Next::Leave),
            (KeyCode::Char('z'), _) if control => return Ok(Next::Suspend),
            (KeyCode::Char('l'), _) if control => return Ok(Next::Repaint),
            // No move is made on a board that cannot be seen.
            _ if self.targets.is_empty() => {}
            (_, Some(Dialog::Help)) => self.dialog = None,
            (KeyCode::Char('u' | 'w'), None) if control => self.typed.clear(),
            (KeyCode::Char('h'), _) if control => {
                return self.input(Event::Key(KeyCode::Backspace.into()));
            }
            (KeyCode::Char('j'), _) if control => {
                return self.input(Event::Key(KeyCode::Enter.into()));
            }
            _ if control => {}
            (_, Some(Dialog::Question(question, yes))) => self.answer_key(key, question, yes)?,
            (_, None) => return self.key(key),
        }
        Ok(Next::Draw)
    }

    fn key(&mut self, key: KeyEvent) -> anyhow::Result<Next> {
        let typing = !self.typed.is_empty();
        match key.code {
            KeyCode::F(number @ 1..=8) => return self.obey(FUNCTION_KEYS[usize::from(number - 1)]),
            KeyCode::Char('?' | '？') if !typing => return self.obey(Command::Help),
            KeyCode::Enter if typing => return self.enter(),
            KeyCode::Enter | KeyCode::Char(' ' | '　') if !typing => match self.cursor {
                Some(place) => self.tap(place)?,
                None => self.step(0, 0),
            },
            KeyCode::Char(c) if !c.is_control() && self.typed.chars().count() < MAX_TYPED => {
                self.typed.push(c);
            }
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Esc => {
                self.typed.clear();
                self.look_at(usize::MAX);
            }
            KeyCode::Left => self.step(-1, 0),
            KeyCode::Right => self.step(1, 0),
            KeyCode::Up => self.step(0, -1),
            KeyCode::Down => self.step(0, 1),
            KeyCode::PageUp => self.look_at(self.ply().saturating_sub(1)),
            KeyCode::PageDown => self.look_at(self.ply() + 1),
            KeyCode::Home => self.look_at(0),
            KeyCode::End => self.look_at(usize::MAX),
            _ => {}
        }
        Ok(Next::Draw)
    }

    /// A hidden cursor appears on the selected piece, or else on the near side's middle pawn.
    fn step(&mut self, right: i8, down: i8) {
        let near = self.session.near;
        let home = Square::new(5, 7).map(|square| Place::Square(square.seen_by(near)));
        let stepped = self.cursor.map(|place| place.stepped(near, right, down));
        self.cursor = stepped.or(self.selected).or(home);
    }

    fn answer_key(&mut self, key: KeyEvent, question: Question, yes: bool) -> anyhow::Result<()> {
        use KeyCode::*;
        let promoting = matches!(question, Question::Promote(_));
        match key.code {
            Enter | Char(' ') => self.answer(question, yes)?,
            Esc => self.dialog = None,
            Left | Right | Up | Down | Tab | BackTab => {
                self.dialog = Some(Dialog::Question(question, !yes));
            }
            // No letter resigns: the next move, typed in haste, could begin with it.
            Char(c) if promoting => match &*tidy(&c.to_string()) {
                "+" | "成" => self.answer(question, true)?,
                "=" | "不" => self.answer(question, false)?,
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn mouse(&mut self, mouse: MouseEvent) -> anyhow::Result<Next> {
        let pointer = (mouse.column, mouse.row).into();
        let target = self.targets.iter().rfind(|(area, _)| area.contains(pointer)).map(|it| it.1);
        match (mouse.kind, self.dialog) {
            (MouseEventKind::Down(MouseButton::Left), _) => return self.click(target),
            (MouseEventKind::Down(_), _) => (self.selected, self.dialog) = (None, None),
            (MouseEventKind::Up(MouseButton::Left), None) => {
                if let (Some(from), Some(Target::Place(Place::Square(to)))) =
                    (self.dragged.take(), target)
                    && self.selected == Some(from)
                    && from != Place::Square(to)
                    && self.may_move(from)
                {
                    self.carry(from, to)?;
                }
            }
            (MouseEventKind::ScrollUp, None) => self.look_at(self.ply().saturating_sub(1)),
            (MouseEventKind::ScrollDown, None) => self.look_at(self.ply() + 1),
            _ => {}
        }
        Ok(Next::Draw)
    }

    fn click(&mut self, target: Option<Target>) -> anyhow::Result<Next> {
        self.dragged = None;
        match (target, self.dialog) {
            (Some(Target::Answer(yes)), Some(Dialog::Question(question, _))) => {
                self.answer(question, yes)?
            }
            (_, Some(_)) => self.dialog = None,
            (Some(Target::Command(command)), None) => return self.obey(command),
            (Some(Target::Ply(ply)), None) => self.look_at(ply),
            (Some(Target::Place(place)), None) => {
                self.cursor = None;
                self.tap(place)?;
                self.dragged = self.selected;
            }
            (Some(Target::Answer(_)) | None, None) => self.selected = None,
        }
        Ok(Next::Draw)
    }
}
