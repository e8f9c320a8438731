//! One player's dealings with a table, whichever way they are shown.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use futures::executor::block_on;
use narikin_app::locale::{record, shogi};
use narikin_app::store;
use narikin_app::table::{self, Action, Attendance, Powers, Role, Table, TableError, Tables};
use narikin_core::{Color, Move, Square, SquareSet};
use narikin_kifu::{MoveError, read_move};

use super::inbox::Event;
use super::typed::Command;
use super::{Look, describe};

/// Something to tell the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Plain(String),
    /// With the squares that are to blame.
    Refusal(String, SquareSet),
    Hint(String, Option<Move>),
}

/// What came of a request. An error is a failure of ours, such as a full disk.
pub type Answer = anyhow::Result<Option<Notice>>;

pub struct Session {
    pub look: Look,
    pub table: Arc<Table>,
    /// The sides that are played from here.
    pub own: Vec<Color>,
    /// The side at the bottom of the board.
    pub near: Color,
    /// How furigoma fell, in words.
    pub toss: Option<String>,
    /// Whether a hint is on its way.
    pub advising: bool,
    /// The time that the present turn had taken when `table` came, and when that was.
    thinking: (Duration, Instant),
    tables: Tables,
    attendance: Attendance,
    events: mpsc::Sender<Event>,
}

impl Session {
    pub fn open(
        tables: Tables,
        table: Table,
        toss: Option<u8>,
        look: Look,
        events: mpsc::Sender<Event>,
    ) -> Session {
        let (own, changes) = (table.humans(), events.clone());
        let listener = move |table: &Arc<Table>| drop(changes.send(Event::Table(table.clone())));
        Session {
            look,
            near: table::near_side(&own),
            own,
            toss: toss.map(|pawns| table.toss_words(look.lang, pawns)),
            advising: false,
            thinking: (table.thinking_time(store::now()), Instant::now()),
            attendance: tables.attend(table.clone(), Role::Host, listener),
            table: Arc::new(table),
            tables,
            events,
        }
    }

    /// Returns once the clock is stopped and saved.
    pub fn close(self) {
        block_on(self.attendance.close());
    }

    /// Takes in news of the table, unless it is older than what our own action showed.
    pub fn receive(&mut self, table: Arc<Table>) {
        if table.id == self.table.id && table.version >= self.table.version {
            self.thinking = (table.thinking_time(store::now()), Instant::now());
            self.table = table;
        }
    }

    pub fn powers(&self) -> Powers {
        self.table.powers(&self.own)
    }

    /// `color`'s clock; `None` in a game without one.
    pub fn clock(&self, color: Color) -> Option<Reading> {
        let (table, (thought, since)) = (&self.table, self.thinking);

        let spent = match table.game.position().turn() == color {
            true if table.is_clock_running() => thought + since.elapsed(),
            true => thought,
            false => Duration::ZERO,
        };
        let seconds = |time: Duration| time.saturating_sub(spent).as_millis().div_ceil(1000) as u64;
        let main = table.main_time(color);
        table.time_control.is_limited().then(|| Reading {
            main: seconds(main),
            to_flag: seconds(main + table.time_control.byoyomi),
        })
    }

    /// The legal move that a text names.
    pub fn written(&self, text: &str) -> Result<Move, MoveError> {
        let game = &self.table.game;
        read_move(text, game.position(), game.moves().last().copied(), game.rules().set)
    }

    /// The move that a bare square names; `None` if the player has none that goes there.
    pub fn arriving(&self, square: Square) -> Option<Result<Move, MoveError>> {
        let mut moves = self.playable();
        moves.retain(|mv| mv.to() == square);
        match moves[..] {
            [] => None,
            [only] => Some(Ok(only)),
            _ => Some(Err(MoveError::Ambiguous(moves))),
        }
    }

    /// The moves that the player can make now.
    pub fn playable(&self) -> Vec<Move> {
        let legal = self.powers().play.map(|_| self.table.game.legal_moves().to_vec());
        legal.unwrap_or_default()
    }

    /// Plays a move, or explains why what was meant as one is none.
    pub fn play(&mut self, meant: Result<Move, MoveError>) -> Answer {
        let (lang, seat) = (self.look.lang, self.powers().play);
        let (text, squares) = match meant {
            Ok(mv) => return self.act(seat, Action::Play(mv)),
            Err(MoveError::Unreadable) => (t!(lang, "play-unreadable"), SquareSet::EMPTY),
            Err(_) if seat.is_none() => return Ok(Some(self.not_now())),
            Err(error) => (
                record::move_error(lang, self.table.game.position(), &error),
                match error {
                    MoveError::Illegal(refusal) => refusal.squares(),
                    MoveError::Ambiguous(moves) => moves.iter().flat_map(|mv| mv.from()).collect(),
                    _ => SquareSet::EMPTY,
                },
            ),
        };
        Ok(Some(Notice::Refusal(text, squares)))
    }

