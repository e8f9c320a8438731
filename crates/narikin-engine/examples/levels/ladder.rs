//! A level against the one below.

use narikin_core::{Color, Game, Position, Rules};
use narikin_engine::{Engine, Score};

use crate::choice;
use crate::games::{returns, trades_bishops_early};

/// From this level up, a game ends once both sides agree on such a lead.
const ADJUDICATED: (u8, i32) = (14, 2000);

pub fn climb(level: u8, games: usize) {
    let (mut engines, mut results) = ([(); 2].map(|()| Engine::default()), [0; 3]);
    let (mut moves, mut returned, mut trades) = (0, 0, 0);
    for number in 0..games {
        let stronger = Color::ALL[number % 2];
        let (game, winner) = play(&mut engines, level, stronger, number as u64);
        results[winner.map_or(1, |winner| if winner == stronger { 0 } else { 2 })] += 1;
        moves += game.moves().len();
        returned += returns(&game);
        trades += usize::from(trades_bishops_early(&game));
    }
    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
    println!(
        "level {level}: won, drawn, lost {results:?}, {:.0}%; {} moves a game; early bishop trades {:.0}%; moves straight back {:.2}%",
        percent(2 * results[0] + results[1], 2 * games),
        moves / games,
        percent(trades, games),
        percent(returned, moves),
    );
}

fn play(engines: &mut [Engine; 2], level: u8, stronger: Color, seed: u64) -> (Game, Option<Color>) {
    let mut rules = Rules::default();
    rules.move_limit = Some(500);
    let (mut game, mut last) = (Game::new(Position::default(), rules), Score::Centipawns(0));
    let mut rng = fastrand::Rng::with_seed(seed << 8 | u64::from(level));
    loop {
        if let Some(outcome) = game.outcome() {
            return (game, outcome.winner());
        }
        let (turn, lead) = (game.position().turn(), ADJUDICATED.1);
        let (mv, score) =
            choice(&mut engines[turn], &game, level - u8::from(turn != stronger), rng.u64(..));
        let is_decided = score >= Score::Centipawns(lead) && last <= Score::Centipawns(-lead);
        match mv.filter(|_| level < ADJUDICATED.0 || !is_decided) {
            Some(mv) => game.play(mv).expect("a legal move"),
            // With no move, it declares.
            None => return (game, Some(turn)),
        }
        last = score;
    }
}
