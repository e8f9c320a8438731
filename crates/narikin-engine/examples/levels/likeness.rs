//! The levels in people's positions, at moves 11 to 80 of the games left out of the fit.

use std::collections::HashMap;

use narikin_core::{Game, Move};
use narikin_engine::{Control, Engine, Limits, Score};

use crate::choice;
use crate::games::{Played, returns, trades_bishops_early};

/// For the worth of one move.
const JUDGE: u64 = 15_000;
const GROUPS: [(&str, &[&str]); 3] = [
    ("1 to 5 kyu", &["1k", "2k", "3k", "4k", "5k"]),
    ("1 to 3 dan", &["1d", "2d", "3d"]),
    ("5 dan and up", &["5d", "6d", "7d", "8d", "9d"]),
];

/// A seeded sample of turns: the game so far, and the person's move.
fn sample(
    games: &[Played],
    count: usize,
    is_wanted: impl Fn(&Played, usize) -> bool,
) -> Vec<(Game, Move)> {
    let turns =
        games.iter().flat_map(|it| (10..it.game.moves().len().min(80)).map(move |ply| (it, ply)));
    let mut turns = Vec::from_iter(turns.filter(|&(played, ply)| is_wanted(played, ply)));
    fastrand::Rng::with_seed(1).shuffle(&mut turns);
    let turns = turns.into_iter().take(count).map(|(Played { game, .. }, ply)| {
        let mut before = Game::default();
        game.moves()[..ply].iter().for_each(|&mv| before.play(mv).expect("it was played"));
        (before, game.moves()[ply])
    });
    turns.collect()
}

/// How often each level plays the person's move.
pub fn agree(games: &[Played], levels: &[u8], count: usize) {
    let moves: usize = games.iter().map(|it| it.game.moves().len()).sum();
    let returned = games.iter().map(|it| returns(&it.game)).sum::<usize>() as f64 / moves as f64;
    let trades = games.iter().filter(|it| trades_bishops_early(&it.game)).count() as f64
        / games.len() as f64;
    println!(
        "people: early bishop trades {:.0}%; moves straight back {:.2}%",
        100.0 * trades,
        100.0 * returned
    );
    let (turns, mut engine) =
        (sample(games, count, |played, _| played.is_left_out), Engine::default());
    for &level in levels {
        let same = (0..)
            .zip(&turns)
            .filter(|(seed, (game, mv))| choice(&mut engine, game, level, *seed).0 == Some(*mv));
        println!(
            "level {level}: {:.1}% of {}",
            100.0 * same.count() as f64 / turns.len() as f64,
            turns.len()
        );
    }
}

/// The centipawns that a move loses on average, for people of each rank and for the levels in the
/// same positions. Ranked kyu players are so few that games of the fit count too.
pub fn loss(games: &[Played], levels: &[u8], count: usize) {
    let (mut player, mut judge) = (Engine::default(), Engine::default());
    for (name, ranks) in GROUPS {
        let turns = sample(games, count, |played, ply| ranks.contains(&&*played.ranks[ply % 2]));
        let mut totals = vec![0; 1 + levels.len()];
        for (seed, (game, played)) in (0..).zip(&turns) {
            let (best, _) = worth(&mut judge, game, None);
            let picks = levels.iter().map(|&level| choice(&mut player, game, level, seed).0);
            let (picks, mut known) =
                (Vec::from_iter([Some(*played)].into_iter().chain(picks)), HashMap::new());
            let mut worth = |mv| *known.entry(mv).or_insert_with(|| worth(&mut judge, game, mv).1);
            for (total, pick) in totals.iter_mut().zip(picks) {
                *total += (worth(best) - worth(pick)).clamp(0, 1000);
            }
        }
        let means = Vec::from_iter(totals.iter().map(|total| total / turns.len() as i32));
        let each = Vec::from_iter(
            levels.iter().zip(&means[1..]).map(|(level, mean)| format!("{level}: {mean}")),
        );
        println!("{name}, {} moves: people {}; levels {}", turns.len(), means[0], each.join(", "));
    }
}

/// Of one move or, with none, of the best. Past 3,000 centipawns a game is decided.
fn worth(judge: &mut Engine, game: &Game, mv: Option<Move>) -> (Option<Move>, i32) {
    let (mut limits, mut worth) = (Limits::default(), 0);
    (limits.nodes, limits.only) = (Some(JUDGE), Vec::from_iter(mv));
    let decision = judge.search(game, &limits, &Control::default(), |report| {
        worth = match report.lines[0].score {
            Score::Centipawns(centipawns) => centipawns.clamp(-3000, 3000),
            Score::Mate(moves) => 3000 * moves.signum(),
        };
    });
    (decision.best(), worth)
}
