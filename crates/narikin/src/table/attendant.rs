//! The thread that looks after a game while anyone has it open.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use narikin_core::Color;

use super::computer::Thought;
use super::{GameId, Role, Table, Tables, Trouble, rows};
use crate::store::{self, lock};

/// How often we look for changes that another process has made.
const POLL: Duration = Duration::from_millis(200);

type Listener = Box<dyn Fn(&Arc<Table>) + Send>;

enum Message {
    Join(u64, Role, Listener),
    Leave(u64),
    /// The game may have changed.
    Wake,
    /// Why the computer has not moved at this version of the game; `None` once it is thinking.
    Computer(i64, Option<Trouble>),
}

#[derive(Default)]
pub(super) struct Attendants(Mutex<HashMap<GameId, Post>>);

struct Post {
    inbox: Sender<Message>,
    attendances: usize,
    thread: JoinHandle<()>,
}

/// Someone has the game open for as long as this lives.
#[must_use]
pub struct Attendance {
    /// `None` once it has left.
    attendants: Option<Arc<Attendants>>,
    id: GameId,
    ticket: u64,
}

impl Attendants {
    pub fn join(tables: &Tables, id: GameId, role: Role, listener: Listener) -> Attendance {
        static TICKETS: AtomicU64 = AtomicU64::new(0);
        let ticket = TICKETS.fetch_add(1, Ordering::Relaxed);
        let mut games = lock(&tables.attendants.0);
        let post = games.entry(id).or_insert_with(|| {
            let (inbox, messages) = mpsc::channel();
            let tables = tables.clone();
            let thread = thread::spawn(move || Attendant::new(tables, id).run(&messages));
            Post { inbox, attendances: 0, thread }
        });
        post.attendances += 1;
        let _ = post.inbox.send(Message::Join(ticket, role, listener));
        Attendance { attendants: Some(tables.attendants.clone()), id, ticket }
    }

    pub fn wake(&self, id: GameId) {
        self.send(id, Message::Wake);
    }

    fn send(&self, id: GameId, message: Message) {
        if let Some(post) = lock(&self.0).get(&id) {
            let _ = post.inbox.send(message);
        }
    }
}

impl Attendance {
    /// Leaves and, if no one else attends, waits until the clock is stopped and saved.
    pub fn close(mut self) {
        let _ = self.leave().map(JoinHandle::join);
    }

    /// Gives the attendant's thread, if it is now ending.
    fn leave(&mut self) -> Option<JoinHandle<()>> {
        let attendants = self.attendants.take()?;
        let mut games = lock(&attendants.0);
        let post = games.get_mut(&self.id)?;
        let _ = post.inbox.send(Message::Leave(self.ticket));
        post.attendances -= 1;
        if post.attendances > 0 { None } else { Some(games.remove(&self.id)?.thread) }
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.leave();
    }
}

struct Attendant {
    tables: Tables,
    id: GameId,
    listeners: HashMap<u64, (Role, Listener)>,
    table: Option<Arc<Table>>,
    /// Both players have been here together, and one still is.
    met: bool,
    computer: Computer,
}

/// The computer's efforts at the present move.
#[derive(Default)]
struct Computer {
    thought: Option<Thought>,
    trouble: Option<Trouble>,
    failures: u32,
    /// The clock stands still, since it cannot think.
    waiting: bool,
}

impl Attendant {
    fn new(tables: Tables, id: GameId) -> Attendant {
        let (listeners, computer) = Default::default();
        Attendant { tables, id, listeners, table: None, met: false, computer }
    }

