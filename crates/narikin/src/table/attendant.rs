//! The thread that looks after a game while anyone has it open.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::computer::Thought;
use super::{GameId, Table, TableError, Tables, Trouble, rows};
use crate::store::{self, lock};

/// How often we look for changes that another process has made.
const POLL: Duration = Duration::from_millis(200);

type Listener = Box<dyn Fn(&Arc<Table>) + Send>;

enum Message {
    Join(u64, Listener),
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
    pub fn join(tables: &Tables, id: GameId, listener: Listener) -> Attendance {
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
        let _ = post.inbox.send(Message::Join(ticket, listener));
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
    listeners: HashMap<u64, Listener>,
    table: Option<Arc<Table>>,
    thought: Option<Thought>,
    /// How often the computer has failed to make the present move.
    failures: u32,
    /// The clock stands still, since the computer cannot think.
    waiting: bool,
}

impl Attendant {
    fn new(tables: Tables, id: GameId) -> Attendant {
        Attendant {
            tables,
            id,
            listeners: HashMap::new(),
            table: None,
            thought: None,
            failures: 0,
            waiting: false,
        }
    }

    fn run(mut self, messages: &Receiver<Message>) {
        let mut wait = POLL;
        loop {
            match messages.recv_timeout(wait) {
                Ok(Message::Join(ticket, listener)) => {
                    self.table.iter().for_each(&listener);
                    self.listeners.insert(ticket, listener);
                }
                Ok(Message::Leave(ticket)) => drop(self.listeners.remove(&ticket)),
                Ok(Message::Computer(version, trouble)) => self.report(version, trouble),
                Ok(Message::Wake) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            // A database that fails now, being full or locked, is tried again at the next poll.
            wait = self.refresh().unwrap_or(POLL);
        }
        self.thought = None;
        let _ = self.tables.tick(self.id, false);
    }

    /// Catches up with the database and the clock, and says how long nothing will need doing.
    fn refresh(&mut self) -> Result<Duration, TableError> {
        let version = self.tables.store.read(|db| rows::version(db, self.id))?;
        let now = store::now();
        match &self.table {
            Some(table) if table.version != version => self.adopt(self.tables.load(self.id)?),
            Some(_) if self.waiting => return Ok(POLL),
            Some(table) if !needs_tick(table, now) => {}
            _ => self.adopt(self.tables.tick(self.id, true)?),
        }
        let to_flag = self.table.as_ref().and_then(|table| table.time_to_flag(now));
        Ok(to_flag.map_or(POLL, |time| time.min(POLL)))
    }

    fn adopt(&mut self, mut table: Table) {
        if let Some(known) = self.table.as_ref().filter(|known| known.version == table.version) {
            table.trouble = known.trouble.clone();
            // After a sleep or a long stall, the clocks on screen have run on and ours has not.
            let expected = known.turn.spent + known.turn.silence(store::now()).unwrap_or_default();
            if table.is_over() || expected < table.turn.spent + table.time_control.heartbeat() {
                self.table = Some(Arc::new(table));
                return;
            }
        }
        (self.failures, self.waiting) = (0, false);
        self.publish(table);
        self.set_thinking();
    }

    fn report(&mut self, version: i64, trouble: Option<Trouble>) {
        let Some(known) = self.table.clone().filter(|table| table.version == version) else {
            return;
        };
        if trouble.is_none() && !self.waiting {
            return;
        }
        self.waiting = trouble.is_some();
        let failed =
            trouble.as_ref().is_some_and(|trouble| !matches!(trouble, Trouble::Loading(_)));
        // A failure's message stays until there is a move, and does not flicker with each try.
        let trouble = trouble.or_else(|| known.trouble.clone().filter(|_| self.failures > 0));
        match self.tables.tick(self.id, !self.waiting) {
            Ok(table) if table.version != version => return self.adopt(table),
            Ok(table) => self.publish(Table { trouble, ..table }),
            Err(_) => self.publish(Table { trouble, ..(*known).clone() }),
        }
        if failed {
            self.failures += 1;
            self.set_thinking();
        }
    }

    fn publish(&mut self, table: Table) {
        let table = Arc::new(table);
        self.listeners.values().for_each(|listener| listener(&table));
        self.table = Some(table);
    }

    /// Calls off any thought, and starts another if the turn is the computer's.
    fn set_thinking(&mut self) {
        let is_computers = |table: &Arc<Table>| {
            table.to_move().is_some_and(|color| table.seats[color].is_computer())
        };
        self.thought = self.table.clone().filter(is_computers).map(|table| {
            let (attendants, id, version) =
                (self.tables.attendants.clone(), self.id, table.version);
            let tell = move |trouble| attendants.send(id, Message::Computer(version, trouble));
            Thought::start(self.tables.clone(), table, self.failures, tell)
        });
    }
}

fn needs_tick(table: &Table, now: i64) -> bool {
    let heartbeat = table.time_control.heartbeat();
    let due = table.turn.silence(now).is_none_or(|silence| silence >= heartbeat);
    !table.is_over() && (due || table.time_to_flag(now) == Some(Duration::ZERO))
}
