//! Taking over the terminal, and giving it back however we end.

use std::backtrace::Backtrace;
use std::io::{self, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::{Mutex, mpsc};
use std::{panic, thread};

use narikin_app::store::lock;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, KeyEventKind, MouseEventKind,
};
use ratatui::crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::{Frame, Terminal};

use crate::terminal::inbox::Event;

/// While the screen is ours, what has panicked. It is printed afterwards, where it can be read.
///
/// ratatui's own hook would give the terminal back on any thread's panic, but the game outlives
/// one in the engine.
static PANICS: Mutex<Option<String>> = Mutex::new(None);

/// ratatui's `Drop` would panic in reporting that a closed terminal cannot be written to.
pub struct Tty(ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>);

impl Tty {
    /// Keys and clicks go to `events` from now on.
    pub fn take(events: mpsc::Sender<Event>) -> io::Result<Tty> {
        let tty = Tty(ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?));
        *lock(&PANICS) = Some(String::new());
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| match &mut *lock(&PANICS) {
            Some(held) => *held += &format!("narikin {info}\n{}\n", Backtrace::capture()),
            None => usual(info),
        }));
        enter()?;
        thread::spawn(move || {
            while let Ok(input) = event::read() {
                if matters(&input) {
                    let _ = events.send(Event::Input(input));
                }
            }
            let _ = events.send(Event::Leave);
        });
        Ok(tty)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }

    /// Has the next frame drawn whole. `Terminal::clear` would wait to hear where the cursor is.
    pub fn clear(&mut self) -> io::Result<()> {
        let area = self.0.size()?.into();
        self.0.resize(area)
    }

    pub fn beep(&mut self) -> io::Result<()> {
        io::stdout().write_all(b"\x07")
    }

    /// Ctrl+Z, which a raw terminal leaves to us. Returns when the shell resumes us.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            leave();
            signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
            enter()?;
        }
        self.clear()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        leave();
        let panics = lock(&PANICS).take().unwrap_or_default();
        let _ = io::stderr().write_all(panics.as_bytes());
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

fn leave() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

fn matters(input: &event::Event) -> bool {
    match input {
        event::Event::Key(key) => key.kind != KeyEventKind::Release,
        event::Event::Mouse(mouse) => {
            !matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_))
        }
        _ => true,
    }
}
