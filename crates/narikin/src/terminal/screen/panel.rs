//! Drawing what stands beside the board: the players, what there is to say, and the moves.

use narikin_app::locale::{Lang, shogi};
use narikin_core::{Color, Piece};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{self, BOTTOM};
use super::draw::{self, Page, width, wrap};
use super::{Screen, Target};
use crate::terminal::session::Notice;

pub const LEFT: u16 = board::WIDTH + 2;
const WIDTH: u16 = draw::WIDTH - LEFT;
/// The row of the move list's heading, unless a long message pushes it down.
const MOVES: u16 = 12;
const MOVE_WIDTH: u16 = 12;

impl Screen<'_> {
    pub(super) fn draw_panel(&self, page: &mut Page) {
        self.draw_player(page, !self.session.near, 0);
        self.draw_player(page, self.session.near, BOTTOM);
        let paragraphs = self.paragraphs().into_iter();
        let lines = paragraphs.flat_map(|(text, style)| {
            wrap(&text, WIDTH).into_iter().map(move |line| (line, style))
        });
        let mut y = 2;
        for (line, style) in lines.take(usize::from(BOTTOM - y)) {
            page.put(LEFT, y, &line, style);
            y += 1;
        }
        self.draw_moves(page, y.max(MOVES));
    }

    fn draw_player(&self, page: &mut Page, color: Color, y: u16) {
        let (table, lang) = (&self.seen, self.session.look.lang);
        let on_turn = table.to_move() == Some(color);
        let mut right = draw::WIDTH;
        if let Some(reading) = self.session.clock(color) {
            let extra = (table.time_control.byoyomi + table.time_control.increment).as_secs();
            if extra > 0 {
                let extra = t!(lang, "clock-extra", seconds = extra);
                right -= width(&extra);
                page.put(right, y, &extra, Style::new().dim());
            }
            let style = match () {
                () if reading.is_urgent() => self.theme.danger(),
                () if reading.in_byoyomi() => self.theme.byoyomi(),
                () => Style::new(),
            };
            let time = format!(" {reading} ");
            right -= width(&time);
            page.put(right, y, &time, if on_turn { style.bold().reversed() } else { style });
        }
        let sign = format!(" {} ", t!(lang, &format!("side-{}", color.name())));
        let x = page.put(LEFT, y, &sign, self.theme.side(color)) + 1;
        // At a shared screen, the side is all the name there is.
        let name = table.player_name(lang, color, &self.session.own);
        if name != sign.trim() {
            let style = if on_turn { Style::new().bold() } else { Style::new() };
            page.put_within(x, y, &name, right.saturating_sub(x), style);
        }
    }

    /// How the game stands, and then the one thing that is most worth saying.
    fn paragraphs(&self) -> Vec<(String, Style)> {
        let (session, table, lang) = (&self.session, &self.seen, self.session.look.lang);
        let (plain, heading, faint) = (Style::new(), Style::new().bold(), Style::new().dim());
        let mut said = match (self.replay, session.outcome()) {
            (Some(_), _) => {
                vec![(t!(lang, "game-replaying"), heading), (t!(lang, "play-return"), faint)]
            }
            (None, Some(outcome)) => {
                vec![(table.status(lang, &session.own), heading), (outcome, plain)]
            }
            (None, None) if self.position().in_check() => {
                vec![(table.status(lang, &session.own), self.theme.danger().bold())]
            }
            (None, None) => vec![(table.status(lang, &session.own), heading)],
        };
        let gap = (String::new(), plain);
        said.push(gap.clone());
        let selected = self.selected.and_then(|place| place.piece(self.position()));
        let just_begun =
            table.times.len() < 2 && self.replay.is_none() && session.powers().resign.is_some();
        match (&self.notice, selected, &table.trouble) {
            (Some(Notice::Plain(text)), ..) => said.push((text.clone(), plain)),
            (Some(Notice::Refusal(text, _)), ..) => said.push((text.clone(), self.theme.danger())),
            (Some(Notice::Hint(text, _)), ..) => said.push((text.clone(), self.theme.hint())),
            (_, Some(piece), _) => {
                said.extend([
                    (card_title(lang, piece), heading),
                    (shogi::movement(lang, piece.kind()), plain),
                ]);
            }
            (_, _, Some(trouble)) => said.push((trouble.words(lang), self.theme.danger())),
            _ if session.advising => said.push((t!(lang, "play-hint-coming"), self.theme.hint())),
            _ if just_begun => {
                said.push((session.toss.clone().unwrap_or_else(|| t!(lang, "play-how-to")), plain));
                said.extend([gap, (table.terms(lang), faint)]);
            }
            _ => {
                let last = table.spoken_move(lang, self.ply());
                said.push((last.unwrap_or_else(|| t!(lang, "replay-first")), plain));
                said.extend([gap, (table.terms(lang), faint)]);
            }
        }
        said
    }

    /// Two moves to a row, scrolled so that the one on show is in sight.
    fn draw_moves(&self, page: &mut Page, top: u16) {
        let (table, look, faint) = (&self.seen, self.session.look, Style::new().dim());
        let rows = usize::from((BOTTOM - 2).saturating_sub(top));
        if rows == 0 {
            return;
        }
        page.put(LEFT, top, &"─".repeat(WIDTH.into()), faint);
        page.put(LEFT, top, &format!("{} ", t!(look.lang, "game-moves")), faint);
        if table.times.is_empty() {
            let lines = wrap(&t!(look.lang, "game-no-moves"), WIDTH).into_iter().take(rows);
            for (y, line) in (top + 1..).zip(lines) {
                page.put(LEFT, y, &line, faint);
            }
        }
        let last_page = table.times.len().div_ceil(2).saturating_sub(rows);
        let first = (self.ply().saturating_sub(1) / 2).saturating_sub(rows / 2).min(last_page);
        for (nth, index) in (0..).zip((2 * first..table.times.len()).take(2 * rows)) {
            let (x, y) = (LEFT + 4 + nth % 2 * MOVE_WIDTH, top + 1 + nth / 2);
            if nth % 2 == 0 {
                page.put(LEFT, y, &format!("{:>3}", index + 1), faint);
            }
            let style =
                if index + 1 == self.ply() { Style::new().reversed() } else { Style::new() };
            page.put_within(x, y, &table.written_move(look.notation, index), MOVE_WIDTH, style);
            page.targets.push((Rect::new(x, y, MOVE_WIDTH, 1), Target::Ply(index + 1)));
        }
    }
}

fn card_title(lang: Lang, piece: Piece) -> String {
    let (name, (written, spoken)) = (shogi::piece(lang, piece), shogi::japanese_name(piece));
    if lang == Lang::Japanese {
        name
    } else {
        format!("{} {written} {spoken}", shogi::capitalized(&name))
    }
}
