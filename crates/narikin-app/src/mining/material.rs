//! Problems of winning material. The coach's tests say what the idea is.

use narikin_core::{MoveView, Piece, PieceKind, Position, Square, attacks};
use narikin_engine::Score;

use super::clear::Clear;
use crate::chances;
use crate::coach::motifs;
use crate::coach::play::{Play, price};
use crate::coach::tactics::{self, Defence, Tactic};
use crate::puzzles::{Problem, Theme};

/// The gain asked for, as the coach counts: a lance for nothing.
const GAIN: i32 = 6;
/// The winning chances that the answer must leave.
const PLAYABLE: f64 = 40.0;
const MOST_MOVES: usize = 9;

/// Whether a piece can simply be taken, by the rules alone.
pub fn has_prey(position: &Position) -> bool {
    let captures = position.legal_moves().to_vec().into_iter();
    let mut captures = captures.filter(|mv| position.piece_at(mv.to()).is_some());
    captures.any(|mv| Play::new(position, &[mv]).gain_by_exchange(1) >= GAIN)
}

/// Whether a move to a safe square attacks two dear pieces, side by side or one behind the other.
/// Few games leave such a move, so the miner looks for the errors that would.
pub fn has_double_attack(position: &Position) -> bool {
    let (side, occupied) = (position.turn(), position.occupied());
    let prey = position.occupied_by(!side) - position.pieces(!side, PieceKind::Pawn);
    position.legal_moves().iter().any(|&mv| {
        let piece = match mv.view() {
            MoveView::Drop { kind, .. } => Some(Piece::new(side, kind)),
            MoveView::Board { from, .. } => position.piece_at(from),
        };
        let Some(piece) = piece else { return false };
        let is_dear = |&square: &Square| {
            let kind = position.piece_at(square).map_or(PieceKind::King, Piece::kind);
            let is_loose = || position.attackers(!side, square, occupied).is_empty();
            kind == PieceKind::King
                || price(kind) > price(piece.kind())
                || (price(kind) > GAIN + 2 && is_loose())
        };
        let first = attacks(piece, mv.to(), occupied) & prey;
        let both = attacks(piece, mv.to(), occupied - first) & prey;
        both.len() >= 2
            && position.attackers(!side, mv.to(), occupied).is_empty()
            && both.into_iter().filter(is_dear).count() >= 2
    })
}

/// Whether a short line gains anything, and is not a retreat.
pub fn promises(position: &Position, clear: &Clear) -> bool {
    let play = Play::new(position, &clear.best.moves);
    chances::of_score(clear.best.score) >= PLAYABLE && play.gain(play.moves.len()) >= GAIN / 2
}

/// The problem, if the answer wins material.
pub fn problem(position: &Position, clear: &Clear) -> Option<Problem> {
    let Score::Centipawns(score) = clear.best.score else { return None };
    let play = Play::new(position, &clear.best.moves);
    let tactic = tactics::winning(&play, GAIN).filter(|_| chances::of(score) >= PLAYABLE)?;
    let pawn = motifs::pawn_tactic(&play).map(|_| Theme::PawnTactic);
    let (idea, subjects, grade): (_, Vec<Square>, u32) = match tactic {
        Tactic::Capture { victim, defence, .. } => {
            let is_plain = matches!(defence, Defence::None | Defence::Outpriced);
            (Theme::Capture, vec![victim.square], if is_plain { 330 } else { 650 })
        }
        Tactic::Fork { targets } => (Theme::Fork, targets.map(|it| it.square).into(), 550),
        Tactic::Pin { front, behind, .. } => (Theme::Pin, vec![front.square, behind.square], 750),
        Tactic::Trap { prey, .. } => (Theme::TrappedPiece, vec![prey.square], 800),
        Tactic::Material { .. } => (pawn.unwrap_or(Theme::Combination), Vec::new(), 900),
    };
    // The line ends once the pieces that it is about are taken, and nothing is taken back.
    let has_paid = |&end: &usize| {
        let won = play.trade(end).into_iter().map(|(kind, n)| price(kind) * n);
        let prey = subjects.last().filter(|_| idea != Theme::Pin).or(subjects.first());
        won.sum::<i32>() >= GAIN - 2
            && play.victim(end - 1).is_some()
            && play.gain_by_exchange(end) == play.gain_at(end)
            && play.gain_at(end) >= GAIN
            && play.gain(end) >= GAIN
            && prey.is_none_or(|&prey| play.life(prey, 0).taken.is_some_and(|ply| ply < end))
    };
    let end = (1..=play.moves.len().min(MOST_MOVES)).find(has_paid)?;
    let shown = Play::new(position, &play.moves[..end]);
    let mut themes = vec![Theme::Material, idea];
    let motifs = [
        (Theme::PawnTactic, motifs::pawn_tactic(&play)),
        (Theme::Promotion, motifs::promotion(&play, &[])),
        (Theme::DropGap, motifs::gap(&play).filter(|gap| gap.key == 0)),
        (Theme::CastleBreach, motifs::breach(&play)),
    ];
    let is_shown = |it: &(Theme, Option<motifs::Idea>)| it.1.is_some_and(|it| it.last < end);
    themes.extend(motifs.into_iter().filter(is_shown).map(|it| it.0).filter(|&it| it != idea));

    let is_given = shown.life(shown.moves[0].to(), 1).taken == Some(1);
    let grade = grade + 60 * (end as u32 - 1) + 120 * u32::from(is_given);
    let grade = grade + super::grade::of_choice(position, clear.depth);
    let problem = Problem::new(position.clone(), shown.moves, grade, themes);
    Some(Problem { subjects, equals: clear.equals.clone(), ..problem })
}
