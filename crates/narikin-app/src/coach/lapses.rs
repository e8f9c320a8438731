//! Faults that lie in the move played itself. Each is named only if the opponent's line makes use
//! of it, and does nothing of the kind after the better move.

use narikin_core::{PieceKind, Position, Square};

use super::castle;
use super::contrast::Contrast;
use super::motifs::{Idea, Motif, SOON, is_idle, pawn_clash};
use super::play::{Play, distance, is_general, price, reach};

/// The squares this near a king are its castle.
const CASTLE: u8 = 2;

fn first_check(play: &Play) -> Option<usize> {
    play.own().find(|&index| play.checks(index))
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

/// A piece gives up the only guard of a square, and the opponent at once puts a piece there.
pub fn unguarding(Contrast { played, reply, otherwise, .. }: &Contrast) -> Option<Idea> {
    let [before, after] = [&played.positions[0], &played.positions[1]];
    let (guard, square) = (played.mover(0)?, reply.moves.first()?.to());
    let is_left = reach(before, guard.square).contains(square)
        && square != played.moves[0].to()
        && after.attackers(played.side(), square, after.occupied()).is_empty();
    let lands = |other: &Play| other.own().take(3).any(|at| other.moves[at].to() == square);
    let stays = reply.life(square, 1).taken != Some(1);
    (is_left && stays && !otherwise.iter().any(lands))
        .then(|| Motif::Unguarding.at(guard.kind, square, 0, 0))
}

/// A drop or a blow is right only after a check, an exchange or a sacrifice.
pub fn haste(Contrast { played, better, .. }: &Contrast) -> Option<Idea> {
    let kind = better.kind(0)?;
    let is_taken = better.life(better.moves[0].to(), 1).taken == Some(1);
    let is_forcing = better.checks(0) || is_taken;
    let is_quiet = is_idle(played, 0) && played.dropped(0).is_none();
    let transposes = played.moves.get(2) == better.moves.first();
    (is_forcing && better.moves.get(2) == played.moves.first() && !is_quiet && !transposes)
        .then(|| Motif::Haste.at(kind, better.moves[0].to(), 0, 2))
}

/// The piece that moved is taken at once, and nothing comes back for it.
pub fn giveaway(Contrast { played, reply, otherwise, .. }: &Contrast) -> Option<Idea> {
    let (mv, given) = (played.moves[0], reply.victim(0)?);
    let is_for_nothing = given.square == mv.to()
        && played.victim(0).is_none()
        && reply.moves.len() > 3
        && [1, 3].iter().all(|&index| reply.victim(index).is_none());
    let is_lost_anyway = mv.from().is_some_and(|from| otherwise.iter().any(|it| it.wins(from)));
    (is_for_nothing && !is_lost_anyway).then(|| Motif::Giveaway.at(given.kind, given.square, 0, 0))
}

/// The better move takes a piece. Left alone, it takes, promotes or checks, or at once steps away
/// from a capture that paid.
pub fn sparing(Contrast { played, reply, better, .. }: &Contrast) -> Option<Idea> {
    let spared = better.victim(0).filter(|it| it.square != played.moves[0].to())?;
    let key = reply.life(spared.square, 0).moves.first().copied().filter(|at| SOON.contains(at))?;
    let gets_away = key == 0 && spared.kind != PieceKind::Pawn && better.gain_by_exchange(1) > 0;
    let stays = reply.life(reply.moves[key].to(), key + 1).taken != Some(key + 1);
    (stays && (gets_away || !is_idle(reply, key)))
        .then(|| Motif::Sparing.at(spared.kind, spared.square, key, key))
}

/// A pawn takes a pawn, and the piece that takes back comes forward by it and stays.
pub fn invitation(Contrast { played, reply, otherwise, .. }: &Contrast) -> Option<Idea> {
    let square = pawn_clash(played)?.square;
    let key = reply.life(square, 0).taken.filter(|&taken| taken <= 2)?;
    let piece =
        reply.mover(key).filter(|it| ![PieceKind::Pawn, PieceKind::King].contains(&it.kind))?;
    let rank = |square: Square| square.seen_by(reply.side()).rank();
    let stays = reply.moves.len() > key + 2 && reply.stays(square, key + 1, key + 3);
    let lands = |other: &Play| other.own().take(4).any(|at| other.moves[at].to() == square);
    (rank(square) <= rank(piece.square) && stays && !otherwise.iter().any(lands))
        .then(|| Motif::Invitation.at(piece.kind, square, key, key))
}

/// The only piece of its kind in hand is dropped to do nothing, and the better line needs it.
pub fn waste(Contrast { played, better, .. }: &Contrast) -> Option<Idea> {
    let (kind, square) = (played.dropped(0)?, played.moves[0].to());
    let key = [0, 2, 4].into_iter().find(|&index| better.dropped(index) == Some(kind))?;
    let held = |position: &Position| position.hand(played.side()).count(kind);
    let is_the_one = held(&played.positions[0]) == 1 && held(&better.positions[key]) == 1;
    let is_useless = played.life(square, 1).moves.into_iter().all(|index| is_idle(played, index));
    let needed_on = better.moves[key].to();
    (is_the_one && is_useless && needed_on != square && !played.plays(better.moves[key]))
        .then(|| Motif::Waste.at(kind, needed_on, key, key))
}

/// The king steps to where it is checked within two moves, as it otherwise is not.
pub fn straying(Contrast { played, reply, otherwise, .. }: &Contrast) -> Option<Idea> {
    played.kind(0).filter(|&kind| kind == PieceKind::King)?;
    let early_check = |play: &Play| first_check(play).filter(|&check| check <= 2);
    let (check, square) = (early_check(reply)?, played.moves[0].to());
    (reply.stays(square, 0, check) && otherwise.iter().all(|other| early_check(other).is_none()))
        .then(|| Motif::Straying.at(PieceKind::King, square, check, check))
}

/// A fight is started with the king still in the middle, and the king is checked in it.
pub fn uncastled(contrast: &Contrast) -> Option<Idea> {
    let Contrast { played, reply, otherwise, previous, .. } = contrast;
    let (before, side, to) = (&played.positions[0], played.side(), played.moves[0].to());
    let king = before.king(side)?;
    let is_at_home = king.seen_by(side).rank() >= 8 && (4..=6).contains(&king.file());
    let attacks = to.seen_by(side).rank() <= 5 && previous.is_none_or(|it| it.to() != to);
    let is_castled = castle::of(std::slice::from_ref(before), side).is_some();
    let check = first_check(reply).filter(|check| SOON.contains(check))?;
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
    // A king that takes the checker is not being chased.
    let only_runs = (1..calm).step_by(2).all(|index| played.victim(index).is_none());
    (calm >= 2 && only_runs && is_freer(before) && is_freer(otherwise))
        .then(|| Motif::Chase.at(PieceKind::King, king, 0, calm - 2))
}

/// The piece that moved is attacked by a cheaper one, and has to move again for nothing.
pub fn tempo(Contrast { played, reply, otherwise, .. }: &Contrast) -> Option<Idea> {
    let (moved, &attack) = (reply.mover(1)?, reply.moves.first()?);
    let is_chased = moved.square == played.moves[0].to()
        && reach(&reply.positions[1], attack.to()).contains(moved.square)
        && price(reply.kind(0)?) < price(moved.kind);
    let is_idle = played.victim(0).is_none() && is_idle(reply, 1);
    (is_chased && is_idle && !otherwise.iter().any(|other| other.plays(attack)))
        .then(|| Motif::Tempo.at(moved.kind, moved.square, 0, 1))
}
