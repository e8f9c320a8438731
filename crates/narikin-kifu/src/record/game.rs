//! Between a record, which is a document, and a game, which is played.

use narikin_core::{Ending, Game, Refusal};

use super::{Cause, End, NodeId, Record, Step};
use crate::referee;

/// The game's start, rules, moves and outcome. Names, dates and times are for the caller to add.
///
/// ```
/// use std::time::Duration;
/// use narikin_core::{Color, Game};
/// use narikin_kifu::{NodeId, Record};
///
/// let mut game = Game::default();
/// game.play("7g7f".parse()?)?;
/// game.resign(Color::White);
///
/// let mut record = Record::from(&game);
/// record.set_player(Color::Black, "João");
/// record.set_header(Record::STARTED, "2025/08/30 14:04:20");
/// let first = record.line(NodeId::START).nth(1).unwrap();
/// record.set_time(first, Some(Duration::from_secs(3)));
///
/// assert_eq!(record.date(), Some((2025, 8, 30)));
/// assert_eq!(record.game(record.last())?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let mut record = Record::new(game.positions()[0].clone(), game.rules());
        let end = game.outcome().map(|outcome| Step::End(outcome.into()));
        let steps = game.moves().iter().map(|&mv| Step::Move(mv)).chain(end);
        steps.fold(NodeId::START, |parent, step| record.attach(parent, step));
        record
    }
}

impl Record {
    /// The last node of the main line.
    pub fn last(&self) -> NodeId {
        self.line(self.on_main_line).last().unwrap_or(NodeId::START)
    }

    /// The game up to and including a node. A foul forfeits it; an end that a [`Game`] cannot have,
    /// such as an interruption, leaves it open.
    ///
    /// It fails if the record plays on where the rules stop, as after a fourth repetition.
    pub fn game(&self, id: NodeId) -> Result<Game, Refusal> {
        let mut game = Game::new(self.start.clone(), self.rules());
        for id in self.path(id) {
            match self.step(id) {
                Step::Start => {}
                Step::Move(mv) => game.play(*mv)?,
                Step::Foul(..) => _ = game.forfeit(game.position().turn()),
                Step::End(End { cause: Cause::Game(ending), winner }) => match (ending, *winner) {
                    (Ending::Resignation, Some(winner)) => _ = game.resign(!winner),
                    (Ending::Timeout, Some(winner)) => _ = game.time_out(!winner),
                    (Ending::Forfeit, Some(winner)) => _ = game.forfeit(!winner),
                    (Ending::Declaration | Ending::FalseDeclaration, _) => {
                        // A file may not say under which point rule its declaration was good.
                        let mut declared = game.clone();
                        if declared.declare().winner() == *winner {
                            game = declared;
                        }
                    }
                    _ => {}
                },
                Step::End(_) => {}
            }
        }
        Ok(game)
    }

    /// How the main line ends: as the record says, or else by a last move that is a foul, mates or
    /// takes the king.
    pub fn result(&self) -> Option<End> {
        let last = self.last();
        if let Step::End(end) = self.step(last) {
            return Some(end.clone());
        }
        let position = self.position(last);
        let lost_by = |ending| Some(End::new(Cause::Game(ending), Some(!position.turn())));
        match self.step(last) {
            Step::Foul(..) => lost_by(Ending::Forfeit),
            _ if referee::king_taken(&self.start, &position) => lost_by(Ending::KingCaptured),
            _ => Game::new(position.clone(), self.rule_set.into()).outcome().map(End::from),
        }
    }
}
