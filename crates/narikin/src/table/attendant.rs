//! The thread that looks after a game while anyone has it open.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::computer::Thought;
use super::{GameId, Seat, Table, TableError, Tables, Trouble, rows};
use crate::store::{self, lock};

/// How often we look for changes that another process has made.
const POLL: Duration = Duration::from_millis(200);

type Listener = Box<dyn Fn(&Arc<Table>) + Send>;

enum Message {
    Join(u64, Listener),
    Leave(u64),
    /// The game may have changed.
    Wake,
    /// The computer failed to move at this version of the game.
    Failed(i64, Trouble),
}

/// Each attended game's inbox, and how many attend it.
#[derive(Default)]
pub(super) struct Attendants(Mutex<HashMap<GameId, (Sender<Message>, usize)>>);

/// Someone has the game open for as long as this lives.
#[must_use]
pub struct Attendance {
    attendants: Arc<Attendants>,
    id: GameId,
    ticket: u64,
}

impl Attendants {
    pub fn join(tables: &Tables, id: GameId, listener: Listener) -> Attendance {
        static TICKETS: AtomicU64 = AtomicU64::new(0);
        let ticket = TICKETS.fetch_add(1, Ordering::Relaxed);
        let mut games = lock(&tables.attendants.0);
        let (inbox, count) = games.entry(id).or_insert_with(|| {
            let (inbox, messages) = mpsc::channel();
            let tables = tables.clone();
            thread::spawn(move || Attendant::new(tables, id).run(&messages));
            (inbox, 0)
        });
        *count += 1;
        let _ = inbox.send(Message::Join(ticket, listener));
        Attendance { attendants: tables.attendants.clone(), id, ticket }
    }

    pub fn wake(&self, id: GameId) {
        self.send(id, Message::Wake);
    }

    fn send(&self, id: GameId, message: Message) {
        if let Some((inbox, _)) = lock(&self.0).get(&id) {
            let _ = inbox.send(message);
        }
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let mut games = lock(&self.attendants.0);
        let Some((inbox, count)) = games.get_mut(&self.id) else { return };
        let _ = inbox.send(Message::Leave(self.ticket));
        *count -= 1;
        if *count == 0 {
            games.remove(&self.id);
        }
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
}

impl Attendant {
    fn new(tables: Tables, id: GameId) -> Attendant {
        Attendant { tables, id, listeners: HashMap::new(), table: None, thought: None, failures: 0 }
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
                Ok(Message::Failed(version, trouble)) => self.report(version, trouble),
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
        self.failures = 0;
        self.publish(table);
    }

    fn report(&mut self, version: i64, trouble: Trouble) {
        if let Some(table) = self.table.as_deref().filter(|table| table.version == version) {
            self.failures += 1;
            self.publish(Table { trouble: Some(trouble), ..table.clone() });
        }
    }

    /// Tells everyone, and sets the computer thinking if the turn is its own.
    fn publish(&mut self, table: Table) {
        let table = Arc::new(table);
        self.listeners.values().for_each(|listener| listener(&table));
        self.thought =
            table.to_move().filter(|&color| table.seats[color] != Seat::Human).map(|_| {
                let (attendants, id, version) =
                    (self.tables.attendants.clone(), self.id, table.version);
                let failed = move |trouble| attendants.send(id, Message::Failed(version, trouble));
                Thought::start(self.tables.clone(), table.clone(), self.failures, failed)
            });
        self.table = Some(table);
    }
}

fn needs_tick(table: &Table, now: i64) -> bool {
    let heartbeat = table.time_control.heartbeat();
    let due = table.turn.silence(now).is_none_or(|silence| silence >= heartbeat);
    !table.is_over() && (due || table.time_to_flag(now) == Some(Duration::ZERO))
}
