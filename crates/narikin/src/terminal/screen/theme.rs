//! Colours, and what stands in for them under `NO_COLOR`.
//!
//! The board sets both ink and paper, from the fixed part of the 256 colours, and so looks the same
//! on any background. Text keeps to the terminal's own colours.

use narikin_core::{Color as Side, Piece};
use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Colour,
    Mono,
}

/// Why a place stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Selected,
    Destination,
    /// A king in check, or the cause of a refusal.
    Danger,
    Hint,
    LastMove,
}

const WOOD: Color = Color::Indexed(180);
const STAND: Color = Color::Indexed(137);
const GRAIN: Color = Color::Indexed(95);
const INK: Color = Color::Indexed(16);

impl Theme {
    pub fn of_environment() -> Theme {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if refused { Theme::Mono } else { Theme::Colour }
    }

    fn either(self, colour: Style, mono: Style) -> Style {
        if self == Theme::Colour { colour } else { mono }
    }

    pub fn cursor(self) -> Style {
        self.either(Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(27)), Style::new())
            .bold()
    }

    /// The board's margin, with its coordinates.
    pub fn wood(self) -> Style {
        self.either(Style::new().fg(INK).bg(WOOD), Style::new())
    }

    pub fn grid(self) -> Style {
        self.either(Style::new().fg(GRAIN).bg(WOOD), Style::new().dim())
    }

    /// Where a hand lies, with its empty slots.
    pub fn stand(self) -> Style {
        self.either(Style::new().fg(GRAIN).bg(STAND), Style::new().dim())
    }

    /// Black's pieces are dark and White's light, whatever tint a mark gives them.
    pub fn piece(self, piece: Piece, mark: Option<Mark>) -> Style {
        let paper = match mark {
            None => [235, 230],
            Some(Mark::Selected | Mark::Destination) => [22, 157],
            Some(Mark::Danger) => [88, 217],
            Some(Mark::Hint) => [54, 183],
            Some(Mark::LastMove) => [24, 153],
        };
        let ink = if piece.kind().is_promoted() { [210, 160] } else { [230, 16] };
        let [ink, paper] = [ink, paper].map(|pair| Color::Indexed(pair[piece.color()]));
        self.either(Style::new().fg(ink).bg(paper), mono_mark(mark)).bold()
    }

    pub fn empty(self, mark: Option<Mark>) -> Style {
        let ink = match mark {
            Some(Mark::Danger) => 124,
            Some(Mark::Hint) => 54,
            Some(Mark::LastMove) => 24,
            _ => 22,
        };
        self.either(self.wood().fg(Color::Indexed(ink)), Style::new()).bold()
    }

    /// The sign beside a player's name, which shows what that side's pieces look like.
    pub fn side(self, side: Side) -> Style {
        self.piece(Piece::new(side, narikin_core::PieceKind::King), None)
    }

    pub fn danger(self) -> Style {
        self.either(Style::new().red(), Style::new().bold())
    }

    pub fn hint(self) -> Style {
        self.either(Style::new().magenta(), Style::new().bold())
    }

    pub fn byoyomi(self) -> Style {
        self.either(Style::new().fg(Color::Indexed(166)), Style::new().underlined())
    }
}

fn mono_mark(mark: Option<Mark>) -> Style {
    match mark {
        Some(Mark::Selected) => Style::new().reversed(),
        Some(Mark::LastMove) => Style::new().underlined(),
        _ => Style::new(),
    }
}
