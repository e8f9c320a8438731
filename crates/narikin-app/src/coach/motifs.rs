//! What a line achieves besides winning pieces. Each test looks at the side that moves first.

use narikin_core::{Move, PieceKind, Position, Square, SquareSet, between};

use super::play::{Placed, Play, distance, is_general, price, reach};

/// The first side's first four moves. Later ones are too far off to be a reason.
pub const SOON: [usize; 4] = [0, 2, 4, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    /// A dragon, horse or tokin is made.
    Promotion,
    /// A rook, or a piece that it backs, promotes on the rook's file.
    Breakthrough,
    /// A piece is dropped on an unguarded square of the other camp, and goes on to gain by it.
    Gap,
    /// A pawn is dropped a step short of promoting (垂れ歩).
    DanglingPawn,
    /// A pawn attacks a piece, and takes it or draws it out of place (叩きの歩).
    StrikingPawn,
    /// A pawn is given for a pawn's step forward, which the next move uses (突き捨て, 継ぎ歩).
    PawnSacrifice,
    /// Two pawns face each other, and one takes.
    PawnClash,
    /// A pawn steps up to another, or to a piece, and a fight starts there (仕掛け).
    PawnBreak,
    /// A rook or bishop is dropped in the other camp, and stays.
    Invasion,
    /// A piece is taken by a cheaper one, which is taken back.
    Exchange,
    /// A move attacks a rook or bishop, which has to step away (先手).
    Harassment,
    /// The king is checked again and again.
    Checks,
    /// A general beside the king is taken.
    Breach,
    /// A piece closes in on such a general.
    Siege,
    /// A piece is given for a cheaper one (切る).
    Sacrifice,
    /// A move threatens mate.
    Threat,
    /// The rest are faults of the move played, which the opponent's line shows up.
    Slow,
    Desertion,
    Unguarding,
    Haste,
    Waste,
    Giveaway,
    Sparing,
    Invitation,
    Straying,
    Uncastled,
    Gift,
    Chase,
    Tempo,
}

/// A motif in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idea {
    pub motif: Motif,
    /// The piece that it is about, and the square. The piece need not stand there.
    pub kind: PieceKind,
    pub square: Square,
    /// The index of the move that it rests on.
    pub key: usize,
    /// The index of the move that completes it.
    pub last: usize,
}

impl Motif {
    /// The messages `review-allowed-NAME` and `review-missed-NAME` word it.
    pub fn name(self) -> &'static str {
        match self {
            Motif::Promotion => "promotion",
            Motif::Breakthrough => "breakthrough",
            Motif::Gap => "gap",
            Motif::DanglingPawn => "dangling-pawn",
            Motif::StrikingPawn => "striking-pawn",
            Motif::PawnSacrifice => "pawn-sacrifice",
            Motif::PawnClash => "pawn-clash",
            Motif::Harassment => "harassment",
            Motif::PawnBreak => "pawn-break",
            Motif::Invasion => "invasion",
            Motif::Exchange => "exchange",
            Motif::Checks => "checks",
            Motif::Unguarding => "unguarding",
            Motif::Haste => "haste",
            Motif::Breach => "breach",
            Motif::Siege => "siege",
            Motif::Sacrifice => "sacrifice",
            Motif::Waste => "waste",
            Motif::Straying => "straying",
            Motif::Giveaway => "giveaway",
            Motif::Sparing => "sparing",
            Motif::Invitation => "invitation",
            Motif::Threat => "threat",
            Motif::Slow => "slow",
            Motif::Desertion => "desertion",
            Motif::Uncastled => "uncastled",
            Motif::Gift => "gift",
            Motif::Chase => "chase",
            Motif::Tempo => "tempo",
        }
    }

    pub fn at(self, kind: PieceKind, square: Square, key: usize, last: usize) -> Idea {
        Idea { motif: self, kind, square, key, last }
    }
}

