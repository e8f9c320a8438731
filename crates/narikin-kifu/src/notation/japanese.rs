//! Japanese notation: `▲７六歩`, `同銀左引成`, and KIF's `７六歩(77)`.

use narikin_core::{Color, Piece, PieceKind, Position, Square};

use super::clue::{Clue, Motion, Side, keep, reaching};
use super::{eat, take};

pub(crate) const WIDE_DIGITS: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];
pub(crate) const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// A number from 1 to 9, in kanji or in digits of either width.
#[inline]
pub(crate) fn digit(c: char) -> Option<u8> {
    match c {
        '1'..='9' => Some(c as u8 - b'0'),
        '１'..='９' => Some((c as u32 - '０' as u32) as u8),
        _ => NUMERALS.iter().position(|&numeral| numeral == c).map(|at| at as u8 + 1),
    }
}

/// The side that a mark such as ▲ stands for.
#[inline]
pub(crate) fn color_of(mark: char) -> Option<Color> {
    match mark {
        '▲' | '▼' | '☗' | '⛊' => Some(Color::Black),
        '△' | '▽' | '☖' | '⛉' => Some(Color::White),
        _ => None,
    }
}

/// The piece with this one-character name.
#[inline]
pub(crate) fn kind_of(face: char) -> Option<PieceKind> {
    use PieceKind::*;
    Some(match face {
        '歩' => Pawn,
        '香' => Lance,
        '桂' => Knight,
        '銀' => Silver,
        '金' => Gold,
        '角' => Bishop,
        '飛' => Rook,
        '玉' | '王' => King,
        'と' => Tokin,
        '杏' => PromotedLance,
        '圭' => PromotedKnight,
        '全' => PromotedSilver,
        '馬' => Horse,
        '龍' | '竜' => Dragon,
        _ => return None,
    })
}

/// The one-character name, with 玉 for both kings.
pub(crate) fn face(kind: PieceKind) -> char {
    Piece::new(Color::Black, kind).kanji()
}

#[inline]
pub(crate) fn read_kind(text: &mut &str) -> Option<PieceKind> {
    if eat(text, "成") { take(text, kind_of)?.promoted() } else { take(text, kind_of) }
}

#[inline]
fn read_square(text: &mut &str) -> Option<Square> {
    Square::new(take(text, digit)?, take(text, digit)?)
}

/// Reads the move at the start of `text`, and returns what follows it.
#[inline]
pub(crate) fn read(mut text: &str) -> Option<(Clue, &str)> {
    let text = &mut text;
    let mut clue = Clue { color: take(text, color_of), ..Clue::default() };
    let same = |text: &mut &str| take(text, |c| matches!(c, '同' | '仝').then_some(())).is_some();
    clue.same = same(text);
    if !clue.same {
        clue.to = Some(read_square(text)?);
        clue.same = same(text);
    }
    if clue.same {
        *text = text.trim_start();
    }
    clue.kind = Some(read_kind(text)?);
    clue.side = take(text, |c| match c {
        '左' => Some(Side::Left),
        '直' => Some(Side::Straight),
        '右' => Some(Side::Right),
        _ => None,
    });
    clue.motion = take(text, |c| match c {
        '上' | '行' | '入' => Some(Motion::Forward),
        '寄' => Some(Motion::Sideways),
        '引' | '下' => Some(Motion::Back),
        _ => None,
    });
    if eat(text, "打") {
        clue.drop = Some(true);
        eat(text, "(00)");
        return Some((clue, *text));
    } else if eat(text, "成") {
        clue.promote = Some(true);
    } else if eat(text, "不成") || eat(text, "生") {
        clue.promote = Some(false);
    }
    // A bracket may also open a time, as in `(12:34/…)`.
    let mut rest = *text;
    let bracket = |text: &mut &str, narrow, wide| eat(text, narrow) || eat(text, wide);
    if bracket(&mut rest, "(", "（")
        && let Some(from) = read_square(&mut rest)
        && bracket(&mut rest, ")", "）")
    {
        (clue.from, *text) = (Some(from), rest);
    }
    Some((clue, *text))
}

pub(crate) fn write_square(out: &mut String, square: Square) {
    out.push(WIDE_DIGITS[usize::from(square.file() - 1)]);
    out.push(NUMERALS[usize::from(square.rank() - 1)]);
}

pub(crate) fn write_kind(out: &mut String, kind: PieceKind) {
    use PieceKind::*;
    if matches!(kind, PromotedLance | PromotedKnight | PromotedSilver) {
        out.extend(['成', face(kind.unpromoted())]);
    } else {
        out.push(face(kind));
    }
}

pub(crate) fn write_origin(out: &mut String, from: Square) {
    out.extend(['(', char::from(b'0' + from.file()), char::from(b'0' + from.rank()), ')']);
}

/// The marks that tell a move from its rivals: its side, its motion and whether it needs 打.
pub(crate) fn marks(clue: &Clue, position: &Position) -> (Option<Side>, Option<Motion>, bool) {
    let (Some(kind), Some(to)) = (clue.kind, clue.to) else { return (None, None, false) };
    let (us, rivals) = (position.turn(), reaching(position, kind, to));
    let Some(from) = clue.from else {
        return (None, None, !rivals.is_empty() || position.hand(us).count(kind) == 0);
    };
    if !rivals.contains(from) || rivals.len() == 1 {
        return (None, None, false);
    }
    let side_of = |from| Side::of(Piece::new(us, kind), from, to, rivals);
    let (side, motion) = (side_of(from), Motion::of(us, from, to));
    if keep(rivals, |rival| Motion::of(us, rival, to) == motion).len() == 1 {
        (None, Some(motion), false)
    } else if side == Side::Straight || keep(rivals, |rival| side_of(rival) == side).len() == 1 {
        (Some(side), None, false)
    } else {
        (Some(side), Some(motion), false)
    }
}

/// Writes a move from its full [description](Clue::describe).
pub(crate) fn write(out: &mut String, clue: &Clue, position: &Position) {
    let (Some(kind), Some(to)) = (clue.kind, clue.to) else { return };
    if clue.same {
        out.push('同');
    } else {
        write_square(out, to);
    }
    write_kind(out, kind);
    let (side, motion, drop) = marks(clue, position);
    out.extend(side.map(|side| ['左', '直', '右'][side as usize]));
    out.extend(motion.map(|motion| ['上', '寄', '引'][motion as usize]));
    out.extend(drop.then_some('打'));
    out.extend(clue.promote.map(|promote| if promote { "成" } else { "不成" }));
    if let Some(from) = clue.from.filter(|&from| !reaching(position, kind, to).contains(from)) {
        write_origin(out, from);
    }
}