    /// Carries out a command, as far as that is the same on a screen and in plain text.
    pub fn obey(&mut self, command: Command) -> Answer {
        let (powers, lang) = (self.powers(), self.look.lang);
        let say = |text| Ok(Some(Notice::Plain(text)));
        match command {
            Command::Hint => return Ok(self.hint()),
            Command::TakeBack if powers.takeback.is_none() => {
                return Ok(Some(refusal(t!(lang, "play-nothing-to-take-back"))));
            }
            Command::TakeBack => return self.act(powers.takeback, Action::TakeBack),
            Command::Resign => return self.act(powers.resign, Action::Resign),
            // Typed too early, it is told what is missing.
            Command::Declare => return self.act(powers.play, Action::Declare),
            Command::Rematch => return self.rematch(),
            Command::Legal if powers.play.is_none() => return Ok(Some(self.not_now())),
            Command::Legal => return say(describe::legal(self, |_| true)),
            Command::Clock => {
                return say(describe::clocks(self).unwrap_or_else(|| t!(lang, "terms-untimed")));
            }
            Command::Sfen => return say(self.table.game.position().to_string()),
            Command::Flip => self.near = !self.near,
            Command::Pieces => self.look.faces = self.look.faces.other(),
            Command::Help | Command::Board | Command::Position | Command::Moves | Command::Quit => {
            }
        }
        Ok(None)
    }

    fn act(&mut self, seat: Option<Color>, action: Action) -> Answer {
        let Some(seat) = seat else { return Ok(Some(self.not_now())) };
        let (id, version) = (self.table.id, self.table.version);
        let error = match self.tables.act(id, version, seat, action) {
            Ok(table) => {
                self.receive(Arc::new(table));
                return Ok(None);
            }
            Err(error) => error,
        };
        let Some(text) = self.table.explain(self.look.lang, &error) else {
            return Err(error.into());
        };
        match error {
            TableError::Refused(why) => return Ok(Some(Notice::Refusal(text, why.squares()))),
            TableError::Stale => self.receive(Arc::new(self.tables.load(id)?)),
            _ => {}
        }
        Ok(Some(refusal(text)))
    }

    fn not_now(&self) -> Notice {
        let key = if self.table.is_over() { "refused-game-over" } else { "play-not-your-turn" };
        refusal(t!(self.look.lang, key))
    }

    /// Starts a search, whose result comes as [`Event::Advice`].
    fn hint(&mut self) -> Option<Notice> {
        if self.powers().play.is_none() {
            return Some(self.not_now());
        }
        if !std::mem::replace(&mut self.advising, true) {
            let (table, events) = (self.table.clone(), self.events.clone());
            let searches = self.tables.person().searches.clone();
            thread::spawn(move || {
                let advice = block_on(table::hint(&searches, &table.game)).ok();
                let _ = events.send(Event::Advice(table, advice));
            });
        }
        None
    }

    /// Words a hint, unless the game has moved on since it was asked for.
    pub fn advised(&mut self, about: &Table, advice: Option<Action>) -> Option<Notice> {
        self.advising = false;
        let lang = self.look.lang;
        ((about.id, about.version) == (self.table.id, self.table.version)).then(|| match advice {
            Some(Action::Play(mv)) => {
                Notice::Hint(about.hint_words(lang, Action::Play(mv)), Some(mv))
            }
            Some(other) => Notice::Hint(about.hint_words(lang, other), None),
            None => refusal(t!(lang, "play-hint-failed")),
        })
    }

    /// Moves to the next game's table.
    fn rematch(&mut self) -> Answer {
        let id = match self.tables.rematch(self.table.id) {
            Err(TableError::NotNow) => {
                return Ok(Some(refusal(t!(self.look.lang, "game-not-now"))));
            }
            made => made?,
        };
        let (tables, table) = (self.tables.clone(), self.tables.load(id)?);
        let next = Session::open(tables, table, None, self.look, self.events.clone());
        std::mem::replace(self, next).close();
        Ok(None)
    }

    /// The result and its cause, once there is one.
    pub fn outcome(&self) -> Option<String> {
        self.table.game.outcome().map(|outcome| shogi::outcome(self.look.lang, outcome))
    }
}

fn refusal(text: String) -> Notice {
    Notice::Refusal(text, SquareSet::EMPTY)
}

/// A clock, in whole seconds rounded up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    main: u64,
    to_flag: u64,
}

impl Reading {
    pub fn in_byoyomi(self) -> bool {
        self.main == 0 && self.to_flag > 0
    }

    pub fn is_urgent(self) -> bool {
        self.to_flag <= 10
    }
}

/// `0:07`, `10:00` or `1:30:00`: the main time, and after it what is left of byoyomi.
impl std::fmt::Display for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let shown = if self.main > 0 { self.main } else { self.to_flag };
        match (shown / 3600, shown / 60 % 60, shown % 60) {
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_main_time_and_then_byoyomi() {
        let read = |main, to_flag| {
            let reading = Reading { main, to_flag };
            (reading.to_string(), reading.in_byoyomi(), reading.is_urgent())
        };
        assert_eq!(read(5400, 5430), ("1:30:00".to_owned(), false, false));
        assert_eq!(read(5, 35), ("0:05".to_owned(), false, false));
        assert_eq!(read(0, 10), ("0:10".to_owned(), true, true));
    }
}
