//! Faults that lie in the move played itself. Each is named only if the opponent's line makes use
//! of it, and does nothing of the kind after the better move.

use narikin_core::{PieceKind, Position, Square, SquareSet, attacks};

use super::castle;
use super::contrast::Contrast;
use super::motifs::{Idea, Motif, SOON};
use super::play::{Play, distance, is_general, price};

/// The squares this near a king are its castle.
const CASTLE: u8 = 2;

fn reach(position: &Position, square: Square) -> SquareSet {
    let piece = position.piece_at(square);
    piece.map_or(SquareSet::EMPTY, |piece| attacks(piece, square, position.occupied()))
}

fn first_check(play: &Play) -> Option<usize> {
    play.own().find(|&index| play.positions[index + 1].in_check())
}

/// A general steps away from its king, and the opponent lands on a square that it guarded.
pub fn desertion(Contrast { played, reply, better, otherwise, .. }: &Contrast) -> Option<Idea> {
    let [before, after] = [&played.positions[0], &played.positions[1]];
    let guard = played.mover(0).filter(|it| is_general(it.kind) || it.kind == PieceKind::Horse)?;
    let (king, to) = (before.king(played.side())?, played.moves[0].to());
    let near = distance(guard.square, king);
    if near > CASTLE || distance(to, king) <= near || better.mover(0) == Some(guard) {
        return None;
    }
    let left = (reach(before, guard.square) | guard.square.into()) - reach(after, to) - to.into();
    SOON.into_iter().find_map(|index| {
        let square = reply.moves.get(index)?.to();
        let lands = |other: &Play| other.own().any(|at| other.moves[at].to() == square);
        let is_used = left.contains(square) && distance(square, king) <= CASTLE;
        (is_used && !otherwise.iter().any(lands))
            .then(|| Motif::Desertion.at(guard.kind, square, index, index))
    })
}

/// A fight is started with the king still in the middle, and the king is checked in it.
pub fn uncastled(contrast: &Contrast) -> Option<Idea> {
    let Contrast { played, reply, otherwise, previous, .. } = contrast;
    let (before, side, to) = (&played.positions[0], played.side(), played.moves[0].to());
    let king = before.king(side)?;
    let is_at_home = king.seen_by(side).rank() >= 8 && (4..=6).contains(&king.file());
    let attacks = to.seen_by(side).rank() <= 5 && previous.is_none_or(|it| it.to() != to);
    let is_castled = castle::of(std::slice::from_ref(before), side).is_some();
    let check = first_check(reply)?;
    let is_checked_anyway = otherwise.iter().any(|other| first_check(other).is_some());
    (is_at_home && attacks && !is_castled && !is_checked_anyway)
        .then(|| Motif::Uncastled.at(PieceKind::King, king, check, check))
}

/// The piece that moved is taken, by an opponent who had none in hand and drops it to effect.
pub fn gift(Contrast { played, reply, otherwise, .. }: &Contrast) -> Option<Idea> {
    let given = reply.victim(0).filter(|it| it.square == played.moves[0].to())?.kind.unpromoted();
    let drops = |play: &Play| play.own().find(|&index| play.dropped(index) == Some(given));
    let key = drops(reply).filter(|key| SOON.contains(key))?;
    let (square, position) = (reply.moves[key].to(), &reply.positions[key]);
    let is_the_one = reply.positions[0].hand(reply.side()).count(given) == 0
        && position.hand(reply.side()).count(given) == 1;
    let gains = |&at: &usize| reply.moves[at].is_promotion() || reply.victim(at).is_some();
    let check = Some(key).filter(|_| reply.positions[key + 1].in_check());
    let threat = Some(key).filter(|key| reply.threats.contains(key));
    let last = check.or(threat).or(reply.life(square, key + 1).moves.into_iter().find(gains))?;
    (is_the_one && otherwise.iter().all(|other| drops(other).is_none()))
        .then(|| Motif::Gift.at(given, square, key, last))
}

/// Checks drive the king to where it has more room, and then stop.
pub fn chase(Contrast { played, better, .. }: &Contrast) -> Option<Idea> {
    let side = played.side();
    let calm = played.own().find(|&index| !played.positions[index + 1].in_check())?;
    let room = |position: &Position| {
        let king = position.king(!side)?;
        let others = position.occupied() - king.into();
        let squares = (reach(position, king) - position.occupied_by(!side)).into_iter();
        Some((squares.filter(|&it| position.attackers(side, it, others).is_empty()).count(), king))
    };
    let (before, (after, king)) = (room(&played.positions[0])?, room(&played.positions[calm])?);
    let is_freer = |other: (usize, Square)| after > other.0 && king != other.1;
    let otherwise = room(better.positions.get(calm).or(better.positions.last())?)?;
    (calm >= 2 && is_freer(before) && is_freer(otherwise))
        .then(|| Motif::Chase.at(PieceKind::King, king, 0, calm - 2))
}

/// The piece that moved is attacked by a cheaper one, and has to move again for nothing.
pub fn tempo(Contrast { played, reply, otherwise, .. }: &Contrast) -> Option<Idea> {
    let (moved, &attack) = (reply.mover(1)?, reply.moves.first()?);
    let is_chased = moved.square == played.moves[0].to()
        && reach(&reply.positions[1], attack.to()).contains(moved.square)
        && price(reply.kind(0)?) < price(moved.kind);
    let is_idle = [played.victim(0), reply.victim(1)] == [None; 2]
        && !reply.moves[1].is_promotion()
        && !reply.positions[2].in_check();
    (is_chased && is_idle && !otherwise.iter().any(|other| other.plays(attack)))
        .then(|| Motif::Tempo.at(moved.kind, moved.square, 0, 1))
}
