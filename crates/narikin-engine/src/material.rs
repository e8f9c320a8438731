//! What pieces are worth, and what a run of captures on one square wins.

use narikin_core::{Color, Move, MoveView, Piece, PieceKind, Position};

use crate::influence::Influence;

/// By `PieceKind::index`, in hundredths of a pawn. The network learns what these leave out.
const VALUES: [i32; 14] = [100, 300, 350, 500, 750, 900, 560, 0, 500, 500, 500, 540, 1000, 1250];

pub const fn value(kind: PieceKind) -> i32 {
    VALUES[kind.index()]
}

/// A capture counts twice: one side loses the piece, and the other gains it unpromoted.
pub const fn capture_value(kind: PieceKind) -> i32 {
    value(kind) + value(kind.unpromoted())
}

/// The mover's material less the other side's.
pub fn balance(position: &Position) -> i32 {
    let total = |color| {
        let placed = position.occupied_by(color).into_iter().filter_map(|at| position.piece_at(at));
        let held = position.hand(color).iter().map(|(kind, count)| value(kind) * i32::from(count));
        placed.map(|piece| value(piece.kind())).chain(held).sum::<i32>()
    };
    total(position.turn()) - total(!position.turn())
}

/// The piece that a legal move moves or drops, before any promotion.
#[inline(always)]
pub fn mover(position: &Position, legal: Move) -> PieceKind {
    match legal.view() {
        MoveView::Board { from, .. } => {
            position.piece_at(from).map_or(PieceKind::Pawn, Piece::kind)
        }
        MoveView::Drop { kind, .. } => kind,
    }
}

/// The same piece once it has moved.
#[inline(always)]
pub fn landed(position: &Position, legal: Move) -> PieceKind {
    after(mover(position, legal), legal)
}

/// What a piece of this kind is after this move.
#[inline(always)]
pub fn after(kind: PieceKind, legal: Move) -> PieceKind {
    if legal.is_promotion() { kind.promoted().unwrap_or(kind) } else { kind }
}

/// What a move captures and gains by promoting, if it goes unanswered.
#[inline(always)]
pub fn gain(position: &Position, legal: Move) -> i32 {
    let captured = position.piece_at(legal.to()).map_or(0, |piece| capture_value(piece.kind()));
    captured + value(landed(position, legal)) - value(mover(position, legal))
}

/// Static exchange evaluation: whether a move wins at least `threshold` when both sides go on
/// capturing on its square, cheapest piece first, for as long as it pays. Pins are ignored.
///
/// `influence` only saves time, and may be the default.
#[inline(always)]
pub fn exchange_reaches(
    position: &Position,
    influence: &Influence,
    legal: Move,
    threshold: i32,
) -> bool {
    // How far ahead of the threshold the side that captured last stands, if all stops here.
    let lead = gain(position, legal) - threshold;
    let at_stake = capture_value(landed(position, legal));
    if lead < 0 || lead >= at_stake {
        return lead >= 0;
    }
    // Nothing can take back if neither square is attacked: leaving the first then opens no line.
    let untouched = influence.untouched[!position.turn()];
    untouched.contains(legal.to()) & untouched.contains(legal.from().unwrap_or(legal.to()))
        || wins_exchange(position, legal, lead, at_stake)
}

fn wins_exchange(position: &Position, legal: Move, mut lead: i32, mut at_stake: i32) -> bool {
    let (us, to) = (position.turn(), legal.to());
    let mut occupied =
        legal.from().map_or(position.occupied(), |from| position.occupied() - from.into());
    let mut side: Color = !us;
    loop {
        let attackers = position.attackers(side, to, occupied).into_iter();
        let costs = attackers.filter_map(|from| match position.piece_at(from)?.kind() {
            PieceKind::King => Some((KING, from)),
            kind => Some((capture_value(kind), from)),
        });
        let Some((cost, from)) = costs.min() else { return side != us };
        // The one taken off settles ties in our favour.
        lead = at_stake - lead - 1;
        at_stake = cost;
        if lead < 0 || lead >= at_stake {
            return (lead >= 0) == (side == us);
        }
        occupied -= from.into();
        side = !side;
    }
}

/// More than any exchange can win, so that a king takes only what is undefended.
const KING: i32 = 100_000;

#[cfg(test)]
mod tests {
    use super::*;

    fn exchange(sfen: &str, mv: &str) -> i32 {
        let (position, mv) = (sfen.parse().unwrap(), mv.parse().unwrap());
        (-3000..3000)
            .take_while(|&threshold| {
                exchange_reaches(&position, &Influence::of(&position), mv, threshold)
            })
            .last()
            .unwrap()
    }

    #[test]
    fn exchanges() {
        assert_eq!(exchange("k8/9/9/9/4p4/9/9/4R4/K8 b - 1", "5h5e"), 200);
        assert_eq!(exchange("k8/9/9/4g4/4p4/9/9/4R4/K8 b - 1", "5h5e"), 200 - 1800);
        // The lance behind the rook takes back.
        assert_eq!(exchange("k8/9/9/4g4/4p4/9/9/4R4/K3L4 b - 1", "5h5e"), 200 - 1800 + 1120);
        assert_eq!(exchange("4k4/9/9/9/9/9/9/9/K8 b G 1", "G*5b"), -1120);
        assert_eq!(exchange("4k4/9/4P4/9/9/9/9/9/K8 b G 1", "G*5b"), 0);
    }

    #[test]
    fn influence_changes_no_exchange() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..10 {
            let mut position = Position::default();
            for _ in 0..200 {
                let (moves, known) = (position.legal_moves(), Influence::of(&position));
                for &mv in &moves {
                    let threshold = rng.i32(-1000..500);
                    let reaches = |influence: &Influence| {
                        exchange_reaches(&position, influence, mv, threshold)
                    };
                    assert_eq!(
                        reaches(&known),
                        reaches(&Influence::default()),
                        "{mv} in {position}"
                    );
                }
                let Some(mv) = rng.choice(moves.to_vec()) else { break };
                position.play_unchecked(mv);
            }
        }
    }
}
