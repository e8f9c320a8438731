//! The page, its last two rows, and the dialogs that lie over it.

use narikin_core::Piece;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::board::{self, BOTTOM};
use super::input::FUNCTION_KEYS;
use super::{Dialog, Place, Question, Screen, Target, panel};
use crate::output::printable;
use crate::terminal::describe;
use crate::terminal::typed::Command;

pub const WIDTH: u16 = 80;
pub const HEIGHT: u16 = 24;
const PROMPT: u16 = BOTTOM + 1;

/// What is drawn, and what a click on it means.
pub struct Page {
    pub buffer: Buffer,
    pub targets: Vec<(Rect, Target)>,
}

impl Page {
    /// Gives the column after the text.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        self.put_within(x, y, text, WIDTH, style)
    }

    /// The text replaces what was there, colours and all.
    pub fn put_within(&mut self, x: u16, y: u16, text: &str, room: u16, style: Style) -> u16 {
        let (x, style) = (x.min(WIDTH), Style::reset().patch(style));
        self.buffer.set_stringn(x, y, printable(text), room.into(), style).0
    }

    /// Clears a box, and any wide character that its left edge would cut in half.
    fn frame(&mut self, area: Rect) {
        for y in area.top()..area.bottom() {
            let before = &mut self.buffer[(area.x.saturating_sub(1), y)];
            if width(before.symbol()) > 1 {
                before.set_symbol(" ");
            }
        }
        Clear.render(area, &mut self.buffer);
        Block::bordered().border_type(BorderType::Rounded).render(area, &mut self.buffer);
    }
}

pub fn width(text: &str) -> u16 {
    Span::raw(text).width() as u16
}

/// Breaks where Unicode allows. ratatui's own wrapping would begin a Japanese line with a comma.
pub fn wrap(text: &str, room: u16) -> Vec<String> {
    let text = printable(text).replace('\n', " ");
    let (mut lines, mut line, mut start) = (Vec::new(), String::new(), 0);
    for (end, _) in unicode_linebreak::linebreaks(&text) {
        let word = &text[std::mem::replace(&mut start, end)..end];
        if !line.is_empty() && width(&line) + width(word.trim_end()) > room {
            lines.push(std::mem::take(&mut line));
        }
        // A word that is longer than a line, such as a path, is cut.
        for c in word.chars() {
            if c != ' ' && width(&format!("{line}{c}")) > room {
                lines.push(std::mem::take(&mut line));
            }
            line.push(c);
        }
    }
    lines.push(line);
    lines
}

