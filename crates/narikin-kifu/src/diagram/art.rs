//! One piece, drawn in a square of 110 by 120: its wood, its face and its movement marks.

use narikin_core::{Color, Piece, PieceKind, Square, SquareSet, attacks};

use super::{PieceSet, brush};

pub(super) const INK: &str = "#1f1712";
const RED: &str = "#bf1b17";
/// Movement marks have a colour of their own, so that they never read as part of a character.
pub(super) const GREEN: &str = "#17695c";

/// The woods that [`piece`] refers to: Black's is the darker. A piece that points down is turned
/// with its wood, so that wood runs the other way, and the light still comes from above.
pub(super) const GRADIENTS: &str = concat!(
    r##"<linearGradient id="black-up" x2=".35" y2="1"><stop stop-color="#f8dfab"/>"##,
    r##"<stop offset="1" stop-color="#ecc582"/></linearGradient>"##,
    r##"<linearGradient id="white-up" x2=".35" y2="1"><stop stop-color="#fffdf5"/>"##,
    r##"<stop offset="1" stop-color="#faeed2"/></linearGradient>"##,
    r##"<linearGradient id="black-down" href="#black-up" x1=".35" y1="1" x2="0" y2="0"/>"##,
    r##"<linearGradient id="white-down" href="#white-up" x1=".35" y1="1" x2="0" y2="0"/>"##,
);

/// The five-sided outline, around the origin.
pub(super) const SHAPE: &str = "M-2-53.3Q0-54 2-53.3L35-40.8Q37.5-39.8 38-37L49 49Q49.4 52 46.4 52\
    H-46.4Q-49.4 52-49 49L-38-37Q-37.5-39.8-35-40.8Z";

/// Clockwise from straight ahead: a step in files and ranks, and where its mark lies on the piece.
const COMPASS: [((i8, i8), (f32, f32)); 8] = [
    ((0, -1), (0.0, -43.5)),
    ((-1, -1), (28.5, -33.0)),
    ((-1, 0), (36.0, 6.0)),
    ((-1, 1), (39.0, 43.5)),
    ((0, 1), (0.0, 44.0)),
    ((1, 1), (-39.0, 43.5)),
    ((1, 0), (-36.0, 6.0)),
    ((1, -1), (-28.5, -33.0)),
];

