//! Engine against engine: pairs of games from one opening, on several threads.

pub mod referee;
pub mod tally;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};

use narikin_core::{Color, Game, Move, Position, Rules};
use narikin_engine::{Control, Engine, Level, Limits, Score};

use crate::usi::host::{Failure, Host, Program};
use referee::{Played, Referee};

pub struct Match {
    pub programs: [Program; 2],
    pub referee: Referee,
    pub rules: Rules,
    /// Used in turn. With none, openings are made from the seed.
    pub openings: Vec<Opening>,
    pub seed: u64,
    pub jobs: usize,
}

/// A start and moves. A [`Game`] would also keep every position, and take a hundred times the room.
pub type Opening = (Position, Vec<Move>);

/// Two games from one opening: the first engine has Black, then White.
pub struct Pair {
    pub number: u64,
    pub games: [Played; 2],
}

impl Match {
    /// Starts each engine once, to learn its name and to refuse early one that cannot play at all.
    pub fn introduce(&self) -> Result<[String; 2], (usize, Failure)> {
        let name = |nth: usize| {
            Host::start(&self.programs[nth]).map(|host| host.name.clone()).map_err(|why| (nth, why))
        };
        Ok([name(0)?, name(1)?])
    }

    /// Plays the pairs with these numbers, and hands each to `take` until it says to stop.
    pub fn play(
        &self,
        numbers: impl Iterator<Item = u64> + Send,
        mut take: impl FnMut(Pair) -> anyhow::Result<bool>,
    ) -> anyhow::Result<()> {
        let (numbers, stopped) = (&Mutex::new(numbers), &AtomicBool::new(false));
        let next = || numbers.lock().ok()?.next().filter(|_| !stopped.load(Ordering::Relaxed));
        let (finished, pairs) = mpsc::channel();
        std::thread::scope(|scope| {
            for finished in vec![finished; self.jobs] {
                scope.spawn(move || {
                    let mut hosts = [None, None];
                    while let Some(number) = next() {
                        let opening = self.opening(number);
                        let games = Color::ALL.map(|first| {
                            self.referee.play(&self.programs, &mut hosts, first, opening.clone())
                        });
                        let _ = finished.send(Pair { number, games });
                    }
                    hosts.into_iter().flatten().for_each(Host::quit);
                });
            }
            let stop = pairs.iter().map(&mut take).find(|went_on| !matches!(went_on, Ok(true)));
            stopped.store(true, Ordering::Relaxed);
            stop.transpose().map(drop)
        })
    }

    fn opening(&self, number: u64) -> Game {
        if self.openings.is_empty() {
            return self.invent_opening(number);
        }
        let (start, moves) = &self.openings[(number % self.openings.len() as u64) as usize];
        let mut game = Game::new(start.clone(), self.rules);
        moves.iter().try_for_each(|&mv| game.play(mv)).ok();
        // An opening that ends the game stops short of that.
        if game.outcome().is_some() {
            game.undo();
        }
        game
    }

    /// The first moves of a game between two middling levels, if they leave it about even.
    fn invent_opening(&self, number: u64) -> Game {
        const MOVES: usize = 16;
        const EVEN: i32 = 250;
        let mut rng =
            fastrand::Rng::with_seed(fastrand::Rng::with_seed(self.seed).u64(..) ^ number);
        let mut engine = Engine::default();
        loop {
            let mut game = Game::new(Default::default(), self.rules);
            let mut limits = Limits::default();
            limits.level = Level::new(9);
            for _ in 0..MOVES {
                limits.seed = rng.u64(..);
                let chosen = engine.search(&game, &limits, &Control::default(), |_| {}).best();
                chosen
                    .into_iter()
                    .for_each(|mv| game.play(mv).expect("the engine plays legal moves"));
            }
            (limits.level, limits.nodes) = (None, Some(10_000));
            let mut score = None;
            engine.search(&game, &limits, &Control::default(), |report| {
                score = Some(report.lines[0].score)
            });
            if score.is_none_or(
                |score| matches!(score, Score::Centipawns(score) if score.abs() <= EVEN),
            ) {
                return game;
            }
        }
    }
}
