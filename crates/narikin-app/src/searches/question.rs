//! What can be asked of a worker, and what it says. All of it is plain data, since a browser's
//! workers share no memory. What concerns registered engines never passes between them.

use narikin_core::{Game, Move, Position};
use narikin_engine::{Decision, Limits, Score};
use narikin_kifu::Notation;
use narikin_mate::{Goal, Verdict};
use serde::{Deserialize, Serialize};

use super::plain;
use super::race::Attack;
use crate::locale::Lang;
use crate::programs::{EngineError, Registered};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    Thought(Box<Thought>),
    Mate(Box<Mate>),
    /// Is the side to move in brinkmate? If not, the solution's move is a defence.
    Brinkmate(Box<Mate>),
    Composition(Box<Composition>),
    /// How near is each side to mate?
    Race(#[serde(with = "plain")] Box<Position>),
    /// Tells a registered engine how a game that it played has ended: `None` for a draw.
    #[serde(skip)]
    GameOver {
        engine: Registered,
        game: i64,
        has_won: Option<bool>,
    },
}

/// What would an engine do in the game's present position?
///
/// The decision is legal; in a finished game it is to resign. A registered engine heeds `depth`,
/// `nodes`, `time`, `clock` and, if it can, `lines` and `only`. It may report no line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Thought {
    #[serde(with = "plain")]
    pub game: Game,
    #[serde(with = "plain")]
    pub limits: Limits,
    /// `None` for our own.
    #[serde(skip)]
    pub engine: Option<Registered>,
    /// The stored game that the engine is playing, unless it only analyses.
    pub playing: Option<i64>,
    /// With 0, ours takes one and a registered engine as many as it was registered with.
    pub threads: usize,
}

/// Is there a mate by checks?
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mate {
    #[serde(with = "plain")]
    pub position: Position,
    /// Whether the side to move is the one under attack.
    pub defends: bool,
    #[serde(with = "plain")]
    pub goal: Goal,
    pub nodes: u64,
    pub megabytes: usize,
}

/// How is this mate problem solved, in words?
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Composition {
    #[serde(with = "plain")]
    pub position: Position,
    /// Whether to add the composer's report.
    pub with_report: bool,
    pub seconds: u64,
    #[serde(with = "plain")]
    pub lang: Lang,
    #[serde(with = "plain")]
    pub notation: Notation,
}

impl Thought {
    pub fn new(game: Game, limits: Limits, engine: Option<Registered>) -> Thought {
        Thought { game, limits, engine, playing: None, threads: 0 }
    }
}

impl From<Thought> for Question {
    fn from(thought: Thought) -> Question {
        Question::Thought(Box::new(thought))
    }
}

impl Question {
    /// The registered engine that must answer it.
    pub fn engine(&self) -> Option<&Registered> {
        match self {
            Question::Thought(thought) => thought.engine.as_ref(),
            Question::GameOver { engine, .. } => Some(engine),
            Question::Mate(_)
            | Question::Brinkmate(_)
            | Question::Composition(_)
            | Question::Race(_) => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Progress {
    /// Every worker that could answer is busy.
    Waiting,
    /// A registered engine is starting.
    Loading,
    /// The search begins or, after it gave way to another, begins again.
    Started,
    Report(Report),
    /// How far a [`Composition`] has come, in words.
    Solving(String),
    Done(Answer),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Decision(#[serde(with = "plain")] Decision),
    Solution(Solution),
    /// Black's attack and White's.
    Race([Attack; 2]),
    /// The moves are those of the mate, if there is one.
    Composition {
        paragraphs: Vec<String>,
        #[serde(with = "plain")]
        moves: Vec<Move>,
    },
    /// The question asked for none.
    Nothing,
    #[serde(skip)]
    Failure(EngineError),
}

/// The state of an engine's search.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub depth: u32,
    pub nodes: u64,
    /// Best first: at least one, each with a different first move.
    pub variations: Vec<Variation>,
}

/// A move and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    /// For the side to move.
    #[serde(with = "plain")]
    pub score: Score,
    /// At least one, and all legal.
    #[serde(with = "plain")]
    pub moves: Vec<Move>,
}

impl Variation {
    /// Stands for the length of a mate that an engine has announced without counting it.
    pub const UNCOUNTED_MATE: i32 = 10_000;
}

/// As in [`narikin_mate::Answer`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    #[serde(with = "plain")]
    pub verdict: Verdict,
    #[serde(with = "plain")]
    pub moves: Vec<Move>,
    pub is_shortest: bool,
}

impl Solution {
    pub const UNKNOWN: Solution =
        Solution { verdict: Verdict::Unknown, moves: Vec::new(), is_shortest: false };
}
