//! A game in progress: its seats, clocks, takebacks and saving, for any interface to drive.
//!
//! The database is the truth, because two processes may show one game. A [`Table`] is a snapshot
//! of it. [`Tables::act`] changes it, if it is still as the player saw it. [`Tables::attend`] keeps
//! its clock running and its computer playing, and reports each change, whoever made it.

mod attendant;
mod clock;
mod computer;
mod hall;
mod invitation;
mod ladder;
mod offer;
mod options;
mod rows;
mod seat;
mod suggestion;
mod tables;
#[cfg(test)]
mod tests;
mod viewer;
mod words;

use std::time::Duration;

use narikin_core::{Color, Declaration, Game, Handicap, Move, Refusal};
use narikin_engine::Opening;

pub use clock::TimeControl;
pub use computer::hint;
pub use hall::{Attendance, Hall};
pub(crate) use invitation::secret;
pub use invitation::{Invitation, Role};
pub use ladder::{Played, ladder_ratings};
pub use offer::{Offer, Talk, Wish};
pub use options::{ClockKind, Opponent, Options, OptionsError, Seating, Side, read_start};
pub(crate) use rows::{abandon, began, copy_for, insert_billed, remove, versions};
pub use seat::Seat;
pub use suggestion::Suggestion;
pub use tables::Tables;
pub use viewer::{Powers, near_side};

use crate::engines::EngineError;
use crate::people::Person;

pub type GameId = i64;

/// What a seat can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Move),
    /// Undoes the seat's last move and all that followed, a result included.
    TakeBack,
    Resign,
    Declare,
}

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("no such game")]
    NotFound,
    /// The game has changed since the player saw it: a second tab, or a double click.
    #[error("the game has moved on")]
    Stale,
    /// Not this seat's turn, nothing to take back, or the game is over.
    #[error("that cannot be done now")]
    NotNow,
    /// A takeback or rematch in a game with a guest, which must go through [`Tables::talk`].
    #[error("both players must agree")]
    NeedsAgreement,
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// In a tournament this would lose. Here the player is told what is missing, and plays on.
    #[error("the conditions for declaring are not met")]
    CannotDeclare(Declaration),
    #[error("game {0} is damaged: {1}")]
    Damaged(GameId, String),
    #[error(transparent)]
    Store(#[from] rusqlite::Error),
}

/// Why the game does not go on. After a failure of the computer's, it gets back the time of its
/// turn and tries again, ever more slowly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Crashed,
    IllegalMove,
    /// What the database said.
    NotSaved(String),
    /// The engine of this name is starting, which is no failure.
    Loading(String),
    Engine(EngineError),
    /// The game was removed for good while it was open.
    Deleted,
}

/// One of this person's games, only to read.
pub fn load(person: &Person, id: GameId) -> Result<Table, TableError> {
    person.read(|db| rows::load(db, person.id, id))
}

/// Who plays a game of the club, and for what. It has no takebacks and no rematch.
#[derive(Clone, Debug)]
pub struct Billing {
    pub names: [String; 2],
    /// Empty for a friendly game.
    pub event: String,
}

/// One game as it stood at one moment.
#[derive(Clone, Debug)]
pub struct Table {
    pub id: GameId,
    /// Rises with each move, takeback or result. An action names the version that it answers.
    pub version: i64,
    pub seats: [Seat; 2],
    pub billing: Option<Billing>,
    pub time_control: TimeControl,
    /// The one that a level was asked to play.
    pub opening: Option<Opening>,
    pub game: Game,
    /// How long each move took.
    pub times: Vec<Duration>,
    /// Only an attendant knows; it is not stored.
    pub trouble: Option<Trouble>,
    /// Which sides' players have the game open. Only an attendant knows.
    pub present: Option<[bool; 2]>,
    pub offer: Option<Offer>,
    /// The game that followed this one.
    pub rematch: Option<GameId>,
    talks: i64,
    turn: clock::Stopwatch,
}

