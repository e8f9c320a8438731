//! How the pieces move. Steps come from tables; slides from a ray and a little arithmetic.
//!
//! Every table is built at compile time, so a process starts at once.

use crate::{Color, Piece, PieceKind, Square, SquareSet};

/// Pieces that move alike share a table here, and a board in `Position`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gait {
    Pawn,
    Lance,
    Knight,
    Silver,
    Bishop,
    Rook,
    Gold,
    King,
    Horse,
    Dragon,
}

pub(crate) const GAITS: usize = 10;

const GAIT_OF_KIND: [Gait; 16] = {
    use Gait::*;
    [
        Pawn, Lance, Knight, Silver, Bishop, Rook, Gold, King, Gold, Gold, Gold, Gold, Horse,
        Dragon, Pawn, Pawn,
    ]
};

impl Gait {
    #[inline(always)]
    pub const fn of(kind: PieceKind) -> Gait {
        GAIT_OF_KIND[kind.index()]
    }

    #[inline(always)]
    pub const fn of_piece(piece: Piece) -> Gait {
        GAIT_OF_KIND[piece.code() % 16]
    }
}

/// (files, ranks) for one step. The first four raise the square's index; `d ^ 4` is opposite `d`.
const DIRECTIONS: [(i32, i32); 8] =
    [(0, 1), (1, -1), (1, 0), (1, 1), (0, -1), (-1, 1), (-1, 0), (-1, -1)];
const UNALIGNED: u8 = 8;

/// Whether Black's piece reaches a square so many files aside and ranks ahead on an empty board.
const fn reaches(gait: usize, aside: i32, ahead: i32) -> bool {
    let adjacent = aside <= 1 && ahead.abs() <= 1;
    let diagonal = aside == ahead.abs();
    let straight = aside == 0 || ahead == 0;
    let by_gait: [bool; GAITS] = [
        aside == 0 && ahead == 1,             // pawn
        aside == 0 && ahead > 0,              // lance
        aside == 1 && ahead == 2,             // knight
        adjacent && (ahead == 1 || diagonal), // silver
        diagonal,                             // bishop
        straight,                             // rook
        adjacent && (ahead == 1 || straight), // gold
        adjacent,                             // king
        adjacent || diagonal,                 // horse
        adjacent || straight,                 // dragon
    ];
    by_gait[gait]
}

struct Tables {
    reach: [[[u128; 81]; GAITS]; 2],
    rays: [[u128; 8]; 81],
    direction: [[u8; 81]; 81],
    vicinity: [u128; 81],
}

#[allow(long_running_const_eval)]
static TABLES: Tables = {
    let mut tables = Tables {
        reach: [[[0; 81]; GAITS]; 2],
        rays: [[0; 8]; 81],
        direction: [[UNALIGNED; 81]; 81],
        vicinity: [0; 81],
    };
    let mut pair = 0;
    while pair < 81 * 81 {
        let (from, to) = (pair / 81, pair % 81);
        pair += 1;
        if from == to {
            continue;
        }
        let files = (to / 9) as i32 - (from / 9) as i32;
        let ranks = (to % 9) as i32 - (from % 9) as i32;
        let mut gait = 0;
        while gait < GAITS {
            if reaches(gait, files.abs(), -ranks) {
                tables.reach[0][gait][from] |= 1 << to;
                tables.reach[1][gait][80 - from] |= 1 << (80 - to);
            }
            gait += 1;
        }
        if files == 0 || ranks == 0 || files.abs() == ranks.abs() {
            let mut d = 0;
            while DIRECTIONS[d].0 != files.signum() || DIRECTIONS[d].1 != ranks.signum() {
                d += 1;
            }
            tables.rays[from][d] |= 1 << to;
            tables.direction[from][to] = d as u8;
        }
        if files.abs() <= 2 && ranks.abs() <= 4 {
            tables.vicinity[from] |= 1 << to;
        }
    }
    tables
};