/// The kind that a move promotes, if the piece is not taken in the next three moves.
pub fn promoted(play: &Play, index: usize) -> Option<PieceKind> {
    let mv = play.moves.get(index).filter(|mv| mv.is_promotion())?;
    let survives = play.life(mv.to(), index + 1).taken.is_none_or(|taken| taken > index + 3);
    let is_safe = survives && play.gain_by_exchange(index + 1) == play.gain_at(index + 1);
    play.kind(index).filter(|_| is_safe)
}

/// A dragon, horse or tokin made within three moves, of a kind that none of `others` makes.
pub fn promotion(play: &Play, others: &[Play]) -> Option<Idea> {
    use PieceKind::*;
    [0, 2, 4].into_iter().find_map(|index| {
        let kind = promoted(play, index).filter(|kind| matches!(kind, Rook | Bishop | Pawn))?;
        let makes = |other: &Play| other.own().any(|at| promoted(other, at) == Some(kind));
        let idea = Motif::Promotion.at(kind, play.moves[index].to(), index, index);
        (!others.iter().any(makes)).then_some(idea)
    })
}

pub fn breakthrough(play: &Play) -> Option<Idea> {
    let side = play.side();
    SOON.into_iter().find_map(|index| {
        let (mv, position) = (*play.moves.get(index)?, play.positions.get(index + 1)?);
        let is_behind = |rook: &Square| {
            rook.file() == mv.to().file()
                && rook.seen_by(side).rank() > mv.to().seen_by(side).rank().max(3)
                && !between(*rook, mv.to()).intersects(position.occupied())
        };
        let rook =
            play.positions[index].pieces(side, PieceKind::Rook).into_iter().find(is_behind)?;
        play.origin(rook, index).filter(|_| mv.is_promotion())?;
        // A piece that is taken there opens the way for the rook, so that may come later.
        promoted(play, index)?;
        Some(Motif::Breakthrough.at(PieceKind::Rook, mv.to(), index, index))
    })
}

pub fn gap(play: &Play) -> Option<Idea> {
    let (start, side) = (&play.positions[0], play.side());
    [0, 2].into_iter().find_map(|index| {
        let kind = play.dropped(index).filter(|&kind| kind != PieceKind::Pawn)?;
        let square = play.moves[index].to();
        let is_gap = SquareSet::promotion_zone(side).contains(square)
            && start.piece_at(square).is_none()
            && start.attackers(!side, square, start.occupied()).is_empty();
        let gains = |&at: &usize| play.moves[at].is_promotion() || play.victim(at).is_some();
        let last = play.life(square, index + 1).moves.into_iter().find(gains)?;
        (is_gap && last <= index + 6).then(|| Motif::Gap.at(kind, square, index, last))
    })
}

pub fn pawn_tactic(play: &Play) -> Option<Idea> {
    play.kind(0).filter(|&kind| kind == PieceKind::Pawn)?;
    let (first, side) = (play.moves[0], play.side());
    if first.is_promotion() || play.victim(0).is_some() {
        return None;
    }
    let (square, position) = (first.to(), &play.positions[1]);
    let ahead = SquareSet::from(square).advanced(side, 1).first()?;
    let struck =
        Placed::at(position, ahead).filter(|_| position.occupied_by(!side).contains(ahead));
    let life = play.life(square, 1);
    if life.taken == Some(1) {
        // The piece that takes the pawn is drawn out of place.
        let lured = play.mover(1)?;
        let (motif, subject) = match struck.filter(|it| it.kind != PieceKind::Pawn) {
            Some(struck) => (Motif::StrikingPawn, struck),
            None => (Motif::PawnSacrifice, lured),
        };
        return exploits(play, lured).then(|| motif.at(subject.kind, subject.square, 0, 2));
    }
    let last = life.moves.first().copied().filter(|at| SOON.contains(at))?;
    match struck {
        None if first.from().is_none() && play.moves[last].is_promotion() => {
            Some(Motif::DanglingPawn.at(PieceKind::Pawn, square, 0, last))
        }
        Some(struck) if struck.kind != PieceKind::Pawn && play.victim(last).is_some() => {
            Some(Motif::StrikingPawn.at(struck.kind, struck.square, 0, last))
        }
        _ => None,
    }
}

