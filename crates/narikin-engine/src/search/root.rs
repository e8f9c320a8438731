//! Iterative deepening, and the loop over the first moves.

use std::cmp::Reverse;

use narikin_core::{Move, Position};

use super::odds::{Odds, log2};
use super::picker::{Listing, Picker};
use super::score::{self, INFINITE, MATES, is_decisive, mate_in};
use super::tree::Node;
use super::worker::Worker;
use crate::network::policy::ONE;
use crate::{Line, Report};

struct Candidate {
    /// Starts with the first move.
    pv: Vec<Move>,
    /// A level's liking, or an opening's: it sways the choice, and is left out of reports.
    bias: i32,
    /// The score with the bias.
    rank: i32,
    /// Without the bias: the last that was exact or a lower bound.
    score: i32,
    nodes: u64,
}

/// A seen win or loss outweighs any whim.
fn biased(score: i32, bias: i32) -> i32 {
    if is_decisive(score) { score } else { (score + bias).clamp(-score::MAX_EVAL, score::MAX_EVAL) }
}

/// How many plies less deeply to search the `nth` first move: it grows with the logarithm of each.
fn late_reduction(depth: i32, nth: i32) -> i32 {
    (log2(depth) * log2(nth) * 18 / 64 - ONE * ONE / 2) / (ONE * ONE)
}

fn lines_of(best: &[Candidate]) -> Vec<Line> {
    best.iter().map(|it| Line { score: score::public(it.score), moves: it.pv.clone() }).collect()
}

