//! What looking after an open game takes, as a function of time and events.
//!
//! It touches neither the database nor the queue. It hears [`Event`]s and names the [`Chore`] that
//! is due, and the hall does the rest.

use std::collections::HashMap;
use std::time::Duration;

use narikin_core::Color;

use super::{Action, Role, Table, Trouble};

/// How soon a chore is tried again after the database has failed, being full or locked.
const RETRY_MS: i64 = 200;

pub(super) enum Event {
    /// Someone opens the game, and is known by this number until they leave.
    Joined(u64, Role),
    Left(u64),
    /// The game as the database now has it.
    Stored(Box<Table>),
    Deleted,
    NotStored,
    /// The computer waits for a worker, or for the engine of this name to start.
    Delayed(Option<String>),
    Thinking,
    Chose(Action),
    Failed(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chore {
    /// Save the clock or the loss on time, and leave the clock running or not.
    Tick {
        running: bool,
    },
    /// Stop the clock, and give back the time of this turn.
    Refund,
    Think,
    Play(Color, Action),
}

pub(super) struct Attendant {
    /// With `present` and `trouble` filled in.
    pub table: Table,
    roles: HashMap<u64, Role>,
    /// Both players have been here together, and one still is.
    met: bool,
    /// The computer's reply never comes sooner.
    pause: Duration,
    computer: Computer,
    /// Of the computer, at this move.
    failures: u32,
    rests_until: i64,
}

/// Where the computer is with its move. Instants are in the database's milliseconds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Computer {
    Idle { until: i64 },
    Searching { since: i64, is_delayed: bool },
    Chosen { action: Action, due: i64 },
}

impl Attendant {
    pub fn new(table: Table, pause: Duration) -> Attendant {
        let (roles, computer) = (HashMap::new(), Computer::Idle { until: 0 });
        Attendant { table, roles, met: false, pause, computer, failures: 0, rests_until: 0 }
    }

    pub fn hear(&mut self, event: Event, now: i64) {
        match (event, self.computer) {
            (Event::Joined(number, role), _) => _ = self.roles.insert(number, role),
            (Event::Left(number), _) => _ = self.roles.remove(&number),
            (Event::Stored(table), _) => {
                let mut trouble = self.table.trouble.take().filter(|it| *it != Trouble::Deleted);
                if table.version != self.table.version {
                    (self.computer, self.failures, trouble) =
                        (Computer::Idle { until: 0 }, 0, None);
                }
                self.table = Table { trouble, ..*table };
            }
            (Event::Deleted, _) => {
                (self.table.trouble, self.table.turn.ticked_at) = (Some(Trouble::Deleted), None);
                self.computer = Computer::Idle { until: 0 };
            }
            (Event::NotStored, _) => self.rests_until = now + RETRY_MS,
            (Event::Delayed(engine), Computer::Searching { since, .. }) => {
                self.computer = Computer::Searching { since, is_delayed: true };
                self.explain_delay(engine.map(Trouble::Loading));
            }
            (Event::Thinking, Computer::Searching { since, .. }) => {
                self.computer = Computer::Searching { since, is_delayed: false };
                self.explain_delay(None);
            }
            (Event::Chose(action), Computer::Searching { since, .. }) => {
                // Courtesy must not lose the game on time.
                let spare = self.table.time_to_flag(now).map_or(self.pause, |left| left / 30);
                let due = since + millis(self.pause.min(spare));
                self.computer = Computer::Chosen { action, due };
            }
            (Event::Failed(trouble), _) => {
                self.failures += 1;
                self.table.trouble = Some(trouble);
                let backoff = ((1 << self.failures.min(6)) - 1) * 1000;
                self.computer = Computer::Idle { until: now + backoff };
            }
            // The search was called off.
            (Event::Delayed(_) | Event::Thinking | Event::Chose(_), _) => {}
        }
        let plays = |color| self.roles.values().any(|&it| self.table.sides(it).contains(&color));
        let present @ [black, white] = Color::ALL.map(plays);
        self.met = !self.table.has_guest() || (black && white) || (self.met && (black || white));
        self.table.present = Some(present);
    }

    /// A failure's message stays until there is a move, and does not flicker with each try.
    fn explain_delay(&mut self, trouble: Option<Trouble>) {
        if self.failures == 0 {
            self.table.trouble = trouble;
        }
    }

    pub fn is_deserted(&self) -> bool {
        self.roles.is_empty()
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.computer, Computer::Searching { .. })
    }

    /// Takes the chore that is due, if one is.
    pub fn chore(&mut self, now: i64) -> Option<Chore> {
        let (_, chore) = self.next(now).filter(|&(due, _)| due <= now)?;
        if chore == Chore::Think {
            self.computer = Computer::Searching { since: now, is_delayed: self.failures > 0 };
        }
        Some(chore)
    }

    /// When a chore will be due, if nothing happens first.
    pub fn alarm(&self, now: i64) -> Option<i64> {
        self.next(now).map(|(due, _)| due)
    }

    fn next(&self, now: i64) -> Option<(i64, Chore)> {
        let turn = self.table.to_move().filter(|_| self.table.trouble != Some(Trouble::Deleted))?;
        let is_computer = self.table.seats[turn].is_computer();
        let computer = match self.computer {
            _ if !is_computer || self.is_deserted() => None,
            Computer::Idle { until } => Some((until, Chore::Think)),
            Computer::Searching { .. } => None,
            Computer::Chosen { action, due } => Some((due, Chore::Play(turn, action))),
        };
        let chores = self.clock_chore(is_computer, now).into_iter().chain(computer);
        let (due, chore) = chores.min_by_key(|&(due, _)| due.max(now))?;
        Some((due.max(self.rests_until), chore))
    }

    fn clock_chore(&self, is_computer: bool, now: i64) -> Option<(i64, Chore)> {
        let table = &self.table;
        let has_failed = self.failures > 0 && matches!(self.computer, Computer::Idle { .. });
        if has_failed {
            let is_charged = table.is_clock_running() || !table.turn.spent.is_zero();
            return is_charged.then_some((now, Chore::Refund));
        }
        let is_delayed = matches!(self.computer, Computer::Searching { is_delayed: true, .. });
        if !self.met || self.is_deserted() || is_delayed {
            return table.is_clock_running().then_some((now, Chore::Tick { running: false }));
        }
        let heartbeat = table.time_control.heartbeat();
        let beat =
            table.turn.silence(now).map_or(Duration::ZERO, |it| heartbeat.saturating_sub(it));
        let flag = table.time_to_flag(now).filter(|_| !is_computer).unwrap_or(beat);
        Some((now + millis(beat.min(flag)), Chore::Tick { running: true }))
    }
}

/// Whether those who last saw `known` must be told of `table`.
pub(super) fn is_news(known: &Table, table: &Table, now: i64) -> bool {
    // A clock that stood still through a sleep has fallen behind those on screen, which ran on.
    let reading = |table: &Table| table.turn.spent + table.turn.silence(now).unwrap_or_default();
    (known.revision(), known.present, &known.trouble, known.is_clock_running())
        != (table.revision(), table.present, &table.trouble, table.is_clock_running())
        || reading(known) >= reading(table) + table.time_control.heartbeat()
}

fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}
