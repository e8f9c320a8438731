//! How much of the clock to spend on one move.

use std::time::Duration;

/// One player's clock at the start of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// Main time left.
    pub remaining: Duration,
    /// Time for each move once main time is gone (秒読み). What is not used is lost.
    pub byoyomi: Duration,
    /// Time added for each move, this one included.
    pub increment: Duration,
    /// Time kept back for the move to reach whoever holds the clock.
    pub lag: Duration,
}

/// The time for one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// Time that cannot be saved, and so may as well be used.
    pub free: Duration,
    /// What an ordinary move should take on top of that.
    pub usual: Duration,
    /// When to stop, whatever the state of the search.
    pub most: Duration,
}

impl Clock {
    /// A clock with a lag of 40 ms.
    pub fn new(remaining: Duration, byoyomi: Duration, increment: Duration) -> Clock {
        Clock { remaining, byoyomi, increment, lag: Duration::from_millis(40) }
    }

    pub(crate) fn budget(&self, move_number: u32) -> Budget {
        // Keeps the sums below far from overflow.
        let [remaining, byoyomi, increment] = [self.remaining, self.byoyomi, self.increment]
            .map(|time| time.min(Duration::from_secs(1 << 30)));
        let available = remaining + byoyomi + increment;
        let available = available.saturating_sub(self.lag).max(available / 10);
        // Only what the lag leaves of an increment can be counted on. The rest adds to later moves.
        let income = increment.saturating_sub(self.lag);
        // With nothing coming in, time has to last through an ending that may be very long.
        let sudden_death = byoyomi <= self.lag && income.is_zero();
        let horizon =
            (150u32.saturating_sub(move_number) / 3).max(if sudden_death { 40 } else { 14 });
        let reserve = if sudden_death {
            self.lag.saturating_mul(10).min(remaining / 2)
        } else {
            Duration::ZERO
        };
        let usual = (remaining - reserve) / horizon + income * 3 / 4;
        let most = (usual * 4).min(remaining / 4 + income * 3 / 4) + byoyomi;
        Budget { free: byoyomi, usual, most: most.min(available) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_takes_all_the_time_there_is() {
        let times = [0, 1, 30, 100, 1000, 600_000].map(Duration::from_millis);
        for (remaining, extra) in times.into_iter().flat_map(|a| times.map(|b| (a, b))).skip(1) {
            for clock in [
                Clock::new(remaining, extra, Duration::ZERO),
                Clock::new(remaining, Duration::ZERO, extra),
            ] {
                assert!(clock.budget(200).most < remaining + extra, "{clock:?}");
            }
        }
    }

    #[test]
    fn an_increment_smaller_than_the_lag_never_drains_the_clock_below_it() {
        let [remaining, increment] = [200, 10].map(Duration::from_millis);
        let mut clock = Clock::new(remaining, Duration::ZERO, increment);
        for move_number in 1..500 {
            clock.remaining = clock.remaining + increment - clock.budget(move_number).most;
            assert!(clock.remaining > clock.lag, "{clock:?}");
        }
    }

    #[test]
    fn byoyomi_is_used_up_to_the_lag() {
        let clock = Clock::new(Duration::ZERO, Duration::from_secs(1), Duration::ZERO);
        assert_eq!(clock.budget(1).most, Duration::from_millis(960));
    }
}
