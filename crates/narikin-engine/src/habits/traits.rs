//! What a person notices about a move. Everything is as the mover sees it, so both sides share weights.
//!
//! The fitted weights depend on every number here: after a change, fit them again.

use narikin_core::{Color, Move, Piece, PieceKind, Position, Square, SquareSet, attacks};

use super::WEIGHTS;
use crate::influence::Influence;
use crate::material::{exchange_reaches, gain, landed, mover, value};

/// For so many moves, people go by the whole formation, as from a book.
const OPENING: usize = 36;
const NEIGHBOURS: [(i8, i8); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Careful,
    /// Without looking at what the opponent attacks. It has weights of its own.
    Careless,
}

/// What all the moves of one position have in common.
pub struct Outlook<'a> {
    position: &'a Position,
    influence: Influence,
    sight: Sight,
    us: Color,
    /// The opponent's last move, and ours before it.
    recent: [Option<Move>; 2],
    /// What the piece that the opponent has just moved attacks.
    threatened: SquareSet,
    stage: u64,
    /// In the opening, our pieces and then both sides'.
    formations: Option<[u64; 2]>,
    /// The files of our rook and of theirs.
    rooks: [u64; 2],
}

fn mixed(hash: u64, value: u64) -> u64 {
    let product = (hash ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

impl<'a> Outlook<'a> {
    /// Of the last of `positions`, to which `moves` led.
    pub fn new(positions: &'a [Position], moves: &[Move], sight: Sight) -> Outlook<'a> {
        let position = &positions[moves.len()];
        let (us, ply) = (position.turn(), position.move_number().saturating_sub(1) as usize);
        let recent = [1, 2].map(|back| moves.len().checked_sub(back).map(|at| moves[at]));
        let threats =
            |mv: Move| Some(attacks(position.piece_at(mv.to())?, mv.to(), position.occupied()));
        let formation = |side: Color| {
            let pieces = position.occupied_by(side).into_iter().filter_map(|at| {
                Some(mixed(mixed(1, place(us, at)), position.piece_at(at)?.kind().index() as u64))
            });
            pieces.fold(0, u64::wrapping_add)
        };
        let rook = |side| {
            position.pieces(side, PieceKind::Rook).into_iter().map(|at| at.seen_by(us).file()).min()
        };
        Outlook {
            position,
            influence: Influence::of(position),
            sight,
            us,
            recent,
            threatened: recent[0].and_then(threats).unwrap_or(SquareSet::EMPTY),
            stage: [12, 24, 44, 70].iter().filter(|&&start| ply >= start).count() as u64,
            formations: (ply < OPENING)
                .then(|| [formation(us), mixed(formation(us), formation(!us))]),
            rooks: [us, !us].map(|side| rook(side).unwrap_or(0).into()),
        }
    }

    /// Gives `note` the place among the weights of each trait of a legal move.
    pub fn traits(&self, mv: Move, mut note: impl FnMut(usize)) {
        let mut add = |family: u64, values: &[u64]| {
            let start = mixed(self.sight as u64, family << 8);
            note((values.iter().fold(start, |hash, &it| mixed(hash, it)) >> 32) as usize % WEIGHTS);
        };
        let manner = u64::from(mv.is_promotion()) + 2 * u64::from(mv.from().is_none());
        let actor = 4 * mover(self.position, mv).index() as u64 + manner;
        self.of_shape(mv, actor, &mut add);
        self.of_tactics(mv, actor, &mut add);
    }

    /// Where the move goes: on the board, to the kings, to the last moves and among its neighbours.
    fn of_shape(&self, mv: Move, actor: u64, add: &mut impl FnMut(u64, &[u64])) {
        let (position, us, to) = (self.position, self.us, mv.to());
        let path =
            |mv: Move| 100 * mv.from().map_or(0, |from| place(us, from)) + place(us, mv.to());
        let (own, king) =
            (64 * path(mv) + actor, |side| position.king(side).map_or(0, |at| place(us, at)));
        add(1, &[actor, place(us, to), self.stage]);
        if mv.from().is_some() {
            add(2, &[own, self.stage]);
        }
        if self.stage < 4 && mv.from().is_some() {
            add(3, &[own, self.rooks[0], self.rooks[1]]);
            add(4, &[own, king(us)]);
            add(5, &[own, self.recent[1].map_or(0, path)]);
            add(6, &[own, self.recent[0].map_or(0, path)]);
        }
        for (family, formation) in (7..).zip(self.formations.into_iter().flatten()) {
            add(family, &[own, formation]);
        }
        for (family, side) in [(10, us), (12, !us)] {
            let Some(king) = position.king(side) else { continue };
            add(family, &[actor, self.offset(to, king, 4), self.stage / 3]);
            if let Some(from) = mv.from() {
                add(family + 1, &[actor, self.offset(from, king, 3), self.stage / 3]);
            }
        }
        for (family, last) in [14, 16].into_iter().zip(self.recent) {
            let Some(last) = last else { continue };
            let (goes_back, is_same) = (last.from() == Some(to), mv.from() == Some(last.to()));
            add(family, &[actor, self.offset(to, last.to(), 3)]);
            add(
                family + 1,
                &[goes_back.into(), is_same.into(), position.piece_at(to).is_some().into()],
            );
        }
        let seen = to.seen_by(us);
        for (direction, (files, ranks)) in (0..).zip(NEIGHBOURS) {
            let near =
                Square::new((seen.file() as i8 + files) as u8, (seen.rank() as i8 + ranks) as u8);
            let near = near.map(|near| near.seen_by(us)).filter(|&near| Some(near) != mv.from());
            if let Some(piece) = near.and_then(|near| position.piece_at(near)) {
                add(18, &[actor, direction, self.code(piece)]);
            }
        }
    }

    /// What it takes, attacks and, unless the person is careless, risks and escapes.
    fn of_tactics(&self, mv: Move, actor: u64, add: &mut impl FnMut(u64, &[u64])) {
        let (position, us, to) = (self.position, self.us, mv.to());
        let Influence { once, twice, rings, by_pawns, by_minors, .. } = &self.influence;
        let is_careful = self.sight == Sight::Careful;
        let count = |side: Color, at| {
            [once, twice, rings].iter().filter(|it| it[side].contains(at)).count() as u64
        };
        let reaches =
            |&&threshold: &&i32| exchange_reaches(position, &self.influence, mv, threshold);
        let thresholds = [-700, -250, 0, 1, 500, gain(position, mv).max(500)];
        let outcome =
            if is_careful { thresholds.iter().take_while(reaches).count() as u64 } else { 3 };
        let is_safe = u64::from(outcome >= 3);
        let taken = position.piece_at(to).map_or(0, |piece| self.code(piece));
        let is_reply = u64::from(self.recent[0].is_some_and(|last| last.to() == to));
        add(20, &[actor, outcome, self.stage / 2, position.in_check().into()]);
        add(21, &[actor, taken, is_safe]);
        add(22, &[taken, outcome, is_reply, self.stage.min(2)]);
        add(23, &[actor, count(us, to), if is_careful { count(!us, to) } else { 0 }]);

        let occupied =
            mv.from().map_or(position.occupied(), |from| position.occupied() - from.into());
        let reach = attacks(Piece::new(us, landed(position, mv)), to, occupied);
        let mut targets = 0;
        for at in reach & occupied {
            let Some(piece) = position.piece_at(at) else { continue };
            let is_pressed = is_careful && count(!us, at) > 0;
            targets += u64::from(piece.color() != us && piece.kind() != PieceKind::Pawn);
            add(
                24,
                &[
                    actor,
                    self.code(piece),
                    is_pressed.into(),
                    is_safe,
                    self.threatened.contains(at).into(),
                ],
            );
        }
        let at_king = |side: Color| (reach & rings[side]).len().min(3) as u64;
        add(25, &[actor, targets.min(2), is_safe]);
        add(26, &[actor, at_king(!us), (once[us] & rings[!us]).len().min(3) as u64, is_safe]);
        if mv.from().is_none() {
            add(27, &[actor, position.hand(us).count(mover(position, mv)).min(3).into()]);
        }
        if !is_careful {
            return;
        }
        add(28, &[actor, at_king(us), (once[!us] & rings[us]).len().min(3) as u64]);
        add(29, &[actor, self.threatened.contains(to).into(), outcome]);
        if let Some(from) = mv.from() {
            let is_major = value(mover(position, mv)) > value(PieceKind::Gold);
            let by_less = by_pawns[!us].contains(from) || is_major && by_minors[!us].contains(from);
            let danger = [count(!us, from).min(2), count(us, from).min(2), by_less.into()];
            add(30, &[actor, danger[0], danger[1], danger[2], is_safe]);
            add(31, &[actor, self.threatened.contains(from).into(), is_safe, (taken > 0).into()]);
        }
    }

    fn code(&self, piece: Piece) -> u64 {
        1 + 2 * piece.kind().index() as u64 + u64::from(piece.color() != self.us)
    }

    /// From `anchor` to `square`, counted up to `most` squares each way.
    fn offset(&self, square: Square, anchor: Square, most: i8) -> u64 {
        let [square, anchor] = [square, anchor].map(|it| it.seen_by(self.us));
        let ranks = (square.rank() as i8 - anchor.rank() as i8).clamp(-most, most) + most;
        16 * u64::from(square.file().abs_diff(anchor.file()).min(most as u8)) + ranks as u64
    }
}

/// As in a move's notation, such as 76.
fn place(us: Color, square: Square) -> u64 {
    u64::from(10 * square.seen_by(us).file() + square.seen_by(us).rank())
}
