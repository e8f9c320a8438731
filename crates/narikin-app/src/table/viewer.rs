//! What any interface offers someone who plays the sides `own`.

use narikin_core::Color;
use narikin_kifu::Notation;

use super::{Action, Table, Trouble};
use crate::locale::Lang;
use crate::locale::moves::move_in_words;

/// For each thing that the viewer may ask for now, the seat to ask as.
#[derive(Clone, Copy, Debug)]
pub struct Powers {
    pub play: Option<Color>,
    pub takeback: Option<Color>,
    pub resign: Option<Color>,
    pub declare: Option<Color>,
}

impl Table {
    pub fn powers(&self, own: &[Color]) -> Powers {
        let own = if self.trouble == Some(Trouble::Deleted) { &[] } else { own };
        let play = self.to_move().filter(|turn| own.contains(turn));
        // At a shared screen, whoever moved last takes back, and whoever is to move resigns.
        let has_moved = own.iter().filter_map(|&color| Some((self.last_move_of(color)?, color)));
        Powers {
            play,
            takeback: has_moved.max().map(|(_, color)| color),
            resign: play.or(own.first().copied()).filter(|_| !self.is_over()),
            declare: play.filter(|_| self.game.position().declaration().king_entered),
        }
    }

    /// The move at `index`, as a move list shows it.
    pub fn written_move(&self, notation: Notation, index: usize) -> String {
        let moves = self.game.moves();
        notation.write(&self.game.positions()[index], moves[index], moves[..index].last().copied())
    }

    /// What [`hint`](super::hint) advised in the present position.
    pub fn hint_words(&self, lang: Lang, advice: Action) -> String {
        match advice {
            Action::Play(mv) => {
                t!(lang, "hint-move", words = move_in_words(lang, self.game.position(), mv))
            }
            Action::Declare => t!(lang, "hint-declare"),
            _ => t!(lang, "hint-lost"),
        }
    }
}

/// Who sits at the bottom of the board.
pub fn near_side(own: &[Color]) -> Color {
    own.first().copied().unwrap_or(Color::Black)
}
