//! How a line wins material.
//!
//! A pattern on the board proves nothing: most forks and pins win no piece. So each is named only if
//! the engine's line goes on to take the piece, and is still ahead once the captures have ended.

use narikin_core::{PieceKind, Position, Square, SquareSet, attacks};

use super::play::{Placed, Play, cheapest_capture, price};

/// A fork or a pin must pay off by its side's fourth move.
const PAYOFFS: [usize; 3] = [2, 4, 6];
/// The least that is worth a sentence with no pattern in it: more than a pawn and a promotion.
const SIZEABLE: i32 = 5;
/// No one follows a longer line in a sentence, and its end is the engine's guess.
const LONGEST: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// The first move takes a piece.
    Capture { by: Placed, victim: Placed, defence: Defence },
    /// The first move attacks both, and the line takes the second.
    Fork { targets: [Placed; 2] },
    /// After the first move, `front` shields `behind` from `by`, and the line takes it.
    Pin { by: Placed, front: Placed, behind: Placed },
    /// The move at `key` attacks a piece that has no safe move, and the line takes it. `prey` is
    /// that piece at the line's start.
    Trap { prey: Placed, key: usize },
    /// None of those, but the line in so many moves changes the pieces owned by these numbers.
    Material { trade: Vec<(PieceKind, i32)>, moves: usize },
}

/// Why a capture pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// Nothing protects the victim.
    None,
    /// This piece does, but may not leave the line to its king.
    Pinned(Placed),
    /// The victim is worth more than what takes it.
    Outpriced,
    /// The exchange on that square ends with the attacker ahead.
    Outnumbered,
}

impl Tactic {
    /// The piece that is won, where it stands at the start of the line.
    pub fn prey(&self) -> Option<Placed> {
        match *self {
            Tactic::Capture { victim: prey, .. }
            | Tactic::Fork { targets: [_, prey] }
            | Tactic::Pin { front: prey, .. }
            | Tactic::Trap { prey, .. } => Some(prey),
            Tactic::Material { .. } => None,
        }
    }
}

/// The plainest way in which the line wins one piece, and gains at least `needed` by it.
pub fn winning(play: &Play, needed: i32) -> Option<Tactic> {
    // A fork that takes a pawn on its way is a fork.
    let is_enough = |_: &Tactic| play.gain_by_exchange(1) >= needed;
    let capture = capture(play).filter(is_enough).filter(|_| play.gain(1) >= needed);
    capture.or_else(|| pattern(play, needed)).or_else(|| trap(play, needed))
}

/// A fork or a pin by the first move that gains at least `needed`.
pub fn pattern(play: &Play, needed: i32) -> Option<Tactic> {
    PAYOFFS.into_iter().find_map(|index| {
        let prey = play.victim(index).filter(|prey| play.stays(prey.square, 1, index))?;
        let tactic = fork(play, prey, index).or_else(|| pin(play, prey))?;
        // What the first move took by itself is no merit of the pattern's.
        let gain = play.gain(index + 1);
        (gain >= needed && gain > play.gain_at(1)).then_some(tactic)
    })
}

fn capture(play: &Play) -> Option<Tactic> {
    let (victim, by) = (play.victim(0)?, play.mover(0)?);
    let after = &play.positions[1];
    let defenders = after.attackers(after.turn(), victim.square, after.occupied());
    let pinned = (defenders & after.pinned()).first().and_then(|at| Placed::at(after, at));
    let defence = match pinned {
        _ if defenders.is_empty() => Defence::None,
        Some(pinned) if cheapest_capture(after, victim.square).is_none() => Defence::Pinned(pinned),
        _ if by.kind != PieceKind::King && price(victim.kind) > price(by.kind) => {
            Defence::Outpriced
        }
        _ => Defence::Outnumbered,
    };
    Some(Tactic::Capture { by, victim, defence })
}

/// The enemy pieces that the piece on `square` attacks, as if those `lifted` were not there.
fn targets(position: &Position, square: Square, lifted: SquareSet) -> SquareSet {
    position.piece_at(square).map_or(SquareSet::EMPTY, |piece| {
        attacks(piece, square, position.occupied() - lifted) & position.occupied_by(!piece.color())
    })
}

