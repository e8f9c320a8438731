//! Finds the problems other than mates in a game. Cheap tests come first, since most positions fail.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use fastrand::Rng;
use narikin_core::{Move, Position};
use narikin_engine::Engine;
use narikin_mate::Solver;

use super::clear::{Clear, GLANCE, LOOK, PROOF, clear, stands};
use super::{brinkmate, material, race, shape};
use crate::puzzles::{Problem, Theme};

/// Before this move, games are too much alike.
const OPENING: usize = 20;
/// Before this one, no king is in danger.
const MIDDLE: usize = 50;
/// One position in so many with a piece to take is looked at.
const CAPTURES: u64 = 3;
/// With a larger lead either way, in centipawns, no one move matters enough.
const UNDECIDED: RangeInclusive<i16> = -500..=900;
/// A side with a score outside this has no race to run.
const RACING: RangeInclusive<i16> = -2500..=2200;
const WINNING: i16 = 1200;
/// Positions of one game in which a brinkmate is looked for.
const BRINKMATE_TRIES: usize = 6;
/// After a problem, so many moves are passed over, which are mostly its solution.
const APART: usize = 4;

const TACTICS: [Theme; 5] =
    [Theme::Fork, Theme::Pin, Theme::TrappedPiece, Theme::PawnTactic, Theme::Combination];

/// A position of a game, with the move played in it and its mover's score.
pub struct Moment {
    pub position: Position,
    pub played: Move,
    pub score: i16,
}

pub struct TacticsMiner {
    engine: Engine,
    solver: Solver,
    /// The most problems of one [shelf].
    each: usize,
    /// If not empty, the only shelves to fill.
    only: Vec<Theme>,
    counts: HashMap<Theme, usize>,
    seen: HashSet<String>,
}

/// What a problem is counted under, so that the commonest ideas do not crowd out the rest.
/// A race that is won by mating goes under [`Theme::Mate`].
fn shelf(problem: &Problem) -> Theme {
    match problem.task() {
        Theme::Material => problem.themes[1],
        Theme::Defence if problem.themes[1] == Theme::Evasion => Theme::Evasion,
        Theme::MateOrDefend if problem.solution.len() > 1 => Theme::Mate,
        task => task,
    }
}

impl TacticsMiner {
    /// Every theme that is a [shelf].
    pub fn shelves() -> impl Iterator<Item = Theme> {
        use Theme::*;
        [Capture, Evasion, Defence, MateOrDefend, Mate, Brinkmate].into_iter().chain(TACTICS)
    }

    pub fn new(each: usize, only: Vec<Theme>) -> TacticsMiner {
        let mut engine = Engine::default();
        // A small table is quick to clear; if even that is refused, the old one serves.
        let _ = engine.set_hash(2);
        let (counts, seen) = Default::default();
        TacticsMiner { engine, solver: Solver::new(16), each, only, counts, seen }
    }

    pub fn mine(&mut self, game: &[Moment]) -> Vec<Problem> {
        self.engine.clear();
        let (mut problems, mut next) = (Vec::<Problem>::new(), OPENING);
        for (ply, moment) in game.iter().enumerate() {
            if ply >= next
                && let Some(problem) = self.after(moment, ply, &problems)
            {
                next = ply + APART;
                problems.extend(self.kept(problem));
            }
        }
        let winning = game.iter().rev().filter(|it| it.score >= WINNING && !it.position.in_check());
        for moment in winning.take(BRINKMATE_TRIES) {
            if self.has_room(Theme::Brinkmate)
                && let Some(problem) = brinkmate::problem(&mut self.solver, &moment.position)
                && self.seen.insert(brinkmate::idea(&problem))
            {
                problems.extend(self.kept(problem));
                break;
            }
        }
        problems
    }

    fn has_room(&self, shelf: Theme) -> bool {
        // A race is far more often won than saved, and its answer must not be one to guess.
        let most = if shelf == Theme::Mate { self.each.div_ceil(3) } else { self.each };
        (self.only.is_empty() || self.only.contains(&shelf))
            && self.counts.get(&shelf).copied().unwrap_or(0) < most
    }

    fn kept(&mut self, problem: Problem) -> Option<Problem> {
        (self.has_room(shelf(&problem)) && self.seen.insert(problem.id.clone())).then(|| {
            *self.counts.entry(shelf(&problem)).or_default() += 1;
            problem
        })
    }

