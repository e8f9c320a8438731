//! Fits the levels' habits to games between people, and measures the levels against those games.
//!
//! ```sh
//! cargo run --release -p narikin-engine --example levels -- fit GAMES.tsv > weights.bin
//! cargo run --release -p narikin-engine --example levels -- agree|loss GAMES.tsv 4,8,12 TURNS
//! cargo run --release -p narikin-engine --example levels -- ladder 2,3,4 GAMES
//! ```
//!
//! `GAMES.tsv` has a header, and columns `black` and `white` for ranks and `moves` in USI. Every tenth
//! game is left out of the fit, and only those are measured against.

mod games;
mod ladder;
mod likeness;

use std::io::Write;

use narikin_core::{Game, Move};
use narikin_engine::{Control, Engine, Level, Limits};

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1));
    let levels =
        |list: &str| Vec::from_iter(list.split(',').map(|it| it.parse().expect("a level")));
    let count = |text: &str| text.parse().expect("a count");
    match Vec::from_iter(args.iter().map(String::as_str))[..] {
        ["fit", file] => {
            let games = games::read(file).into_iter().filter(|it| !it.is_left_out);
            let weights = narikin_engine::lab::fit_habits(&Vec::from_iter(games.map(|it| it.game)));
            std::io::stdout().write_all(&weights).expect("a place to write to");
        }
        ["agree", file, list, turns] => {
            likeness::agree(&games::read(file), &levels(list), count(turns))
        }
        ["loss", file, list, turns] => {
            likeness::loss(&games::read(file), &levels(list), count(turns))
        }
        ["ladder", list, games] => {
            levels(list).into_iter().for_each(|it| ladder::climb(it, count(games)))
        }
        _ => eprintln!("the first lines of examples/levels/main.rs say how to use this"),
    }
}

/// What a level plays, and its score for it. Level 0 moves at random.
fn choice(
    engine: &mut Engine,
    game: &Game,
    level: u8,
    seed: u64,
) -> (Option<Move>, narikin_engine::Score) {
    let (mut limits, mut score) = (Limits::default(), narikin_engine::Score::Centipawns(0));
    if level == 0 {
        return (fastrand::Rng::with_seed(seed).choice(game.legal_moves().to_vec()), score);
    }
    (limits.level, limits.seed) = (Level::new(level), seed);
    (
        engine
            .search(game, &limits, &Control::default(), |report| score = report.lines[0].score)
            .best(),
        score,
    )
}
