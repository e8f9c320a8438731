//! The search at the leaves: captures and ways out of check, until the position is quiet.

use narikin_core::{Move, Position};

use super::picker::Picker;
use super::score::{INFINITE, MAX_EVAL, is_decisive, mate_in};
use super::table::{Bound, Entry};
use super::worker::Worker;
use crate::material::gain;

/// What a capture may be worth beyond its material.
const POSITIONAL_MARGIN: i32 = 240;

impl Worker<'_> {
    pub fn quiesce<const PV: bool>(
        &mut self,
        position: &Position,
        mut alpha: i32,
        beta: i32,
        ply: usize,
    ) -> i32 {
        if PV {
            self.frames[ply].pv.clear();
            self.longest = self.longest.max(ply);
        }
        if let Some(score) = self.ending(position, ply) {
            return score;
        }
        let (key, in_check) = (self.key(position), position.in_check());
        let known = self.look_up(position, key, ply);
        if let Some(entry) = known.filter(|entry| !PV && entry.settles(beta)) {
            return entry.score;
        }
        let [raw, eval] = self.evaluations(position, ply, known);
        let (score, was_pv) = (eval.unwrap_or(-INFINITE), known.is_some_and(|entry| entry.was_pv));
        let mut result =
            Entry { best: None, eval: raw, score, depth: 0, bound: Bound::Upper, was_pv };

        // The side to move may decline every capture, unless it is in check.
        if !in_check {
            if let Some(entry) =
                known.filter(|entry| !is_decisive(entry.score) && entry.settles(result.score))
            {
                result.score = entry.score;
            }
            if result.score >= beta {
                if known.is_none() {
                    self.store(key, ply, Entry { bound: Bound::Lower, ..result });
                }
                // A lead that was never tested is worth less than it looks.
                let is_untested = !PV && !is_decisive(beta);
                return result.score - i32::from(is_untested) * (result.score - beta) / 5;
            }
            if (PV || known.is_none())
                && let Some(mate) = self.sees_mate(position, ply)
            {
                return self.mates_in_one::<PV>(key, ply, mate);
            }
            alpha = alpha.max(result.score);
        }

        let standing = result.score;
        let is_capture = |mv: Move| position.piece_at(mv.to()).is_some();
        let hinted = known
            .and_then(|entry| entry.best)
            .filter(|&mv| (in_check || is_capture(mv)) && position.is_legal(mv));
        let mut picker = Picker::new(ply, hinted, None, self.context(ply));
        if !in_check {
            picker.skip_quiets();
        }
        let mut tried = 0;
        while let Some(mv) = picker.next(position, self.memory) {
            // Once there is a way not to be mated, only promising captures are worth a look.
            if result.score >= -MAX_EVAL {
                picker.skip_quiets();
                if picker.gave_bad_capture() {
                    break;
                }
                if !is_capture(mv) || self.overlooks(position, mv) {
                    continue;
                }
                let hope = standing + POSITIONAL_MARGIN + gain(position, mv);
                let hopeless = tried >= 2
                    || hope <= alpha
                    || (standing + POSITIONAL_MARGIN <= alpha
                        && !self.exchange_reaches(position, ply, mv, 1));
                if !in_check && hopeless && !position.gives_check(mv) {
                    result.score = result.score.max(hope.min(alpha));
                    continue;
                }
            }
            tried += 1;
            let mut next = position.clone();
            self.descend(position, &mut next, mv, ply);
            let score = -self.quiesce::<PV>(&next, -beta, -alpha, ply + 1);
            if self.stopped {
                return 0;
            }
            result.score = result.score.max(score);
            if score > alpha {
                (alpha, result.best) = (score, Some(mv));
                if PV {
                    self.extend_pv(ply, mv);
                }
                if score >= beta {
                    result.bound = Bound::Lower;
                    break;
                }
            }
        }
        if in_check && tried == 0 {
            return -mate_in(ply);
        }
        self.store(key, ply, result);
        result.score
    }

    /// Records and scores a mate in one.
    pub fn mates_in_one<const PV: bool>(&mut self, key: u64, ply: usize, mate: Move) -> i32 {
        let score = mate_in(ply + 1);
        self.store(
            key,
            ply,
            Entry {
                best: Some(mate),
                eval: None,
                score,
                depth: 100,
                bound: Bound::Exact,
                was_pv: PV,
            },
        );
        if PV {
            self.frames[ply].pv = vec![mate];
        }
        score
    }
}
