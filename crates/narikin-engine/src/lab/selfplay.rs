//! Games of the engine against itself, with a score for each move.

use fastrand::Rng;
use narikin_core::{Color, Game, Handicap, Move, Rules};

use super::PlayedGame;
use crate::influence::Influence;
use crate::material::exchange_reaches;
use crate::{Control, Engine, Limits, Score};

/// A game stops once the score has stayed beyond this for `DECIDED_MOVES` moves. One game in
/// `PLAYED_OUT` goes on, so that the network also sees how games are finished.
const DECIDED: i32 = 3500;
const DECIDED_MOVES: usize = 4;
const PLAYED_OUT: u32 = 6;
const MOVE_LIMIT: u32 = 320;

/// Left alone, kings seldom enter (入玉), and the network would not learn what that is worth. So
/// in one game of `MARCHES`, a king steps forward whenever that costs less than `MARCH_COST`.
const MARCHES: u32 = 8;
const MARCH_COST: i16 = 250;
const MARCH_FROM: usize = 56;

/// Plays games that depend only on the engine, the openings, the seed and the game's number.
pub struct SelfPlay<'a> {
    engine: Engine,
    seed: u64,
    nodes: u64,
    openings: &'a [(Handicap, Vec<Move>)],
}

impl<'a> SelfPlay<'a> {
    /// Each move finishes the depth in which it passes `nodes`. If there are `openings`, three
    /// games in four begin somewhere along one of them.
    pub fn new(
        mut engine: Engine,
        seed: u64,
        nodes: u64,
        openings: &'a [(Handicap, Vec<Move>)],
    ) -> SelfPlay<'a> {
        // A small table stays in the CPU's cache; if even that is refused, the old one serves.
        let _ = engine.set_hash((nodes / 2000).clamp(1, 64) as usize);
        SelfPlay { engine, seed, nodes, openings }
    }

    fn opening(&self, rng: &mut Rng) -> (Handicap, &'a [Move]) {
        match rng.choice(self.openings) {
            // The lesser of two draws favours early points, where the game is still open.
            Some((start, moves)) if rng.u32(..4) > 0 => {
                (*start, &moves[..rng.usize(..=moves.len()).min(rng.usize(..=moves.len()))])
            }
            _ if rng.u32(..8) == 0 => (Handicap::ALL[rng.usize(..Handicap::ALL.len())], &[]),
            _ => (Handicap::Even, &[]),
        }
    }

    /// Plays the game with this number.
    pub fn play(&mut self, number: u64) -> PlayedGame {
        let mut rng =
            Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(number).u64(..));
        let (start, opening) = self.opening(&mut rng);
        let mut rules = Rules::default();
        rules.move_limit = Some(MOVE_LIMIT);
        let mut game = Game::new(start.position(), rules);
        let accepted = opening.iter().take_while(|&&mv| game.play(mv).is_ok());
        let mut moves = Vec::from_iter(accepted.map(|&mv| (mv, None)));

        let marcher = (rng.u32(..MARCHES) == 0).then(|| Color::ALL[rng.usize(..2)]);
        let plays_out = rng.u32(..if marcher.is_some() { 2 } else { PLAYED_OUT }) == 0;
        // Games differ by their opening plans, and by a few random moves that give nothing away.
        let random_plies: Vec<usize> =
            (0..rng.usize(2..9)).map(|_| rng.usize(..12).pow(2) / 3 + rng.usize(..4)).collect();
        let plans = Color::ALL.map(|_| Limits {
            nodes: Some(self.nodes.saturating_mul(8)),
            vary_opening: rng.u32(..3) > 0 && opening.is_empty(),
            seed: rng.u64(..),
            ..Limits::default()
        });
        self.engine.clear();

        let winner = loop {
            if let Some(outcome) = game.outcome() {
                break outcome.winner();
            }
            let (us, is_random) = (game.position().turn(), random_plies.contains(&moves.len()));
            let (mv, score) = match is_random.then(|| harmless_move(&game, &mut rng)).flatten() {
                Some(mv) => (mv, None),
                None => {
                    let Some((best, score)) = self.think(&game, &plans[us]) else {
                        break game.declare().winner();
                    };
                    let marches = marcher == Some(us) && moves.len() >= MARCH_FROM;
                    match marches.then(|| self.march(&game, &plans[us], score)).flatten() {
                        Some(step) if step != best => (step, None),
                        _ => (best, Some(score)),
                    }
                }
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

    /// The king's best step toward the far camp, if it scores nearly as well as the best move.
    fn march(&mut self, game: &Game, limits: &Limits, best_score: i16) -> Option<Move> {
        let us = game.position().turn();
        let king = game.position().king(us).filter(|king| king.seen_by(us).rank() > 3)?;
        let mut steps = game.legal_moves();
        steps.retain(|mv| {
            mv.from() == Some(king) && mv.to().seen_by(us).rank() < king.seen_by(us).rank()
        });
        if steps.is_empty() {
            return None;
        }
        let (step, score) = self.think(game, &Limits { only: steps.to_vec(), ..limits.clone() })?;
        (score > best_score - MARCH_COST).then_some(step)
    }

    /// The best move and its score; `None` for a declaration.
    fn think(&mut self, game: &Game, limits: &Limits) -> Option<(Move, i16)> {
        let (mut score, control) = (0, Control::default());
        let decision =
            self.engine.decide(game, limits, Some(self.nodes), &control, &mut |report| {
                score = match report.lines[0].score {
                    Score::Centipawns(score) => score,
                    Score::Mate(plies) => plies.signum() * 32_000 - plies,
                };
            });
        Some((decision.best()?, score as i16))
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
