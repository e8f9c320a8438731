//! A graded problem, as the miners write it.

use std::fmt;

use narikin_core::{Move, Position, Square};

use super::theme::{Theme, captures, mating_ideas, positions};

/// The lengths of mate problems, counting both sides' moves.
pub const LENGTHS: [usize; 6] = [1, 3, 5, 7, 9, 11];

/// Black is to move. In a mate or brinkmate problem he has no king, and White holds every piece that
/// is not shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// For its address. Made from the position alone, so that it is the same in any collection.
    pub id: String,
    /// How hard it is, on the scale of the player's rating.
    pub grade: u32,
    pub position: Position,
    /// Of a mate, the shortest attack against the longest defence. Else the answer and its sequel.
    pub solution: Vec<Move>,
    /// The task, then the main idea if there is one, then any others.
    pub themes: Vec<Theme>,
    /// First moves that are as good as the solution's.
    pub equals: Vec<Move>,
    /// Where the pieces stand that the main idea is about.
    pub subjects: Vec<Square>,
    /// Whether it is a mate in which the attacker captures, which composers dislike.
    pub is_crude: bool,
}

impl Problem {
    pub fn new(position: Position, solution: Vec<Move>, grade: u32, themes: Vec<Theme>) -> Problem {
        let (id, (equals, subjects, is_crude)) = (id(&position.to_string()), Default::default());
        Problem { id, grade, position, solution, themes, equals, subjects, is_crude }
    }

    /// A mate problem, whose themes are read from its solution.
    pub fn mate(position: Position, solution: Vec<Move>, grade: u32) -> Problem {
        let positions = positions(&position, &solution);
        let mut themes = vec![Theme::Mate];
        themes.extend(mating_ideas(&solution, &positions).into_iter().map(|(theme, _)| theme));
        themes.dedup();
        let is_crude = captures(&solution, &positions) > 0;
        Problem { is_crude, ..Problem::new(position, solution, grade, themes) }
    }

    pub fn task(&self) -> Theme {
        self.themes[0]
    }

    /// If it is a mate problem.
    pub fn length(&self) -> Option<usize> {
        (self.task() == Theme::Mate).then_some(self.solution.len())
    }

    /// The reverse of `to_string`.
    pub(super) fn parse(line: &str) -> Option<Problem> {
        fn list<T: std::str::FromStr>(column: Option<&str>) -> Option<Vec<T>> {
            column.unwrap_or("").split_whitespace().map(|word| word.parse().ok()).collect()
        }
        let mut columns = line.split('\t');
        let (grade, position) = (columns.next()?.parse().ok()?, columns.next()?.parse().ok()?);
        let (solution, themes) = (list(columns.next())?, list(columns.next())?);
        if themes.is_empty() {
            return Some(Problem::mate(position, solution, grade));
        }
        let (subjects, equals) = (list(columns.next())?, list(columns.next())?);
        Some(Problem { subjects, equals, ..Problem::new(position, solution, grade, themes) })
    }
}

/// Columns of grade, SFEN and solution and, unless it is a mate problem, of themes, subjects and
/// equal moves.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list(items: impl IntoIterator<Item: ToString>) -> String {
            Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
        }
        let mut columns = vec![list([self.grade]), list([&self.position]), list(&self.solution)];
        if self.task() != Theme::Mate {
            let themes = list(self.themes.iter().map(|theme| theme.name()));
            columns.extend([themes, list(&self.subjects), list(&self.equals)]);
        }
        f.write_str(columns.join("\t").trim_end())
    }
}

/// The id of the problem with this SFEN: 40 bits of its FNV-1a.
pub fn id(sfen: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:010x}", sfen.bytes().fold(0xcbf2_9ce4_8422_2325, mix) >> 24)
}
