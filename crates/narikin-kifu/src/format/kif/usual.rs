//! A move's line as nearly every program writes it: `  12 ７六歩(77)   ( 0:03/00:01:10)`.
//!
//! This reads bytes and looks characters up in tables, where the general reader mispredicts a
//! branch for each. That reader gets every other line, and is the twin of this one.

use narikin_core::PieceKind::{self, *};
use narikin_core::Square;

use crate::notation::Clue;
use crate::notation::japanese::NUMERALS;

#[derive(Debug, PartialEq)]
pub(super) struct UsualMove<'a> {
    pub number: u32,
    pub clue: Clue,
    /// The number and the move.
    pub text: &'a str,
    pub millis: Option<u64>,
    /// What follows the line.
    pub rest: &'a str,
}

/// Characters of three bytes with their places in a list, by the six bits of their last byte.
type Table = [([u8; 3], u8); 64];

const fn table(list: &[char]) -> Table {
    // No text has these bytes.
    let (mut table, mut at) = ([([0xff; 3], 0); 64], 0);
    while at < list.len() {
        let slot = &mut table[list[at] as usize & 63];
        assert!(slot.0[0] == 0xff, "two characters share a slot");
        list[at].encode_utf8(&mut slot.0);
        slot.1 = at as u8;
        at += 1;
    }
    table
}

static RANKS: Table = table(&NUMERALS);
/// KIF writes the other three as 成香, 成桂 and 成銀.
static FACES: Table = table(&['歩', '香', '桂', '銀', '角', '飛', '金', '玉', 'と', '馬', '龍']);
const KINDS: [PieceKind; 11] =
    [Pawn, Lance, Knight, Silver, Bishop, Rook, Gold, King, Tokin, Horse, Dragon];

#[inline]
fn look_up(bytes: &mut &[u8], table: &Table) -> Option<u8> {
    let (character, rest) = bytes.split_first_chunk()?;
    let (known, place) = table[usize::from(character[2] & 63)];
    *bytes = rest;
    (known == *character).then_some(place)
}

#[inline]
fn eat(bytes: &mut &[u8], prefix: &str) -> bool {
    bytes.strip_prefix(prefix.as_bytes()).map(|rest| *bytes = rest).is_some()
}

#[inline]
fn number(bytes: &mut &[u8]) -> Option<u32> {
    let (mut value, before) = (0_u32, bytes.len());
    while let [digit @ b'0'..=b'9', rest @ ..] = *bytes {
        (value, *bytes) = (value.saturating_mul(10).saturating_add((digit - b'0').into()), rest);
    }
    (bytes.len() < before).then_some(value)
}

/// The first line of a text, if it has the usual form.
#[inline]
pub(super) fn read(text: &str) -> Option<UsualMove<'_>> {
    let bytes = &mut text.as_bytes();
    while eat(bytes, " ") {}
    let start = text.len() - bytes.len();
    let number = number(bytes).filter(|_| eat(bytes, " "))?;
    let clue = clue(bytes)?;
    let end = text.len() - bytes.len();
    while eat(bytes, " ") {}
    let millis = if eat(bytes, "(") { Some(millis(bytes)?) } else { None };
    eat(bytes, "+");
    let rest = eat(bytes, "\n").then(|| &text[text.len() - bytes.len()..])?;
    Some(UsualMove { number, clue, text: &text[start..end], millis, rest })
}

#[inline]
fn clue(bytes: &mut &[u8]) -> Option<Clue> {
    let mut clue = Clue { same: eat(bytes, "同　"), ..Clue::default() };
    if !clue.same {
        // The full-width digits.
        let [0xef, 0xbc, file @ 0x91..=0x99, rest @ ..] = *bytes else { return None };
        *bytes = rest;
        clue.to = Square::new(file - 0x90, look_up(bytes, &RANKS)? + 1);
    }
    let promoted = eat(bytes, "成");
    let kind = KINDS[usize::from(look_up(bytes, &FACES)?)];
    clue.kind = Some(if promoted { kind.promoted()? } else { kind });
    if eat(bytes, "打") {
        return Some(Clue { drop: Some(true), ..clue });
    }
    clue.promote = eat(bytes, "成").then_some(true);
    let [b'(', file @ b'1'..=b'9', rank @ b'1'..=b'9', b')', rest @ ..] = *bytes else {
        return None;
    };
    *bytes = rest;
    Some(Clue { from: Square::new(file - b'0', rank - b'0'), ..clue })
}

/// Reads ` 0:03/00:01:10)`.
#[inline]
fn millis(bytes: &mut &[u8]) -> Option<u64> {
    eat(bytes, " ");
    let minutes = number(bytes).filter(|_| eat(bytes, ":"))?;
    let seconds = number(bytes).filter(|_| eat(bytes, "/"))?;
    while let [b'0'..=b'9' | b':', rest @ ..] = *bytes {
        *bytes = rest;
    }
    eat(bytes, ")").then(|| (u64::from(minutes) * 60 + u64::from(seconds)) * 1000)
}

#[cfg(test)]
mod tests {
    use super::super::{LineKind, classify};
    use super::*;
    use crate::format::{number, read_time};
    use crate::notation::japanese;

    /// The steps that the general reader takes for a line with one numbered move.
    fn twin(text: &str) -> Option<UsualMove<'_>> {
        let (line, rest) = text.split_once('\n')?;
        let line = line.trim();
        assert!(matches!(classify(line), LineKind::Moves) && japanese::read(line).is_none());
        let mut after = line;
        let number = number(&mut after)?;
        let (clue, after) = japanese::read(after.trim_start())?;
        let (millis, left) = match read_time(after.trim_start()) {
            Some((millis, left)) => (Some(millis), left),
            None => (None, after),
        };
        let text = &line[..line.len() - after.len()];
        matches!(left.trim(), "" | "+").then_some(UsualMove { number, clue, text, millis, rest })
    }

    #[test]
    fn what_it_takes_it_reads_as_the_general_reader_does() {
        let marks: Vec<_> =
            " 　\n+(/):0159１９一二三四五六七八九同成打不左歩香桂銀角飛金玉と杏圭全馬龍"
                .chars()
                .collect();
        let (mut rng, mut taken) = (fastrand::Rng::with_seed(21), 0);
        for usual in [
            "   1 ７六歩(77)   ( 0:03/00:01:10)\n",
            " 112 同　銀成(31) (12:30/1:02:03)+\n*",
            "9 ５五成桂(64)\n",
            "20 ４五角打     (0:1/)\n",
        ] {
            assert!(read(usual).is_some(), "{usual}");
            for _ in 0..20_000 {
                let mut line: Vec<_> = usual.chars().collect();
                for _ in 0..rng.usize(..3) {
                    let at = rng.usize(..line.len());
                    line.splice(at..at + rng.usize(..2), rng.choice(&marks).copied());
                }
                let line = String::from_iter(line);
                if let Some(found) = read(&line) {
                    assert_eq!(Some(found), twin(&line), "{line}");
                    taken += 1;
                }
            }
        }
        assert!(taken > 28_000, "{taken}");
    }
}
