//! The words after `position`.
//!
//! The GUI is the referee: if it plays on past a repetition, leaves a king to be taken or passes,
//! so do we.

use narikin_app::locale::{Lang, shogi};
use narikin_core::{Ending, Game, RuleSet, Rules, Setup, SfenError};

use super::options::Options;
use super::quote;

/// How GUIs write a turn that is given away in analysis.
const PASSES: [&str; 2] = ["pass", "0000"];

/// The game so far, or why there is none.
pub fn read(lang: Lang, text: &str, options: &Options) -> Result<Game, String> {
    let unreadable = |error: SfenError| shogi::sfen_error(lang, &error);
    let words = Vec::from_iter(text.split_whitespace());
    let first_pass = words.iter().position(|word| PASSES.contains(word)).unwrap_or(words.len());
    let (start, moves) = Setup::parse_usi(&words[..first_pass].join(" ")).map_err(unreadable)?;
    let mut turns = Vec::from_iter(moves.into_iter().map(Some));
    for word in &words[first_pass..] {
        let turn = (!PASSES.contains(word)).then(|| word.parse()).transpose();
        turns.push(turn.map_err(|_| unreadable(SfenError::Move(turns.len() + 1, quote(word))))?);
    }

    let last_move = start.move_number.saturating_add(turns.len() as u32);
    let game_from = |setup: &Setup| {
        let mut rules = Rules::from(RuleSet::KingCapture);
        rules.points = options.points;
        // The limit counts from the game's first move, which may lie before this start.
        let limit = options.max_moves.filter(|&most| most >= last_move);
        rules.move_limit = limit.map(|most| most - (setup.move_number - 1));
        Game::from_setup(setup, rules).map_err(|error| unreadable(error.into()))
    };
    let mut game = game_from(&start)?;
    for (number, turn) in (1..).zip(turns) {
        match turn {
            Some(mv) => game
                .play(mv)
                .map_err(|refusal| shogi::illegal_move(lang, game.position(), number, &refusal))?,
            None if game.outcome().is_some() => return Err(t!(lang, "refused-game-over")),
            None => {
                let mut setup = game.position().to_setup();
                (setup.turn, setup.move_number) =
                    (!setup.turn, setup.move_number.saturating_add(1));
                game = game_from(&setup)?;
            }
        }
        if let Some(Ending::Repetition | Ending::PerpetualCheck) =
            game.outcome().map(|it| it.ending())
        {
            game = game_from(&game.position().to_setup())?;
        }
    }
    Ok(game)
}
