//! The one queue of all that can happen during a game.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use narikin_app::table::{Action, Table};
use ratatui::crossterm;
use signal_hook::{consts, flag, low_level};

use super::lines::Input;

/// How soon a signal is heeded, and a clock redrawn.
const TICK: Duration = Duration::from_millis(100);

pub enum Event {
    Table(Arc<Table>),
    /// The hint for this state of the table, unless the search failed.
    Advice(Arc<Table>, Option<Action>),
    Input(crossterm::event::Event),
    Line(io::Result<Input>),
    /// Nothing has happened for a moment.
    Tick,
    /// A signal has come, or the input has ended.
    Leave,
}

pub struct Inbox {
    sender: mpsc::Sender<Event>,
    events: mpsc::Receiver<Event>,
    /// The number of the signal that told us to end, else 0.
    signal: Arc<AtomicUsize>,
}

impl Inbox {
    pub fn new() -> Inbox {
        let (sender, events) = mpsc::channel();
        Inbox { sender, events, signal: Arc::default() }
    }

    /// From now on, a signal to end becomes [`Event::Leave`].
    pub fn hearing_signals(second_kills: bool) -> io::Result<Inbox> {
        let (inbox, heard) = (Inbox::new(), Arc::new(AtomicBool::new(false)));
        let hangup = [
            #[cfg(unix)]
            consts::SIGHUP,
        ];
        for &signal in consts::TERM_SIGNALS.iter().chain(&hangup) {
            if second_kills {
                flag::register_conditional_default(signal, heard.clone())?;
                flag::register(signal, heard.clone())?;
            }
            flag::register_usize(signal, inbox.signal.clone(), signal as usize)?;
        }
        Ok(inbox)
    }

    pub fn sender(&self) -> mpsc::Sender<Event> {
        self.sender.clone()
    }

    pub fn next(&self) -> Event {
        match self.signal.load(Ordering::SeqCst) {
            0 => self.events.recv_timeout(TICK).unwrap_or(Event::Tick),
            _ => Event::Leave,
        }
    }

    /// Dies of the signal that came, if one did, so that a shell script stops too.
    pub fn obey_signal(&self) -> io::Result<()> {
        match self.signal.load(Ordering::SeqCst) {
            0 => Ok(()),
            signal => low_level::emulate_default_handler(signal as i32),
        }
    }
}