impl Screen<'_> {
    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        self.targets.clear();
        if area.width < WIDTH || area.height < HEIGHT {
            let text = t!(
                self.session.look.lang,
                "play-too-small",
                width = area.width,
                height = area.height
            );
            for (row, line) in area.rows().zip(wrap(&text, area.width)) {
                frame.render_widget(line, row);
            }
            return;
        }
        let buffer = Buffer::empty(Rect::new(0, 0, WIDTH, HEIGHT));
        let mut page = Page { buffer, targets: Vec::new() };
        self.draw_board(&mut page);
        self.draw_panel(&mut page);
        let caret = self.draw_prompt(&mut page);
        self.draw_buttons(&mut page);
        match self.dialog {
            Some(Dialog::Help) => self.draw_help(&mut page),
            Some(Dialog::Question(question, yes)) => self.draw_question(&mut page, question, yes),
            None => {}
        }

        let (x, y) = ((area.width - WIDTH) / 2, (area.height - HEIGHT) / 2);
        let centred = |part: Rect| part.offset(Offset { x: x.into(), y: y.into() });
        page.buffer.area = centred(page.buffer.area);
        frame.buffer_mut().merge(&page.buffer);
        self.targets.extend(page.targets.into_iter().map(|(part, target)| (centred(part), target)));
        if self.dialog.is_none() {
            // An input method shows its unfinished text at the terminal's own cursor.
            frame.set_cursor_position((x + caret, y + PROMPT));
        }
    }

    /// The typed line, and what is under the cursor. Gives the caret's column.
    fn draw_prompt(&self, page: &mut Page) -> u16 {
        let (lang, faint) = (self.session.look.lang, Style::new().dim());
        let caret = page.put(0, PROMPT, &format!("> {}", self.typed), Style::new().bold());
        if self.typed.is_empty() && self.session.powers().play.is_some() {
            page.put(caret, PROMPT, &t!(lang, "board-entry"), faint);
        }
        let under = match self.cursor {
            Some(Place::Square(square)) => describe::square(lang, self.position(), square),
            Some(Place::Hand(piece)) => describe::piece(lang, piece),
            None => return caret,
        };
        // A long name takes room from the example, which the cursor's user does not need.
        let x = panel::LEFT.min(WIDTH - width(&under)).max(caret + 1);
        if self.typed.is_empty() && x < panel::LEFT {
            page.put(caret, PROMPT, &" ".repeat(WIDTH.into()), faint);
        }
        page.put(x, PROMPT, &under, faint);
        caret
    }

    /// Only what can be done now.
    fn draw_buttons(&self, page: &mut Page) {
        let (powers, lang) = (self.session.powers(), self.session.look.lang);
        let keys = (1..).map(|number| format!("F{number}")).zip(FUNCTION_KEYS);
        let mut x = 0;
        for (key, command) in keys.chain([("^C".to_owned(), Command::Quit)]) {
            let (key, label) = match command {
                // Many terminals keep F1 for themselves.
                Command::Help => ("?", "play-help"),
                Command::Hint if powers.resign.is_some() => (&*key, "game-hint"),
                Command::TakeBack if powers.takeback.is_some() => (&*key, "game-takeback"),
                Command::Flip => (&*key, "game-flip"),
                Command::Pieces => (&*key, "prefer-pieces"),
                Command::Resign if powers.resign.is_some() => (&*key, "game-resign"),
                Command::Declare if powers.declare.is_some() => (&*key, "game-declare"),
                Command::Rematch if self.seen.is_over() => (&*key, "game-rematch"),
                Command::Quit => (&*key, "play-quit"),
                _ => continue,
            };
            let after_key = page.put(x, HEIGHT - 1, key, Style::new().bold());
            let end = page.put(after_key + 1, HEIGHT - 1, &t!(lang, label), Style::new());
            page.targets.push((Rect::new(x, HEIGHT - 1, end - x, 1), Target::Command(command)));
            x = end + if powers.declare.is_some() { 1 } else { 2 };
        }
    }

    fn draw_question(&self, page: &mut Page, question: Question, yes: bool) {
        let look = self.session.look;
        let word = |key| t!(look.lang, key);
        let (title, answers, (x, y)) = match question {
            Question::Promote(mv) => {
                let piece = mv.from().and_then(|from| self.position().piece_at(from));
                let promoted =
                    piece.and_then(|it| Some(Piece::new(it.color(), it.kind().promoted()?)));
                let answers = [(promoted, "+ ", "board-promote"), (piece, "= ", "board-keep")];
                let answers =
                    answers.map(|(piece, key, label)| (piece, key.to_owned() + &word(label)));
                (word("board-promotion"), answers, self.corner(Place::Square(mv.to())))
            }
            Question::Resign(_) => {
                let answers = ["game-resign", "game-play-on"].map(|label| (None, word(label)));
                (word("game-resign-question"), answers, (board::WIDTH / 2 - 2, 7))
            }
        };
        let widest =
            answers.iter().map(|(_, label)| width(label) + 7).fold(width(&title), u16::max);
        // Beside the square in question, and not over it.
        let top = if y < BOTTOM / 2 + 2 { y + 2 } else { y - 6 };
        let left = (x + 2).saturating_sub(widest / 2 + 2).min(board::WIDTH - widest - 4);
        page.frame(Rect::new(left, top, widest + 4, 5));
        page.put(left + 2, top + 1, &title, Style::new().bold());
        for ((y, answer), (piece, label)) in
            [(top + 2, true), (top + 3, false)].into_iter().zip(answers)
        {
            let mut x = left + 2;
            if let Some(piece) = piece {
                let face = format!(" {} ", look.faces.of(piece));
                x = page.put(x, y, &face, self.theme.piece(piece, None)) + 1;
            }
            let style = if answer == yes { Style::new().reversed() } else { Style::new() };
            page.put(x, y, &format!(" {label} "), style);
            page.targets.push((Rect::new(left + 1, y, widest + 2, 1), Target::Answer(answer)));
        }
    }

    /// Each line of the message is keys and their effect, parted by a bar.
    fn draw_help(&self, page: &mut Page) {
        let text = t!(self.session.look.lang, "play-keys");
        let rows =
            Vec::from_iter(text.lines().map(|line| line.split_once(" | ").unwrap_or(("", line))));
        let column = 5 + rows.iter().map(|(keys, _)| width(keys)).max().unwrap_or(0);
        page.frame(page.buffer.area);
        for (y, (keys, effect)) in
            (HEIGHT.saturating_sub(rows.len() as u16) / 2..HEIGHT - 1).zip(rows)
        {
            page.put(3, y, keys, Style::new().bold());
            page.put_within(column, y, effect, WIDTH - 1 - column, Style::new());
        }
    }
}
