//! Makes mate problems of the ends of games. Every limit is in nodes, so a run can be repeated.

use std::collections::HashSet;

use narikin_core::{Color, Move, MoveClass, MoveList, Position};
use narikin_mate::{Answer, Goal, Limits, Solver, Verdict};

use super::grade;
use super::shape::{self, Spare, idea};
use crate::puzzles::{LENGTHS, Problem, Theme, captures, mating_ideas, positions};

/// The most pieces that a finished problem has on the board, and in the attacker's hand.
const MOST_ON_BOARD: usize = 13;
const MOST_IN_HAND: usize = 5;
/// In a problem this short the king starts on his own first ranks, where learners will meet him.
const SHORT: usize = 5;
const HOME: u8 = 4;
const MOST_STEPS: usize = 10;

/// Nodes for asking whether there is still a mate, for finding the shortest one, and for refuting
/// each other check. What needs more is dropped: another game is cheaper.
const GLANCE: u64 = 400;
const PROOF: u64 = 6_000;
const REFUTATION: u64 = 4_000;

pub struct MateMiner {
    solver: Solver,
    /// How many problems are still wanted of each of [`LENGTHS`].
    wanted: [usize; 6],
    /// How many of those may be [plain](is_plain).
    plain: [usize; 6],
    ideas: HashSet<String>,
}