fn fork(play: &Play, prey: Placed, payoff: usize) -> Option<Tactic> {
    let (first, position) = (play.moves[0], &play.positions[1]);
    let forker = Placed::at(position, first.to())?;
    let is_threatened = |target: &Placed| {
        let guards = position.occupied() - forker.square.into();
        let is_loose = position.attackers(position.turn(), target.square, guards).is_empty();
        let is_dearer = forker.kind != PieceKind::King && price(target.kind) > price(forker.kind);
        target.kind == PieceKind::King
            || (target.kind != PieceKind::Pawn && (is_loose || is_dearer))
    };
    let attacked = targets(position, forker.square, SquareSet::EMPTY);
    let earlier = first.from().map(|from| targets(&play.positions[0], from, SquareSet::EMPTY));
    let others =
        (attacked - prey.square.into()).into_iter().filter_map(|at| Placed::at(position, at));
    let other = others
        .filter(is_threatened)
        .max_by_key(|it| (it.kind == PieceKind::King, price(it.kind)))?;
    let both = SquareSet::from(prey.square) | other.square.into();
    let is_new = earlier.is_none_or(|earlier| !(both - earlier).is_empty());
    let collects = play.stays(forker.square, 1, payoff) && play.mover(payoff) == Some(forker);
    (attacked.contains(prey.square) && is_threatened(&prey) && is_new && collects)
        .then_some(Tactic::Fork { targets: [other, prey] })
}

/// The first move must attack the pinned piece, be it by pinning it or by joining in.
fn pin(play: &Play, front: Placed) -> Option<Tactic> {
    use PieceKind::*;
    let position = &play.positions[1];
    let attacked = targets(position, play.moves[0].to(), SquareSet::EMPTY);
    if front.kind == Pawn || !attacked.contains(front.square) {
        return None;
    }
    let attackers = position.attackers(play.side(), front.square, position.occupied());
    attackers.into_iter().find_map(|square| {
        let seen = |lifted| targets(position, square, lifted);
        let hidden = (seen(front.square.into()) - seen(SquareSet::EMPTY)).first()?;
        let (by, behind) = (Placed::at(position, square)?, Placed::at(position, hidden)?);
        let is_loose = || {
            let guards = position.occupied() - front.square.into();
            position.attackers(position.turn(), hidden, guards).is_empty()
        };
        let is_dear = matches!(behind.kind, Bishop | Rook | Horse | Dragon)
            && price(behind.kind) > price(front.kind)
            && (price(behind.kind) > price(by.kind) || is_loose());
        (behind.kind == King || is_dear).then_some(Tactic::Pin { by, front, behind })
    })
}

fn trap(play: &Play, needed: i32) -> Option<Tactic> {
    use PieceKind::*;
    [0, 2].into_iter().find_map(|key| {
        let position = play.positions.get(key + 1)?;
        let passed = position.passed()?;
        let gain = |position, mv| Play::new(position, &[mv]).gain_by_exchange(1);
        let is_trapped = |&square: &Square| {
            let moves = position.legal_moves();
            let mut flights = moves.iter().filter(|mv| mv.from() == Some(square));
            cheapest_capture(&passed, square).is_some_and(|capture| gain(&passed, capture) > 0)
                && flights.all(|&flight| gain(position, flight) < 0)
        };
        let attacked = targets(position, play.moves[key].to(), SquareSet::EMPTY);
        attacked.into_iter().filter(is_trapped).find_map(|square| {
            let prey = play.origin(square, key + 1)?;
            // No one calls a lance or a knight trapped where it began the game.
            let is_home = square.seen_by(play.side()).rank() == 1;
            if prey.kind == Pawn || (matches!(prey.kind, Lance | Knight) && is_home) {
                return None;
            }
            let taken = play.life(square, key + 1).taken.filter(|&taken| taken <= key + 6)?;
            let won = play.gain(taken + 1);
            (won >= needed && won > play.gain_at(key + 1)).then_some(Tactic::Trap { prey, key })
        })
    })
}

/// The pieces that the line wins, if they are worth at least `needed`.
pub fn material(play: &Play, needed: i32) -> Option<Tactic> {
    let (end, needed) = (play.moves.len(), needed.max(SIZEABLE));
    let captures = (0..end.min(7)).step_by(2).filter(|&index| play.victim(index).is_some());
    // A quiet move or two may come between a capture and its answer.
    let is_kept = |calm: usize| {
        let later = play.trade(end.min(calm + 4));
        let count = |kind| later.iter().find(|it| it.0 == kind).map_or(0, |it| it.1);
        play.trade(calm).into_iter().all(|(kind, won)| won < 0 || count(kind) >= won)
    };
    let pays = |calm| play.gain(calm) >= needed && play.gain(calm) == play.gain_at(calm);
    let mut calms = captures.map(|index| play.calm(index + 1));
    let moves = calms.find(|&calm| calm <= LONGEST && pays(calm) && is_kept(calm))?;
    let trade = play.trade(moves);
    // Promotions alone are not pieces won, and what the line later gives back was not won either.
    let in_pieces: i32 = trade.iter().map(|&(kind, count)| price(kind) * count).sum();
    (2 * in_pieces >= needed && play.gain(end) >= needed)
        .then_some(Tactic::Material { trade, moves })
}
