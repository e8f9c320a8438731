//! The libraries' types as serde sees them, for questions and answers that pass between a browser's
//! workers. Both ends are the same build, and nothing is stored in this form.

use std::time::Duration;

use narikin_core::{Game, Move, PointRule, Position, RuleSet, Rules, Setup};
use narikin_engine::{Clock, Decision, Level, Limits, Opening, Score};
use narikin_kifu::Notation;
use narikin_mate::{Goal, Verdict};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::locale::Lang;

/// A field of such a type takes `#[serde(with = "plain")]`.
pub trait Plain: Sized {
    type Form: Serialize + DeserializeOwned;

    fn form(&self) -> Self::Form;
    fn from_form(form: Self::Form) -> Option<Self>;
}

pub fn serialize<T: Plain, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    value.form().serialize(to)
}

pub fn deserialize<'de, T: Plain, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    let unreadable = || D::Error::custom(format!("not a {}", std::any::type_name::<T>()));
    T::from_form(Deserialize::deserialize(from)?).ok_or_else(unreadable)
}

/// An enum without fields goes as its place among all its values.
macro_rules! one_of {
    ($($type:ty: $all:expr),+ $(,)?) => {$(
        impl Plain for $type {
            type Form = Option<usize>;

            fn form(&self) -> Self::Form {
                $all.iter().position(|each| each == self)
            }

            fn from_form(form: Self::Form) -> Option<Self> {
                $all.get(form?).copied()
            }
        }
    )+};
}

one_of! {
    Goal: [Goal::Quick, Goal::Composer],
    Lang: Lang::ALL,
    Notation: Notation::ALL,
    PointRule: [PointRule::TwentySeven, PointRule::TwentyFour],
    RuleSet: RuleSet::ALL,
    Verdict: [Verdict::Mate, Verdict::NoMate, Verdict::Unknown],
}

impl<T: Plain> Plain for Vec<T> {
    type Form = Vec<T::Form>;

    fn form(&self) -> Self::Form {
        self.iter().map(T::form).collect()
    }

    fn from_form(form: Self::Form) -> Option<Self> {
        form.into_iter().map(T::from_form).collect()
    }
}

impl<T: Plain> Plain for Box<T> {
    type Form = T::Form;

    fn form(&self) -> T::Form {
        T::form(self)
    }

    fn from_form(form: T::Form) -> Option<Self> {
        T::from_form(form).map(Box::new)
    }
}

impl Plain for Move {
    type Form = String;

    fn form(&self) -> String {
        self.to_string()
    }

    fn from_form(usi: String) -> Option<Move> {
        usi.parse().ok()
    }
}

impl Plain for Position {
    type Form = String;

    fn form(&self) -> String {
        self.to_string()
    }

