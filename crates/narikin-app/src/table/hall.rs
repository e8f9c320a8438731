//! The one task that looks after every open game. It passes events to each game's [`Attendant`],
//! does the chores that fall due, and otherwise sleeps.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures::StreamExt;
use futures::channel::{mpsc, oneshot};
use futures::future::{self, Either};

use super::attendant::{self, Attendant, Chore, Event};
use super::{GameId, Role, Table, TableError, Tables, Trouble, computer};
use crate::host::Host;
use crate::searches::Ticket;
use crate::store;

pub(super) type Listener = Box<dyn Fn(&Arc<Table>) + Send>;

enum Message {
    Join {
        tables: Tables,
        table: Box<Table>,
        number: u64,
        role: Role,
        listener: Listener,
    },
    /// The sender is dropped once the clock is saved.
    Leave(GameId, u64, oneshot::Sender<()>),
    /// This game, or any, may have changed in the database.
    Changed(Option<GameId>),
    /// News of the search with this number.
    Search(GameId, u64, Event),
}

/// The way to the task, which ends when the last of these is dropped.
#[derive(Clone)]
pub struct Hall(mpsc::UnboundedSender<Message>);

/// Someone has the game open for as long as this lives.
#[must_use]
pub struct Attendance {
    hall: Hall,
    id: GameId,
    number: u64,
}

/// An open game.
struct Post {
    tables: Tables,
    attendant: Attendant,
    listeners: HashMap<u64, Listener>,
    /// What the listeners last heard; `None` if one is new.
    told: Option<Arc<Table>>,
    /// The computer's search, and its number.
    search: Option<(u64, Ticket)>,
}

fn new_number() -> u64 {
    static NUMBERS: AtomicU64 = AtomicU64::new(0);
    NUMBERS.fetch_add(1, Ordering::Relaxed)
}

impl Hall {
    pub fn open(host: Arc<dyn Host>) -> Hall {
        let (sender, messages) = mpsc::unbounded();
        host.spawn(Box::pin(run(host.clone(), messages)));
        Hall(sender)
    }

    pub fn refresh(&self) {
        self.send(Message::Changed(None));
    }

    pub(super) fn changed(&self, id: GameId) {
        self.send(Message::Changed(Some(id)));
    }

    pub(super) fn join(
        tables: &Tables,
        table: Table,
        role: Role,
        listener: Listener,
    ) -> Attendance {
        let (hall, id, number) = (tables.hall.clone(), table.id, new_number());
        let (tables, table) = (tables.clone(), Box::new(table));
        hall.send(Message::Join { tables, table, number, role, listener });
        Attendance { hall, id, number }
    }

    fn send(&self, message: Message) {
        let _ = self.0.unbounded_send(message);
    }
}

impl Attendance {
    /// Leaves and, if no one else attends, waits until the clock is stopped and saved.
    pub async fn close(self) {
        let _ = self.leave().await;
    }

    fn leave(&self) -> oneshot::Receiver<()> {
        let (done, receiver) = oneshot::channel();
        self.hall.send(Message::Leave(self.id, self.number, done));
        receiver
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        drop(self.leave());
    }
}

async fn run(host: Arc<dyn Host>, mut messages: mpsc::UnboundedReceiver<Message>) {
    let mut posts = HashMap::<GameId, Post>::new();
    loop {
        let now = store::now();
        let alarm = posts.values().filter_map(|post| post.attendant.alarm(now)).min();
        let wait = alarm.map(|due| Duration::from_millis((due - now).max(0) as u64));
        let sleep = wait.map_or_else(|| Box::pin(future::pending()) as _, |it| host.sleep(it));
        let mut leaver = None;
        match future::select(messages.next(), sleep).await {
            Either::Left((None, _)) => return,
            Either::Left((Some(message), _)) => leaver = deliver(&mut posts, message),
            Either::Right(_) => {}
        }
        posts.retain(|_, post| post.attend());
        drop(leaver);
    }
}

/// Gives what tells someone who leaves that the clock is saved.
fn deliver(posts: &mut HashMap<GameId, Post>, message: Message) -> Option<oneshot::Sender<()>> {
    match message {
        Message::Join { tables, table, number, role, listener } => {
            let post = posts.entry(table.id).or_insert_with(|| {
                let (attendant, listeners) = (Attendant::new(*table, tables.pause), HashMap::new());
                Post { tables, attendant, listeners, told: None, search: None }
            });
            post.listeners.insert(number, listener);
            post.told = None;
            post.hear(Event::Joined(number, role));
            post.reload();
        }
        Message::Leave(id, number, done) => {
            let post = posts.get_mut(&id)?;
            post.listeners.remove(&number);
            post.hear(Event::Left(number));
            return Some(done);
        }
        Message::Changed(Some(id)) => posts.get_mut(&id)?.reload(),
        Message::Changed(None) => posts.values_mut().for_each(Post::reload),
        Message::Search(id, number, event) => {
            let post = posts.get_mut(&id)?;
            post.search.as_ref().filter(|search| search.0 == number)?;
            post.hear(event);
        }
    }
    None
}

impl Post {
    fn hear(&mut self, event: Event) {
        let was_over = self.attendant.table.is_over();
        self.attendant.hear(event, store::now());
        if !self.attendant.is_searching() {
            self.search = None;
        }
        if !was_over && self.attendant.table.is_over() {
            computer::tell_result(&self.tables.person, &self.attendant.table);
        }
    }

    fn reload(&mut self) {
        self.note(self.tables.load(self.attendant.table.id));
    }

    fn note(&mut self, stored: Result<Table, TableError>) {
        self.hear(match stored {
            Ok(table) => Event::Stored(Box::new(table)),
            Err(TableError::NotFound) => Event::Deleted,
            Err(_) => Event::NotStored,
        });
    }

    /// Does what is due, tells the listeners, and says whether anyone is still here.
    fn attend(&mut self) -> bool {
        while let Some(chore) = self.attendant.chore(store::now()) {
            self.carry_out(chore);
        }
        let table = &self.attendant.table;
        if self.told.as_ref().is_none_or(|told| attendant::is_news(told, table, store::now())) {
            let table = self.told.insert(Arc::new(table.clone()));
            self.listeners.values().for_each(|listener| listener(table));
        }
        !self.attendant.is_deserted()
    }

    fn carry_out(&mut self, chore: Chore) {
        let Table { id, version, .. } = self.attendant.table;
        match chore {
            Chore::Tick { running } => self.note(self.tables.tick(id, running)),
            Chore::Refund => self.note(self.tables.refund(id, version)),
            Chore::Think => {
                let (hall, number) = (self.tables.hall.clone(), new_number());
                let tell = move |event| hall.send(Message::Search(id, number, event));
                match computer::think(&self.tables.person, &self.attendant.table, tell) {
                    Ok(ticket) => self.search = Some((number, ticket)),
                    Err(error) => self.hear(Event::Failed(Trouble::Engine(error))),
                }
            }
            Chore::Play(color, action) => match self.tables.act(id, version, color, action) {
                Err(TableError::Stale) => self.reload(),
                stored @ (Ok(_) | Err(TableError::NotFound)) => self.note(stored),
                Err(TableError::Store(error)) => {
                    self.hear(Event::Failed(Trouble::NotSaved(error.to_string())));
                }
                Err(_) => self.hear(Event::Failed(Trouble::IllegalMove)),
            },
        }
    }
}