impl MateMiner {
    pub fn new(of_each_length: usize) -> MateMiner {
        // A single move cannot be a sacrifice.
        let plain = [1, 3, 3, 3, 3, 3].map(|share| of_each_length.div_ceil(share));
        MateMiner {
            solver: Solver::new(16),
            wanted: [of_each_length; 6],
            plain,
            ideas: HashSet::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.wanted == [0; 6]
    }

    /// The problems in these positions of one game. No two end with the king on the same square,
    /// so that none is the end of another.
    pub fn mine(&mut self, game: &[Position]) -> Vec<Problem> {
        let (mut problems, mut tried, mut ends) = (Vec::new(), HashSet::new(), HashSet::new());
        for position in game.iter().filter_map(shape::as_problem) {
            if self.mates(&position)
                && let Some(problem) = self.refine(position, &mut tried)
                && let positions = positions(&problem.position, &problem.solution)
                && ends.insert(positions[problem.solution.len()].king(Color::White))
                && self.ideas.insert(idea(&problem.solution, &positions))
            {
                let shelf = problem.solution.len() / 2;
                self.wanted[shelf] -= 1;
                self.plain[shelf] -= usize::from(is_plain(&problem.solution, &positions));
                problems.push(problem);
            }
        }
        problems
    }

    /// Walks down the mating line until what is left of it makes a sound problem.
    fn refine(&mut self, found: Position, tried: &mut HashSet<Position>) -> Option<Problem> {
        // Clearing the rest of the board in one go saves a search for each piece.
        let mut position = shape::cropped(&found).filter(|it| self.mates(it)).unwrap_or(found);
        // Starving can lengthen the mate again, so the walk needs an end of its own.
        for _ in 0..MOST_STEPS {
            position = shape::upright(&self.starve(position))?;
            tried.insert(position.clone()).then_some(())?;
            let answer = self.solve(&position, Goal::Composer, PROOF);
            let line = answer.moves();
            if self.has_room_for(&position, line)
                && let Some(problem) = self.examine(&position, &answer)
                && let problem = self.strip(problem)
                && problem.position.occupied().len() <= MOST_ON_BOARD
                && self.has_room_for(&problem.position, &problem.solution)
            {
                return Some(problem);
            }
            position = match self.without_spoils(&position, &answer) {
                Some(lighter) => lighter,
                None => {
                    let next = (1..line.len()).rev().find(|&length| self.wants(length))?;
                    positions(&position, line).swap_remove(line.len() - next)
                }
            };
        }
        None
    }

    fn wants(&self, length: usize) -> bool {
        LENGTHS.contains(&length) && self.wanted[length / 2] > 0
    }

    fn has_room_for(&self, position: &Position, line: &[Move]) -> bool {
        let positions = &positions(position, line);
        let is_at_home = position.king(Color::White).is_some_and(|king| king.rank() <= HOME);
        self.wants(line.len())
            && (is_at_home || line.len() > SHORT)
            && (self.plain[line.len() / 2] > 0 || !is_plain(line, positions))
            && shape::in_hand(position).len() <= MOST_IN_HAND
            && !self.ideas.contains(&idea(line, positions))
    }

    /// Takes from the attacker whatever he can mate without, and with it most other solutions.
    fn starve(&mut self, mut position: Position) -> Position {
        let on_board = shape::on_board(&position, Color::Black).into_iter().map(Spare::Board);
        for spare in on_board.chain(shape::in_hand(&position)) {
            let poorer = shape::without(&position, &[spare]).filter(|it| self.mates(it));
            position = poorer.unwrap_or(position);
        }
        position
    }

    /// Removes a piece that the attacker captures and never uses, if he still mates. As a composer
    /// would, this turns an exchange into a sacrifice.
    fn without_spoils(&mut self, position: &Position, answer: &Answer) -> Option<Position> {
        let is_spoil = |&square: &_| {
            let defender = position.piece_at(square).filter(|it| it.color() == Color::White);
            defender.is_some_and(|piece| {
                answer.leftover().iter().any(|(kind, _)| kind == piece.kind().unpromoted())
            })
        };
        let spoils = answer.moves().iter().step_by(2).map(|mv| mv.to()).filter(is_spoil);
        let mut lighter = spoils.filter_map(|at| shape::without(position, &[Spare::Board(at)]));
        lighter.find(|lighter| self.mates(lighter))
    }

    /// Removes pieces until each one left is needed for a sound problem of this length.
    fn strip(&mut self, mut problem: Problem) -> Problem {
        loop {
            let before = problem.position.occupied();
            let squares = Color::ALL.map(|color| shape::on_board(&problem.position, color));
            for square in squares.concat() {
                problem = self.lighter(&problem, Spare::Board(square)).unwrap_or(problem);
            }
            if problem.position.occupied() == before {
                return problem;
            }
        }
    }

    fn lighter(&mut self, problem: &Problem, spare: Spare) -> Option<Problem> {
        let position = shape::without(&problem.position, &[spare])?;
        let mut end = position.clone();
        problem
            .solution
            .iter()
            .try_for_each(|&mv| end.play(mv))
            .ok()
            .filter(|()| end.is_checkmate())?;
        let answer = self.solve(&position, Goal::Composer, PROOF);
        (answer.moves().len() == problem.solution.len())
            .then(|| self.examine(&position, &answer))?
    }

    /// The graded problem, if it is sound as composers count: the line is proved shortest and leaves
    /// nothing in hand, and every other check is proved to fail. As they do, we allow a choice of
    /// last move in a longer problem, and of whether to promote.
    fn examine(&mut self, position: &Position, answer: &Answer) -> Option<Problem> {
        let (line, positions) = (answer.moves(), positions(position, answer.moves()));
        // No problem turns on the convention of futile interpositions at its end.
        let is_clean = answer.leftover().is_empty() && positions[line.len()].is_checkmate();
        if !(answer.is_shortest() && is_clean) {
            return None;
        }
        let (limits, mut tries, mut nodes) = (Limits::default().nodes(REFUTATION), 0, 0);
        for ply in (0..(line.len() - 1).max(1)).step_by(2).rev() {
            let mut checks = MoveList::new();
            positions[ply].generate(MoveClass::Checks, &mut checks);
            for &check in checks.iter().filter(|&&check| !is_alike(check, line[ply])) {
                let defence = self.solver.defend(
                    &positions[ply].after_unchecked(check),
                    Goal::Quick,
                    &limits,
                );
                if defence.verdict() != Verdict::NoMate {
                    return None;
                }
                (tries, nodes) = (tries + 1, nodes + defence.nodes());
            }
        }
        let grade = grade::of_mate(line, &positions, tries, nodes);
        Some(Problem::mate(position.clone(), line.to_vec(), grade))
    }

    fn mates(&mut self, position: &Position) -> bool {
        self.solve(position, Goal::Quick, GLANCE).verdict() == Verdict::Mate
    }

    fn solve(&mut self, position: &Position, goal: Goal, nodes: u64) -> Answer {
        self.solver.solve(position, goal, &Limits::default().nodes(nodes))
    }
}

/// Whether two moves are the same, promotion aside.
pub(crate) fn is_alike(one: Move, other: Move) -> bool {
    one == other || one.from().is_some() && (one.from(), one.to()) == (other.from(), other.to())
}

/// Whether a line has a capture, or neither a sacrifice nor a discovered check. Most in games are so.
fn is_plain(line: &[Move], positions: &[Position]) -> bool {
    let is_point = |idea: &(Theme, _)| matches!(idea.0, Theme::Sacrifice | Theme::DiscoveredCheck);
    captures(line, positions) > 0 || !mating_ideas(line, positions).iter().any(is_point)
}
