//! `narikin show`.

use std::io::{self, Write};

use narikin_app::locale::{Lang, shogi};
use narikin_core::{Color, Game, PointRule, Position, RuleSet, Verdict};

use super::{Context, start};
use crate::terminal::{self, Faces};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    sfen: Option<String>,
    #[arg(long)]
    moves: Option<String>,
    #[arg(long, default_value = "standard", value_parser = start::rule_set())]
    rules: RuleSet,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let moves = args.moves.unwrap_or_default();
    let game = start::game(context.lang, args.sfen.as_deref(), &moves, args.rules.into())?;
    let mut legal: Vec<_> = game.legal_moves().iter().map(ToString::to_string).collect();
    legal.sort();
    let text = if args.json {
        json(&game, &legal).to_string()
    } else {
        words(context.lang, &game, &legal)
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn json(game: &Game, legal: &[String]) -> serde_json::Value {
    let verdict = |rule| match game.position().declaration().verdict(rule) {
        Some(Verdict::Win) => "win",
        Some(Verdict::Draw) => "draw",
        None => "no",
    };
    serde_json::json!({
        "sfen": game.position().to_string(),
        "status": game.outcome().map_or("ongoing".to_owned(), |outcome| outcome.to_string()),
        "legal_moves": legal,
        "declaration": { "rule27": verdict(PointRule::TwentySeven), "rule24": verdict(PointRule::TwentyFour) },
    })
}

fn words(lang: Lang, game: &Game, legal: &[String]) -> String {
    let position = game.position();
    let state = match game.outcome() {
        Some(outcome) => shogi::outcome(lang, outcome),
        None => {
            let key = if position.in_check() { "show-turn-in-check" } else { "show-turn" };
            let turn = t!(lang, key, color = shogi::color(lang, position.turn()));
            format!(
                "{turn}\n{}",
                t!(lang, "show-legal-moves", count = legal.len(), moves = legal.join(" "))
            )
        }
    };
    format!("{}\n\nSFEN: {position}\n{state}", board(lang, position))
}

/// The board between the two hands, as Black sees it.
pub fn board(lang: Lang, position: &Position) -> String {
    terminal::diagram(lang, position, Faces::Kanji, Color::Black)
}
