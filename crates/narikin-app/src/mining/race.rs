//! Problems with the player's king in danger: the only defence, and "mate or defend?".

use narikin_core::{Color, Move, Position};
use narikin_engine::{Engine, Score};
use narikin_mate::{Answer, Goal, Limits, Solver, Verdict};

use super::clear::best_of;
use super::grade;
use crate::coach::play::{cheapest_capture, distance};
use crate::puzzles::{Problem, Theme, defensive_idea, mating_ideas, positions};

const GLANCE: u64 = 200;
const PROOF: u64 = 2_000;
/// A longer mate is no fair thing to have to see.
const LONGEST: usize = 9;
/// The least that a defence to a threat must leave, and the most that one may leave beside a mate.
const ALIVE: Score = Score::Centipawns(-2200);
const AHEAD: i32 = 700;
/// By how much a check that only puts the mate off must fall short of the defence.
const CHECKS_WORSE: i32 = 600;
const MOST_DEFENCES: usize = 3;
/// With this many checks to give, and nodes to refute them, a player has to ask whether they mate.
const TEMPTING_CHECKS: usize = 2;
const TEMPTING_NODES: u64 = 12;
const THREATS: usize = 4;
/// With less after the best defence, the race is lost whichever way it is run.
const IN_THE_RACE: i32 = -1500;
const FEWEST_EVASIONS: usize = 3;

fn solve(solver: &mut Solver, position: &Position, goal: Goal, nodes: u64) -> Answer {
    solver.solve(position, goal, &Limits::default().nodes(nodes))
}

pub fn mates_at_a_glance(solver: &mut Solver, position: &Position) -> bool {
    solve(solver, position, Goal::Quick, GLANCE).verdict() == Verdict::Mate
}

/// At a glance.
pub fn is_threatened(solver: &mut Solver, position: &Position) -> bool {
    position.passed().is_some_and(|passed| mates_at_a_glance(solver, &passed))
}

/// The checks that cannot simply be taken.
pub fn safe_checks(position: &Position) -> Vec<Move> {
    let mut checks = checks(position);
    checks.retain(|&mv| cheapest_capture(&position.after_unchecked(mv), mv.to()).is_none());
    checks
}

/// A few moves that threaten mate.
pub fn threats(solver: &mut Solver, position: &Position) -> Vec<Move> {
    let limits = Limits::default().nodes(GLANCE * 4);
    solver.threatening_moves(position, THREATS, &limits).proved().to_vec()
}

/// The shortest mate, if it is proved and fair.
fn fair_mate(solver: &mut Solver, position: &Position) -> Option<Vec<Move>> {
    let answer = solve(solver, position, Goal::Composer, PROOF);
    (answer.is_shortest() && answer.moves().len() <= LONGEST).then(|| answer.moves().to_vec())
}

fn checks(position: &Position) -> Vec<Move> {
    position.legal_moves().iter().copied().filter(|&mv| position.gives_check(mv)).collect()
}

/// The few moves, checks aside, that are proved to stop the mate, if all others are proved not to.
fn defences(solver: &mut Solver, position: &Position, most: usize) -> Option<Vec<Move>> {
    let king = position.king(Color::Black)?;
    let mut quiet = position.legal_moves().to_vec();
    quiet.retain(|&mv| !position.gives_check(mv));
    // Most positions have too many defences, and those lie near the king.
    quiet.sort_by_key(|mv| distance(mv.to(), king));
    let mut defences = Vec::new();
    for mv in quiet {
        match solve(solver, &position.after_unchecked(mv), Goal::Quick, PROOF).verdict() {
            Verdict::Mate => {}
            Verdict::NoMate if defences.len() < most => defences.push(mv),
            _ => return None,
        }
    }
    Some(defences)
}

/// The problem, if the player is in check or threatened with mate, and has next to one way out.
pub fn defence(solver: &mut Solver, engine: &mut Engine, position: &Position) -> Option<Problem> {
    let is_check = position.in_check();
    (position.count_legal_moves() >= FEWEST_EVASIONS).then_some(())?;
    let mut defences = defences(solver, position, if is_check { 1 } else { MOST_DEFENCES })?;
    // Taking the piece that checks is what anyone would try first.
    defences.first().filter(|mv| !position.checkers().contains(mv.to()))?;
    let own = solve(solver, position, Goal::Quick, PROOF);
    (own.verdict() == Verdict::NoMate).then_some(())?;
    let best =
        best_of(engine, position, &defences).filter(|best| is_check || best.score >= ALIVE)?;
    let Score::Centipawns(score) = best.score else { return None };
    let (key, checks) = (best.moves[0], checks(position));
    let rival = best_of(engine, position, &checks);
    if rival.is_some_and(|rival| rival.score > Score::Centipawns(score.min(AHEAD) - CHECKS_WORSE)) {
        return None;
    }
    let (idea, danger) = match position.passed() {
        None => {
            let others = position.legal_moves().to_vec().into_iter().filter(|&mv| mv != key);
            let mut lengths =
                others.map(|mv| Some(fair_mate(solver, &position.after_unchecked(mv))?.len()));
            (Theme::Evasion, lengths.try_fold(0, |longest, length| Some(length?.max(longest)))?)
        }
        Some(passed) => (defensive_idea(position, key), fair_mate(solver, &passed)?.len()),
    };
    let is_tempting = checks.len() >= TEMPTING_CHECKS && own.nodes() >= TEMPTING_NODES;
    let is_race = !is_check && is_tempting && score >= IN_THE_RACE;
    let task = if is_race { Theme::MateOrDefend } else { Theme::Defence };
    let grade = match idea {
        Theme::Evasion => 400,
        Theme::AttackerTaken => 550,
        _ => 750,
    };
    let grade = grade + 200 * u32::from(is_race) + 80 * danger as u32;
    let grade = grade + grade::of_choice(position, 1);
    defences.retain(|&mv| mv != key);
    let problem = Problem::new(position.clone(), vec![key], grade, vec![task, idea]);
    Some(Problem { equals: defences, ..problem })
}

/// The problem, if the player who is threatened with mate can mate first, and has nothing as good.
pub fn mate(solver: &mut Solver, engine: &mut Engine, position: &Position) -> Option<Problem> {
    fair_mate(solver, &position.passed()?)?;
    let line = fair_mate(solver, position).filter(|line| line.len() >= 3)?;
    let positions = positions(position, &line);
    let mut quiet = position.legal_moves().to_vec();
    quiet.retain(|&mv| !position.gives_check(mv));
    if !positions[line.len()].is_checkmate()
        || best_of(engine, position, &quiet)?.score > Score::Centipawns(AHEAD)
    {
        return None;
    }
    let mut themes = vec![Theme::MateOrDefend];
    themes.extend(mating_ideas(&line, &positions).into_iter().map(|(theme, _)| theme));
    themes.dedup();
    let grade = 500 + 120 * line.len() as u32 + 90 * u32::from(themes.contains(&Theme::Sacrifice));
    let grade = grade + 10 * checks(position).len() as u32;
    Some(Problem::new(position.clone(), line, grade, themes))
}