/// Whether the third move uses the step that `lured` made with the second: it lands where that
/// piece stood or on a square that it guarded, passes where it stood, or attacks it.
fn exploits(play: &Play, lured: Placed) -> bool {
    let (Some(&mv), Some(after)) = (play.moves.get(2), play.positions.get(3)) else { return false };
    let (before, now) = (&play.positions[1], play.moves[1].to());
    let left = (reach(before, lured.square) - reach(&play.positions[2], now)) | lured.square.into();
    let passes = |mv: Move| mv.from().is_some_and(|it| between(it, mv.to()).contains(lured.square));
    let attacks_it = reach(after, mv.to()).contains(now);
    // Taking straight back is a plain exchange of pawns.
    mv.to() != now && (left.contains(mv.to()) || passes(mv) || attacks_it)
}

pub fn pawn_clash(play: &Play) -> Option<Idea> {
    let (pawn, victim) = (play.mover(0)?, play.victim(0)?);
    ([pawn.kind, victim.kind] == [PieceKind::Pawn; 2])
        .then(|| Motif::PawnClash.at(victim.kind, victim.square, 0, 0))
}

pub fn pawn_break(play: &Play) -> Option<Idea> {
    play.kind(0).filter(|&kind| kind == PieceKind::Pawn && is_idle(play, 0))?;
    let (square, side) = (play.moves[0].to(), play.side());
    let ahead = SquareSet::from(square).advanced(side, 1).first()?;
    let is_facing = play.positions[1].pieces(!side, PieceKind::Pawn).contains(ahead);
    let life = play.life(square, 1);
    let takes = life.moves.first().copied().filter(|&at| play.victim(at).is_some());
    let last = takes.or(life.taken).filter(|&last| last <= 4)?;
    is_facing.then(|| Motif::PawnBreak.at(PieceKind::Pawn, square, 0, last))
}

pub fn invasion(play: &Play) -> Option<Idea> {
    invasion_at(play, 0)
}

/// The same within three moves, as after an exchange of bishops.
pub fn later_invasion(play: &Play) -> Option<Idea> {
    [0, 2, 4].into_iter().find_map(|index| invasion_at(play, index))
}

fn invasion_at(play: &Play, index: usize) -> Option<Idea> {
    let kind =
        play.dropped(index).filter(|kind| matches!(kind, PieceKind::Rook | PieceKind::Bishop))?;
    let square = play.moves[index].to();
    let stays = play.moves.len() > index + 4
        && play.life(square, index + 1).taken.is_none_or(|taken| taken > index + 5);
    (stays && SquareSet::promotion_zone(play.side()).contains(square))
        .then(|| Motif::Invasion.at(kind, square, index, index))
}

pub fn exchange(play: &Play) -> Option<Idea> {
    [0, 2].into_iter().find_map(|index| {
        let (by, victim) = (play.mover(index)?, play.victim(index)?);
        let prey = play.origin(victim.square, index)?;
        let is_taken_back = play.moves.get(index + 1)?.to() == victim.square;
        let pays = price(by.kind) < price(victim.kind) && play.gain_at(index + 2) > 0;
        (is_taken_back && pays)
            .then(|| Motif::Exchange.at(prey.kind, prey.square, index, index + 1))
    })
}

