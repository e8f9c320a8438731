//! A position and what to achieve in it. `docs/lessons.md` describes each field as it is written.

use std::collections::BTreeMap;

use anyhow::Context;
use narikin_core::{Game, Move, PieceKind, Position, RuleSet, Square, SquareSet};
use serde::Deserialize;

use super::goal::{Goal, Kind, Pattern, Word, Words};
use super::{Attempt, LEARNER};
use crate::locale::Lang;

pub struct Exercise {
    pub(super) id: String,
    pub(super) start: Game,
    pub(super) goal: Goal,
    /// The only kind of piece that the learner may move or drop.
    pub(super) piece: Option<PieceKind>,
    /// One way to the goal. Its length is the number of moves allowed.
    pub(super) solution: Vec<Move>,
    /// The opponent's moves. Unless it defends, it plays these, or waits when there is none.
    pub(super) replies: Vec<Move>,
    /// Whether the opponent may answer with any move, and the learner must lose nothing.
    pub(super) defends: bool,
    /// Tempting moves, by the name of the message that explains them.
    pub(super) traps: BTreeMap<String, Words<Pattern>>,
    /// Whether finding the goal's squares is part of the task.
    pub(super) unmarked: bool,
    pub(super) marks: SquareSet,
    pub(super) arrows: Vec<Move>,
}

impl Exercise {
    pub fn task(&self, lang: Lang) -> String {
        t!(lang, &self.message("task"))
    }

    /// What the learner reads on solving it.
    pub fn conclusion(&self, lang: Lang) -> String {
        t!(lang, &self.message("done"))
    }

    /// The piece that the exercise is about, if it is about one.
    pub fn subject(&self) -> Option<PieceKind> {
        self.piece
    }

    pub(super) fn opponent_waits(&self) -> bool {
        !self.defends && self.replies.is_empty() && !self.goal.is_race() && !self.goal.is_line()
    }

    pub(super) fn message(&self, part: &str) -> String {
        format!("step-{}-{part}", self.id)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Text {
    id: String,
    sfen: Option<Word<Position>>,
    /// An earlier step, from whose solution this one goes on.
    pub after: Option<String>,
    #[serde(default)]
    played: Words<Move>,
    #[serde(default)]
    king_capture: bool,
    goal: Goal,
    piece: Option<Word<Kind>>,
    solution: Words<Move>,
    #[serde(default)]
    replies: Words<Move>,
    #[serde(default)]
    defends: bool,
    #[serde(default)]
    traps: BTreeMap<String, Words<Pattern>>,
    #[serde(default)]
    unmarked: bool,
    #[serde(default)]
    marks: Words<Pattern>,
    #[serde(default)]
    arrows: Words<Move>,
}

impl Text {
    pub fn build(self, previous: Option<&Exercise>) -> anyhow::Result<Exercise> {
        let rules = if self.king_capture { RuleSet::KingCapture } else { RuleSet::Standard };
        let mut start = match previous {
            Some(previous) => Attempt::model_ending(previous).context("it cannot go on")?,
            None => Game::new(self.sfen.map(|it| it.0).unwrap_or_default(), rules.into()),
        };
        for mv in self.played.0 {
            start.play(mv)?;
        }
        anyhow::ensure!(start.position().turn() == LEARNER, "it is the opponent's turn");
        Ok(Exercise {
            id: self.id,
            start,
            goal: self.goal,
            piece: self.piece.map(|kind| kind.0.0),
            solution: self.solution.0,
            replies: self.replies.0,
            defends: self.defends,
            traps: self.traps,
            unmarked: self.unmarked,
            marks: Square::all().filter(|square| self.marks.fit(square)).collect(),
            arrows: self.arrows.0,
        })
    }
}