    fn run(mut self, messages: &Receiver<Message>) {
        let mut wait = POLL;
        loop {
            let mut newcomer = None;
            match messages.recv_timeout(wait) {
                Ok(Message::Join(ticket, role, listener)) => {
                    self.listeners.insert(ticket, (role, listener));
                    newcomer = Some(ticket);
                }
                Ok(Message::Leave(ticket)) => drop(self.listeners.remove(&ticket)),
                Ok(Message::Computer(version, trouble)) => self.report(version, trouble),
                Ok(Message::Wake) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            let is_news = self.refresh();
            let Some(table) = self.table.clone() else { continue };
            let hearers = self.listeners.iter().filter(|it| is_news || newcomer == Some(*it.0));
            hearers.for_each(|(_, (_, listener))| listener(&table));
            if self.computer.thought.is_none() {
                self.computer.thought = self.think(&table);
            }
            let to_flag = table.time_to_flag(store::now()).filter(|_| table.is_clock_running());
            wait = to_flag.map_or(POLL, |time| time.clamp(POLL / 20, POLL));
        }
        drop(self.computer);
        let _ = self.tables.tick(self.id, false);
    }

    /// Catches up with the database, the clock and who is here, and says whether any of it is news.
    ///
    /// A database that fails now, being full or locked, is tried again at the next poll.
    fn refresh(&mut self) -> bool {
        let known = self.table.clone();
        let known = known.as_deref();
        let stored = self.tables.store.read(|db| rows::revision(db, self.id)).ok();
        let unchanged = known.filter(|known| stored.is_none_or(|it| it == known.revision()));
        let loaded = || self.tables.load(self.id).ok().map(Cow::Owned);
        let Some(mut table) = unchanged.map(Cow::Borrowed).or_else(loaded) else { return false };

        let plays = |color| self.listeners.values().any(|it| table.sides(it.0).contains(&color));
        let present @ [black, white] = Color::ALL.map(plays);
        self.met = !table.has_guest() || (black && white) || (self.met && (black || white));
        let moved_on = |table: &Table| known.is_none_or(|known| known.version != table.version);
        let running = self.met && (!self.computer.waiting || moved_on(&table));
        if needs_tick(&table, running)
            && let Ok(ticked) = self.tables.tick(self.id, running)
        {
            table = Cow::Owned(ticked);
        }
        if moved_on(&table) {
            self.computer = Computer::default();
        }
        let trouble = &self.computer.trouble;
        let is_news = known.is_none_or(|known| {
            (known.revision(), known.present, &known.trouble)
                != (table.revision(), Some(present), trouble)
                || clock_jumped(known, &table)
        });
        if is_news || matches!(table, Cow::Owned(_)) {
            let (present, trouble) = (Some(present), trouble.clone());
            self.table = Some(Arc::new(Table { present, trouble, ..table.into_owned() }));
        }
        is_news
    }

    fn report(&mut self, version: i64, trouble: Option<Trouble>) {
        if self.table.as_ref().is_none_or(|table| table.version != version) {
            return;
        }
        let computer = &mut self.computer;
        computer.waiting = trouble.is_some();
        if trouble.as_ref().is_some_and(|trouble| !matches!(trouble, Trouble::Loading(_))) {
            computer.failures += 1;
            computer.thought = None;
        }
        // A failure's message stays until there is a move, and does not flicker with each try.
        if trouble.is_some() || computer.failures == 0 {
            computer.trouble = trouble;
        }
    }

    /// Sets the computer thinking, if the turn is its own.
    fn think(&self, table: &Arc<Table>) -> Option<Thought> {
        table.to_move().filter(|&color| table.seats[color].is_computer())?;
        let (attendants, id, version) = (self.tables.attendants.clone(), self.id, table.version);
        let tell = move |trouble| attendants.send(id, Message::Computer(version, trouble));
        Some(Thought::start(self.tables.clone(), table.clone(), self.computer.failures, tell))
    }
}

fn needs_tick(table: &Table, running: bool) -> bool {
    if !running {
        return table.is_clock_running();
    }
    let (now, heartbeat) = (store::now(), table.time_control.heartbeat());
    let due = table.turn.silence(now).is_none_or(|silence| silence >= heartbeat);
    !table.is_over() && (due || table.time_to_flag(now) == Some(Duration::ZERO))
}

/// Whether it started or stopped, or stood still through a sleep while those on screen ran on.
fn clock_jumped(known: &Table, table: &Table) -> bool {
    let reading =
        |table: &Table| table.turn.spent + table.turn.silence(store::now()).unwrap_or_default();
    known.is_clock_running() != table.is_clock_running()
        || reading(known) >= reading(table) + table.time_control.heartbeat()
}
