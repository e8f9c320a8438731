//! The Western notations: `P-76`, `P-7f`, Hosking's `P76`, Kitao-Kawasaki's `歩-76`, and USI.

use narikin_core::{PieceKind, Position, Square};

use super::clue::{Clue, reaching};
use super::{Notation, eat, japanese, take};

fn read_square(text: &mut &str) -> Option<Square> {
    let [file, rank, ..] = *text.as_bytes() else { return None };
    let first_rank = if rank.is_ascii_digit() { b'1' } else { b'a' };
    let rank = rank.to_ascii_lowercase().wrapping_sub(first_rank - 1);
    let square = Square::new(file.wrapping_sub(b'0'), rank)?;
    *text = &text[2..];
    Some(square)
}

fn read_kind(text: &mut &str) -> Option<PieceKind> {
    let mut rest = *text;
    let promoted = eat(&mut rest, "+");
    let kind = take(&mut rest, |letter| match letter.to_ascii_uppercase() {
        'D' => Some(PieceKind::Dragon),
        'H' => Some(PieceKind::Horse),
        'T' => Some(PieceKind::Tokin),
        letter => PieceKind::from_letter(letter),
    });
    let kind = kind.or_else(|| japanese::read_kind(&mut rest))?;
    let kind = if promoted { kind.promoted()? } else { kind };
    *text = rest;
    Some(kind)
}

/// Reads the move at the start of `text`, and returns what follows it.
///
/// When `typed`, a bare `P55` may be a drop. In a record it is Hosking's move on the board.
pub(crate) fn read(mut text: &str, typed: bool) -> Option<(Clue, &str)> {
    let text = &mut text;
    let mut clue = Clue { color: take(text, japanese::color_of), ..Clue::default() };
    clue.kind = read_kind(text);
    let bracket = eat(text, "(");
    let first = read_square(text);
    if bracket && !eat(text, ")") {
        return None;
    }
    let link = take(text, |c| match c {
        '-' | '‐' | '‑' | '–' | '—' | '−' | 'ー' => Some('-'),
        'x' | 'X' | '×' => Some('x'),
        '*' | '\'' | '’' | '‘' | '′' | '`' | '@' => Some('*'),
        _ => None,
    });
    (clue.from, clue.to) = match (first, link, read_square(text)) {
        (Some(_), Some('*'), _) => return None,
        (from, _, Some(to)) => (from, Some(to)),
        (from, Some('x'), None) => (from, None),
        (Some(to), None, None) if !bracket => (None, Some(to)),
        _ => return None,
    };
    clue.capture = link == Some('x');
    clue.drop = (link.is_some() || !typed).then_some(link == Some('*'));
    if link != Some('*') {
        clue.promote = take(text, |c| matches!(c, '+' | '=').then_some(c == '+'));
    }
    (clue.kind.is_some() || clue.from.is_some() && clue.to.is_some()).then_some((clue, *text))
}

/// Writes a move from its full [description](Clue::describe).
pub(crate) fn write(out: &mut String, clue: &Clue, position: &Position, notation: Notation) {
    let (Some(kind), Some(to)) = (clue.kind, clue.to) else { return };
    let hosking = notation == Notation::Hosking;
    let before_first_rank = if notation == Notation::Hodges { b'a' - 1 } else { b'0' };
    let square = |square: Square| {
        [char::from(b'0' + square.file()), char::from(before_first_rank + square.rank())]
    };
    out.extend(kind.is_promoted().then_some('+'));
    out.push(kind.letter());
    let origin = clue.from.filter(|&from| reaching(position, kind, to) != from.into());
    out.extend(origin.into_iter().flat_map(square));
    out.push_str(match clue.from {
        None if hosking => "'",
        None => "*",
        Some(_) if clue.capture => "x",
        Some(_) if hosking && origin.is_none() => "",
        Some(_) => "-",
    });
    if !(hosking && clue.capture && clue.same) {
        out.extend(square(to));
    }
    out.extend(clue.promote.map(|promote| if promote { '+' } else { '=' }));
}
