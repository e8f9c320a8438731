//! The game under review: the main line of a record.

use narikin_core::{Color, Game, Move, Position, Refusal, Rules};
use narikin_kifu::{NodeId, Record, Step};

use super::play::distance;
use super::{castle, opening};
use crate::locale::Lang;

/// A move further than this from its own king is no attempt to defend it.
const DEFENCE: u8 = 3;

#[derive(Clone, Debug)]
pub struct Subject {
    pub rules: Rules,
    /// The start, then the position after each legal move.
    pub positions: Vec<Position>,
    /// The legal ones.
    pub moves: Vec<Move>,
    /// An illegal move that ended the game.
    pub foul: Option<Refusal>,
}

/// One move in its place.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub before: &'a Position,
    pub previous: Option<Move>,
    pub played: Move,
    /// The position that it led to, unless it is a foul.
    pub after: Result<&'a Position, &'a Refusal>,
}

impl Turn<'_> {
    /// Whether a legal move leaves its own king to itself, and gives no check either.
    pub fn is_elsewhere(&self) -> bool {
        let king = self.before.king(self.before.turn());
        let is_far = king.is_some_and(|king| distance(king, self.played.to()) > DEFENCE);
        is_far && !self.before.in_check() && self.after.is_ok_and(|after| !after.in_check())
    }
}

#[derive(Debug)]
pub struct TooLong;

impl TooLong {
    pub fn words(&self, lang: Lang) -> String {
        t!(lang, "review-too-long", limit = Subject::MAX_MOVES)
    }
}

impl Subject {
    /// Twice the professionals' limit.
    pub const MAX_MOVES: usize = 1000;

    pub fn of(record: &Record) -> Result<Subject, TooLong> {
        if record.moves().nth(Subject::MAX_MOVES).is_some() {
            return Err(TooLong);
        }
        let (rules, mut position) = (record.rules(), record.start().clone());
        let (mut positions, mut foul) = (vec![position.clone()], None);
        for id in record.line(NodeId::START) {
            match *record.step(id) {
                Step::Move(_) => {
                    record.advance(&mut position, id);
                    positions.push(position.clone());
                }
                Step::Foul(mv, _) => foul = Game::new(position.clone(), rules).play(mv).err(),
                _ => {}
            }
        }
        Ok(Subject { rules, positions, moves: record.moves().collect(), foul })
    }

    /// How many moves there are, a foul included.
    pub fn len(&self) -> usize {
        self.moves.len() + usize::from(self.foul.is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn turn(&self, index: usize) -> Turn<'_> {
        let (played, after) = match &self.foul {
            Some(foul) if index == self.moves.len() => (foul.attempt(), Err(foul)),
            _ => (self.moves[index], Ok(&self.positions[index + 1])),
        };
        let previous = index.checked_sub(1).map(|index| self.moves[index]);
        Turn { before: &self.positions[index], previous, played, after }
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        (0..self.len()).map(|index| self.turn(index))
    }

    /// The game after so many legal moves. Where the players went on past its end, as they do after
    /// a repetition that no one noticed, it starts afresh.
    pub fn game(&self, ply: usize) -> Game {
        let mut game = Game::new(self.positions[0].clone(), self.rules);
        for (played, &mv) in (1..).zip(&self.moves[..ply]) {
            if game.play(mv).is_err() || (game.outcome().is_some() && played < self.len()) {
                game = Game::new(self.positions[played].clone(), self.rules);
            }
        }
        game
    }

    /// The same game with another move after so many, and no more.
    pub fn with_move(&self, ply: usize, mv: Move) -> Result<Subject, Refusal> {
        let mut game = Game::new(self.positions[ply].clone(), self.rules.set.into());
        game.play(mv)?;
        let positions = [&self.positions[..=ply], &[game.position().clone()]].concat();
        let moves = [&self.moves[..ply], &[mv]].concat();
        Ok(Subject { rules: self.rules, positions, moves, foul: None })
    }

    pub fn opening(&self) -> Option<&'static str> {
        opening::of(&self.positions)
    }

    pub fn castle(&self, side: Color) -> Option<&'static str> {
        castle::of(&self.positions, side)
    }

    /// All that a review depends on, as text.
    pub fn fingerprint(&self) -> String {
        let Rules { set, points, move_limit, .. } = self.rules;
        let points = points.points_needed(Color::White);
        let moves: String = self.turns().map(|turn| format!(" {}", turn.played)).collect();
        format!("{} {points} {} {}{moves}", set.name(), move_limit.unwrap_or(0), self.positions[0])
    }
}
