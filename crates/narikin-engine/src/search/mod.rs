//! The search. Threads share a hash table and otherwise each searches the whole tree (Lazy SMP).
//!
//! `root` deepens, `tree` is the alpha-beta search, and `quiescence` settles captures at its leaves.

mod history;
mod odds;
mod path;
mod pattern;
mod picker;
mod quiescence;
mod root;
mod score;
mod skim;
mod table;
mod task;
mod tree;
mod worker;

pub use score::{MAX_EVAL, MAX_PLY};
pub use table::Table;
pub use task::Task;
pub use worker::Memory;

use crate::Report;
use worker::Worker;

/// Searches with one thread for each memory, and returns the final report.
pub fn run(
    task: &Task,
    table: &Table,
    memories: &mut [Memory],
    report: &mut dyn FnMut(&Report),
) -> Report {
    if let Some(forced) = task.king_capture_move() {
        return forced;
    }
    let (main, helpers) = memories.split_first_mut().expect("an engine has a thread");
    let mut last = std::thread::scope(|scope| {
        for memory in helpers {
            // If the system refuses a thread, the search goes on without it.
            let _ = std::thread::Builder::new()
                .spawn_scoped(scope, || Worker::new(task, table, memory).deepen(None));
        }
        let _finish = task.finish_on_drop();
        let mut worker = Worker::new(task, table, main);
        let skimmed = if task.may_skim() { worker.skim() } else { None };
        skimmed.unwrap_or_else(|| worker.deepen(Some(report)))
    });
    (last.nodes, last.elapsed) = (task.nodes(), task.elapsed());
    last
}
