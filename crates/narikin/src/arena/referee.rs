//! One game between two engines, with its clocks.

use std::time::{Duration, Instant};

use narikin_core::{Color, Game, Refusal};
use narikin_engine::Score;
use narikin_kifu::Record;

use crate::usi::host::{Choice, Failure, Host, Program};

#[derive(Clone, Copy, Debug)]
pub enum TimeControl {
    Nodes(u64),
    Depth(u32),
    MoveTime(Duration),
    Clock { main: Duration, byoyomi: Duration, increment: Duration },
}

/// An engine with no time limit that takes this long over a move has hung.
const UNTIMED_PATIENCE: Duration = Duration::from_secs(600);

pub struct Referee {
    pub time: TimeControl,
    /// How late a move may be without losing.
    pub grace: Duration,
    /// The side to move resigns when both engines have put it this far behind for two moves each.
    pub resign_at: Option<i32>,
}

/// What an engine did wrong, besides being late.
pub enum Foul {
    Failed(Failure),
    Illegal(Refusal),
}

pub struct Played {
    /// Always over.
    pub game: Game,
    /// The first engine's colour.
    pub first: Color,
    /// The time of each move after the opening.
    pub times: Vec<Duration>,
    pub foul: Option<Foul>,
}

impl Played {
    /// The first engine's result: 0 for a loss, 1 for a draw, 2 for a win.
    pub fn half_points(&self) -> usize {
        let winner = self.game.outcome().and_then(|outcome| outcome.winner());
        winner.map_or(1, |winner| if winner == self.first { 2 } else { 0 })
    }

    /// The game with its times, between the first and second engine.
    pub fn record(&self, names: &[String; 2]) -> Record {
        let mut record = Record::from(&self.game);
        record.set_player(self.first, &names[0]);
        record.set_player(!self.first, &names[1]);
        let moves: Vec<_> =
            record.nodes().filter(|&node| record.step(node).attempt().is_some()).collect();
        for (&node, &time) in moves.iter().rev().zip(self.times.iter().rev()) {
            record.set_time(node, Some(time));
        }
        record
    }
}

impl Referee {
    /// Plays `game` to its end. An engine that fails loses, and is started afresh for the next game.
    pub fn play(
        &self,
        programs: &[Program; 2],
        hosts: &mut [Option<Host>; 2],
        first: Color,
        game: Game,
    ) -> Played {
        let mut played = Played { game, first, times: Vec::new(), foul: None };
        let seat = |color| usize::from(color != first);
        let mut players = [None, None];
        for color in Color::ALL {
            let host =
                hosts[seat(color)].take().map_or_else(|| Host::start(&programs[seat(color)]), Ok);
            match host.and_then(|host| host.new_game().map(|()| host)) {
                Ok(host) => players[color] = Some(host),
                Err(failure) => {
                    played.game.forfeit(color);
                    played.foul = Some(Foul::Failed(failure));
                    break;
                }
            }
        }
        self.run(&mut players, &mut played);
        for color in Color::ALL {
            let half_points =
                if color == first { played.half_points() } else { 2 - played.half_points() };
            if let Some(host) = players[color].take() {
                host.game_over(["lose", "draw", "win"][half_points]);
                hosts[seat(color)] = Some(host);
            }
        }
        played
    }

    /// Drops a player that can no longer be trusted to answer in turn.
    fn run(&self, players: &mut [Option<Host>; 2], Played { game, times, foul, .. }: &mut Played) {
        let mut clocks =
            [if let TimeControl::Clock { main, .. } = self.time { main } else { Duration::ZERO };
                2];
        // Each move's score, for Black.
        let mut scores = Vec::new();
        while let (None, Some(host)) = (game.outcome(), &players[game.position().turn()]) {
            let us = game.position().turn();
            let (go, allowed) = self.limits(clocks, us);
            let start = Instant::now();
            let answer = host.think(game, &go, allowed.saturating_add(self.grace));
            let spent = start.elapsed();
            match answer {
                Ok((Choice::Play(mv), score)) => match game.play(mv) {
                    Ok(()) => {
                        times.push(spent);
                        scores.push(score.map_or(0, centipawns).saturating_mul([1, -1][us]));
                    }
                    Err(refusal) => {
                        game.forfeit(us);
                        *foul = Some(Foul::Illegal(refusal));
                    }
                },
                Ok((Choice::Declare, _)) => drop(game.declare()),
                Ok((Choice::Resign, _)) => drop(game.resign(us)),
                Err(Failure::Silent) => {
                    game.time_out(us);
                    players[us] = None;
                }
                Err(failure) => {
                    game.forfeit(us);
                    (players[us], *foul) = (None, Some(Foul::Failed(failure)));
                }
            }
            if let TimeControl::Clock { increment, .. } = self.time {
                clocks[us] = (clocks[us] + increment).saturating_sub(spent);
            }
            if let (Some(margin), Some(last)) = (self.resign_at, scores.last_chunk::<4>()) {
                // Only in turn: CSA has no word for a resignation out of turn.
                let next = game.position().turn();
                if last.iter().all(|score: &i32| score.saturating_mul([-1, 1][next]) >= margin) {
                    game.resign(next);
                }
            }
        }
    }

    /// The words after `go`, and the time that they allow.
    fn limits(&self, clocks: [Duration; 2], us: Color) -> (String, Duration) {
        match self.time {
            TimeControl::Nodes(nodes) => (format!("nodes {nodes}"), UNTIMED_PATIENCE),
            TimeControl::Depth(depth) => (format!("depth {depth}"), UNTIMED_PATIENCE),
            TimeControl::MoveTime(time) => (format!("movetime {}", time.as_millis()), time),
            TimeControl::Clock { byoyomi, increment, .. } => {
                let [black, white] = clocks.map(|clock| clock.as_millis());
                let extra = match increment.as_millis() {
                    0 => format!("byoyomi {}", byoyomi.as_millis()),
                    increment => format!("binc {increment} winc {increment}"),
                };
                (format!("btime {black} wtime {white} {extra}"), clocks[us] + byoyomi + increment)
            }
        }
    }
}

fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(score) => score,
        Score::Mate(plies) => plies.signum() * i32::MAX,
    }
}
