//! Solving one problem, and writing its answer as words or JSON.

use narikin_app::locale::{Lang, mate};
use narikin_app::searches::starts_with_defence;
use narikin_core::{Hand, Move, Position, Square};
use narikin_mate::{Answer, Branch, Goal, Limits, Report, Solver};
use serde_json::{Value, json};

use super::Args;
use super::race::Race;
use crate::cli::printable;

pub fn solve(
    lang: Lang,
    args: &Args,
    solver: &mut Solver,
    limits: &Limits,
    source: Option<&str>,
    mut position: Position,
) -> String {
    let is_brinkmate_defence = args.brinkmate
        && !position.in_check()
        && position.king(position.turn()).is_some()
        && position.king(!position.turn()).is_none();
    let defending = is_brinkmate_defence || starts_with_defence(&position);
    if args.rest_in_hand {
        let mut setup = position.to_setup();
        let defender = if defending { setup.turn } else { !setup.turn };
        setup.hands[defender] = Hand::EMPTY;
        setup.hands[defender] = setup.unused();
        position = Position::composed(&setup).unwrap_or(position);
    }
    let goal = if args.quick { Goal::Quick } else { Goal::Composer };
    let report = (args.report && !defending).then(|| solver.report(&position, limits));
    let answer = match &report {
        Some(report) => report.answer().clone(),
        None if defending => solver.defend(&position, goal, limits),
        None => solver.solve(&position, goal, limits),
    };
    let race = args.brinkmate.then(|| Race::of(solver, &position, goal, limits));
    if args.json {
        let mut object = to_json(source, &position, &answer, report.as_ref());
        if let Some(race) = race {
            object["brinkmate"] = race.to_json();
        }
        return object.to_string();
    }
    let notation = lang.notation();
    let mut paragraphs = Vec::new();
    if !is_brinkmate_defence {
        paragraphs = mate::answer(lang, notation, &position, goal, &answer);
    }
    paragraphs.extend(race.iter().flat_map(|race| race.words(lang, &position)));
    paragraphs
        .extend(report.iter().flat_map(|report| mate::report(lang, notation, &position, report)));
    if !defending {
        paragraphs.extend(hint(&position).map(|key| t!(lang, key)));
    } else if args.report {
        paragraphs.push(t!(lang, "mate-hint-no-report"));
    }
    let text = paragraphs.join("\n");
    source.map_or(text.clone(), |source| format!("{}\n{text}\n", printable(source)))
}

/// The message for a position that is probably not the one the user meant to ask about.
fn hint(position: &Position) -> Option<&'static str> {
    let (attacker, defender) = (position.turn(), !position.turn());
    let is_printed = position.king(attacker).is_none() && position.hand(defender).is_empty();
    if position.is_checkmate() {
        Some("mate-hint-game-over")
    } else if position.king(defender).is_none() {
        Some("mate-hint-no-king")
    } else if is_printed && !position.to_setup().unused().is_empty() {
        Some("mate-hint-empty-hand")
    } else {
        None
    }
}

pub fn usi(moves: &[Move]) -> Value {
    moves.iter().map(Move::to_string).collect()
}

fn to_json(
    source: Option<&str>,
    position: &Position,
    answer: &Answer,
    report: Option<&Report>,
) -> Value {
    let leftover = answer.leftover().iter().map(|(kind, count)| (kind.name(), count));
    let mut object = json!({
        "result": answer.verdict().name(),
        "moves": usi(answer.moves()),
        "shortest": answer.is_shortest(),
        "leftover": leftover.collect::<Value>(),
        "nodes": answer.nodes(),
        "sfen": position.to_string(),
    });
    if let Some(source) = source {
        object["source"] = source.into();
    }
    if let Some(report) = report {
        let branch = |branch: &Branch| json!({ "ply": branch.ply(), "moves": usi(branch.moves()) });
        let branches = |branches: &[Branch]| branches.iter().map(branch).collect::<Value>();
        let squares = |squares: &[Square]| squares.iter().map(Square::to_string).collect::<Value>();
        object["report"] = json!({
            "complete": report.is_complete(),
            "second_solutions": branches(report.second_solutions()),
            "unsettled_tries": branches(report.unsettled_tries()),
            "idle_pieces": squares(report.idle_pieces()),
            "unsettled_pieces": squares(report.unsettled_pieces()),
        });
    }
    object
}