    /// The first allows what composers do, and the second a king that may be taken.
    fn from_form(sfen: String) -> Option<Position> {
        let setup: Setup = sfen.parse().ok()?;
        let exposed = || Game::from_setup(&setup, RuleSet::KingCapture.into()).ok();
        Position::composed(&setup).ok().or_else(|| Some(exposed()?.position().clone()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct GameForm {
    #[serde(with = "self")]
    start: Position,
    #[serde(with = "self")]
    set: RuleSet,
    #[serde(with = "self")]
    points: PointRule,
    move_limit: Option<u32>,
    #[serde(with = "self")]
    moves: Vec<Move>,
    /// How it ended is nothing to a search.
    is_over: bool,
}

impl Plain for Game {
    type Form = GameForm;

    fn form(&self) -> GameForm {
        let Rules { set, points, move_limit, .. } = self.rules();
        let (start, moves) = (self.positions()[0].clone(), self.moves().to_vec());
        GameForm { start, set, points, move_limit, moves, is_over: self.outcome().is_some() }
    }

    fn from_form(form: GameForm) -> Option<Game> {
        let mut rules = Rules::from(form.set);
        (rules.points, rules.move_limit) = (form.points, form.move_limit);
        let mut game = Game::new(form.start, rules);
        form.moves.into_iter().try_for_each(|mv| game.play(mv)).ok()?;
        if form.is_over && game.outcome().is_none() {
            game.resign(game.position().turn());
        }
        Some(game)
    }
}

#[derive(Serialize, Deserialize)]
pub struct LimitsForm {
    depth: Option<u32>,
    nodes: Option<u64>,
    time: Option<Duration>,
    clock: Option<[Duration; 4]>,
    lines: usize,
    #[serde(with = "self")]
    only: Vec<Move>,
    level: Option<u8>,
    vary_opening: bool,
    opening: Option<String>,
    seed: u64,
}

impl Plain for Limits {
    type Form = LimitsForm;

    fn form(&self) -> LimitsForm {
        let Limits { depth, nodes, time, clock, lines, only, level, vary_opening, seed, .. } =
            self.clone();
        let clock = clock.map(|it| [it.remaining, it.byoyomi, it.increment, it.lag]);
        let level = level.map(Level::number);
        let opening = self.opening.map(|it| it.name().to_owned());
        LimitsForm { depth, nodes, time, clock, lines, only, level, vary_opening, opening, seed }
    }

    fn from_form(form: LimitsForm) -> Option<Limits> {
        let mut it = Limits::default();
        (it.depth, it.nodes, it.time, it.lines) = (form.depth, form.nodes, form.time, form.lines);
        (it.only, it.vary_opening, it.seed) = (form.only, form.vary_opening, form.seed);
        it.level = form.level.and_then(Level::new);
        it.opening = form.opening.as_deref().and_then(Opening::from_name);
        it.clock = form.clock.map(|[remaining, byoyomi, increment, lag]| {
            let mut clock = Clock::new(remaining, byoyomi, increment);
            clock.lag = lag;
            clock
        });
        Some(it)
    }
}

impl Plain for Score {
    /// Whether it is a mate, and its number.
    type Form = (bool, i32);

    fn form(&self) -> (bool, i32) {
        match *self {
            Score::Centipawns(score) => (false, score),
            Score::Mate(moves) => (true, moves),
        }
    }

    fn from_form((is_mate, number): (bool, i32)) -> Option<Score> {
        Some(if is_mate { Score::Mate(number) } else { Score::Centipawns(number) })
    }
}

impl Plain for Decision {
    /// As the words after USI's `bestmove`.
    type Form = (String, Option<String>);

    fn form(&self) -> Self::Form {
        match self {
            Decision::Play { best, ponder } => (best.form(), ponder.as_ref().map(Move::form)),
            Decision::Declare => ("win".to_owned(), None),
            _ => ("resign".to_owned(), None),
        }
    }

    fn from_form((best, ponder): Self::Form) -> Option<Decision> {
        Some(match best.as_str() {
            "win" => Decision::Declare,
            "resign" => Decision::Resign,
            _ => Decision::Play {
                best: Move::from_form(best)?,
                ponder: ponder.and_then(Move::from_form),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn copy<T: Plain>(value: &T) -> T {
        let json = serde_json::to_string(&value.form()).unwrap();
        T::from_form(serde_json::from_str(&json).unwrap()).unwrap()
    }

    #[test]
    fn a_game_keeps_its_history_and_rules_even_with_a_king_to_take() {
        let mut rules = Rules::from(RuleSet::KingCapture);
        (rules.points, rules.move_limit) = (PointRule::TwentyFour, Some(90));
        let start = "4k4/9/9/9/4R4/9/9/9/4K4 b P 31".parse().unwrap();
        let mut game = Game::from_setup(&start, rules).unwrap();
        game.play("P*1e".parse().unwrap()).unwrap();
        let seen = |it: &Game| (it.rules(), it.positions().to_vec(), it.outcome().is_some());
        assert_eq!(seen(&copy(&game)), seen(&game));
        game.time_out(game.position().turn());
        assert_eq!(seen(&copy(&game)), seen(&game));
    }

    #[test]
    fn limits_and_answers_come_back_the_same() {
        let (mut limits, seconds) = (Limits::default(), Duration::from_secs);
        let [best, reply] = ["8h2b+", "P*5e"].map(|usi| usi.parse().unwrap());
        (limits.depth, limits.nodes, limits.time) = (Some(1), Some(2), Some(seconds(3)));
        (limits.lines, limits.only, limits.level) = (4, vec![best], Level::new(5));
        (limits.vary_opening, limits.seed) = (true, u64::MAX);
        limits.opening = Some(Opening::CentralRook);
        limits.clock.insert(Clock::new(seconds(6), seconds(7), seconds(8))).lag = seconds(9);
        assert_eq!(format!("{:?}", copy(&limits)), format!("{limits:?}"));

        let play = Decision::Play { best, ponder: Some(reply) };
        let decisions = vec![play, Decision::Declare, Decision::Resign];
        assert_eq!(copy(&decisions), decisions);
        let scores = vec![Score::Mate(-3), Score::Centipawns(-3)];
        assert_eq!(copy(&scores), scores);
    }
}
