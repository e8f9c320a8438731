//! One search as all its threads see it: the game, the first moves, and when to stop.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use narikin_core::{Game, Move};
use web_time::Instant;

use super::picker::is_pointless;
use super::score::MAX_PLY;
use crate::clock::Budget;
use crate::level::Frailty;
use crate::material::mover;
use crate::{Control, Level, Limits, Line, Report, Score};

/// The centipawns that the engine will give for the opening that was asked for: less than a piece.
const INSISTENCE: i32 = 350;

pub struct Task<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub frailty: Frailty,
    /// Differs from move to move, even if the caller's seed does not.
    pub seed: u64,
    pub max_nodes: u64,
    enough_nodes: u64,
    control: &'a Control,
    start: Instant,
    nodes: AtomicU64,
    finished: AtomicBool,
}

/// Stops the other threads when the first is done, even by a panic.
pub struct Finish<'a>(&'a AtomicBool);

impl Drop for Finish<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl<'a> Task<'a> {
    pub fn new(
        game: &'a Game,
        limits: &'a Limits,
        enough_nodes: Option<u64>,
        control: &'a Control,
    ) -> Task<'a> {
        let frailty = limits.level.map(Level::frailty).unwrap_or_default();
        Task {
            game,
            limits,
            frailty,
            seed: limits.seed ^ game.position().key() ^ game.moves().len() as u64,
            max_nodes: limits.nodes.into_iter().chain(frailty.nodes).min().unwrap_or(u64::MAX),
            enough_nodes: enough_nodes.unwrap_or(u64::MAX),
            control,
            start: Instant::now(),
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
        }
    }

    /// The move in a king-capture game when the standard rules have none to search: taking the
    /// king, or else walking into attack.
    pub fn king_capture_move(&self) -> Option<Report> {
        let position = self.game.position();
        let (mv, score) = match position.exposed_king() {
            Some(king) => (*self.game.legal_moves().iter().find(|mv| mv.to() == king)?, 1),
            None if position.count_legal_moves() == 0 => (*self.game.legal_moves().first()?, -2),
            None => return None,
        };
        let lines = vec![Line { score: Score::Mate(score), moves: vec![mv] }];
        Some(Report {
            depth: 1,
            selective_depth: 1,
            nodes: 1,
            elapsed: self.elapsed(),
            hash_full: 0,
            lines,
        })
    }

    /// The level's frailty, with more habit and whim while the opening varies.
    fn frailty_at_root(&self) -> Frailty {
        let varies = self.limits.vary_opening || self.limits.level.is_some();
        if varies { self.frailty.varying(self.game) } else { self.frailty }
    }

    /// The moves to choose from, each with what is added to its score.
    pub fn first_moves(&self) -> Vec<(Move, i32)> {
        let (position, limits) = (self.game.position(), self.limits);
        let mut moves = position.legal_moves();
        if moves.iter().any(|mv| limits.only.contains(mv)) {
            moves.retain(|mv| limits.only.contains(&mv));
        } else {
            moves.retain(|mv| !is_pointless(position.turn(), mover(position, mv), mv));
        }
        let frailty = self.frailty_at_root();
        let likings = frailty.likings(self.game, &moves, self.seed);
        let insistence = INSISTENCE.max(2 * frailty.habit);
        let bias =
            |(&mv, liking): (&Move, i32)| match limits.opening.map(|it| it.favour(self.game, mv)) {
                Some(1) => (mv, insistence),
                Some(-1) => (mv, liking - 2 * insistence),
                _ => (mv, liking),
            };
        moves.iter().zip(likings).map(bias).collect()
    }

    /// Whether this is self-play, with no wish as to the first move.
    pub fn may_skim(&self) -> bool {
        self.enough_nodes < u64::MAX
            && self.limits.only.is_empty()
            && self.frailty_at_root().habit == 0
    }

    pub fn max_depth(&self) -> i32 {
        let asked = self.limits.depth.map_or(usize::MAX, |depth| depth.max(1) as usize);
        asked.min(self.horizon()).min(MAX_PLY - 8) as i32
    }

    /// The ply at which every line ends.
    pub fn horizon(&self) -> usize {
        self.frailty.horizon.unwrap_or(MAX_PLY).min(MAX_PLY)
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn finish_on_drop(&self) -> Finish<'_> {
        Finish(&self.finished)
    }

    /// Time spent on our own clock and its budget; `None` while pondering.
    fn timing(&self) -> Option<(Duration, Option<Budget>)> {
        let (since, newer) = self.control.running_since(self.start)?;
        let clock = newer.or(self.limits.clock);
        Some((since.elapsed(), clock.map(|clock| clock.budget(self.game.position().move_number()))))
    }

    /// Whether to stop at once, in the middle of a depth.
    pub fn must_stop(&self) -> bool {
        let out_of_time = |(spent, budget): (Duration, Option<Budget>)| {
            self.limits
                .time
                .into_iter()
                .chain(budget.map(|budget| budget.most))
                .any(|most| spent >= most)
        };
        self.finished.load(Relaxed)
            || self.control.is_stopped()
            || self.nodes() >= self.max_nodes
            || self.timing().is_some_and(out_of_time)
    }

    /// Whether to stop between depths. `doubt` scales the usual time, and is 0 if thought cannot help.
    pub fn has_thought_enough(&self, doubt: f64) -> bool {
        self.nodes() >= self.enough_nodes
            || match self.timing() {
                Some((_, Some(_))) if doubt == 0.0 => true,
                Some((spent, Some(budget))) => spent >= budget.free + budget.usual.mul_f64(doubt),
                _ => false,
            }
    }
}
