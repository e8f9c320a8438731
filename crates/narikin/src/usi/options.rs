//! The engine's USI options.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use narikin_app::locale::Lang;
use narikin_core::PointRule;
use narikin_engine::{Engine, Level};

use super::quote;

/// The options that take time or memory to apply.
#[derive(Clone, PartialEq)]
pub struct Resources {
    pub hash: usize,
    pub threads: usize,
    pub network: Option<PathBuf>,
}

impl Resources {
    /// The table's megabytes. So that the program stays within `USI_Hash` plus 50 MB, threads past
    /// the sixth take their memory from the table, but never more than half of it.
    pub fn table(&self) -> usize {
        const THREAD_MEGABYTES: usize = 6;
        self.hash - (self.threads.saturating_sub(6) * THREAD_MEGABYTES).min(self.hash / 2)
    }
}

pub struct Options {
    pub resources: Resources,
    pub lines: usize,
    pub level: Option<Level>,
    pub own_book: bool,
    pub book: Option<PathBuf>,
    pub lag: Duration,
    pub points: PointRule,
    pub max_moves: Option<u32>,
}

struct Spin {
    name: &'static str,
    default: u32,
    range: RangeInclusive<u32>,
}

const HASH: Spin = Spin { name: "USI_Hash", default: 64, range: 1..=1 << 20 };
const THREADS: Spin = Spin { name: "Threads", default: 1, range: 1..=Engine::MAX_THREADS as u32 };
const LINES: Spin = Spin { name: "MultiPV", default: 1, range: 1..=600 };
const LEVEL: Spin = Spin { name: "Level", default: 0, range: 0..=Level::MAX.number() as u32 };
const LAG: Spin = Spin { name: "MoveOverhead", default: 40, range: 0..=10_000 };
const MAX_MOVES: Spin = Spin { name: "MaxMovesToDraw", default: 0, range: 0..=100_000 };

/// The `option` lines that answer `usi`.
pub fn declarations() -> String {
    let spins =
        [HASH, THREADS, LINES, LEVEL, LAG, MAX_MOVES].map(|Spin { name, default, range }| {
            format!(
                "option name {name} type spin default {default} min {} max {}\n",
                range.start(),
                range.end()
            )
        });
    spins.concat()
        + "option name USI_Ponder type check default false\n\
           option name USI_OwnBook type check default true\n\
           option name BookFile type filename default <empty>\n\
           option name DeclarationRule type combo default 27 var 27 var 24\n\
           option name EvalFile type filename default <empty>\n"
}

impl Default for Options {
    fn default() -> Options {
        Options {
            resources: Resources {
                hash: HASH.default as usize,
                threads: THREADS.default as usize,
                network: None,
            },
            lines: LINES.default as usize,
            level: None,
            own_book: true,
            book: None,
            lag: Duration::from_millis(LAG.default.into()),
            points: PointRule::TwentySeven,
            max_moves: None,
        }
    }
}

impl Options {
    /// Takes the words after `setoption`.
    pub fn set(&mut self, lang: Lang, text: &str) -> Result<(), String> {
        let (name, value) = text.split_once(" value").unwrap_or((text, ""));
        let (name, value) = (name.trim_start_matches("name").trim(), value.trim());
        let refuse = |allowed: String| {
            t!(lang, "usi-bad-value", name = name, text = quote(value), allowed = allowed)
        };
        let number = |Spin { range, .. }| {
            let read = value.parse().ok().filter(|number| range.contains(number));
            read.ok_or_else(|| refuse(format!("{}..{}", range.start(), range.end())))
        };
        let switch = || {
            value.to_ascii_lowercase().parse::<bool>().map_err(|_| refuse("true, false".to_owned()))
        };
        match name.to_ascii_lowercase().trim_start_matches("usi_") {
            "hash" => self.resources.hash = number(HASH)? as usize,
            "threads" => self.resources.threads = number(THREADS)? as usize,
            "multipv" => self.lines = number(LINES)? as usize,
            "level" => self.level = Level::new(number(LEVEL)? as u8),
            "moveoverhead" => self.lag = Duration::from_millis(number(LAG)?.into()),
            "maxmovestodraw" => {
                self.max_moves = Some(number(MAX_MOVES)?).filter(|&moves| moves > 0)
            }
            "ownbook" => self.own_book = switch()?,
            "bookfile" => {
                self.book = (!["", "<empty>", "no_book"].contains(&value)).then(|| value.into())
            }
            // Pondering is asked for move by move, with `go ponder`.
            "ponder" => drop(switch()?),
            "declarationrule" => {
                self.points = value.parse().map_err(|_| refuse("27, 24".to_owned()))?
            }
            "evalfile" => {
                self.resources.network = (!["", "<empty>"].contains(&value)).then(|| value.into())
            }
            _ => return Err(t!(lang, "usi-unknown-option", text = quote(name))),
        }
        Ok(())
    }
}
