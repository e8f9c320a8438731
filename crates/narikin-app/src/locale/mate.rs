//! Words for the mate solver's answers and the composer's report.

use std::collections::HashSet;

use narikin_core::{Move, Position, Square};
use narikin_kifu::Notation;
use narikin_mate::{Answer, Branch, Brinkmate, Candidates, Goal, Progress, Report, Verdict};

use super::{Lang, shogi};

/// Legal moves from `start`, which `previous` led to, numbered from `first`.
pub fn line(
    notation: Notation,
    start: &Position,
    mut previous: Option<Move>,
    first: usize,
    moves: &[Move],
) -> String {
    let mut position = start.clone();
    let written = (first..).zip(moves).map(|(number, &mv)| {
        let text = notation.write(&position, mv, previous.replace(mv));
        let mark = ['▲', '△'][position.turn()];
        position.play_unchecked(mv);
        if notation == Notation::Japanese {
            format!("{mark}{text}")
        } else {
            format!("{number}.{text}")
        }
    });
    written.collect::<Vec<_>>().join(" ")
}

fn list(lang: Lang, items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(if lang == Lang::Japanese { "、" } else { ", " })
}

/// The verdict in one sentence.
pub fn verdict(lang: Lang, goal: Goal, answer: &Answer) -> String {
    let key = match answer.verdict() {
        Verdict::NoMate => "mate-none",
        Verdict::Unknown => "mate-unknown",
        Verdict::Mate if answer.moves().is_empty() => "mate-already",
        Verdict::Mate if answer.is_shortest() => "mate-shortest",
        Verdict::Mate if goal == Goal::Quick => "mate-quick",
        Verdict::Mate => "mate-not-shortest",
    };
    t!(lang, key, length = answer.moves().len())
}

/// The verdict, the line and what is left in hand, a paragraph for each.
pub fn answer(
    lang: Lang,
    notation: Notation,
    position: &Position,
    goal: Goal,
    answer: &Answer,
) -> Vec<String> {
    let mut paragraphs = vec![verdict(lang, goal, answer)];
    if !answer.moves().is_empty() {
        paragraphs.push(line(notation, position, None, 1, answer.moves()));
    }
    if !answer.leftover().is_empty() {
        let held = answer.leftover().iter().map(|(kind, count)| match count {
            1 => shogi::kind(lang, kind),
            _ => format!("{} ×{count}", shogi::kind(lang, kind)),
        });
        paragraphs.push(t!(lang, "mate-leftover", pieces = list(lang, held)));
    }
    paragraphs
}

/// Composers forgive some second solutions more readily than others, so these are told apart.
fn branch_message(start: &Position, main: &[Move], branch: &Branch) -> &'static str {
    let (before, replaced) = main.split_at(branch.ply() - 1);
    let keys = |moves: &[Move]| {
        let mut position = start.clone();
        let play = |&mv| {
            position.play_unchecked(mv);
            position.key()
        };
        before.iter().chain(moves).map(play).skip(before.len()).collect::<HashSet<_>>()
    };
    let (ours, theirs) = (replaced[0], branch.moves()[0]);
    if replaced.len() == 1 && !before.is_empty() {
        "mate-branch-last"
    } else if ours.from().is_some() && (ours.from(), ours.to()) == (theirs.from(), theirs.to()) {
        "mate-branch-promotion"
    } else if keys(replaced).is_disjoint(&keys(branch.moves())) {
        "mate-branch"
    } else {
        "mate-branch-rejoins"
    }
}

