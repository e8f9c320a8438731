//! A move a line in, and plain sentences out: for scripts and screen readers.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::{Arc, mpsc};
use std::thread;

use narikin_app::locale::shogi;
use narikin_app::refused::Refused;
use narikin_app::table::{Table, Trouble};
use narikin_core::Square;

use super::describe;
use super::inbox::{Event, Inbox};
use super::lines::{Input, Lines, MAX_LINE};
use super::session::{Answer, Notice, Session};
use super::typed::{Command, Typed};
use crate::output::printable;

pub fn run(session: &mut Session, inbox: &Inbox) -> anyhow::Result<()> {
    let scripted = !io::stdin().is_terminal();
    let mut narrator = Narrator { session, scripted, told: None };
    let ask_for_line = read_on_request(inbox.sender());
    let mut asked = false;
    loop {
        narrator.catch_up()?;
        let session = &mut *narrator.session;
        let (over, watching) = (session.table.is_over(), session.own.is_empty());
        if over && watching {
            return Ok(());
        }
        // A person may resign or leave while the computer thinks. A script's next line waits.
        let ready = !session.advising && (over || !scripted || session.powers().play.is_some());
        if ready && !asked {
            asked = ask_for_line.send(()).is_ok();
        }
        match inbox.next() {
            Event::Table(table) => session.receive(table),
            Event::Advice(about, advice) => tell(session.advised(&about, advice), "")?,
            Event::Line(line) => {
                asked = false;
                if narrator.obey(line?)?.is_break() {
                    return Ok(());
                }
            }
            Event::Leave => return Ok(()),
            Event::Tick | Event::Input(_) => {}
        }
    }
}

/// Reads one line of standard input for each request.
fn read_on_request(events: mpsc::Sender<Event>) -> mpsc::Sender<()> {
    let (requester, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = Lines::new(io::stdin().lock());
        for () in requests {
            let _ = events.send(lines.read().transpose().map_or(Event::Leave, Event::Line));
        }
    });
    requester
}

fn say(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(text))
}

/// A refusal quotes the line that it answers, which a script's output would not otherwise show.
fn tell(notice: Option<Notice>, quoted: &str) -> io::Result<()> {
    match notice {
        None => Ok(()),
        Some(Notice::Refusal(text, _)) => say(&format!("{quoted}{text}")),
        Some(Notice::Hint(text, Some(mv))) => say(&format!("{text} ({mv})")),
        Some(Notice::Plain(text) | Notice::Hint(text, None)) => say(&text),
    }
}

struct Narrator<'a> {
    session: &'a mut Session,
    scripted: bool,
    /// The table as it was last described.
    told: Option<Arc<Table>>,
}