/// What a piece attacks on an empty board.
#[inline(always)]
pub(crate) fn reach(color: Color, gait: Gait, from: Square) -> SquareSet {
    SquareSet(TABLES.reach[color][gait as usize][from.index()])
}

/// The squares from which a stepping piece may attack a neighbour of `king`, or check in one move.
#[inline(always)]
pub(crate) fn vicinity(king: Square) -> SquareSet {
    SquareSet(TABLES.vicinity[king.index()])
}

/// The squares in one direction, up to and including the first that is occupied.
#[inline(always)]
fn slide(from: Square, direction: usize, occupied: SquareSet) -> SquareSet {
    let ray = TABLES.rays[from.index()][direction];
    let blockers = ray & occupied.0;
    SquareSet(if direction < 4 {
        ray & (blockers ^ blockers.wrapping_sub(1))
    } else {
        // With no blocker, square 0 stands in: its falling rays are empty.
        let nearest = Square::from_index((blockers | 1).ilog2());
        ray ^ TABLES.rays[nearest.index()][direction]
    })
}

#[inline(always)]
pub(crate) fn lance(color: Color, from: Square, occupied: SquareSet) -> SquareSet {
    match color {
        Color::Black => slide(from, 4, occupied),
        Color::White => slide(from, 0, occupied),
    }
}

#[inline(always)]
pub(crate) fn bishop(from: Square, occupied: SquareSet) -> SquareSet {
    slide(from, 1, occupied)
        | slide(from, 3, occupied)
        | slide(from, 5, occupied)
        | slide(from, 7, occupied)
}

#[inline(always)]
pub(crate) fn rook(from: Square, occupied: SquareSet) -> SquareSet {
    slide(from, 0, occupied)
        | slide(from, 2, occupied)
        | slide(from, 4, occupied)
        | slide(from, 6, occupied)
}

#[inline(always)]
pub(crate) fn by_gait(color: Color, gait: Gait, from: Square, occupied: SquareSet) -> SquareSet {
    match gait {
        Gait::Lance => lance(color, from, occupied),
        Gait::Bishop => bishop(from, occupied),
        Gait::Rook => rook(from, occupied),
        Gait::Horse => bishop(from, occupied) | reach(color, Gait::King, from),
        Gait::Dragon => rook(from, occupied) | reach(color, Gait::King, from),
        _ => reach(color, gait, from),
    }
}

/// The squares that `piece` attacks (利き) from `from`. A slide includes the square that stops it.
///
/// ```
/// use narikin_core::{Color, Piece, PieceKind, SquareSet, attacks};
///
/// let dragon = Piece::new(Color::Black, PieceKind::Dragon);
/// assert_eq!(attacks(dragon, "5e".parse()?, SquareSet::EMPTY).len(), 20);
/// assert_eq!(attacks(dragon, "5e".parse()?, SquareSet::ALL).len(), 8);
/// # Ok::<(), narikin_core::ParseSquareError>(())
/// ```
#[inline(always)]
pub fn attacks(piece: Piece, from: Square, occupied: SquareSet) -> SquareSet {
    by_gait(piece.color(), Gait::of_piece(piece), from, occupied)
}

/// The squares strictly between two on one file, rank or diagonal; otherwise none.
#[inline(always)]
pub fn between(a: Square, b: Square) -> SquareSet {
    // For unaligned squares this meets two rays on different files, which share nothing.
    let direction = usize::from(TABLES.direction[a.index()][b.index()] % UNALIGNED);
    SquareSet(TABLES.rays[a.index()][direction] & TABLES.rays[b.index()][direction ^ 4])
}

/// The ray from `origin` through `through` to the edge. The two must be aligned.
#[inline(always)]
pub(crate) fn ray(origin: Square, through: Square) -> SquareSet {
    let direction = TABLES.direction[origin.index()][through.index()];
    debug_assert_ne!(direction, UNALIGNED);
    SquareSet(TABLES.rays[origin.index()][usize::from(direction % UNALIGNED)])
}
