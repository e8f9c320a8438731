//! Drawing the board and the hands.
//!
//! A square is four columns of one row, between grid lines. In colour, a piece is a tile whose
//! point reaches into the line ahead of it. Without colour, `v` marks the pieces that point down.

use narikin_app::locale::shogi;
use narikin_core::{Move, Piece, Square};
use narikin_kifu::Notation;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::draw::Page;
use super::theme::{Mark, Theme};
use super::{Dialog, Place, Question, Screen, Target};
use crate::terminal::describe;
use crate::terminal::session::Notice;

pub const WIDTH: u16 = 50;
/// The row of the near hand; the far one is on row 0.
pub const BOTTOM: u16 = 21;

impl Screen<'_> {
    /// The first of a place's four columns, and its row.
    pub(super) fn corner(&self, place: Place) -> (u16, u16) {
        let (column, row) = place.cell(self.session.near);
        let y = if row == 0 { 0 } else { 1 + 2 * u16::from(row) };
        (2 + 5 * u16::from(column), y)
    }

    pub(super) fn draw_board(&self, page: &mut Page) {
        self.draw_grid(page);
        let marks = self.marks();
        for place in Place::all() {
            let mark = marks.iter().find(|it| it.0 == place).map(|it| it.1);
            let (x, y) = self.corner(place);
            match place {
                Place::Square(square) => self.draw_square(page, square, mark),
                Place::Hand(piece) => self.draw_slot(page, piece, mark),
            }
            // A click on a line belongs to the piece whose point lies there, else to the square below.
            let (top, height) = match (place, place.piece(self.position())) {
                (Place::Hand(_), _) => (y, 1),
                (_, Some(piece)) if piece.color() != self.session.near => (y - 1, 3),
                _ => (y - 1, 2),
            };
            page.targets.push((Rect::new(x, top, 5, height), Target::Place(place)));
        }
        page.targets.sort_by_key(|(area, _)| area.height);
        if let Some(place) = self.cursor {
            let (x, y) = self.corner(place);
            page.put(x - 1, y, "[", self.theme.cursor());
            page.put(x + 4, y, "]", self.theme.cursor());
        }
    }

    /// The first mark of a place is the one that shows.
    fn marks(&self) -> Vec<(Place, Mark)> {
        let (position, turn) = (self.position(), self.position().turn());
        let ends =
            |mv: Move, mark| [(Place::origin(mv, turn), mark), (Place::Square(mv.to()), mark)];
        let mut marks = Vec::new();
        if let Some(Dialog::Question(Question::Promote(mv), _)) = self.dialog {
            marks.extend(ends(mv, Mark::Selected));
        }
        if let Some(from) = self.selected {
            marks.push((from, Mark::Selected));
            let moves = self.session.playable().into_iter().filter(|_| self.may_move(from));
            let moves = moves.filter(|&mv| Place::origin(mv, turn) == from);
            marks.extend(moves.map(|mv| (Place::Square(mv.to()), Mark::Destination)));
        }
        match &self.notice {
            Some(Notice::Refusal(_, squares)) => {
                marks.extend(
                    squares.into_iter().map(|square| (Place::Square(square), Mark::Danger)),
                );
            }
            Some(Notice::Hint(_, Some(mv))) => marks.extend(ends(*mv, Mark::Hint)),
            _ => {}
        }
        let checked = position.king(turn).filter(|_| position.in_check());
        marks.extend(checked.map(|king| (Place::Square(king), Mark::Danger)));
        let last = self.seen.game.moves()[..self.ply()].last();
        let squares = last.into_iter().flat_map(|mv| mv.from().into_iter().chain([mv.to()]));
        marks.extend(squares.map(|square| (Place::Square(square), Mark::LastMove)));
        marks
    }

    fn draw_grid(&self, page: &mut Page) {
        let (theme, look) = (self.theme, self.session.look);
        for y in 0..=BOTTOM {
            let style = if y % BOTTOM == 0 { theme.stand() } else { theme.wood() };
            page.put(0, y, &" ".repeat(WIDTH.into()), style);
        }
        for line in 0..=9 {
            let [left, cross, right] = match line {
                0 => ['┌', '┬', '┐'],
                9 => ['└', '┴', '┘'],
                _ => ['├', '┼', '┤'],
            };
            let star = if matches!(line, 3 | 6) { '╋' } else { cross };
            let third = format!("────{cross}────{cross}────");
            let rule = format!("{left}{third}{star}{third}{star}{third}{right}");
            page.put(1, 2 + 2 * line, &rule, theme.grid());
        }
        for square in Square::all().filter(|square| square.file() == square.rank()) {
            let (x, y) = self.corner(Place::Square(square));
            page.put(1, y, &("│    ".repeat(9) + "│"), theme.grid());
            page.put(x + 1, 1, &describe::file_label(look.faces, square), theme.wood());
            // A kanji fills both columns.
            let pad = if look.notation == Notation::Japanese { "" } else { " " };
            let rank =
                pad.to_owned() + &shogi::rank(look.lang.with_notation(look.notation), square);
            page.put(WIDTH - 3, y, &rank, theme.wood());
        }
    }

    fn draw_square(&self, page: &mut Page, square: Square, mark: Option<Mark>) {
        let (x, y) = self.corner(Place::Square(square));
        let Some(piece) = self.position().piece_at(square) else {
            let sign = match mark {
                None => return,
                Some(Mark::Selected | Mark::Destination) => "●",
                Some(Mark::Danger) => "!",
                Some(Mark::Hint) => "?",
                Some(Mark::LastMove) => "○",
            };
            page.put(x + 2, y, sign, self.theme.empty(mark));
            return;
        };
        let points_down = piece.color() != self.session.near;
        let left = if points_down && self.theme == Theme::Mono { 'v' } else { ' ' };
        let right = match mark {
            Some(Mark::Destination) => '*',
            Some(Mark::Danger) => '!',
            Some(Mark::Hint) => '?',
            _ => ' ',
        };
        let style = self.theme.piece(piece, mark);
        page.put(x, y, &format!("{left}{}{right}", self.session.look.faces.of(piece)), style);
        if let Some(tile) = style.bg {
            // Two pieces that face each other share a line: each colours its own half of it.
            let row = if points_down { y + 1 } else { y - 1 };
            for column in [x + 1, x + 2] {
                let cell = &mut page.buffer[(column, row)];
                if cell.symbol() != "▄" {
                    cell.fg = cell.bg;
                    cell.set_symbol("▄");
                }
                cell.set_style(if points_down {
                    Style::new().bg(tile)
                } else {
                    Style::new().fg(tile)
                });
            }
        }
    }

    fn draw_slot(&self, page: &mut Page, piece: Piece, mark: Option<Mark>) {
        let (x, y) = self.corner(Place::Hand(piece));
        let face = self.session.look.faces.of(piece);
        let held = self.theme.piece(piece, mark);
        let (text, style) = match self.position().hand(piece.color()).count(piece.kind()) {
            // Not every terminal can dim, and an empty slot must not pass for a piece.
            0 if self.theme == Theme::Mono => ("  . ".to_owned(), self.theme.stand()),
            0 => (format!(" {face} "), self.theme.stand()),
            1 => (format!(" {face} "), held),
            count @ 2..10 => (format!(" {face}{count}"), held),
            count => (format!("{face}{count}"), held),
        };
        page.put(x, y, &text, style);
    }
}
