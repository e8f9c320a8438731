//! The principal variation search. Each step names what it gambles on.

use narikin_core::{Move, Position};

use super::history::{Arrival, Quiet};
use super::odds::{self, Odds, SACRIFICE};
use super::pattern::Spots;
use super::picker::{Listing, Picker};
use super::score::{INFINITE, MAX_EVAL, is_decisive, mate_in};
use super::table::{Bound, Entry};
use super::worker::Worker;
use crate::material::gain;
use crate::network::policy::ONE;

/// Where a search stands in the tree, and what is asked of it.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether a cut-off is expected here.
    pub cut: bool,
    /// A move to leave out, to learn whether it is the only good one.
    pub without: Option<Move>,
}

impl Node {
    pub fn root(alpha: i32, beta: i32, depth: i32) -> Node {
        Node { alpha, beta, depth, ply: 0, cut: false, without: None }
    }

    /// The node after a move, with the whole window.
    pub fn child(self, depth: i32) -> Node {
        Node {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            cut: false,
            without: None,
        }
    }

    /// The node after a move, asking only whether that move scores above `bar`.
    pub fn scout(self, bar: i32, depth: i32, cut: bool) -> Node {
        Node { alpha: -bar - 1, beta: -bar, cut, ..self.child(depth) }
    }
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Outlook {
    known: Option<Entry>,
    hinted: Option<Move>,
    /// The corrected evaluation; `None` in check.
    eval: Option<i32>,
    /// Whether that has risen since our last turn.
    improving: bool,
    was_pv: bool,
}

impl Worker<'_> {
    pub fn search<const PV: bool>(&mut self, position: &Position, mut node: Node) -> i32 {
        let ply = node.ply;
        if node.depth <= 0 {
            return self.quiesce::<PV>(position, node.alpha, node.beta, ply);
        }
        if PV {
            self.frames[ply].pv.clear();
            self.longest = self.longest.max(ply);
        }
        if let Some(score) = self.ending(position, ply) {
            return score;
        }

        // No line from here can beat a shorter mate that is already in hand.
        node.alpha = node.alpha.max(-mate_in(ply));
        node.beta = node.beta.min(mate_in(ply + 1));
        if node.alpha >= node.beta {
            return node.alpha;
        }

        let key = self.key(position);
        let stored = self.look_up(position, key, ply);
        let known = stored.filter(|_| node.without.is_none());
        if let Some(entry) =
            known.filter(|entry| !PV && entry.depth >= node.depth && entry.settles(node.beta))
        {
            return entry.score;
        }
        let [raw, eval] = self.evaluations(position, ply, stored);
        self.frames[ply].eval = eval;
        let was_pv = PV || known.is_some_and(|entry| entry.was_pv);
        let mut result =
            Entry { best: None, eval: raw, score: 0, depth: 0, bound: Bound::Unknown, was_pv };

        if eval.is_some() && node.without.is_none() {
            // The quiescence search stands pat without looking for a mate.
            let unexamined =
                known.is_none_or(|entry| entry.depth == 0 && entry.bound == Bound::Lower);
            if (PV || unexamined)
                && let Some(mate) = self.sees_mate(position, ply)
            {
                return self.mates_in_one::<PV>(key, ply, mate);
            }
            if known.is_none() {
                self.store(key, ply, result);
            }
        }

        let before = [2, 4].into_iter().find_map(|back| self.frames[ply.checked_sub(back)?].eval);
        let outlook = Outlook {
            known,
            hinted: known.and_then(|entry| entry.best).filter(|&mv| position.is_legal(mv)),
            eval,
            improving: eval.is_some_and(|eval| before.is_none_or(|before| eval > before)),
            was_pv,
        };
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cutoffs = 0;

        if !PV
            && node.without.is_none()
            && let Some(score) = self.cut_early(position, node, &outlook)
        {
            return score;
        }
        // A node that the table knows no move for was not important last time.
        if (PV || node.cut) && node.depth >= 4 && outlook.hinted.is_none() && node.without.is_none()
        {
            node.depth -= 1;
        }

        (result.score, result.best) = self.try_moves::<PV>(position, node, &outlook);
        if self.stopped || node.without.is_some() {
            return result.score;
        }
        result.depth = node.depth;
        result.bound = match result.best {
            _ if result.score >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        self.store(key, ply, result);
        if let Some(eval) = eval
            && result.settles(eval)
            && !is_decisive(result.score)
            && result.best.is_none_or(|best| position.piece_at(best.to()).is_none())
        {
            let context = self.context(ply);
            self.memory.history.correct(position, context, result.score - eval, node.depth);
        }
        result.score
    }

    /// Ways to settle a node without trying all its moves.
    #[inline(always)]
    fn cut_early(&mut self, position: &Position, node: Node, outlook: &Outlook) -> Option<i32> {
        let Node { alpha, beta, depth, ply, .. } = node;
        let eval = outlook.eval.filter(|_| !is_decisive(beta))?;
        let sharper =
            outlook.known.filter(|entry| !is_decisive(entry.score) && entry.settles(eval));
        let estimate = sharper.map_or(eval, |entry| entry.score);

        // Reverse futility: so far ahead that the opponent will not catch up in the depth left.
        let (influence, comforts) =
            (self.memory.evaluator.influence(ply), [outlook.improving, outlook.hinted.is_some()]);
        if depth <= 9
            && !outlook.was_pv
            && estimate >= beta
            && odds::is_safe(position, influence, node, estimate - beta, comforts)
        {
            return Some((estimate + beta) / 2);
        }

        // Razoring: so far behind that only a capture could help.
        if estimate + 420 + 320 * depth * depth < alpha {
            let score = self.quiesce::<false>(position, alpha, beta, ply);
            if score <= alpha {
                return Some(score);
            }
        }

        // Null move: still ahead after passing. With drops, having to move is hardly ever a burden.
        if node.cut
            && depth >= 2
            && estimate >= beta
            && self.frames[ply - 1].arrival != Arrival::NONE
        {
            let passed = position.passed()?;
            (self.frames[ply].arrival, self.frames[ply].quiet) = (Arrival::NONE, None);
            self.path.enter(ply + 1, &passed, true);
            self.memory.evaluator.pass(ply);
            let reduction = 4 + depth / 3 + ((estimate - beta) / 250).min(3);
            let score = -self.search::<false>(&passed, node.scout(alpha, depth - reduction, false));
            if score >= beta {
                return Some(if is_decisive(score) { beta } else { score });
            }
        }

        // ProbCut: a capture that wins by a margin in a shallow search will win in a deep one.
        let bar = beta + 250;
        if depth >= 5
            && outlook.known.is_none_or(|entry| entry.depth < depth - 3 || entry.score >= bar)
        {
            let mut picker = Picker::new(ply, None, None, self.context(ply));
            picker.skip_quiets();
            while let Some(mv) = picker.next(position, self.memory) {
                if picker.gave_bad_capture()
                    || !self.exchange_reaches(position, ply, mv, bar - eval)
                    || self.overlooks(position, mv)
                {
                    continue;
                }
                let mut next = position.clone();
                self.descend(position, &mut next, mv, ply);
                if -self.quiesce::<false>(&next, -bar, 1 - bar, ply + 1) >= bar {
                    let score =
                        -self.search::<false>(&next, node.scout(bar - 1, depth - 4, !node.cut));
                    if score >= bar {
                        return Some(if is_decisive(score) { score } else { score - (bar - beta) });
                    }
                }
            }
        }
        None
    }

    /// The best score, and the move if it beat alpha.
    #[inline(always)]
    fn try_moves<const PV: bool>(
        &mut self,
        position: &Position,
        mut node: Node,
        outlook: &Outlook,
    ) -> (i32, Option<Move>) {
        let Node { depth, ply, .. } = node;
        let (context, spots) = (self.context(ply), self.spots(position, ply));
        let mut picker = Picker::new(ply, outlook.hinted, self.frames[ply].killer, context);
        let refuted = self.frames[ply + 1].cutoffs > 2;
        let prospects = Odds::new(position, node, outlook.eval, refuted);
        let least = odds::least_worth_trying(depth, outlook.was_pv, outlook.eval.is_none());
        let (mut best_score, mut best) = (-INFINITE, None);
        let listing = match outlook.eval {
            None => Listing::All,
            // Futility: so far behind that only a capture, a check or a promotion could help.
            Some(eval) if !PV && prospects.need_force(depth) => {
                best_score = eval + (node.alpha - eval).min(1000) / 4;
                Listing::Forcing
            }
            Some(_) => Listing::Surveyed,
        };
        picker.rank_quiets(listing, prospects);
        let mut failed = [None; 32];
        let (mut nth, mut searched, mut has_overlooked) = (0, 0, false);

        while let Some(mv) = picker.next(position, self.memory) {
            if Some(mv) == node.without {
                continue;
            }
            if self.overlooks(position, mv) {
                has_overlooked = true;
                continue;
            }
            nth += 1;
            let victim = position.piece_at(mv.to());
            let quiet = victim.is_none().then(|| Quiet::new(position, &spots, mv));
            let checks = position.gives_check(mv);
            // Nothing is pruned until some move avoids a loss, so that mates stay proofs.
            let is_optional = best_score >= -MAX_EVAL && Some(mv) != outlook.hinted;
            let history = &self.memory.history;
            let mut chance = match (picker.odds_of_quiet(), quiet, victim) {
                (Some(odds), ..) => odds - Odds::lateness(nth),
                (_, Some(killer), _) => {
                    let learnt = history.quiet_scorer(position.turn(), context)(killer);
                    prospects.quiet(learnt, None, checks, gain(position, mv))
                }
                (.., victim) => {
                    let arrival = Arrival::of(position, mv);
                    let learnt = victim.map_or(0, |it| history.capture_score(arrival, it.kind()));
                    prospects.capture(learnt, checks, gain(position, mv), nth)
                }
            };
            if is_optional {
                // Quiet moves come in order of their odds, so the rest are unlikelier still.
                if chance < least && picker.odds_of_quiet().is_some() {
                    picker.skip_quiets();
                    continue;
                }
                let is_sound = self.exchange_reaches(position, ply, mv, -60);
                chance -= SACRIFICE * i32::from(!is_sound);
                let wins_enough = victim.is_some()
                    && is_sound
                    && outlook.eval.is_none_or(|eval| eval + gain(position, mv) > node.alpha);
                // Too unlikely, or losing more than the depth could win back.
                if (chance < least && !wins_enough)
                    || !(is_sound || self.exchange_reaches(position, ply, mv, -435 * depth))
                {
                    continue;
                }
            }

            let mut new_depth = depth - 1;
            if ply < 2 * self.root_depth as usize {
                match self.extension(position, node, outlook, mv) {
                    Ok(plies) => new_depth += plies,
                    Err(score) => return (score, None),
                }
                // A check that gives nothing away often starts a mating attack.
                if new_depth == depth - 1
                    && checks
                    && (PV || depth > 7)
                    && self.exchange_reaches(position, ply, mv, 0)
                {
                    new_depth += 1;
                }
            }

            let mut next = position.clone();
            self.descend(position, &mut next, mv, ply);
            self.frames[ply].quiet = quiet;
            let mut score = INFINITE;
            if depth >= 2 && (searched > 0 || is_optional) {
                // Late move reductions: search unlikely moves less deeply, and again if they surprise.
                // Where a cut-off is expected, missing it only makes the parent look again.
                let reduction = odds::reduction(chance, depth) + ONE * 5 / 4 * i32::from(node.cut)
                    - ONE * i32::from(outlook.was_pv);
                let reduced = (new_depth - reduction / ONE).min(new_depth).max(1);
                score = -self.search::<false>(&next, node.scout(node.alpha, reduced, true));
                if score > node.alpha && reduced < new_depth {
                    new_depth +=
                        i32::from(score > best_score + 90) - i32::from(score < best_score + 12);
                    if reduced < new_depth {
                        score = -self
                            .search::<false>(&next, node.scout(node.alpha, new_depth, !node.cut));
                    }
                }
            } else if !PV || searched > 0 {
                score = -self.search::<false>(&next, node.scout(node.alpha, new_depth, !node.cut));
            }
            if PV && score > node.alpha {
                score = -self.search::<true>(&next, node.child(new_depth));
            }
            if self.stopped {
                return (0, None);
            }

            best_score = best_score.max(score);
            if score > node.alpha {
                (node.alpha, best) = (score, Some(mv));
                if PV {
                    self.extend_pv(ply, mv);
                }
                if score >= node.beta {
                    self.frames[ply].cutoffs += 1;
                    break;
                }
            } else if let Some(slot) = failed.get_mut(searched) {
                *slot = Some(mv);
            }
            searched += 1;
        }

        if let (0, true, Some(eval)) = (nth, has_overlooked, outlook.eval) {
            return (eval, None);
        }
        if best_score == -INFINITE {
            // In shogi, having no move loses whether in check or not.
            return (if node.without.is_some() { node.alpha } else { -mate_in(ply) }, None);
        }
        self.learn(position, node, &spots, best, &failed[..searched.min(failed.len())]);
        (best_score, best)
    }

    /// Singular extension: the table's move is searched deeper if every other falls well short of it.
    /// If another move beats beta too, the node is settled, and that score is the error.
    #[inline(always)]
    fn extension(
        &mut self,
        position: &Position,
        node: Node,
        outlook: &Outlook,
        mv: Move,
    ) -> Result<i32, i32> {
        let trusted = |entry: &Entry| {
            entry.depth >= node.depth - 3
                && matches!(entry.bound, Bound::Lower | Bound::Exact)
                && !is_decisive(entry.score)
        };
        let Some(entry) = outlook
            .known
            .filter(|entry| node.depth >= 6 && outlook.hinted == Some(mv) && trusted(entry))
        else {
            return Ok(0);
        };
        let bar = entry.score - 3 * node.depth;
        let rest = Node {
            alpha: bar - 1,
            beta: bar,
            depth: (node.depth - 1) / 2,
            without: Some(mv),
            ..node
        };
        match self.search::<false>(position, rest) {
            score if score < bar - 50 && node.beta - node.alpha == 1 => Ok(2),
            score if score < bar => Ok(1),
            score if score >= node.beta && !is_decisive(score) => Err(score),
            _ if entry.score >= node.beta || node.cut => Ok(-2),
            _ => Ok(0),
        }
    }

    /// Rewards the best move and blames those tried before it. If all failed, the move that led
    /// here was a good one.
    fn learn(
        &mut self,
        position: &Position,
        node: Node,
        spots: &Spots,
        best: Option<Move>,
        failed: &[Option<Move>],
    ) {
        let Node { depth, ply, .. } = node;
        let bonus = (270 * depth - 60).min(1300);
        let Some(best) = best else {
            if let Some(previous) = self.frames[..ply].last().and_then(|frame| frame.quiet) {
                let (context, bonus) = (self.context(ply - 1), bonus * 2 / 3);
                self.memory.history.reward_quiet(!position.turn(), context, previous, bonus);
            }
            return;
        };
        let (context, best_is_quiet) = (self.context(ply), position.piece_at(best.to()).is_none());
        if best_is_quiet {
            self.frames[ply].killer = Some(best);
        }
        let blamed = failed.iter().flatten().map(|&mv| (mv, -bonus * 5 / 4));
        for (mv, bonus) in blamed.chain([(best, bonus)]) {
            if let Some(victim) = position.piece_at(mv.to()) {
                self.memory.history.reward_capture(Arrival::of(position, mv), victim.kind(), bonus);
            } else if best_is_quiet {
                let quiet = Quiet::new(position, spots, mv);
                self.memory.history.reward_quiet(position.turn(), context, quiet, bonus);
            }
        }
    }
}
