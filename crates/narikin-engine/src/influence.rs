//! The squares that each side attacks (利き), worked out for a whole side at once.

use narikin_core::{Color, Piece, PieceKind, Position, Square, SquareSet, attacks};

/// By side. Kings are left out, since what they guard they guard only against a lone piece.
#[derive(Clone, Copy, Default)]
pub struct Influence {
    pub once: [SquareSet; 2],
    /// Attacked by two pieces or more.
    pub twice: [SquareSet; 2],
    pub by_pawns: [SquareSet; 2],
    /// By pawns, lances or knights.
    pub by_light: [SquareSet; 2],
    /// By those, silvers or golds.
    pub by_minors: [SquareSet; 2],
    /// The squares beside the king.
    pub rings: [SquareSet; 2],
    /// Attacked by nothing, not even the king.
    pub untouched: [SquareSet; 2],
    /// By bishops or horses, then by rooks or dragons.
    pub by_majors: [[SquareSet; 2]; 2],
}

/// 1 if the set has this square, else 0.
#[inline(always)]
pub fn has(squares: &SquareSet, square: Square) -> usize {
    usize::from(squares.contains(square))
}

/// Each bit of a byte, in a byte of its own.
static SPREAD: [u64; 256] = {
    let (mut spread, mut at) = ([0; 256], 0);
    while at < 256 * 8 {
        spread[at / 8] |= ((at / 8) as u64 >> (at % 8) & 1) << (8 * (at % 8));
        at += 1;
    }
    spread
};

/// By square: the sum of the weights of the sets that have it. Eight squares are added at a time.
#[inline(always)]
pub fn counts<const N: usize>(sets: [(SquareSet, u8); N]) -> [u8; 88] {
    let mut words = [0; 11];
    for (set, weight) in sets {
        for (word, byte) in words.iter_mut().zip(set.to_bits().to_le_bytes()) {
            *word += SPREAD[usize::from(byte)] * u64::from(weight);
        }
    }
    let mut counts = [0; 88];
    for (bytes, word) in counts.as_chunks_mut().0.iter_mut().zip(words) {
        *bytes = word.to_le_bytes();
    }
    counts
}

impl Influence {
    #[inline(always)]
    pub fn of(position: &Position) -> Influence {
        let mut influence = Influence::default();
        influence.add_minors(position, Color::Black);
        influence.add_minors(position, Color::White);
        influence.add_majors(position, 0, [PieceKind::Bishop, PieceKind::Horse]);
        influence.add_majors(position, 1, [PieceKind::Rook, PieceKind::Dragon]);
        influence.untouched = Color::ALL.map(|it| !(influence.once[it] | influence.rings[it]));
        influence
    }

    /// Counts one more attacker of each of these squares.
    #[inline(always)]
    fn add(&mut self, color: Color, squares: SquareSet) {
        self.twice[color] |= self.once[color] & squares;
        self.once[color] |= squares;
    }

    /// All pieces take each kind of step together.
    #[inline(always)]
    fn add_minors(&mut self, position: &Position, color: Color) {
        use PieceKind::*;
        let own = |kind| position.pieces(color, kind);
        let (pawns, knights, silvers) = (own(Pawn), own(Knight), own(Silver));
        let others = own(Lance) | own(Bishop) | own(Rook) | own(King) | own(Horse) | own(Dragon);
        let golds = position.occupied_by(color) ^ (pawns | knights | silvers | others);

        // Lances run over empty squares in strides of 1, 2 and 4.
        let (mut lances, mut open) = (own(Lance), !position.occupied());
        for stride in [1, 2, 4] {
            lances |= open & lances.advanced(color, stride);
            open &= open.advanced(color, stride);
        }
        // One set holds all that go straight ahead, since no two of them reach the same square.
        self.add(color, (lances | pawns | silvers | golds).advanced(color, 1));
        self.add(color, golds.advanced(!color, 1));
        let jumps = knights.advanced(color, 2).flanks();
        let (ahead, behind) = ((silvers | golds).advanced(color, 1), silvers.advanced(!color, 1));
        for [left, right] in [jumps, ahead.flanks(), golds.flanks(), behind.flanks()] {
            self.add(color, left);
            self.add(color, right);
        }
        self.by_pawns[color] = pawns.advanced(color, 1);
        self.by_light[color] = (lances | pawns).advanced(color, 1) | jumps[0] | jumps[1];
        self.by_minors[color] = self.once[color];
        if let Some(king) = position.king(color) {
            self.rings[color] = attacks(Piece::new(color, King), king, SquareSet::ALL);
        }
    }

    #[inline(always)]
    fn add_majors(&mut self, position: &Position, slot: usize, [plain, promoted]: [PieceKind; 2]) {
        let both = |kind| position.pieces(Color::Black, kind) | position.pieces(Color::White, kind);
        for from in both(plain) | both(promoted) {
            let Some(piece) = position.piece_at(from) else { continue };
            let mut squares = attacks(Piece::new(Color::Black, plain), from, position.occupied());
            if piece.kind() == promoted {
                squares |= attacks(Piece::new(Color::Black, PieceKind::King), from, SquareSet::ALL);
            }
            self.add(piece.color(), squares);
            self.by_majors[slot][piece.color()] |= squares;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_counting_each_squares_attackers() {
        use PieceKind::*;
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let mut position = Position::default();
            for _ in 0..200 {
                let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
                position.play_unchecked(mv);
                let influence = Influence::of(&position);
                for (color, square) in Square::all().flat_map(|at| Color::ALL.map(|it| (it, at))) {
                    let all = position.attackers(color, square, position.occupied());
                    let by = |kinds: &[PieceKind]| {
                        let pieces = all.into_iter().filter_map(|at| position.piece_at(at));
                        pieces.filter(|piece| kinds.contains(&piece.kind())).count()
                    };
                    let (kings, majors) =
                        (by(&[King]), [[Bishop, Horse], [Rook, Dragon]].map(|it| by(&it)));
                    let others = all.len() - kings;
                    for (sets, count) in [
                        (influence.once, others),
                        (influence.twice, others.saturating_sub(1)),
                        (influence.by_pawns, by(&[Pawn])),
                        (influence.by_light, by(&[Pawn, Lance, Knight])),
                        (influence.by_minors, others - majors[0] - majors[1]),
                        (influence.by_majors[0], majors[0]),
                        (influence.by_majors[1], majors[1]),
                        (influence.rings, kings),
                        (influence.untouched, usize::from(all.is_empty())),
                    ] {
                        assert_eq!(
                            has(&sets[color], square),
                            count.min(1),
                            "{square} in {position}"
                        );
                    }
                }
            }
        }
    }
}