/// What a report adds to its [`answer`]: first what is proved, then what is not. Each paragraph
/// may have several lines.
pub fn report(lang: Lang, notation: Notation, position: &Position, report: &Report) -> Vec<String> {
    let answer = report.answer();
    if answer.verdict() != Verdict::Mate {
        return Vec::new();
    }
    let written = |branch: &Branch| {
        let before = &answer.moves()[..branch.ply() - 1];
        let mut position = position.clone();
        before.iter().for_each(|&mv| position.play_unchecked(mv));
        line(notation, &position, before.last().copied(), branch.ply(), branch.moves())
    };
    let pieces = |squares: &[Square]| {
        let named = squares.iter().filter_map(|&square| {
            let piece = shogi::piece(lang, position.piece_at(square)?);
            Some(t!(lang, "mate-piece-on", piece = piece, square = shogi::square(lang, square)))
        });
        list(lang, named)
    };

    let mut paragraphs = Vec::new();
    if answer.leftover().is_empty() {
        paragraphs.push(t!(lang, "mate-no-leftover"));
    }
    let (solutions, tries) = (report.second_solutions(), report.unsettled_tries());
    if !solutions.is_empty() {
        let mut text = t!(lang, "mate-second-solutions", count = solutions.len());
        for branch in solutions {
            let key = branch_message(position, answer.moves(), branch);
            text += &format!("\n  {}", t!(lang, key, ply = branch.ply(), line = written(branch)));
        }
        paragraphs.push(text);
    } else if tries.is_empty() {
        paragraphs.push(t!(lang, "mate-no-second-solution"));
    }
    if !report.idle_pieces().is_empty() {
        paragraphs.push(t!(lang, "mate-idle", pieces = pieces(report.idle_pieces())));
    } else if report.unsettled_pieces().is_empty() {
        paragraphs.push(t!(lang, "mate-no-idle"));
    }

    if !tries.is_empty() {
        let mut text = t!(lang, "mate-unsettled-tries", count = tries.len());
        for tries in tries.chunk_by(|a, b| a.ply() == b.ply()) {
            let (ply, line) = (tries[0].ply(), list(lang, tries.iter().map(written)));
            text += &format!("\n  {}", t!(lang, "mate-branch", ply = ply, line = line));
        }
        paragraphs.push(text);
    }
    if !report.unsettled_pieces().is_empty() {
        let pieces = pieces(report.unsettled_pieces());
        paragraphs.push(t!(lang, "mate-unsettled-pieces", pieces = pieces));
    }
    paragraphs
}

/// The moves that give brinkmate, and those that were not settled, a paragraph for each.
pub fn brinkmate_moves(lang: Lang, position: &Position, found: &Candidates) -> Vec<String> {
    /// More open moves than this are counted, and not named.
    const NAMED: usize = 10;
    let written = |moves: &[Move]| {
        list(lang, moves.iter().map(|&mv| lang.notation().write(position, mv, None)))
    };
    let (proved, open) = (found.proved(), found.unsettled());
    let mut paragraphs = Vec::new();
    if !proved.is_empty() {
        paragraphs.push(t!(lang, "mate-brinkmate-moves", moves = written(proved)));
    }
    paragraphs.extend(match open.len() {
        0 => proved.is_empty().then(|| t!(lang, "mate-no-brinkmate-move")),
        1..=NAMED => Some(t!(lang, "mate-brinkmate-open-moves", moves = written(open))),
        count => Some(t!(lang, "mate-brinkmate-open-count", count = count)),
    });
    paragraphs
}

/// The threat against the side to move, and whether it has a defence. Nothing for a side in check.
pub fn danger(
    lang: Lang,
    position: &Position,
    threat: &Answer,
    brinkmate: &Brinkmate,
) -> Vec<String> {
    let Some(passed) = position.passed() else { return Vec::new() };
    let threat = match threat.verdict() {
        Verdict::NoMate => return vec![t!(lang, "mate-no-threat")],
        Verdict::Unknown => return vec![t!(lang, "mate-threat-unknown")],
        Verdict::Mate => line(lang.notation(), &passed, None, 1, threat.moves()),
    };
    let verdict = match (brinkmate.verdict(), brinkmate.defence()) {
        (Verdict::Mate, _) => t!(lang, "mate-in-brinkmate"),
        (_, Some(mv)) => t!(lang, "mate-defence", move = lang.notation().write(position, mv, None)),
        _ if brinkmate.only_checks_left() => t!(lang, "mate-only-checks"),
        _ => t!(lang, "mate-defence-unknown"),
    };
    vec![t!(lang, "mate-threat", line = threat), verdict]
}

/// How far a search has come, in one line.
pub fn progress(lang: Lang, progress: &Progress) -> String {
    let text = t!(
        lang,
        "mate-progress",
        seconds = progress.elapsed.as_secs(),
        millions = lang.decimal(progress.nodes as f64 / 1e6, 1),
        depth = progress.depth,
        deepest = progress.max_depth,
        table = progress.table_permille / 10,
    );
    match progress.length {
        Some(length) => t!(lang, "mate-progress-found", progress = text, length = length),
        None => text,
    }
}