pub fn harassment(play: &Play) -> Option<Idea> {
    use PieceKind::*;
    let (&attack, target) = (play.moves.first()?, play.mover(1)?);
    let [before, after] = [&play.positions[0], &play.positions[1]];
    let attackers = |it: &_| Position::attackers(it, play.side(), target.square, it.occupied());
    let is_loose = after.attackers(after.turn(), target.square, after.occupied()).is_empty();
    let is_attacked = attackers(before).is_empty()
        && reach(after, attack.to()).contains(target.square)
        && (is_loose || price(play.kind(0)?) < price(target.kind));
    let is_major = matches!(target.kind, Rook | Bishop | Dragon | Horse);
    (is_major && is_attacked && is_idle(play, 1))
        .then(|| Motif::Harassment.at(target.kind, target.square, 0, 1))
}

/// Whether a move neither takes, promotes nor checks.
pub fn is_idle(play: &Play, index: usize) -> bool {
    play.victim(index).is_none() && !play.moves[index].is_promotion() && !play.checks(index)
}

pub fn checks(play: &Play) -> Option<Idea> {
    let king = play.positions[0].king(!play.side())?;
    let mut checks = SOON.into_iter().filter(|&index| play.checks(index));
    let (key, last) = (checks.next().filter(|&first| first <= 2)?, checks.next()?);
    Some(Motif::Checks.at(PieceKind::King, king, key, last))
}

/// The king must be left with fewer generals near it once the captures have ended.
pub fn breach(play: &Play) -> Option<Idea> {
    let defender = !play.side();
    let guards = |position: &Position| {
        let generals = [PieceKind::Gold, PieceKind::Silver].map(|it| position.pieces(defender, it));
        let king = position.king(defender)?;
        Some((generals[0] | generals[1]).into_iter().filter(|&it| distance(it, king) <= 2).count())
    };
    let king = play.positions[0].king(defender)?;
    [0, 2, 4].into_iter().find_map(|index| {
        let victim = play.victim(index).filter(|victim| is_general(victim.kind))?;
        let guard = play.origin(victim.square, index)?;
        let is_guard = [guard, victim].iter().all(|it| distance(it.square, king) <= 2);
        let is_thinner = guards(&play.positions[play.calm(index + 1)]) < guards(&play.positions[0]);
        (is_guard && is_thinner).then(|| Motif::Breach.at(guard.kind, guard.square, index, index))
    })
}

pub fn siege(play: &Play) -> Option<Idea> {
    let (&mv, defender) = (play.moves.first()?, !play.side());
    let [before, after] = [&play.positions[0], &play.positions[1]];
    let king = before.king(defender)?;
    let earlier = mv.from().map_or(SquareSet::EMPTY, |from| reach(before, from));
    let attacked = (reach(after, mv.to()) - earlier) & after.occupied_by(defender);
    let mut attacked = attacked.into_iter().filter_map(|square| Placed::at(after, square));
    let guard = attacked.find(|it| is_general(it.kind) && distance(it.square, king) <= 2)?;
    let stays = play.moves.len() > 2 && play.life(mv.to(), 1).taken != Some(1);
    (stays && play.victim(0).is_none()).then(|| Motif::Siege.at(guard.kind, guard.square, 0, 2))
}

/// It must be followed up with a check, a capture or the drop of what it took.
pub fn sacrifice(play: &Play) -> Option<Idea> {
    let (by, victim) = (play.mover(0)?, play.victim(0)?);
    let is_taken_back = play.moves.get(1)?.to() == victim.square;
    let is_dearer = price(by.kind) >= price(victim.kind) + 2 * price(PieceKind::Pawn);
    let follows_up = play.moves.len() > 2
        && (!is_idle(play, 2) || play.dropped(2) == Some(victim.kind.unpromoted()));
    (is_taken_back && is_dearer && follows_up)
        .then(|| Motif::Sacrifice.at(by.kind, by.square, 0, 2))
}

pub fn threat(play: &Play) -> Option<Idea> {
    let king = play.positions[0].king(!play.side())?;
    let index = play.own().find(|index| play.threats.contains(index))?;
    Some(Motif::Threat.at(PieceKind::King, king, index, index))
}
