//! Prints a table of problems from the ends of games, for the benchmark or for training.
//!
//! The games come on standard input, under a heading, each with its USI moves in the last column.
//! Those of fewer than 40 moves are left out. `endgames test` takes every third game, and of its
//! last 20 positions the one with the most checks to try. `endgames train` takes three positions,
//! five moves apart, from each of the other games.

use std::error::Error;
use std::io;

use narikin_core::Position;

fn checks(position: &Position) -> usize {
    position.legal_moves().iter().filter(|&&mv| position.gives_check(mv)).count()
}

fn main() -> Result<(), Box<dyn Error>> {
    let testing = match std::env::args().nth(1).as_deref() {
        Some("test") => true,
        Some("train") => false,
        _ => return Err("usage: endgames test|train < GAMES.tsv".into()),
    };
    println!("name\tsfen\texpected");
    for (nth, line) in io::read_to_string(io::stdin())?.lines().skip(1).enumerate() {
        let moves = Vec::from_iter(line.rsplit('\t').next().unwrap_or(line).split(' '));
        let length = moves.len();
        if nth.is_multiple_of(3) != testing || length < 40 {
            continue;
        }
        let mut positions = vec![Position::default()];
        for (played, mv) in moves.iter().enumerate() {
            positions.push(positions[played].after(mv.parse()?)?);
        }
        let chosen = if testing {
            Vec::from_iter((length - 19..=length).max_by_key(|&played| checks(&positions[played])))
        } else {
            [0, 5, 10].map(|earlier| length - 1 - nth / 3 % 12 - earlier).to_vec()
        };
        for played in chosen {
            println!("game{nth}-{played}\t{}\tunknown", positions[played]);
        }
    }
    Ok(())
}