pub(super) fn piece(set: PieceSet, piece: Piece, upside_down: bool) -> String {
    use PieceKind::*;
    let kind = piece.kind();
    let ink = if kind.is_promoted() { RED } else { INK };
    // As in a real set, the stronger a piece, the larger.
    let size = match kind.unpromoted() {
        King => 1.02,
        Rook | Bishop => 1.0,
        Gold | Silver => 0.97,
        Knight | Lance => 0.94,
        _ => 0.9,
    };
    let (turn, pointing) = if upside_down { (180, "down") } else { (0, "up") };
    let wood = format!("{}-{pointing}", piece.color().name());
    let side = ["#8a5a22", "#c39a58"][piece.color()];
    // The light comes from above whichever way the piece points, so each layer turns on its own.
    let layer = |x: f32, y: f32| format!("translate({x} {y}) rotate({turn}) scale({size})");
    let (shadow, foot, top) = (layer(56.5, 63.5), layer(55.0, 62.0), layer(55.0, 58.0));
    let face = face(set, piece, [ink, GREEN, "#eaa60c", "#aab6c4"]);
    [
        format!(r##"<path d="{SHAPE}" transform="{shadow}" fill="#2e1a02" opacity=".22"/>"##),
        format!(r##"<g stroke="#54360f" stroke-width="1.5"><path d="{SHAPE}" fill="{side}" "##),
        format!(r#"transform="{foot}"/><path d="{SHAPE}" transform="{top}" fill="url(#{wood})"/>"#),
        format!(r#"</g><g transform="{top}" fill="{ink}" stroke-linejoin="round">{face}</g>"#),
    ]
    .concat()
}

/// The same in black and white, and flat.
pub(super) fn printed_piece(set: PieceSet, piece: Piece, upside_down: bool) -> String {
    let is_reversed = piece.kind().is_promoted() && set != PieceSet::Kanji;
    let (ink, ground) = if is_reversed { ("#fff", "#000") } else { ("#000", "#fff") };
    let place = format!("translate(55 60) rotate({})", if upside_down { 180 } else { 0 });
    let outline =
        format!(r##"<path d="{SHAPE}" fill="{ground}" stroke="#000" stroke-width="4"/>"##);
    let face = face(set, piece, [ink, ink, ground, ground]);
    format!(r#"<g transform="{place}" fill="{ink}" stroke-linejoin="round">{outline}{face}</g>"#)
}

fn face(set: PieceSet, piece: Piece, [ink, green, gold, silver]: [&str; 4]) -> String {
    let kind = piece.kind();
    match set {
        PieceSet::Symbols => symbol(kind, [ink, gold, silver]) + &marks(kind, green),
        PieceSet::Guided => kanji(piece, 0.61, 2.0) + &marks(kind, green),
        PieceSet::Kanji => kanji(piece, 0.76, 4.5),
    }
}

fn kanji(piece: Piece, scale: f32, y: f32) -> String {
    // A little taller than wide, like the piece.
    let (wide, tall) = (scale * 0.95, scale * 1.1);
    let place = format!("translate(0 {y}) scale({wide:.2} {tall:.2}) translate(-50 -50)");
    format!(r#"<path transform="{place}" d="{}"/>"#, brush::outline(piece.kanji()))
}

fn symbol(kind: PieceKind, [ink, gold, silver]: [&str; 3]) -> String {
    let mut lines = include_str!("symbols.txt").lines();
    let path = lines.find_map(|line| line.strip_prefix(kind.letter())).unwrap_or_default().trim();
    let (fill, outline) = match kind {
        PieceKind::Gold => (gold, 4.5),
        PieceKind::Silver => (silver, 4.5),
        _ => (ink, 2.0),
    };
    // The widest pictograms are drawn smaller, to clear the marks at their sides.
    let scale = if matches!(kind.letter(), 'K' | 'G' | 'S') { 0.62 } else { 0.68 };
    let place = format!("translate(0 2.5) scale({scale}) translate(-50 -50)");
    let paint = format!(r#"fill="{fill}" stroke="{ink}" stroke-width="{outline}""#);
    format!(r#"<path transform="{place}" d="{path}" fill-rule="evenodd" {paint}/>"#)
}

/// A dot for a step, an arrowhead for a slide, and a dot on a stalk for the knight's jump.
/// They are read off the rules, by standing the piece in the middle of an empty board.
fn marks(kind: PieceKind, color: &str) -> String {
    let square = |files: i8, ranks: i8| {
        Square::new((5 + files) as u8, (5 + ranks) as u8).expect("near the middle of the board")
    };
    let reach = attacks(Piece::new(Color::Black, kind), square(0, 0), SquareSet::EMPTY);
    let mut marks = String::new();
    for (turn, ((files, ranks), (x, y))) in (0..).step_by(45).zip(COMPASS) {
        if reach.contains(square(2 * files, 2 * ranks)) {
            let place = format!("translate({x} {y}) rotate({turn})");
            marks += &format!(r#"<path transform="{place}" d="M0-7L8 5L0 2.5L-8 5Z"/>"#);
        } else if reach.contains(square(files, ranks)) {
            marks += &format!(r#"<circle cx="{x}" cy="{y}" r="4.6"/>"#);
        }
    }
    for files in [-1, 1].into_iter().filter(|&files| reach.contains(square(files, -2))) {
        let jump = r#"<circle cx="-21" cy="-37.5" r="4.6"/><path d="M0-34L-20-39l-1 3L0-31.5z"/>"#;
        marks += &format!(r#"<g transform="scale({files} 1)">{jump}</g>"#);
    }
    format!(r#"<g fill="{color}">{marks}</g>"#)
}
