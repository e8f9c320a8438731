//! A graded mate problem, and the collection of them that the program carries.

use std::fmt;
use std::sync::LazyLock;

use narikin_core::{Move, Position};

use super::forced_mate::ForcedMate;
use crate::drills::{Drill, Key, Kind, Schedule};

/// The lengths of problems, counting both sides' moves.
pub const LENGTHS: [usize; 6] = [1, 3, 5, 7, 9, 11];

/// What `narikin lab puzzles` printed.
pub static COLLECTION: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let lines = include_str!("problems.tsv").lines();
    lines.map(|line| Problem::parse(line).expect("a line that the miner wrote")).collect()
});

/// Black attacks and has no king; White holds every piece that is not shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// For its address. Made from the position alone, so that it is the same in any collection.
    pub id: String,
    /// How hard it is, on the scale of the player's rating.
    pub grade: u32,
    pub position: Position,
    /// The shortest attack against the longest defence.
    pub solution: Vec<Move>,
}

impl Problem {
    pub fn new(position: Position, solution: Vec<Move>, grade: u32) -> Problem {
        Problem { id: id(&position.to_string()), grade, position, solution }
    }

    pub fn find(id: &str) -> Option<&'static Problem> {
        COLLECTION.iter().find(|problem| problem.id == id)
    }

    pub fn drill(&self) -> Drill {
        let key = Key { kind: Kind::Problem, item: self.position.to_string() };
        Drill {
            key,
            judge: Box::new(self.judge()),
            schedule: Schedule::Rated { grade: self.grade },
        }
    }

    pub(super) fn judge(&self) -> ForcedMate {
        ForcedMate { start: self.position.clone(), known: self.solution.clone(), played: None }
    }

    fn parse(line: &str) -> Option<Problem> {
        let (grade, rest) = line.split_once('\t')?;
        let (sfen, moves) = rest.split_once('\t')?;
        let solution = moves.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        Some(Problem::new(sfen.parse().ok()?, solution, grade.parse().ok()?))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<String> = self.solution.iter().map(Move::to_string).collect();
        write!(f, "{}\t{}\t{}", self.grade, self.position, moves.join(" "))
    }
}

/// The id of the problem with this SFEN: 40 bits of its FNV-1a.
pub fn id(sfen: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:010x}", sfen.bytes().fold(0xcbf2_9ce4_8422_2325, mix) >> 24)
}

/// The position before each of these legal moves, and after the last.
pub fn positions(start: &Position, legal: &[Move]) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for (ply, &mv) in legal.iter().enumerate() {
        positions.push(positions[ply].after_unchecked(mv));
    }
    positions
}
