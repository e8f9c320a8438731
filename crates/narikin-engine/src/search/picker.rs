//! Hands out moves, likeliest first, generating each class only when the one before has failed.

use narikin_core::{
    Color, Move, MoveClass, MoveList, MoveView, Piece, PieceKind, Position, SquareSet, attacks,
};

use super::history::{Arrival, Context, History, Quiet};
use super::odds::Odds;
use super::pattern::{Pattern, Spots};
use super::score::MAX_PLY;
use super::worker::Memory;
use crate::cpu::Vectors;
use crate::influence::Influence;
use crate::material::{after, capture_value, exchange_reaches, gain, mover, value};
use crate::network::policy::ONE;

/// A move under its score, so that plain integer order is move order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    fn new(mv: Move, score: i32) -> Ranked {
        Ranked(score.clamp(-32_000, 32_000) << 16 | i32::from(mv.to_bits()))
    }

    #[inline(always)]
    fn score(self) -> i32 {
        self.0 >> 16
    }

    #[inline(always)]
    fn get(self) -> Option<Move> {
        Move::from_bits(self.0 as u16)
    }
}

/// More than any node has moves, and not a power of two, so that plies do not share cache sets.
const ROOM: usize = 1040;

/// The moves of each ply of the current line. A singular search uses its node's room, which is
/// still empty then.
pub struct MoveStack {
    ranked: Vec<Ranked>,
    generated: MoveList,
    priors: [i32; ROOM],
    vectors: Vectors,
}

impl MoveStack {
    pub fn new(vectors: Vectors) -> MoveStack {
        MoveStack {
            ranked: vec![Ranked(0); (MAX_PLY + 1) * ROOM],
            generated: MoveList::new(),
            priors: [0; _],
            vectors,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hinted,
    ListCaptures,
    GoodCaptures,
    ListQuiets,
    Quiets,
    BadCaptures,
}

/// Which quiet moves to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    All,
    /// All, ranked by the policy too. That costs about as much as searching two nodes, and the
    /// position must have been evaluated.
    Surveyed,
    /// Checks and promotions alone.
    Forcing,
}

pub struct Picker {
    stage: Stage,
    ply: usize,
    hinted: Option<Move>,
    killer: Option<Move>,
    context: Context,
    wants_quiets: bool,
    listing: Listing,
    odds: Odds,
    /// Those of the last quiet move given.
    last_odds: i32,
    /// Captures that lose material are parked in `start..parked`; `next..end` are yet to be tried.
    start: usize,
    parked: usize,
    next: usize,
    end: usize,
    picked_quiets: u32,
}

/// Whether a move declines a promotion that takes nothing away. Only a pawn-drop mate can make
/// that right, which is the mate solver's business.
#[inline(always)]
pub fn is_pointless(us: Color, kind: PieceKind, legal: Move) -> bool {
    let Some(from) = legal.from() else { return false };
    (SquareSet::from(from) | legal.to().into()).intersects(SquareSet::promotion_zone(us))
        && !legal.is_promotion()
        && match kind {
            PieceKind::Pawn | PieceKind::Bishop | PieceKind::Rook => true,
            PieceKind::Lance => legal.to().seen_by(us).rank() == 2,
            _ => false,
        }
}

impl Picker {
    /// `hinted` comes first, and must be legal.
    pub fn new(ply: usize, hinted: Option<Move>, killer: Option<Move>, context: Context) -> Picker {
        let start = ply * ROOM;
        Picker {
            stage: Stage::Hinted,
            ply,
            hinted,
            killer,
            context,
            wants_quiets: true,
            listing: Listing::All,
            odds: Odds::default(),
            last_odds: 0,
            start,
            parked: start,
            next: start,
            end: start,
            picked_quiets: 0,
        }
    }

    pub fn rank_quiets(&mut self, listing: Listing, odds: Odds) {
        (self.listing, self.odds) = (listing, odds);
    }

