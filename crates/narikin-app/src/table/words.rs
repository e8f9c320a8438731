//! How a table reads to those who look at it, in a browser or a terminal.
//!
//! `own` is the sides that the reader plays: one, both at a shared screen, or none for a watcher.

use narikin_core::{Color, Handicap, PointRule, RuleSet};

use super::{Options, OptionsError, Seat, Table, TableError, Trouble};
use crate::locale::Lang;
use crate::locale::moves::spoken_move;
use crate::locale::shogi::{self, capitalized};

impl Table {
    pub fn player_name(&self, lang: Lang, color: Color, own: &[Color]) -> String {
        match &self.seats[color] {
            _ if let Some(billing) = &self.billing => billing.names[color].clone(),
            Seat::Computer(level) => t!(lang, "seat-level", level = level.number()),
            Seat::Engine(name) => name.clone(),
            Seat::Human | Seat::Guest if own == [color] => t!(lang, "seat-you"),
            _ if self.has_guest() && own == [!color] => t!(lang, "seat-opponent"),
            Seat::Human | Seat::Guest => capitalized(&shogi::color(lang, color)),
        }
    }

    /// Black's name and White's.
    pub fn title(&self, lang: Lang, own: &[Color]) -> String {
        let [black, white] = Color::ALL.map(|color| self.player_name(lang, color, own));
        t!(lang, "game-title", black = black, white = white)
    }

    /// The clock, and whatever else departs from a plain even game.
    pub fn terms(&self, lang: Lang) -> String {
        let (control, rules) = (self.time_control, self.game.rules());
        let minutes = control.main.as_secs() / 60;
        let mut terms = vec![match (control.byoyomi.as_secs(), control.increment.as_secs()) {
            _ if !control.is_limited() => t!(lang, "terms-untimed"),
            (0, 0) => t!(lang, "terms-sudden-death", minutes = minutes),
            (0, seconds) => t!(lang, "terms-fischer", minutes = minutes, seconds = seconds),
            (seconds, _) => t!(lang, "terms-byoyomi", minutes = minutes, seconds = seconds),
        }];
        terms.extend(match self.handicap() {
            Some(Handicap::Even) => None,
            Some(given) => Some(t!(lang, "terms-handicap", name = shogi::handicap(lang, given))),
            None => Some(t!(lang, "terms-position")),
        });
        terms.extend((rules.set == RuleSet::KingCapture).then(|| t!(lang, "rules-king-capture")));
        terms.extend((rules.points == PointRule::TwentyFour).then(|| t!(lang, "points-24")));
        terms.extend(match &self.billing {
            Some(billing) => Some(billing.event.clone()).filter(|event| !event.is_empty()),
            None => self.has_guest().then(|| t!(lang, "terms-network", number = self.id)),
        });
        terms.join(" · ")
    }

    /// How furigoma fell, given the pawns that lie face up. A set position may have White to move.
    pub fn toss_words(&self, lang: Lang, pawns: u8) -> String {
        let first = self.game.positions()[0].turn().name();
        match pawns {
            3.. => t!(lang, "toss-black", count = pawns, first = first),
            _ => t!(lang, "toss-white", count = 5 - pawns, first = first),
        }
    }

    /// Whose turn it is, or who won, in a few words.
    pub fn status(&self, lang: Lang, own: &[Color]) -> String {
        let position = self.game.position();
        let side = |color| shogi::color(lang, color);
        let status = match (self.game.outcome().map(|outcome| outcome.winner()), position.turn()) {
            (Some(None), _) => return t!(lang, "status-draw"),
            (Some(Some(winner)), _) if own == [winner] => return t!(lang, "status-you-won"),
            (Some(Some(winner)), _) if own == [!winner] => return t!(lang, "status-you-lost"),
            (Some(Some(winner)), _) => return t!(lang, "status-won", color = side(winner)),
            (None, turn) if self.seats[turn].is_computer() => t!(lang, "status-thinking"),
            (None, turn) if own == [turn] => t!(lang, "status-your-turn"),
            (None, turn) => t!(lang, "status-turn", color = side(turn)),
        };
        if position.in_check() { t!(lang, "status-check", status = status) } else { status }
    }

    /// The move that led to the position after `ply` moves, with its side, as a sentence.
    pub fn spoken_move(&self, lang: Lang, ply: usize) -> Option<String> {
        let index = ply.checked_sub(1)?;
        let (mv, before) = (*self.game.moves().get(index)?, &self.game.positions()[index]);
        Some(spoken_move(lang, before, mv))
    }

    /// What to tell a player whose action failed by the rules, and not by a fault of ours.
    pub fn explain(&self, lang: Lang, error: &TableError) -> Option<String> {
        match error {
            TableError::Refused(refusal) => {
                Some(shogi::refusal(lang, self.game.position(), refusal))
            }
            TableError::CannotDeclare(declaration) => {
                shogi::unmet_declaration(lang, declaration, self.game.rules().points)
            }
            TableError::NotFound => Some(t!(lang, "trouble-deleted")),
            TableError::NotNow => Some(t!(lang, "game-not-now")),
            TableError::NeedsAgreement => Some(t!(lang, "lan-needs-agreement")),
            TableError::Stale => Some(t!(lang, "game-stale")),
            _ => None,
        }
    }
}

impl Trouble {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Trouble::Crashed => t!(lang, "trouble-crashed"),
            Trouble::Deleted => t!(lang, "trouble-deleted"),
            Trouble::IllegalMove => t!(lang, "trouble-illegal-move"),
            Trouble::Loading(engine) => t!(lang, "engines-loading", engine = engine),
            Trouble::Engine(error) => t!(lang, "engines-retrying", failure = error.words(lang)),
            Trouble::NotSaved(cause) => t!(lang, "trouble-not-saved", cause = cause),
        }
    }
}

impl OptionsError {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            OptionsError::Unknown(option) => t!(lang, "options-unknown", option = *option),
            OptionsError::Clock => {
                let (minutes, seconds) = (*Options::MINUTES.end(), *Options::SECONDS.end());
                t!(lang, "options-bad-clock", minutes = minutes, seconds = seconds)
            }
            OptionsError::Engine(error) => error.words(lang),
            OptionsError::Illegal(number, position, refusal) => {
                shogi::illegal_move(lang, position, *number, refusal)
            }
            OptionsError::Finished(outcome) => {
                t!(lang, "options-finished", outcome = shogi::outcome(lang, *outcome))
            }
            OptionsError::Position(error) => error.words(lang),
        }
    }
}
