//! The position that `--sfen` and `--moves` describe.

use std::io::Read;

use anyhow::Context as _;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use narikin_app::locale::{Lang, shogi};
use narikin_app::pasted::{self, Unreadable};
use narikin_core::{Game, RuleSet, Rules, Setup, SfenError};

use super::Refused;

/// Room for a game of 100,000 moves.
const MAX_INPUT: u64 = 1 << 20;

/// Reads `--rules`.
pub fn rule_set() -> impl TypedValueParser<Value = RuleSet> {
    PossibleValuesParser::new(RuleSet::ALL.iter().map(|set| set.name()))
        .map(|name| RuleSet::ALL.iter().copied().find(|set| set.name() == name).unwrap_or_default())
}

/// The game after `moves` from `sfen`, which may bring moves of its own or be `-` for standard input.
pub fn game(lang: Lang, sfen: Option<&str>, moves: &str, rules: Rules) -> anyhow::Result<Game> {
    let sfen = match sfen {
        Some("-") => {
            let input = std::io::stdin().take(MAX_INPUT);
            std::io::read_to_string(input).context("-")?
        }
        other => other.unwrap_or("startpos").to_owned(),
    };
    let refuse = |error: Unreadable| Refused::new(error.reason(), error.words(lang));
    let refuse_sfen = |error: SfenError| refuse(Unreadable::Sfen(error));
    let (start, mut all_moves) = pasted::main_line(&sfen).map_err(refuse)?;
    all_moves.extend(Setup::parse_usi(&format!("startpos {moves}")).map_err(refuse_sfen)?.1);
    let mut game = Game::from_setup(&start, rules).map_err(|error| refuse_sfen(error.into()))?;
    for (number, mv) in (1..).zip(all_moves) {
        game.play(mv).map_err(|refusal| {
            let message = shogi::illegal_move(lang, game.position(), number, &refusal);
            Refused::new(refusal.reason().name(), message)
        })?;
    }
    Ok(game)
}
