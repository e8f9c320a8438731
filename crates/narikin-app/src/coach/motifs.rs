//! What a line achieves besides winning pieces. Each test looks at the side that moves first.

use narikin_core::{Move, PieceKind, Position, Square, SquareSet, attacks, between};

use super::play::{Placed, Play, distance, is_general};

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
    /// A general beside the king is taken.
    Breach,
    /// A move threatens mate.
    Threat,
    /// The rest are faults of the move played, which the opponent's line shows up.
    Slow,
    Desertion,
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
            Motif::Breach => "breach",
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
    play.own().take(5).find_map(|index| {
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
    let reach = |position: &Position, square| {
        let piece = position.piece_at(square);
        piece.map_or(SquareSet::EMPTY, |piece| attacks(piece, square, position.occupied()))
    };
    let left = (reach(before, lured.square) - reach(&play.positions[2], now)) | lured.square.into();
    let passes = |mv: Move| mv.from().is_some_and(|it| between(it, mv.to()).contains(lured.square));
    let attacks_it = reach(after, mv.to()).contains(now);
    // Taking straight back is a plain exchange of pawns.
    mv.to() != now && (left.contains(mv.to()) || passes(mv) || attacks_it)
}

pub fn breach(play: &Play) -> Option<Idea> {
    let king = play.positions[0].king(!play.side())?;
    SOON.into_iter().find_map(|index| {
        let victim = play.victim(index).filter(|victim| is_general(victim.kind))?;
        let guard = play.origin(victim.square, index)?;
        let is_guard = distance(guard.square, king) == 1 && distance(victim.square, king) <= 2;
        is_guard.then(|| Motif::Breach.at(guard.kind, guard.square, index, index))
    })
}

pub fn threat(play: &Play) -> Option<Idea> {
    let king = play.positions[0].king(!play.side())?;
    let index = play.own().find(|index| play.threats.contains(index))?;
    Some(Motif::Threat.at(PieceKind::King, king, index, index))
}
