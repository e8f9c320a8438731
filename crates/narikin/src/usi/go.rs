//! The words after `go`.

use std::time::Duration;

use narikin_core::{Color, Move};
use narikin_engine::{Clock, Limits};

use super::options::Options;

/// How long to think when the limit that was given cannot be read.
const WHEN_IN_DOUBT: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct Go {
    pub ponder: bool,
    pub infinite: bool,
    /// For `go mate`: the time allowed, if it is limited.
    pub mate: Option<Option<Duration>>,
    remaining: Option<Duration>,
    byoyomi: Option<Duration>,
    increment: Option<Duration>,
    movetime: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    only: Vec<Move>,
}

impl Go {
    /// Reads what it can for the side to move, and returns the other words too.
    pub fn parse(text: &str, turn: Color) -> (Go, Vec<&str>) {
        let (mut go, mut unread) = (Go::default(), Vec::new());
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            // A GUI whose clock has just run out sends a negative time.
            let number = words.next_if_map(|next| next.parse::<i128>().map_err(|_| next));
            let number = number.map(|number| number.clamp(0, u64::MAX.into()) as u64);
            let time = number.map(Duration::from_millis);
            match (word, number, turn) {
                ("ponder", ..) => go.ponder = true,
                ("infinite", ..) => go.infinite = true,
                ("mate", ..) => go.mate = Some(time),
                ("searchmoves", ..) => go.only.extend(std::iter::from_fn(|| {
                    words.next_if_map(|next| next.parse::<Move>().map_err(|_| next))
                })),
                ("btime", Some(_), Color::Black) | ("wtime", Some(_), Color::White) => {
                    go.remaining = time
                }
                ("binc", Some(_), Color::Black) | ("winc", Some(_), Color::White) => {
                    go.increment = time
                }
                ("btime" | "wtime" | "binc" | "winc" | "movestogo", Some(_), _) => {}
                ("byoyomi", Some(_), _) => go.byoyomi = time,
                ("movetime", Some(_), _) => go.movetime = time,
                ("depth", Some(depth), _) => go.depth = Some(depth.try_into().unwrap_or(u32::MAX)),
                ("nodes", Some(_), _) => go.nodes = number,
                _ => unread.push(word),
            }
        }
        let limited =
            go.has_clock() || go.movetime.is_some() || go.depth.is_some() || go.nodes.is_some();
        if !limited && !go.infinite && !go.ponder && !text.is_empty() {
            go.movetime = Some(WHEN_IN_DOUBT);
        }
        (go, unread)
    }

    fn has_clock(&self) -> bool {
        self.remaining.or(self.byoyomi).or(self.increment).is_some()
    }

    pub fn clock(&self, options: &Options) -> Option<Clock> {
        let [remaining, byoyomi, increment] =
            [self.remaining, self.byoyomi, self.increment].map(Option::unwrap_or_default);
        let mut clock = Clock::new(remaining, byoyomi, increment);
        clock.lag = options.lag;
        (self.has_clock() && !self.infinite).then_some(clock)
    }

    pub fn limits(&self, options: &Options, seed: u64) -> Limits {
        let mut limits = Limits::default();
        (limits.depth, limits.nodes, limits.time) = (self.depth, self.nodes, self.movetime);
        (limits.lines, limits.level, limits.seed) = (options.lines, options.level, seed);
        limits.clock = self.clock(options);
        limits.only.clone_from(&self.only);
        // Only a game has a clock. Analysis should show the engine's own opinion.
        limits.vary_opening =
            options.own_book && options.lines == 1 && (limits.clock.is_some() || self.ponder);
        limits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_reads_its_own_clock() {
        let read = |turn| {
            Go::parse("btime 1000 wtime -5 binc 30 winc 40", turn)
                .0
                .clock(&Options::default())
                .unwrap()
        };
        let millis = |clock: Clock| (clock.remaining.as_millis(), clock.increment.as_millis());
        assert_eq!(millis(read(Color::Black)), (1000, 30));
        assert_eq!(millis(read(Color::White)), (0, 40));
    }

    #[test]
    fn an_unreadable_limit_does_not_mean_thinking_for_ever() {
        let (go, unread) = Go::parse("depth x", Color::Black);
        assert_eq!((go.movetime, unread), (Some(WHEN_IN_DOUBT), vec!["depth", "x"]));
    }
}
