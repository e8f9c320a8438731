//! Turning, mirroring and thinning out a position.

use narikin_core::{Color, Hand, Move, Piece, PieceKind, Position, Setup, Square};

/// Problems that end in this many like moves are near-duplicates, however they begin.
const IDEA_MOVES: usize = 7;
/// Farther from the king than this, a piece that only steps is unlikely to matter.
const NEAR: u8 = 3;

/// Something that a problem might do without.
#[derive(Clone, Copy)]
pub enum Spare {
    Board(Square),
    /// One of the attacker's hand.
    Hand(PieceKind),
}

/// The position, turned round if need be so that the side to move is Black, at move 1.
pub fn as_black(position: &Position) -> Option<Position> {
    let (mover, mut setup) = (position.turn(), Setup::empty());
    for (square, piece) in position.to_setup().pieces() {
        let color = if piece.color() == mover { Color::Black } else { Color::White };
        setup[square.seen_by(mover)] = Some(Piece::new(color, piece.kind()));
    }
    setup.hands = [position.hand(mover), position.hand(!mover)];
    Position::new(&setup).ok()
}

/// A game's position as mate problems are printed: the attacker is Black, and has no king.
pub fn as_problem(position: &Position) -> Option<Position> {
    let position = as_black(position)?;
    without(&position, &[Spare::Board(position.king(Color::Black)?)])
}

/// Without the pieces that are far from the king, but for the attacker's rooks and bishops.
pub fn cropped(position: &Position) -> Option<Position> {
    let is_far = |&square: &_| distance(position, square) > NEAR;
    let is_big = |square| {
        let kind = position.piece_at(square).map(|piece| piece.kind().unpromoted());
        matches!(kind, Some(PieceKind::Rook | PieceKind::Bishop))
    };
    let attackers = on_board(position, Color::Black).into_iter();
    let defenders = on_board(position, Color::White);
    let far = attackers.filter(|&square| !is_big(square)).chain(defenders).filter(is_far);
    without(position, &far.map(Spare::Board).collect::<Vec<_>>())
}

/// Gives the defender all remaining pieces.
fn completed(mut setup: Setup) -> Option<Position> {
    setup.hands[Color::White] = Hand::EMPTY;
    setup.hands[Color::White] = setup.unused();
    setup.move_number = 1;
    Position::new(&setup).ok()
}

pub fn without(position: &Position, spares: &[Spare]) -> Option<Position> {
    let mut setup = position.to_setup();
    for &spare in spares {
        match spare {
            Spare::Board(square) => setup[square] = None,
            Spare::Hand(kind) => {
                let hand = &mut setup.hands[Color::Black];
                *hand = hand.with_count(kind, hand.count(kind).checked_sub(1)?);
            }
        }
    }
    completed(setup)
}

/// How many steps a king would take from a square to the defender's king.
pub fn distance(position: &Position, square: Square) -> u8 {
    let king = position.king(Color::White).unwrap_or(square);
    king.file().abs_diff(square.file()).max(king.rank().abs_diff(square.rank()))
}

/// A side's pieces but the king, the farthest from the defender's king first.
pub fn on_board(position: &Position, color: Color) -> Vec<Square> {
    let pieces = position.occupied_by(color) & !position.pieces(color, PieceKind::King);
    let mut squares: Vec<Square> = pieces.into_iter().collect();
    squares.sort_by_key(|&square| (9 - distance(position, square), square));
    squares
}

/// Each piece of the attacker's hand, the strongest first.
pub fn in_hand(position: &Position) -> Vec<Spare> {
    let hand = position.hand(Color::Black);
    let copies = |kind| vec![Spare::Hand(kind); hand.count(kind).into()];
    PieceKind::IN_HAND.into_iter().flat_map(copies).collect()
}

/// The position or its mirror image: whichever has the king on the right, as is the custom.
pub fn upright(position: &Position) -> Option<Position> {
    let mut mirrored = Setup::empty();
    mirrored.hands[Color::Black] = position.hand(Color::Black);
    for (square, piece) in position.to_setup().pieces() {
        mirrored[Square::new(10 - square.file(), square.rank())?] = Some(piece);
    }
    let both = [completed(position.to_setup())?, completed(mirrored)?];
    both.into_iter().min_by_key(|it| (it.king(Color::White).map(Square::file), it.to_string()))
}

/// The same text for problems with one idea: the same last moves as seen from the mated king,
/// wherever he stands and in a mirror too. For a single move, the attacker's other pieces count.
pub fn idea(line: &[Move], positions: &[Position]) -> String {
    let end = &positions[line.len()];
    let king = end.king(Color::White).map_or((0, 0), |at| (at.file() as i8, at.rank() as i8));
    let [one, other] = [1, -1].map(|side: i8| {
        let placed = |position: &Position, at: Square| {
            let (across, down) = (side * (at.file() as i8 - king.0), at.rank() as i8 - king.1);
            // A dragon mates alike from near and far, and a tokin as a gold does.
            let kind = position.piece_at(at).map(|piece| match piece.kind() {
                PieceKind::Horse | PieceKind::Dragon => piece.kind(),
                kind if kind.is_promoted() => PieceKind::Gold,
                kind => kind,
            });
            format!("{kind:?}{},{}", across.clamp(-2, 2), down.clamp(-2, 2))
        };
        let moves = line.iter().zip(&positions[1..]).rev().take(IDEA_MOVES);
        let mut parts: Vec<String> = moves.map(|(mv, next)| placed(next, mv.to())).collect();
        if let [only] = line {
            parts.extend(end.occupied_by(Color::Black).into_iter().map(|at| placed(end, at)));
            parts[1..].sort();
            parts.push(only.from().is_some().to_string());
        }
        parts.concat()
    });
    one.min(other)
}