impl Worker<'_> {
    /// Searches ever deeper until told to stop. Only the thread with `report` judges when that is.
    pub fn deepen(&mut self, mut report: Option<&mut dyn FnMut(&Report)>) -> Report {
        let position = self.task.game.position();
        let eval = self.evaluate(position, 0);
        self.frames[0].eval = (!position.in_check()).then_some(eval);
        let candidate =
            |(mv, bias)| Candidate { pv: vec![mv], bias, rank: -INFINITE, score: eval, nodes: 0 };
        let mut candidates: Vec<_> = self.task.first_moves().into_iter().map(candidate).collect();
        // Late moves are searched less deeply, so their order matters at every depth.
        let order = self.likeliest_first(position);
        candidates.sort_by_cached_key(|it| {
            (Reverse(it.bias), order.iter().take_while(|&&mv| mv != it.pv[0]).count())
        });
        let lines = self.task.limits.lines.clamp(1, candidates.len());

        let (mut finished, mut steady, mut ranking) = (0, 0, Vec::new());
        for depth in 1..=self.task.max_depth() {
            self.root_depth = depth;
            let before = (candidates[0].pv[0], candidates[0].score);
            for line in 0..lines {
                if !self.stopped {
                    self.aspire(&mut candidates[line..], depth);
                }
                if !self.stopped {
                    candidates[..=line].sort_by_key(|it| Reverse(it.rank));
                }
            }
            if self.stopped {
                break;
            }
            self.poll();
            let Some(report) = &mut report else { continue };
            (finished, ranking) = (depth, lines_of(&candidates[..lines]));
            let best = &candidates[0];
            steady = if best.pv[0] == before.0 { steady + 1 } else { 0 };
            // Depth well past a mate's length will not shorten it.
            let mate_is_final =
                best.score.abs() >= MATES && depth >= 2 * (mate_in(0) - best.score.abs()) + 4;
            let doubt = match candidates.len() {
                1 => 0.0,
                _ if mate_is_final => 0.0,
                _ => self.doubt(best, steady, before.1),
            };
            if self.stopped
                || depth == self.task.max_depth()
                || (mate_is_final && lines == 1)
                || self.task.has_thought_enough(doubt)
            {
                break;
            }
            report(&self.report(ranking.clone(), depth));
        }
        self.poll();
        // A depth cut short may have found a better move, but cannot rank several.
        if lines == 1 || finished == 0 {
            ranking = lines_of(&candidates[..lines]);
        }
        self.report(ranking, finished.max(1))
    }

    fn likeliest_first(&mut self, root: &Position) -> Vec<Move> {
        let hinted = self.probe(self.key(root), 0).and_then(|entry| entry.best);
        let mut picker =
            Picker::new(0, hinted.filter(|&mv| root.is_legal(mv)), None, self.context(0));
        if !root.in_check() {
            picker.rank_quiets(Listing::Surveyed, Odds::default());
        }
        std::iter::from_fn(|| picker.next(root, self.memory)).collect()
    }

    /// How much of the usual time this move deserves: more if the choice keeps changing, if other
    /// moves are hard to refute, or if the score is falling.
    fn doubt(&self, best: &Candidate, steady: u32, earlier_score: i32) -> f64 {
        let unsettled = 0.7 + 0.8 / f64::from(steady + 1);
        let contested = 1.6 - best.nodes as f64 / self.nodes.max(1) as f64;
        let falling = (1.0 + f64::from(earlier_score - best.score) / 300.0).clamp(0.9, 1.5);
        unsettled * contested * falling
    }

    /// Brings the best candidate to the front. Aspiration: a window around its last score cuts
    /// more, and is widened if the score falls outside.
    fn aspire(&mut self, candidates: &mut [Candidate], depth: i32) {
        let guess = biased(candidates[0].score, candidates[0].bias);
        let mut margin = if depth < 4 { 2 * INFINITE } else { 40 + guess.abs() / 16 };
        let (mut alpha, mut beta) =
            ((guess - margin).max(-INFINITE), (guess + margin).min(INFINITE));
        let mut discount = 0;
        loop {
            let node = Node::root(alpha, beta, (depth - discount).max(1));
            let score = self.search_root(candidates, node);
            if self.stopped {
                return;
            }
            if score <= alpha {
                (alpha, beta, discount) = ((score - margin).max(-INFINITE), (alpha + beta) / 2, 0);
            } else if score >= beta {
                beta = (score + margin).min(INFINITE);
                discount = if is_decisive(score) { 0 } else { (discount + 1).min(3) };
            } else {
                return;
            }
            margin = (margin + margin / 2).min(2 * INFINITE);
        }
    }

    /// A move that beats alpha goes to the front at once, so a search cut short keeps what it found.
    fn search_root(&mut self, candidates: &mut [Candidate], mut node: Node) -> i32 {
        let position = self.task.game.position();
        let (depth, mut best_rank) = (node.depth, -INFINITE);
        for nth in 0..candidates.len() {
            let candidate = &mut candidates[nth];
            let (mv, nodes_before) = (candidate.pv[0], self.nodes);
            let window = Node {
                alpha: biased(node.alpha, -candidate.bias),
                beta: biased(node.beta, -candidate.bias),
                ..node
            };
            let window = Node { alpha: window.alpha.min(window.beta - 1), ..window };
            let mut next = position.clone();
            self.descend(position, &mut next, mv, 0);
            let mut score = INFINITE;
            if nth > 0 {
                let forcing = next.in_check() || position.piece_at(mv.to()).is_some();
                let reduction = (late_reduction(depth, nth as i32 + 1) - i32::from(forcing)).max(0);
                let reduced = (depth - 1 - reduction).max(1).min(depth - 1);
                score = -self.search::<false>(&next, window.scout(window.alpha, reduced, true));
                if score > window.alpha && reduced < depth - 1 {
                    score =
                        -self.search::<false>(&next, window.scout(window.alpha, depth - 1, true));
                }
            }
            if score > window.alpha {
                score = -self.search::<true>(&next, window.child(depth - 1));
            }
            candidate.nodes += self.nodes - nodes_before;
            if self.stopped {
                break;
            }
            let rank = biased(score, candidate.bias);
            if score <= window.alpha {
                best_rank = best_rank.max(rank.min(node.alpha));
                continue;
            }
            self.extend_pv(0, mv);
            candidate.pv.clone_from(&self.frames[0].pv);
            (candidate.score, candidate.rank) = (score, rank);
            candidates[..=nth].rotate_right(1);
            (best_rank, node.alpha) = (rank, rank);
            if rank >= node.beta {
                break;
            }
        }
        best_rank
    }

    pub fn report(&self, lines: Vec<Line>, depth: i32) -> Report {
        Report {
            depth: depth as u32,
            selective_depth: self.longest as u32,
            nodes: self.task.nodes(),
            elapsed: self.task.elapsed(),
            hash_full: self.table.fullness(),
            lines,
        }
    }
}
