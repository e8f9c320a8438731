//! The `P` lines, which set out the starting position.

use narikin_core::{Color, Piece, PieceKind, Position, Setup, Square};

use super::{color_of, piece_name, piece_named, sign};
use crate::format::put;

/// The position so far.
pub(super) struct Layout {
    pub setup: Setup,
    /// A bit for each row that was given.
    rows: u16,
    /// The side that takes every piece left over (`00AL`).
    rest: Option<Color>,
}

#[inline]
pub(super) fn square(file: u8, rank: u8) -> Option<Square> {
    Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(b'0'))
}

impl Layout {
    pub fn new() -> Layout {
        Layout { setup: Setup::empty(), rows: 0, rest: None }
    }

    /// Reads what follows a `P`.
    pub fn read(&mut self, text: &[u8]) -> Option<()> {
        match *text.first()? {
            b'I' => self.read_handicap(&text[1..]),
            rank @ b'1'..=b'9' => self.read_row(rank, &text[1..]),
            sign => self.read_pieces(color_of(sign)?, &text[1..]),
        }
    }

    fn read_handicap(&mut self, removed: &[u8]) -> Option<()> {
        self.setup = Position::default().to_setup();
        removed.chunks(4).try_for_each(|item| {
            let [file, rank, name @ ..] = item else { return None };
            (self.setup[square(*file, *rank)?].take()?.kind() == piece_named(name)?).then_some(())
        })
    }

    /// Spaces do not count, since editors trim and squeeze them, unless they are all that marks an
    /// empty square.
    fn read_row(&mut self, rank: u8, mut cells: &[u8]) -> Option<()> {
        let fixed = cells.iter().all(|&byte| byte.is_ascii_alphabetic() || b"+- ".contains(&byte));
        for file in (b'1'..=b'9').rev() {
            cells = if fixed { cells } else { cells.trim_ascii_start() };
            let color = cells.first().copied().and_then(color_of);
            let width = if fixed { cells.len().min(3) } else { 1 };
            let (cell, rest) = cells.split_at_checked(if color.is_some() { 3 } else { width })?;
            self.setup[square(file, rank)?] = match color {
                Some(color) => Some(Piece::new(color, piece_named(&cell[1..])?)),
                None if cell.iter().any(u8::is_ascii_alphanumeric) => return None,
                None => None,
            };
            cells = rest;
        }
        let bit = 1 << (rank - b'1');
        self.rows ^= bit;
        (matches!(cells, b"" | b".") && self.rows & bit != 0).then_some(())
    }

    fn read_pieces(&mut self, color: Color, items: &[u8]) -> Option<()> {
        for item in items.chunks(4) {
            match item {
                b"00AL" => self.rest = Some(color),
                [b'0', b'0', name @ ..] => {
                    let kind =
                        piece_named(name).filter(|kind| PieceKind::IN_HAND.contains(kind))?;
                    let hand = &mut self.setup.hands[color];
                    *hand = hand.with_count(kind, hand.count(kind) + 1);
                }
                [file, rank, name @ ..] => {
                    self.setup[square(*file, *rank)?] = Some(Piece::new(color, piece_named(name)?));
                }
                _ => return None,
            }
        }
        Some(())
    }

    /// The whole position; `None` if only some of the rows were given.
    pub fn finish(mut self) -> Option<Setup> {
        if let Some(color) = self.rest {
            for (kind, count) in self.setup.unused().iter() {
                let hand = &mut self.setup.hands[color];
                *hand = hand.with_count(kind, hand.count(kind) + count);
            }
        }
        matches!(self.rows, 0 | 0x1ff).then_some(self.setup)
    }
}

pub(super) fn write(out: &mut String, position: &Position) {
    if position.repeats(&Position::default()) {
        return out.push_str("PI\n+\n");
    }
    for rank in 1..=9 {
        put!(out, "P{rank}");
        for square in (1..=9).rev().filter_map(|file| Square::new(file, rank)) {
            match position.piece_at(square) {
                Some(piece) => put!(out, "{}{}", sign(piece.color()), piece_name(piece.kind())),
                None => out.push_str(" * "),
            }
        }
        out.push('\n');
    }
    for color in Color::ALL.into_iter().filter(|&color| !position.hand(color).is_empty()) {
        put!(out, "P{}", sign(color));
        for (kind, count) in position.hand(color).iter() {
            (0..count).for_each(|_| out.extend(["00", piece_name(kind)]));
        }
        out.push('\n');
    }
    put!(out, "{}\n", sign(position.turn()));
}
