//! The full-screen game.
//!
//! A [`Screen`] is all that the player sees. `controls` and `input` change it, and `draw` paints
//! it on a page of 80 by 24, noting what a click on each part would mean.

mod board;
mod controls;
mod draw;
mod input;
mod panel;
mod place;
#[cfg(test)]
mod tests;
mod theme;
mod tty;

use std::io::{self, IsTerminal};
use std::sync::Arc;

use narikin_app::table::Table;
use narikin_core::{Color, Move, Position};
use ratatui::layout::Rect;

use super::inbox::{Event, Inbox};
use super::session::{Notice, Session};
use super::typed::Command;
use place::Place;
use theme::Theme;
use tty::Tty;

pub fn run(session: &mut Session, inbox: &Inbox) -> anyhow::Result<()> {
    let mut tty = Tty::take(inbox.sender())?;
    let mut screen = Screen::new(session, Theme::of_environment());
    let mut drawn = None;
    loop {
        let clocks = Color::ALL.map(|color| screen.session.clock(color));
        if drawn != Some(clocks) {
            let own = screen.session.powers().play;
            let counting_down = drawn.zip(own).is_some_and(|(before, own): ([_; 2], _)| {
                before[own] != clocks[own] && clocks[own].is_some_and(|clock| clock.is_urgent())
            });
            if counting_down {
                tty.beep()?;
            }
            tty.draw(|frame| screen.draw(frame))?;
            drawn = Some(clocks);
        }
        let event = match inbox.next() {
            Event::Tick if io::stdin().is_terminal() => continue,
            // A terminal can be closed without a signal reaching us.
            Event::Tick => return Ok(()),
            event => event,
        };
        match screen.handle(event)? {
            Next::Draw => {}
            Next::Repaint => tty.clear()?,
            Next::Suspend => tty.suspend()?,
            Next::Leave => return Ok(()),
        }
        drawn = None;
    }
}

/// What the terminal is to do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Draw,
    Repaint,
    Suspend,
    Leave,
}

struct Screen<'a> {
    session: &'a mut Session,
    theme: Theme,
    /// The table that all below refers to.
    seen: Arc<Table>,
    /// Hidden until an arrow key is pressed.
    cursor: Option<Place>,
    selected: Option<Place>,
    /// Where the mouse button went down, if that picked a piece up.
    dragged: Option<Place>,
    typed: String,
    notice: Option<Notice>,
    dialog: Option<Dialog>,
    /// How many moves are on show, while the player looks back.
    replay: Option<usize>,
    /// What can be clicked, the topmost last. Empty when the terminal is too small.
    targets: Vec<(Rect, Target)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Dialog {
    Help,
    /// With the answer that Enter would give.
    Question(Question, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    /// The move without its promotion.
    Promote(Move),
    Resign(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    Place(Place),
    Command(Command),
    /// The position after so many moves.
    Ply(usize),
    Answer(bool),
}

impl Screen<'_> {
    fn new(session: &mut Session, theme: Theme) -> Screen<'_> {
        Screen {
            seen: session.table.clone(),
            session,
            theme,
            cursor: None,
            selected: None,
            dragged: None,
            typed: String::new(),
            notice: None,
            dialog: None,
            replay: None,
            targets: Vec::new(),
        }
    }

    fn handle(&mut self, event: Event) -> anyhow::Result<Next> {
        match event {
            Event::Table(table) => {
                self.session.receive(table);
                self.catch_up();
            }
            Event::Advice(about, advice) => self.notice = self.session.advised(&about, advice),
            Event::Input(input) => return self.input(input),
            Event::Leave => return Ok(Next::Leave),
            Event::Tick | Event::Line(_) => {}
        }
        Ok(Next::Draw)
    }

    /// Lets go of whatever a change of the game has made meaningless.
    fn catch_up(&mut self) {
        let now = self.session.table.clone();
        let before = std::mem::replace(&mut self.seen, now.clone());
        if (before.id, before.version) == (now.id, now.version) {
            return;
        }
        let piece = |place: Place, table: &Table| place.piece(table.game.position());
        self.selected =
            self.selected.filter(|&it| !now.is_over() && piece(it, &before) == piece(it, &now));
        self.dialog = self.dialog.filter(|dialog| match dialog {
            Dialog::Help => true,
            Dialog::Question(Question::Promote(_), _) => false,
            Dialog::Question(Question::Resign(seat), _) => {
                self.session.powers().resign == Some(*seat)
            }
        });
        // A player who is looking back must not lose on time unawares.
        self.replay =
            self.replay.filter(|&ply| self.session.own.is_empty() && ply < now.times.len());
        self.notice = None;
    }

    /// How many moves lead to the position on show.
    fn ply(&self) -> usize {
        self.replay.unwrap_or(self.seen.times.len())
    }

    fn position(&self) -> &Position {
        &self.seen.game.positions()[self.ply()]
    }
}
