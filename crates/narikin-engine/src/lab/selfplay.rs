//! Games of the engine against itself, with a score for each move.

use std::fmt;

use fastrand::Rng;
use narikin_core::{Color, Game, Handicap, Move, Rules};

use crate::influence::Influence;
use crate::material::exchange_reaches;
use crate::{Control, Decision, Engine, Limits, Score};

/// A game stops once the score has stayed beyond this for `DECIDED_MOVES` moves. One game in
/// `PLAYED_OUT` goes on, so that the network also sees how games are finished.
const DECIDED: i32 = 3500;
const DECIDED_MOVES: usize = 4;
const PLAYED_OUT: u32 = 6;
const MOVE_LIMIT: u32 = 320;

/// Plays games that depend only on the engine, the seed and the game's number.
pub struct SelfPlay {
    engine: Engine,
    seed: u64,
    nodes: u64,
}

/// One game, which is one line of a self-play file:
/// `NUMBER HANDICAP WINNER MOVE[:SCORE] …`, where the winner is `black`, `white` or `draw`, and a
/// score is the mover's, in centipawns. Random moves have none.
#[derive(Debug, PartialEq, Eq)]
pub struct PlayedGame {
    /// The game's number in its run.
    pub number: u64,
    /// Where it began.
    pub start: Handicap,
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// Each move, with its mover's score. Mates are near 32,000 either way.
    pub moves: Vec<(Move, Option<i16>)>,
}

impl SelfPlay {
    /// Each move finishes the depth in which it passes `nodes`.
    pub fn new(mut engine: Engine, seed: u64, nodes: u64) -> SelfPlay {
        // A small table stays in the CPU's cache; if even that is refused, the old one serves.
        let _ = engine.set_hash((nodes as usize / 2000).clamp(1, 64));
        SelfPlay { engine, seed, nodes }
    }

    /// Plays the game with this number.
    pub fn play(&mut self, number: u64) -> PlayedGame {
        let mut rng =
            Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(number).u64(..));
        let start = if rng.u32(..25) == 0 {
            Handicap::ALL[rng.usize(..Handicap::ALL.len())]
        } else {
            Handicap::Even
        };
        let mut rules = Rules::default();
        rules.move_limit = Some(MOVE_LIMIT);
        let mut game = Game::new(start.position(), rules);
        let plays_out = rng.u32(..PLAYED_OUT) == 0;
        // Games differ by their opening plans, and by a few random moves that give nothing away.
        let random_plies: Vec<usize> =
            (0..rng.usize(2..9)).map(|_| rng.usize(..12).pow(2) / 3 + rng.usize(..4)).collect();
        let plans = Color::ALL.map(|_| (rng.u32(..3) > 0, rng.u64(..)));
        self.engine.clear();

        let mut moves: Vec<(Move, Option<i16>)> = Vec::new();
        let winner = loop {
            if let Some(outcome) = game.outcome() {
                break outcome.winner();
            }
            let us = game.position().turn();
            let (mv, score) = match random_plies
                .contains(&moves.len())
                .then(|| harmless_move(&game, &mut rng))
                .flatten()
            {
                Some(mv) => (mv, None),
                None => match self.think(&game, plans[us]) {
                    (Decision::Play { best, .. }, score) => (best, Some(score)),
                    _ => break game.declare().winner(),
                },
            };
            game.play(mv).expect("the engine plays legal moves");
            moves.push((mv, score));

            let for_us = moves.iter().rev().zip([1, -1].into_iter().cycle());
            let recent = for_us
                .take(DECIDED_MOVES)
                .map(|((_, score), sign)| sign * i32::from(score.unwrap_or(0)));
            if !plays_out && moves.len() > 40 && recent.min() >= Some(DECIDED) {
                break Some(us);
            }
        };
        PlayedGame { number, start, winner, moves }
    }

    fn think(&mut self, game: &Game, (vary_opening, seed): (bool, u64)) -> (Decision, i16) {
        let limits = Limits {
            nodes: Some(self.nodes.saturating_mul(8)),
            vary_opening,
            seed,
            ..Limits::default()
        };
        let mut score = 0;
        let decision = self.engine.decide(
            game,
            &limits,
            Some(self.nodes),
            &Control::default(),
            &mut |report| {
                score = match report.lines[0].score {
                    Score::Centipawns(score) => score,
                    Score::Mate(plies) => plies.signum() * 32_000 - plies,
                };
            },
        );
        (decision, score as i16)
    }
}

/// A random move that gives nothing away, unless there is something to take.
fn harmless_move(game: &Game, rng: &mut Rng) -> Option<Move> {
    let (position, mut moves) = (game.position(), game.legal_moves());
    let influence = Influence::of(position);
    moves.retain(|mv| exchange_reaches(position, &influence, mv, 0));
    let wins_material = moves.iter().any(|&mv| exchange_reaches(position, &influence, mv, 1));
    rng.choice(moves.iter().copied()).filter(|_| !wins_material)
}

impl PlayedGame {
    /// How many of its moves have a score.
    pub fn positions(&self) -> usize {
        self.moves.iter().filter(|(_, score)| score.is_some()).count()
    }

    /// Reads one line of a self-play file. Its moves are not yet checked against the rules.
    pub fn parse(line: &str) -> Option<PlayedGame> {
        let mut words = line.split_whitespace();
        let (number, start, winner) = (words.next()?.parse().ok()?, words.next()?, words.next()?);
        let read_move = |word: &str| match word.split_once(':') {
            Some((mv, score)) => Some((mv.parse().ok()?, Some(score.parse().ok()?))),
            None => Some((word.parse().ok()?, None)),
        };
        Some(PlayedGame {
            number,
            start: *Handicap::ALL.iter().find(|handicap| handicap.name() == start)?,
            winner: [Some(Color::Black), Some(Color::White), None]
                .into_iter()
                .find(|it| it.map_or("draw", Color::name) == winner)?,
            moves: words.map(read_move).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for PlayedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {}",
            self.number,
            self.start.name(),
            self.winner.map_or("draw", Color::name)
        )?;
        self.moves.iter().try_for_each(|(mv, score)| match score {
            Some(score) => write!(f, " {mv}:{score}"),
            None => write!(f, " {mv}"),
        })
    }
}
