//! The tree of moves as a page lists it: flat runs of moves, so that no depth needs recursion.

use maud::{Markup, html};
use narikin_core::Position;
use narikin_kifu::{Cause, End, NodeId, Record, Step};

use crate::preferences::Preferences;
use narikin_app::locale::Lang;
use narikin_app::study::Names;

/// Deeper variations are indented no further.
const DEEPEST: usize = 4;

/// Moves that follow one another with no variation listed between them.
struct Run {
    first: NodeId,
    /// The position before it.
    position: Position,
    depth: usize,
    /// Whether it starts a variation, and does not go on with a line.
    opens: bool,
}

/// A move's variations come right after it, and then its own line goes on.
pub fn outline(record: &Record, names: &Names, preferences: &Preferences) -> Markup {
    let first = record.children(NodeId::START).next();
    let start = |first| Run { first, position: record.start().clone(), depth: 0, opens: false };
    let (mut pending, mut runs) = (Vec::from_iter(first.map(start)), Vec::new());
    while let Some(Run { first, mut position, depth, opens }) = pending.pop() {
        let mut steps = Vec::new();
        for id in record.line(first) {
            steps.push(step(record, id, &position, &names.get(id), preferences));
            let before = position.clone();
            record.advance(&mut position, id);
            // The first move of a variation has been listed with its rivals already.
            let parent = record.parent(id).filter(|_| !(opens && id == first));
            let rivals =
                Vec::from_iter(parent.into_iter().flat_map(|it| record.children(it).skip(1)));
            if !rivals.is_empty() {
                let rest = record.children(id).next();
                pending.extend(rest.map(|first| Run { first, position, depth, opens: false }));
                pending.extend(rivals.into_iter().rev().map(|first| Run {
                    first,
                    position: before.clone(),
                    depth: depth + 1,
                    opens: true,
                }));
                break;
            }
        }
        runs.push(html! {
            ol.moves[depth == 0].variation[depth > 0].opens[opens] data-depth=(depth.min(DEEPEST)) {
                @for step in steps { (step) }
            }
        });
    }
    html! { @for run in runs { (run) } }
}

fn step(
    record: &Record,
    id: NodeId,
    before: &Position,
    name: &str,
    preferences: &Preferences,
) -> Markup {
    let previous = record.parent(id).and_then(|parent| record.step(parent).attempt());
    let is_noted = !(record.comment(id).is_empty() && record.bookmark(id).is_empty());
    let is_foul = matches!(record.step(id), Step::Foul(..));
    let time = record.time(id).map(|time| time.as_secs());
    let time = time.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
    html! {
        li data-color=(before.turn().name()) {
            button.noted[is_noted].foul[is_foul] value=(name) title=[time] tabindex="-1" {
                @if let Some(mv) = record.step(id).attempt() {
                    small { (before.move_number()) }
                    span { (preferences.notation.write(before, mv, previous)) }
                } @else if let Step::End(end) = record.step(id) {
                    em { (cause(preferences.lang, end)) }
                }
            }
        }
    }
}

/// Why a line ends, in a word or two.
pub fn cause(lang: Lang, end: &End) -> String {
    match end.cause() {
        Cause::Other(word) => word.clone(),
        cause => t!(lang, &format!("study-end-{}", cause.name())),
    }
}
