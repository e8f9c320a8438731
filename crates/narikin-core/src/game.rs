//! A game: a start, rules, the moves so far and the outcome.

use crate::{
    Color, Ending, Move, MoveList, Outcome, Position, Refusal, RuleSet, Rules, Setup, SetupError,
    Verdict, king_capture,
};

/// A game in progress or finished. The default is an even game under the default [`Rules`].
///
/// ```
/// use narikin_core::{Ending, Game};
///
/// let mut game = Game::default();
/// for usi in ["2h3h", "8b7b", "3h2h", "7b8b"].repeat(3) {
///     game.play(usi.parse()?)?;
/// }
/// assert_eq!(game.outcome().map(|outcome| outcome.ending()), Some(Ending::Repetition));
///
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::default(), Rules::default())
    }
}

impl Game {
    /// A game from this position. It may be over already.
    pub fn new(start: Position, rules: Rules) -> Game {
        let mut game = Game::unjudged(start, rules);
        game.outcome = game.judge();
        game
    }

    /// Like [`new`](Self::new), but it looks for no outcome.
    #[doc(hidden)]
    #[inline]
    pub fn unjudged(start: Position, rules: Rules) -> Game {
        Game { rules, positions: vec![start], moves: Vec::new(), outcome: None }
    }

    /// Checks a setup and starts from it. Under king capture, a king may be open to capture.
    pub fn from_setup(start: &Setup, rules: Rules) -> Result<Game, SetupError> {
        let start = match Position::new(start) {
            Err(SetupError::ExposedKing(_)) if rules.set == RuleSet::KingCapture => {
                Position::assemble(start)
            }
            checked => checked?,
        };
        Ok(Game::new(start, rules))
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position now.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How the game ended; `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The moves that [`play`](Self::play) accepts: none once the game is over.
    pub fn legal_moves(&self) -> MoveList {
        match self.outcome {
            Some(_) => MoveList::new(),
            None => self.rules.set.legal_moves(self.position()),
        }
    }

    /// The start and the moves, as the USI command that [`Setup::parse_usi`] reads.
    ///
    /// ```
    /// let mut game = narikin_core::Game::default();
    /// game.play("7g7f".parse()?)?;
    /// assert_eq!(game.to_usi(), "position startpos moves 7g7f");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_usi(&self) -> String {
        let mut command = match &self.positions[0] {
            start if *start == Position::default() => "position startpos".to_owned(),
            start => format!("position sfen {start}"),
        };
        if !self.moves.is_empty() {
            command.push_str(" moves");
            command.extend(self.moves.iter().map(|mv| format!(" {mv}")));
        }
        command
    }

    /// Plays a move, or says why it is illegal and leaves the game as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::game_over(mv));
        }
        self.positions.push(self.rules.set.after(self.position(), mv)?);
        self.moves.push(mv);
        self.outcome = self.judge();
        Ok(())
    }

    /// Plays a move on the terms of [`Position::play_unchecked`], and looks for no outcome. So it
    /// is quick, and play can go on after a repetition. [`judge`](Self::judge) looks when asked.
    #[doc(hidden)]
    #[inline]
    pub fn play_unjudged(&mut self, legal: Move) {
        let now = self.moves.len();
        self.moves.push(legal);
        self.positions.extend_from_within(now..=now);
        self.positions[now + 1].play_unchecked(legal);
    }

    /// Makes room for so many more moves.
    #[doc(hidden)]
    pub fn reserve(&mut self, moves: usize) {
        self.positions.reserve(moves);
        self.moves.reserve(moves);
    }

    /// Takes back the last move, and with it any outcome. Does nothing if there is no move.
    #[inline]
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        self.positions.pop();
        self.outcome = None;
        Some(undone)
    }

    /// `loser` resigns. Like the next three, this returns the outcome and never replaces one.
    pub fn resign(&mut self, loser: Color) -> Outcome {
        self.end(Ending::Resignation, Some(!loser))
    }

    /// `loser` has run out of time.
    pub fn time_out(&mut self, loser: Color) -> Outcome {
        self.end(Ending::Timeout, Some(!loser))
    }

    /// A referee rules against `loser`.
    pub fn forfeit(&mut self, loser: Color) -> Outcome {
        self.end(Ending::Forfeit, Some(!loser))
    }

    /// The side to move declares. A false declaration loses: [`Position::declaration`] tells first.
    pub fn declare(&mut self) -> Outcome {
        let declaration = self.position().declaration();
        match declaration.verdict(self.rules.points) {
            Some(Verdict::Win) => self.end(Ending::Declaration, Some(declaration.color)),
            Some(Verdict::Draw) => self.end(Ending::Declaration, None),
            None => self.end(Ending::FalseDeclaration, Some(!declaration.color)),
        }
    }

    fn end(&mut self, ending: Ending, winner: Option<Color>) -> Outcome {
        *self.outcome.get_or_insert(Outcome { ending, winner })
    }

    /// The outcome that the moves themselves have brought about.
    #[doc(hidden)]
    pub fn judge(&self) -> Option<Outcome> {
        let winner = Some(!self.position().turn());
        let defeat = self.defeat().map(|ending| Outcome { ending, winner });
        let at_limit =
            || self.at_move_limit().then_some(Outcome { ending: Ending::MoveLimit, winner: None });
        defeat.or_else(|| self.repetition()).or_else(at_limit)
    }

    /// How the side to move has lost on the board, if it has.
    fn defeat(&self) -> Option<Ending> {
        let now = self.position();
        if self.positions[0].king(now.turn()).is_some() && now.king(now.turn()).is_none() {
            return Some(Ending::KingCaptured);
        }
        if now.count_legal_moves() > 0 {
            return None;
        }
        match self.rules.set {
            RuleSet::Standard if now.in_check() => Some(Ending::Checkmate),
            RuleSet::KingCapture if king_capture::is_checkmate(now) => Some(Ending::Checkmate),
            RuleSet::KingCapture if !king_capture::legal_moves(now).is_empty() => None,
            _ => Some(Ending::NoMoves),
        }
    }

    fn repetition(&self) -> Option<Outcome> {
        let (now, last) = (self.position(), self.moves.len());
        let first =
            (0..=last).rev().step_by(2).filter(|&at| self.positions[at].repeats(now)).nth(3)?;
        let always_checked = |color| {
            let since = self.positions[first + 1..].iter();
            since.filter(|position| position.turn() == color).all(Position::in_check)
        };
        Some(match Color::ALL.map(always_checked) {
            [true, false] => Outcome { ending: Ending::PerpetualCheck, winner: Some(Color::Black) },
            [false, true] => Outcome { ending: Ending::PerpetualCheck, winner: Some(Color::White) },
            // No rule covers both sides checking throughout, so neither is blamed.
            _ => Outcome { ending: Ending::Repetition, winner: None },
        })
    }

    fn at_move_limit(&self) -> bool {
        let since = self.rules.move_limit.and_then(|limit| self.positions.get(limit as usize..));
        since.is_some_and(|since| !since.iter().step_by(2).all(Position::in_check))
    }
}