    /// The odds of the move last given, if it came from the list of quiet moves.
    #[inline(always)]
    pub fn odds_of_quiet(&self) -> Option<i32> {
        (self.stage == Stage::Quiets).then_some(self.last_odds)
    }

    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Whether the last move given was a capture that loses material.
    pub fn gave_bad_capture(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    #[inline(always)]
    pub fn next(&mut self, position: &Position, memory: &mut Memory) -> Option<Move> {
        loop {
            let Memory { stack, history, evaluator } = memory;
            match self.stage {
                Stage::Hinted => {
                    self.stage = Stage::ListCaptures;
                    if self.hinted.is_some() {
                        return self.hinted;
                    }
                }
                Stage::ListCaptures => {
                    self.list_captures(position, stack, history);
                    self.stage = Stage::GoodCaptures;
                }
                Stage::GoodCaptures if self.next < self.end => {
                    let best = self.take_best(stack);
                    let capture = best.get()?;
                    let (influence, threshold) =
                        (evaluator.influence(self.ply), -best.score().max(0) / 32);
                    if exchange_reaches(position, influence, capture, threshold) {
                        return Some(capture);
                    }
                    stack.ranked[self.parked] = best;
                    self.parked += 1;
                }
                Stage::GoodCaptures => {
                    self.stage = Stage::ListQuiets;
                    self.killer = self.killer.filter(|&mv| {
                        self.wants_quiets
                            && Some(mv) != self.hinted
                            && position.piece_at(mv.to()).is_none()
                            && position.is_legal(mv)
                    });
                    if self.killer.is_some() {
                        return self.killer;
                    }
                }
                Stage::ListQuiets => {
                    match self.listing {
                        _ if !self.wants_quiets => {}
                        Listing::Surveyed => self.list_surveyed(position, memory),
                        Listing::All => {
                            self.list_plain(position, memory, MoveClass::Quiets, |_| true)
                        }
                        Listing::Forcing => {
                            let is_quiet = |mv: Move| position.piece_at(mv.to()).is_none();
                            self.list_plain(position, memory, MoveClass::Checks, is_quiet);
                            let promotes =
                                |mv: Move| mv.is_promotion() && !position.gives_check(mv);
                            self.list_plain(position, memory, MoveClass::QuietBoardMoves, promotes);
                        }
                    }
                    self.stage = Stage::Quiets;
                }
                Stage::Quiets if self.wants_quiets && self.next < self.end => {
                    // Most nodes want only a few, so sorting waits until many have been asked for.
                    const BY_SELECTION: u32 = 10;
                    self.picked_quiets += 1;
                    if self.picked_quiets == BY_SELECTION {
                        stack.ranked[self.next..self.end].sort_unstable_by(|a, b| b.cmp(a));
                    }
                    let best = if self.picked_quiets < BY_SELECTION {
                        self.take_best(stack)
                    } else {
                        self.next += 1;
                        stack.ranked[self.next - 1]
                    };
                    self.last_odds = best.score();
                    return best.get();
                }
                Stage::Quiets => {
                    self.next = self.start;
                    self.stage = Stage::BadCaptures;
                }
                Stage::BadCaptures => {
                    self.next += 1;
                    return stack.ranked[..self.parked].get(self.next - 1)?.get();
                }
            }
        }
    }

    #[inline(always)]
    fn take_best(&mut self, stack: &mut MoveStack) -> Ranked {
        let rest = &mut stack.ranked[self.next..self.end];
        let at = if rest.len() > 1 { highest(stack.vectors, rest) } else { 0 };
        let best = rest[at];
        rest[at] = rest[0];
        self.next += 1;
        best
    }

    #[inline(never)]
    fn list_captures(&mut self, position: &Position, stack: &mut MoveStack, history: &History) {
        position.generate(MoveClass::Captures, &mut stack.generated);
        for &mv in &stack.generated {
            let kind = mover(position, mv);
            let victim = position.piece_at(mv.to()).map_or(PieceKind::Pawn, Piece::kind);
            let landed = after(kind, mv);
            let learnt =
                history.capture_score(Arrival::new(position.turn(), landed, mv.to()), victim);
            let gain = capture_value(victim) + value(landed) - value(kind);
            stack.ranked[self.end] = Ranked::new(mv, 4 * gain - value(kind) / 2 + learnt / 2);
            self.end +=
                usize::from(Some(mv) != self.hinted && !is_pointless(position.turn(), kind, mv));
        }
    }

    /// Among checks, those that give nothing away come first.
    #[inline(always)]
    fn rashness(position: &Position, influence: &Influence, check: Move) -> i32 {
        ONE * 7 / 10 * i32::from(!exchange_reaches(position, influence, check, -60))
    }

    /// Lists the quiet moves of a class that are `wanted`, ranked by their history.
    #[inline(never)]
    fn list_plain(
        &mut self,
        position: &Position,
        memory: &mut Memory,
        class: MoveClass,
        wanted: impl Fn(Move) -> bool,
    ) {
        let Memory { stack, history, evaluator } = memory;
        position.generate(class, &mut stack.generated);
        let (us, influence) = (position.turn(), evaluator.influence(self.ply));
        let (spots, learnt) =
            (Spots::new(position, influence), history.quiet_scorer(us, self.context));
        let checks = class == MoveClass::Checks;
        for &mv in stack.generated.iter().filter(|&&mv| wanted(mv)) {
            let is_tried = [self.hinted, self.killer].contains(&Some(mv));
            if !is_tried && !is_pointless(us, mover(position, mv), mv) {
                let learnt = learnt(Quiet::new(position, &spots, mv));
                let odds = self.odds.quiet(learnt, None, checks, gain(position, mv));
                let rashness = if checks { Picker::rashness(position, influence, mv) } else { 0 };
                stack.ranked[self.end] = Ranked::new(mv, odds - rashness);
                self.end += 1;
            }
        }
    }

    #[inline(never)]
    fn list_surveyed(&mut self, position: &Position, memory: &mut Memory) {
        let Memory { stack, history, evaluator } = memory;
        history.prefetch_continuations(position.turn(), self.context);
        position.generate(MoveClass::Quiets, &mut stack.generated);
        let recent = [self.context[0].square(), self.context[1].square()];
        evaluator.survey(self.ply, position, recent, &stack.generated, &mut stack.priors);
        let influence = evaluator.influence(self.ply);
        let (us, spots) = (position.turn(), Spots::new(position, influence).all());
        let learnt = history.quiet_scorer(us, self.context);
        // Discovered checks are rare, dearer to find, and ranked like any other move.
        let mut sees_king = [false; 81];
        if let Some(king) = position.king(!us) {
            let from = |kind| attacks(Piece::new(!us, kind), king, position.occupied());
            let lines = from(PieceKind::Bishop) | from(PieceKind::Rook) | from(PieceKind::Knight);
            (lines - position.occupied()).into_iter().for_each(|at| sees_king[at.index()] = true);
        }
        let room = &mut stack.ranked[self.end..][..stack.generated.len()];
        let bits = |mv: Option<Move>| mv.map_or(u16::MAX, Move::to_bits);
        let (hinted, killer, odds) = (bits(self.hinted), bits(self.killer), self.odds);
        let mut count = 0;
        for (&mv, &prior) in stack.generated.iter().zip(&stack.priors) {
            let (learnt, is_wanted) = match mv.view() {
                MoveView::Drop { kind, to } => {
                    let pattern = Pattern::new(kind, false, None, spots[to.index()]);
                    (learnt(Quiet { mv, arrival: Arrival::new(us, kind, to), pattern }), true)
                }
                MoveView::Board { from, to, promote } => {
                    let kind = mover(position, mv);
                    let pattern =
                        Pattern::new(kind, promote, Some(spots[from.index()]), spots[to.index()]);
                    let arrival = Arrival::new(us, after(kind, mv), to);
                    (learnt(Quiet { mv, arrival, pattern }), !is_pointless(us, kind, mv))
                }
            };
            let score = if sees_king[mv.to().index()] && position.gives_check(mv) {
                odds.quiet(learnt, Some(prior), true, gain(position, mv))
                    - Picker::rashness(position, influence, mv)
            } else if mv.is_promotion() {
                odds.quiet(learnt, Some(prior), false, gain(position, mv))
            } else {
                odds.quiet(learnt, Some(prior), false, 0)
            };
            room[count] = Ranked::new(mv, score);
            count += usize::from(is_wanted & (mv.to_bits() != hinted) & (mv.to_bits() != killer));
        }
        self.end += count;
    }
}

vectorised! {
    /// The place of the highest of some moves, which are all different.
    fn highest(moves: &[Ranked]) -> usize {
        let best = moves.iter().fold(i32::MIN, |best, ranked| best.max(ranked.0));
        // With no early exit, this loop too becomes vector code.
        let mut found = 0;
        for (at, ranked) in moves.iter().enumerate() {
            found |= if ranked.0 == best { at as u32 } else { 0 };
        }
        found as usize
    }
}