impl Narrator<'_> {
    /// Says what has happened since it last spoke, whoever did it.
    fn catch_up(&mut self) -> anyhow::Result<()> {
        let (table, lang) = (self.session.table.clone(), self.session.look.lang);
        let told = self.told.replace(table.clone()).filter(|told| told.id == table.id);
        let moves = table.game.moves();
        let known = match &told {
            None => {
                self.introduce()?;
                Some(moves.len().saturating_sub(1))
            }
            Some(told) if told.version == table.version => None,
            Some(told) => {
                let before = told.game.moves();
                let kept = before.iter().zip(moves).take_while(|(old, new)| old == new).count();
                if kept < before.len() {
                    say(&t!(lang, "play-taken-back", count = before.len() - kept))?;
                }
                Some(kept)
            }
        };
        if let Some(known) = known {
            (known..moves.len())
                .try_for_each(|index| say(&describe::played(self.session, index)))?;
            self.standing()?;
        }
        match &table.trouble {
            Some(_) if told.is_some_and(|told| told.trouble == table.trouble) => {}
            // The table would try again for ever, and a script cannot give up for itself.
            Some(Trouble::Engine(error)) if self.scripted => {
                return Err(Refused::new("engine", error.words(lang)).into());
            }
            Some(trouble) => say(&trouble.words(lang))?,
            None => {}
        }
        Ok(())
    }

    fn introduce(&self) -> io::Result<()> {
        let (table, own, lang) = (&self.session.table, &self.session.own, self.session.look.lang);
        let (game, title) = (table.id.to_string(), table.title(lang, own));
        say(&t!(lang, "play-game", game = game, title = title, terms = table.terms(lang)))?;
        match (&self.session.toss, &own[..]) {
            (Some(toss), _) => say(toss)?,
            (None, &[side]) => say(&t!(lang, "play-your-side", color = shogi::color(lang, side)))?,
            _ => {}
        }
        if self.scripted || own.is_empty() { Ok(()) } else { say(&t!(lang, "play-welcome")) }
    }

    /// The result, or whose turn it is.
    fn standing(&self) -> io::Result<()> {
        let (session, lang) = (&*self.session, self.session.look.lang);
        let (table, own) = (&session.table, &session.own);
        let status = table.status(lang, own);
        if let Some(outcome) = session.outcome() {
            say(&outcome)?;
            if own.len() == 1 && table.game.outcome().is_some_and(|it| it.winner().is_some()) {
                say(&status)?;
            }
            if !self.scripted && !own.is_empty() {
                say(&t!(lang, "play-after"))?;
            }
        } else if session.powers().play.is_some() {
            describe::clocks(session).iter().try_for_each(|clocks| say(clocks))?;
            say(&status)?;
        } else if table.game.position().in_check() {
            say(&status)?;
        }
        Ok(())
    }

    fn obey(&mut self, line: Input) -> anyhow::Result<ControlFlow<()>> {
        let (lang, session) = (self.session.look.lang, &mut *self.session);
        let Input::Text(line) = line else {
            say(&t!(lang, "play-line-too-long", limit = MAX_LINE))?;
            return Ok(ControlFlow::Continue(()));
        };
        let notice = match Typed::read(&line) {
            None => None,
            Some(Typed::Move(text)) => session.play(session.written(&text))?,
            Some(Typed::Square(square)) => match session.arriving(square) {
                Some(meant) => session.play(meant)?,
                None => Some(Notice::Plain(about(session, square))),
            },
            Some(Typed::Ask(square)) => Some(Notice::Plain(about(session, square))),
            Some(Typed::Command(Command::Quit)) => return Ok(ControlFlow::Break(())),
            Some(Typed::Command(command)) => answer(session, command)?,
        };
        let shown: String = line.trim_start_matches('\u{feff}').trim().chars().take(40).collect();
        tell(notice, &t!(lang, "play-labelled", label = shown, text = ""))?;
        Ok(ControlFlow::Continue(()))
    }
}

fn answer(session: &mut Session, command: Command) -> Answer {
    let (table, lang) = (session.table.clone(), session.look.lang);
    let position = table.game.position();
    let text = match command {
        Command::Help => describe::commands(lang),
        Command::Board | Command::Flip | Command::Pieces => {
            session.obey(command)?;
            describe::diagram(lang, position, session.look.faces, session.near)
        }
        Command::Position => describe::position(lang, position),
        Command::Moves if table.times.is_empty() => t!(lang, "play-no-moves"),
        Command::Moves => {
            let moves = (0..table.times.len()).map(|index| describe::played(session, index));
            Vec::from_iter(moves).join("\n")
        }
        _ => return session.obey(command),
    };
    Ok(Some(Notice::Plain(text)))
}

/// What stands on a square, how it moves, and where the player can move it.
fn about(session: &Session, square: Square) -> String {
    let (position, lang) = (session.table.game.position(), session.look.lang);
    let mut lines = vec![describe::square(lang, position, square)];
    if let Some(piece) = position.piece_at(square) {
        lines.push(shogi::movement(lang, piece.kind()));
        let is_movable = session.powers().play == Some(piece.color());
        lines.extend(is_movable.then(|| describe::legal(session, |mv| mv.from() == Some(square))));
    }
    lines.join("\n")
}
