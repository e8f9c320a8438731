//! The self-play file.

use std::fmt;

use narikin_core::{Color, Handicap, Move};

/// One game, which is one line of a self-play file:
/// `NUMBER HANDICAP WINNER MOVE[:SCORE] …`, where the winner is `black`, `white` or `draw`, and a
/// score is the mover's, in centipawns. A move that the engine did not choose freely has none.
#[derive(Debug, PartialEq, Eq)]
pub struct PlayedGame {
    /// The game's number in its run.
    pub number: u64,
    /// Where it began.
    pub start: Handicap,
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// Each move, with its mover's score. Mates are near 32,000 either way.
    pub moves: Vec<(Move, Option<i16>)>,
}

impl PlayedGame {
    /// How many of its moves have a score.
    pub fn positions(&self) -> usize {
        self.moves.iter().filter(|(_, score)| score.is_some()).count()
    }

    /// Reads one line of a self-play file. Its moves are not yet checked against the rules.
    pub fn parse(line: &str) -> Option<PlayedGame> {
        let mut words = line.split_whitespace();
        let (number, start, winner) = (words.next()?.parse().ok()?, words.next()?, words.next()?);
        let read_move = |word: &str| match word.split_once(':') {
            Some((mv, score)) => Some((mv.parse().ok()?, Some(score.parse().ok()?))),
            None => Some((word.parse().ok()?, None)),
        };
        Some(PlayedGame {
            number,
            start: *Handicap::ALL.iter().find(|handicap| handicap.name() == start)?,
            winner: [Some(Color::Black), Some(Color::White), None]
                .into_iter()
                .find(|it| it.map_or("draw", Color::name) == winner)?,
            moves: words.map(read_move).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for PlayedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {}",
            self.number,
            self.start.name(),
            self.winner.map_or("draw", Color::name)
        )?;
        self.moves.iter().try_for_each(|(mv, score)| match score {
            Some(score) => write!(f, " {mv}:{score}"),
            None => write!(f, " {mv}"),
        })
    }
}