    /// A problem for the opponent, after the move played or after another that a person might play.
    fn after(&mut self, moment: &Moment, ply: usize, found: &[Problem]) -> Option<Problem> {
        let Moment { ref position, played, score } = *moment;
        let mut rng = Rng::with_seed(position.key());
        let next = |mv: Move| shape::as_black(&position.after_unchecked(mv));
        // A chance that both players keep overlooking is one problem.
        let is_new = |problem: &Problem| {
            let are_mates = |it: &Problem| [shelf(it), shelf(problem)] == [Theme::Mate; 2];
            !found.iter().any(|it| it.solution[0].to() == problem.solution[0].to() || are_mates(it))
        };
        if ply >= MIDDLE {
            let mut attacks = race::safe_checks(position);
            let wants_threats = self.wants(&[Theme::Defence, Theme::MateOrDefend]);
            if wants_threats && RACING.contains(&score) && !attacks.is_empty() {
                attacks.extend(race::threats(&mut self.solver, position));
            }
            for mv in [played].into_iter().chain(attacks) {
                let is_check = position.gives_check(mv);
                if (is_check && self.has_room(Theme::Evasion)
                    || !is_check && RACING.contains(&score))
                    && let Some(problem) = self.race(&next(mv)?).filter(is_new)
                {
                    return Some(problem);
                }
            }
        }
        UNDECIDED.contains(&score.saturating_neg()).then_some(())?;
        let mut idle = position.legal_moves().to_vec();
        idle.retain(|&mv| {
            let guards = position.attackers(!position.turn(), mv.to(), position.occupied());
            mv.from().is_some() && position.piece_at(mv.to()).is_none() && guards.is_empty()
        });
        // After a capture, taking back is no problem.
        let played = Some(played).filter(|mv| position.piece_at(mv.to()).is_none());
        rng.shuffle(&mut idle);
        let allows_fork = |mv: &Move| {
            let after = position.after_unchecked(*mv);
            material::has_double_attack(&after) && !material::has_prey(&after)
        };
        let error = idle.iter().copied().find(allows_fork).or(idle.first().copied());
        let mut tries = played.into_iter().chain(error);
        tries.find_map(|mv| self.material(&next(mv)?, &is_new))
    }

    fn wants(&self, shelves: &[Theme]) -> bool {
        shelves.iter().any(|&shelf| self.has_room(shelf))
    }

    fn race(&mut self, position: &Position) -> Option<Problem> {
        let wants_defence =
            position.in_check() || self.wants(&[Theme::Defence, Theme::MateOrDefend]);
        let (wants_mate, solver, is_check) =
            (self.has_room(Theme::Mate), &mut self.solver, position.in_check());
        (is_check || race::is_threatened(solver, position)).then_some(())?;
        let problem = match race::mates_at_a_glance(solver, position) {
            true if wants_mate => race::mate(solver, &mut self.engine, position),
            false if wants_defence => race::defence(solver, &mut self.engine, position),
            _ => None,
        };
        problem.filter(|problem| self.has_room(shelf(problem)))
    }

    fn material(
        &mut self,
        position: &Position,
        is_new: &dyn Fn(&Problem) -> bool,
    ) -> Option<Problem> {
        let wants_more = self.wants(&TACTICS);
        let is_wanted = match material::has_prey(position) {
            // Plain captures are so common that they would take most of the time.
            true => {
                self.has_room(Theme::Capture)
                    && (!wants_more || position.key().is_multiple_of(CAPTURES))
            }
            false => wants_more,
        };
        (is_wanted && !position.in_check()).then_some(())?;
        let (mut problem, mut depth) = (None, 0);
        for (pass, sieve) in [GLANCE, LOOK, PROOF].into_iter().enumerate() {
            let clear = clear(&mut self.engine, position, sieve)?;
            depth = clear.depth.max(depth);
            // A glance's line may be too short to show how it gains.
            if pass == 0 && material::promises(position, &clear) {
                continue;
            }
            let found = material::problem(position, &Clear { depth, ..clear });
            problem = Some(found.filter(|it| self.has_room(shelf(it)) && is_new(it))?);
        }
        let is_calm = !race::is_threatened(&mut self.solver, position)
            && !race::mates_at_a_glance(&mut self.solver, position);
        let answers = |it: &Problem| [&it.solution[..1], &it.equals].concat();
        problem.filter(|it| is_calm && stands(&mut self.engine, position, &answers(it)))
    }
}