impl Table {
    /// Rises with the version, and with each offer or answer, which must not make a move stale.
    pub fn revision(&self) -> i64 {
        self.version + self.talks
    }

    pub fn is_clock_running(&self) -> bool {
        self.turn.ticked_at.is_some()
    }

    /// Whether a rematch has the players change sides.
    pub fn rematch_swaps(&self) -> bool {
        self.handicap() == Some(Handicap::Even)
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Color> {
        (!self.is_over()).then(|| self.game.position().turn())
    }

    /// The sides that people at this computer play.
    pub fn humans(&self) -> Vec<Color> {
        Color::ALL.into_iter().filter(|&color| self.seats[color] == Seat::Human).collect()
    }

    /// `None` if the game began from some other position.
    pub fn handicap(&self) -> Option<Handicap> {
        Handicap::of(&self.game.positions()[0])
    }

    /// The index of `color`'s last move, which a takeback would undo.
    pub fn last_move_of(&self, color: Color) -> Option<usize> {
        self.game.positions()[..self.times.len()].iter().rposition(|before| before.turn() == color)
    }

    /// How long the side to move has thought so far.
    pub fn thinking_time(&self, now: i64) -> Duration {
        self.turn.read(now, self.time_control.heartbeat())
    }

    /// `color`'s main time as its present or next turn begins.
    pub fn main_time(&self, color: Color) -> Duration {
        let moves = self.game.positions().iter().zip(&self.times);
        let own = moves.filter(|(before, _)| before.turn() == color).map(|(_, &spent)| spent);
        self.time_control.main_time_after(own)
    }

    /// How long the side to move has before it loses, if a clock is running.
    pub fn time_to_flag(&self, now: i64) -> Option<Duration> {
        let color = self.to_move().filter(|_| self.time_control.is_limited())?;
        let allowed = self.main_time(color) + self.time_control.byoyomi;
        Some(allowed.saturating_sub(self.thinking_time(now)))
    }

    /// Brings the clock up to `now`, and ends the game if a person's time has run out.
    ///
    /// A computer loses on time only by answering late. One that never answers has hung, and that
    /// is no win for its opponent.
    fn tick(&mut self, now: i64) {
        let Some(color) = self.to_move() else { return };
        self.turn = clock::Stopwatch::running(self.thinking_time(now), now);
        if !self.seats[color].is_computer() {
            self.call_flag(color, now);
        }
    }

    fn call_flag(&mut self, color: Color, now: i64) {
        if self.to_move() == Some(color) && self.time_to_flag(now) == Some(Duration::ZERO) {
            self.game.time_out(color);
            self.changed();
        }
    }

    /// Carries out an action of `seat`'s, on a table that has just been ticked.
    fn apply(&mut self, seat: Color, action: Action, now: i64) -> Result<(), TableError> {
        let on_turn = self.to_move() == Some(seat);
        match action {
            Action::Play(mv) if on_turn => {
                self.game.play(mv)?;
                self.times.push(self.thinking_time(now));
                self.turn = clock::Stopwatch::running(Duration::ZERO, now);
            }
            Action::TakeBack => {
                let kept = self.last_move_of(seat).ok_or(TableError::NotNow)?;
                for _ in self.times.drain(kept..) {
                    self.game.undo();
                }
                self.turn = clock::Stopwatch::running(Duration::ZERO, now);
            }
            Action::Resign if !self.is_over() => {
                self.game.resign(seat);
            }
            Action::Declare if on_turn => {
                let declaration = self.game.position().declaration();
                let verdict = declaration.verdict(self.game.rules().points);
                verdict.ok_or(TableError::CannotDeclare(declaration))?;
                self.game.declare();
            }
            _ => return Err(TableError::NotNow),
        }
        self.changed();
        Ok(())
    }

    fn changed(&mut self) {
        self.version += 1;
        self.offer = None;
        if self.is_over() {
            self.turn.ticked_at = None;
        }
    }
}
