//! Hands out moves, likeliest first, generating each class only when the one before has failed.

use narikin_core::{Move, MoveClass, MoveList, Piece, PieceKind, Position, SquareSet, attacks};

use super::history::{Arrival, Context, History};
use crate::material::{exchange_reaches, gain, landed, mover, value};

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

/// The moves of every node on the current line, one node after another.
#[derive(Default)]
pub struct MoveStack {
    ranked: Vec<Ranked>,
    generated: MoveList,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hinted,
    ListCaptures,
    GoodCaptures,
    Quiets,
    BadCaptures,
}

pub struct Picker {
    stage: Stage,
    hinted: Option<Move>,
    killer: Option<Move>,
    context: Context,
    wants_quiets: bool,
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
pub fn is_pointless(position: &Position, legal: Move) -> bool {
    let Some(from) = legal.from().filter(|_| !legal.is_promotion()) else { return false };
    let (us, zone) = (position.turn(), SquareSet::promotion_zone(position.turn()));
    (SquareSet::from(from) | legal.to().into()).intersects(zone)
        && match mover(position, legal) {
            PieceKind::Pawn | PieceKind::Bishop | PieceKind::Rook => true,
            PieceKind::Lance => legal.to().seen_by(us).rank() == 2,
            _ => false,
        }
}

impl Picker {
    /// `hinted` comes first, and must be legal.
    pub fn new(
        stack: &MoveStack,
        hinted: Option<Move>,
        killer: Option<Move>,
        context: Context,
    ) -> Picker {
        let start = stack.ranked.len();
        Picker {
            stage: Stage::Hinted,
            hinted,
            killer,
            context,
            wants_quiets: true,
            start,
            parked: start,
            next: start,
            end: start,
            picked_quiets: 0,
        }
    }

    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Whether the last move given was a capture that loses material.
    pub fn gave_bad_capture(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    pub fn next(
        &mut self,
        position: &Position,
        stack: &mut MoveStack,
        history: &History,
    ) -> Option<Move> {
        // Deeper nodes have finished with whatever they left above us.
        stack.ranked.truncate(self.end);
        loop {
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
                    if exchange_reaches(position, capture, -best.score().max(0) / 32) {
                        return Some(capture);
                    }
                    stack.ranked[self.parked] = best;
                    self.parked += 1;
                }
                Stage::GoodCaptures => {
                    if self.wants_quiets {
                        self.list_quiets(position, stack, history);
                    }
                    self.stage = Stage::Quiets;
                }
                Stage::Quiets if self.wants_quiets && self.next < self.end => {
                    // Most nodes want only a few, so sorting waits until many have been asked for.
                    const BY_SELECTION: u32 = 10;
                    self.picked_quiets += 1;
                    if self.picked_quiets < BY_SELECTION {
                        return self.take_best(stack).get();
                    }
                    if self.picked_quiets == BY_SELECTION {
                        stack.ranked[self.next..].sort_unstable_by(|a, b| b.cmp(a));
                    }
                    self.next += 1;
                    return stack.ranked[self.next - 1].get();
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

    fn take_best(&mut self, stack: &mut MoveStack) -> Ranked {
        let rest = &mut stack.ranked[self.next..];
        let best = rest.iter().copied().fold(rest[0], Ranked::max);
        let at = rest.iter().position(|&ranked| ranked == best).unwrap_or(0);
        rest[at] = rest[0];
        self.next += 1;
        best
    }

    #[inline(always)]
    fn list(
        &mut self,
        position: &Position,
        class: MoveClass,
        stack: &mut MoveStack,
        score: impl Fn(Move) -> i32,
    ) {
        position.generate(class, &mut stack.generated);
        stack.generated.retain(|mv| Some(mv) != self.hinted && !is_pointless(position, mv));
        stack.ranked.extend(stack.generated.iter().map(|&mv| Ranked::new(mv, score(mv))));
        self.end = stack.ranked.len();
    }

    fn list_captures(&mut self, position: &Position, stack: &mut MoveStack, history: &History) {
        self.list(position, MoveClass::Captures, stack, |mv| {
            let victim = position.piece_at(mv.to()).map_or(PieceKind::Pawn, Piece::kind);
            let learnt = history.capture_score(Arrival::of(position, mv), victim);
            4 * gain(position, mv) - value(mover(position, mv)) / 2 + learnt / 2
        });
    }

    fn list_quiets(&mut self, position: &Position, stack: &mut MoveStack, history: &History) {
        let (us, killer) = (position.turn(), self.killer);
        let learnt = history.quiet_scorer(us, self.context);
        let their_king = position.king(!us);
        let checking = PieceKind::ALL.map(|kind| {
            their_king.map_or(SquareSet::EMPTY, |king| {
                attacks(Piece::new(!us, kind), king, position.occupied())
            })
        });
        self.list(position, MoveClass::Quiets, stack, |mv| {
            let kind = landed(position, mv);
            let mut score = learnt(mv, Arrival::new(us, kind, mv.to()));
            score += 4000 * i32::from(mv.is_promotion()) + 8000 * i32::from(Some(mv) == killer);
            if checking[kind.index()].contains(mv.to()) && exchange_reaches(position, mv, -200) {
                score += 6000;
            }
            score
        });
    }
}
