//! The diagram that KIF and KI2 start from, and that BOD is.

use narikin_core::{Color, Hand, Piece, PieceKind, Position, Setup, Square};

use crate::format::put;
use crate::notation::japanese::{NUMERALS, digit, face, kind_of, read_kind};
use crate::notation::{eat, take};

/// Reads what follows a row's first `|`. Spaces do not count, since editors trim and squeeze them.
pub(super) fn read_row(row: &str, rank: u8, setup: &mut Setup) -> Option<()> {
    let (mut cells, label) = row.split_once(['|', '｜'])?;
    for file in (1..=9).rev() {
        cells = cells.trim_start();
        let white = take(&mut cells, |c| matches!(c, 'v' | 'V' | 'ｖ').then_some(())).is_some();
        eat(&mut cells, "^");
        let empty = take(&mut cells, |c| matches!(c, '・' | '･' | '·').then_some(())).is_some();
        let color = if white { Color::White } else { Color::Black };
        setup[Square::new(file, rank)?] =
            if empty { None } else { Some(Piece::new(color, read_kind(&mut cells)?)) };
    }
    let label = label.trim_start().chars().next().and_then(digit);
    (cells.trim().is_empty() && label.is_none_or(|label| label == rank)).then_some(())
}

/// Whether a hand is "all the rest" (残り全部), as a printed mate problem gives the defender's.
pub(super) fn is_the_rest(text: &str) -> bool {
    let rest = ["残り", "のこり"].iter().find_map(|word| text.trim().strip_prefix(word));
    let all = rest.map(|rest| rest.trim_start_matches(['の', '駒']).trim_start());
    matches!(all, Some("全部" | "全て" | "すべて" | "ぜんぶ"))
}

/// Reads `なし`, or pieces with counts, as in `飛　金二　歩十八`.
pub(super) fn read_hand(text: &str) -> Option<Hand> {
    let (mut text, mut hand) = (text.trim(), Hand::EMPTY);
    while !matches!(text, "" | "なし" | "無し") {
        let kind = take(&mut text, kind_of).filter(|kind| PieceKind::IN_HAND.contains(kind))?;
        let count = match crate::format::number(&mut text) {
            Some(count) => count.try_into().ok()?,
            None => {
                (10 * u8::from(eat(&mut text, "十")) + take(&mut text, digit).unwrap_or(0)).max(1)
            }
        };
        hand = hand.with_count(kind, hand.count(kind).saturating_add(count));
        text = text.trim_start();
    }
    Some(hand)
}

fn write_hand(out: &mut String, title: &str, hand: Hand) {
    put!(out, "{title}の持駒：{}", if hand.is_empty() { "なし" } else { "" });
    for (kind, count) in hand.iter() {
        out.push(face(kind));
        out.extend((count >= 10).then_some('十'));
        out.extend((count > 1 && count != 10).then(|| NUMERALS[usize::from(count % 10 - 1)]));
        out.push('　');
    }
    out.push('\n');
}

/// Kifu for JS refuses a record whose diagram is `numbered` with the moves played.
pub(super) fn write(out: &mut String, position: &Position, titles: [&str; 2], numbered: bool) {
    const FRAME: &str = "+---------------------------+\n";
    write_hand(out, titles[Color::White], position.hand(Color::White));
    out.extend(["  ９ ８ ７ ６ ５ ４ ３ ２ １\n", FRAME]);
    for (rank, numeral) in (1..).zip(NUMERALS) {
        out.push('|');
        for square in (1..=9).rev().filter_map(|file| Square::new(file, rank)) {
            out.extend(match position.piece_at(square) {
                Some(piece) => [[' ', 'v'][piece.color()], face(piece.kind())],
                None => [' ', '・'],
            });
        }
        out.extend(['|', numeral, '\n']);
    }
    out.push_str(FRAME);
    write_hand(out, titles[Color::Black], position.hand(Color::Black));
    if numbered && position.move_number() > 1 {
        put!(out, "手数＝{}\n", position.move_number() - 1);
    }
    if position.turn() == Color::White {
        put!(out, "{}番\n", titles[Color::White]);
    }
}
