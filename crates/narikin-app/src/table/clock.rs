//! Time controls, and a stopwatch that runs only while some program attends to the game.

use std::time::Duration;

/// The time that each side is given. The default is no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeControl {
    pub main: Duration,
    /// For each move once the main time is gone (秒読み).
    pub byoyomi: Duration,
    /// Added after each move (Fischer).
    pub increment: Duration,
}

impl TimeControl {
    pub fn is_limited(self) -> bool {
        !(self.main + self.byoyomi).is_zero()
    }

    /// The main time left after moves that took these times.
    pub(super) fn main_time_after(self, moves: impl Iterator<Item = Duration>) -> Duration {
        moves.fold(self.main, |left, spent| left.saturating_sub(spent) + self.increment)
    }

    /// How often the stopwatch is saved, and so the most thinking time that a crash forgets.
    pub(super) fn heartbeat(self) -> Duration {
        Duration::from_millis(if self.is_limited() { 500 } else { 5000 })
    }
}

/// The time used on the present turn.
///
/// An attendant ticks it at every heartbeat. A long silence means that the game was closed, the
/// program killed or the machine asleep, and is charged to no one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stopwatch {
    pub spent: Duration,
    /// `None` while it stands still.
    pub ticked_at: Option<i64>,
}

/// Heartbeats that a busy machine may miss before we take it that no one was there.
const MISSED_BEATS: u32 = 4;

impl Stopwatch {
    pub fn running(spent: Duration, now: i64) -> Stopwatch {
        Stopwatch { spent, ticked_at: Some(now) }
    }

    /// The time since the last tick; `None` if stopped, or if the system's clock was set back.
    pub fn silence(self, now: i64) -> Option<Duration> {
        Some(Duration::from_millis(u64::try_from(now - self.ticked_at?).ok()?))
    }

    pub fn read(self, now: i64, heartbeat: Duration) -> Duration {
        let attended = self.silence(now).filter(|&silence| silence <= heartbeat * MISSED_BEATS);
        self.spent + attended.unwrap_or_default()
    }
}
