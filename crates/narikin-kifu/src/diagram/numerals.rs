//! Coordinates and counts, drawn as paths so that a diagram needs no font.

use super::brush;

/// The centre line of each digit, in a box of 12 by 20.
const DIGITS: [&str; 10] = [
    "M6 0C2 0 .5 4 .5 10S2 20 6 20S11.5 16 11.5 10S10 0 6 0Z",
    "M2.5 3.5L7 0V20",
    "M1 4C2-1.5 11-1.5 11 5C11 10 3 14 .5 20H11.5",
    "M1 2.5C4-1.5 10.5-.5 10.5 4.8C10.5 8 8 9.5 5 9.5C9 9.5 11.5 11.5 11.5 14.5C11.5 21 3 21.5 .5 17",
    "M9 20V0L0 14.5H12.5",
    "M10.5 0H2.5L1.5 9C6 6 11.5 8 11.5 13.5C11.5 21 3 21.5 .5 17",
    "M10 1C4-2 .5 3 .5 12C.5 17 2.5 20 6 20C13 20 13 8 6.2 8C3.5 8 1 10 .5 13",
    "M.5 0H11.5L4.5 20",
    "M6 9.3C-.5 9.3-.5 0 6 0S12.5 9.3 6 9.3C-1.5 9.3-1.5 20 6 20S13.5 9.3 6 9.3Z",
    "M2 19C8 22 11.5 17 11.5 8C11.5 3 9.5 0 6 0C-1 0-1 12 5.8 12C8.5 12 11 10 11.5 7",
];
const ADVANCE: i32 = 16;

/// A number, 20 high, centred on a point.
pub(super) fn number(value: u8, x: i32, y: i32, color: &str) -> String {
    let digits = value.to_string();
    let left = x + 2 - ADVANCE * digits.len() as i32 / 2;
    let paths = digits.bytes().zip((left..).step_by(ADVANCE as usize)).map(|(digit, x)| {
        let path = DIGITS[usize::from(digit - b'0')];
        format!(r#"<path transform="translate({x} {})" d="{path}"/>"#, y - 10)
    });
    let pen = r#"fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round""#;
    format!(r#"<g stroke="{color}" {pen}>{}</g>"#, paths.collect::<String>())
}

/// A rank from 1 to 9 in kanji, centred on a point.
pub(super) fn kanji(rank: u8, x: i32, y: i32, color: &str) -> String {
    let path = brush::outline(
        ['一', '二', '三', '四', '五', '六', '七', '八', '九'][usize::from(rank - 1)],
    );
    let place = format!("translate({x} {y}) scale(.29) translate(-50 -50)");
    format!(r#"<path transform="{place}" fill="{color}" d="{path}"/>"#)
}
