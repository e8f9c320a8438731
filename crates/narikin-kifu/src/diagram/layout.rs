//! Where everything lies in a diagram: the board between two stands.

use std::collections::BTreeMap;

use narikin_core::{Color, Piece, PieceKind, Square};

use super::{Diagram, PieceSet, art, numerals};

const SQUARE: i32 = 110;
const RANK: i32 = 120;
/// The wood around the grid, which carries the coordinates.
const MARGIN: i32 = 46;
const STAND: i32 = 132;
const GAP: i32 = 24;
/// The grid's upper left corner.
const LEFT: i32 = GAP + STAND + GAP + MARGIN;
const TOP: i32 = GAP + MARGIN;
pub(super) const WIDTH: i32 = 2 * LEFT + 9 * SQUARE;
pub(super) const HEIGHT: i32 = 2 * TOP + 9 * RANK;

struct Palette {
    paper: &'static str,
    board: &'static str,
    stand: &'static str,
    line: &'static str,
    ink: &'static str,
    /// The fill and the edge of the ring around the side to move.
    turn: [&'static str; 2],
}

const WOOD: Palette = Palette {
    paper: "#fbf7ee",
    board: "#d8b073",
    stand: "#c79c5f",
    line: "#563a17",
    ink: art::INK,
    turn: ["#cfe8dc", art::GREEN],
};

const PRINT: Palette = Palette {
    paper: "#fff",
    board: "#fff",
    stand: "#fff",
    line: "#000",
    ink: "#000",
    turn: ["#fff", "#000"],
};

pub(super) fn svg(diagram: &Diagram) -> String {
    let (palette, woods) = if diagram.is_for_print { (PRINT, "") } else { (WOOD, art::GRADIENTS) };
    let paper = palette.paper;
    let mut sheet = Sheet { diagram, palette, faces: BTreeMap::new(), body: String::new() };
    sheet.rectangle([0, 0, WIDTH, HEIGHT], &format!(r#"fill="{paper}""#));
    sheet.board();
    sheet.coordinates();
    for (square, piece) in diagram.setup.pieces() {
        sheet.piece(piece, sheet.corner(square));
    }
    for color in Color::ALL {
        sheet.stand(color);
    }
    let size = format!(r#"width="{}" height="{}""#, WIDTH / 2, HEIGHT / 2);
    let faces: String = sheet.faces.into_values().collect();
    [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" {size}>"#
        ),
        // SFEN has no character that XML must escape.
        format!("<title>{}</title>\n<defs>{woods}\n{faces}</defs>\n", diagram.setup),
        format!("{}\n</svg>\n", sheet.body),
    ]
    .concat()
}

struct Sheet<'a> {
    diagram: &'a Diagram,
    palette: Palette,
    /// Each piece that appears, drawn once, by its id.
    faces: BTreeMap<String, String>,
    body: String,
}

impl Sheet<'_> {
    fn board(&mut self) {
        let Palette { board, line, .. } = self.palette;
        let grid = [LEFT, TOP, 9 * SQUARE, 9 * RANK];
        let wood = [LEFT - MARGIN, GAP, grid[2] + 2 * MARGIN, grid[3] + 2 * MARGIN];
        self.rectangle(wood, &format!(r#"rx="14" fill="{board}""#));
        if let Some(mv) = self.diagram.last_move.filter(|_| !self.diagram.is_for_print) {
            for (square, fill) in [(mv.from(), "#e8c97d"), (Some(mv.to()), "#f4d455")] {
                let Some((x, y)) = square.map(|square| self.corner(square)) else { continue };
                self.rectangle([x, y, SQUARE, RANK], &format!(r#"fill="{fill}""#));
            }
        }
        let lines = (1..9).map(|i| {
            let (x, y) = (LEFT + i * SQUARE, TOP + i * RANK);
            format!("M{x} {TOP}v{}M{LEFT} {y}h{}", grid[3], grid[2])
        });
        let lines: String = lines.collect();
        self.body += &format!(r#"<path d="{lines}" stroke="{line}" stroke-width="1.6"/>"#);
        self.rectangle(grid, &format!(r#"fill="none" stroke="{line}" stroke-width="4""#));
        for (files, ranks) in [(3, 3), (6, 3), (3, 6), (6, 6)] {
            let (x, y) = (LEFT + files * SQUARE, TOP + ranks * RANK);
            self.body += &format!(r#"<circle cx="{x}" cy="{y}" r="6" fill="{line}"/>"#);
        }
    }

    fn coordinates(&mut self) {
        let line = self.palette.line;
        let rank = match self.diagram.set {
            PieceSet::Kanji => numerals::kanji,
            _ => numerals::number,
        };
        for square in Square::all().filter(|square| square.file() == square.rank()) {
            let (x, y) = self.corner(square);
            self.body += &numerals::number(square.file(), x + SQUARE / 2, TOP - MARGIN / 2, line);
            self.body += &rank(square.rank(), LEFT + 9 * SQUARE + MARGIN / 2, y + RANK / 2, line);
        }
    }

    /// A side's hand, under its sign (☗ or ☖), which is ringed when it is that side's turn.
    fn stand(&mut self, color: Color) {
        let Palette { paper, stand, ink, turn: [glow, ring], .. } = self.palette;
        let near = color == self.diagram.near;
        let height = 7 * RANK + GAP;
        let (x, y) = if near { (WIDTH - GAP - STAND, HEIGHT - GAP - height) } else { (GAP, GAP) };
        self.rectangle([x, y, STAND, height], &format!(r#"rx="14" fill="{stand}""#));

        let (sign, turn) = if near { (y - 76, 0) } else { (y + height + 76, 180) };
        let place = format!("translate({} {sign}) rotate({turn})", x + STAND / 2);
        if color == self.diagram.setup.turn {
            let paint = format!(r#"fill="{glow}" stroke="{ring}" stroke-width="6""#);
            self.body += &format!(r#"<circle transform="{place}" r="52" {paint}/>"#);
        }
        let fill = if color == Color::Black { ink } else { "#fff" };
        let paint = format!(r#"fill="{fill}" stroke="{ink}" stroke-width="7""#);
        self.body +=
            &format!(r#"<path transform="{place} scale(.5)" d="{}" {paint}/>"#, art::SHAPE);

        let hand = self.diagram.setup.hands[color];
        let held = PieceKind::IN_HAND.into_iter().filter(|&kind| hand.count(kind) > 0);
        for (i, kind) in (0..).zip(held) {
            let slot = if near { i } else { 6 - i };
            let (x, y) = (x + (STAND - SQUARE) / 2, y + GAP / 2 + slot * RANK);
            self.piece(Piece::new(color, kind), (x, y));
            if hand.count(kind) > 1 {
                let (x, y) = (x + SQUARE - 14, y + RANK - 20);
                self.body += &format!(r#"<circle cx="{x}" cy="{y}" r="22" fill="{ink}"/>"#);
                self.body += &numerals::number(hand.count(kind), x, y, paper);
            }
        }
    }

    fn piece(&mut self, piece: Piece, (x, y): (i32, i32)) {
        let Diagram { set, near, is_for_print, .. } = *self.diagram;
        // Two diagrams pasted into one page share their ids, so an id names the picture in full.
        let pointing = if piece.color() == near { "up" } else { "down" };
        let id = [set.name(), piece.color().name(), piece.kind().name(), pointing].join("-");
        let (id, draw): (_, fn(_, _, _) -> _) =
            if is_for_print { (id + "-print", art::printed_piece) } else { (id, art::piece) };
        self.body += &format!("\n<use href=\"#{id}\" x=\"{x}\" y=\"{y}\"/>");
        self.faces.entry(id).or_insert_with_key(|id| {
            format!("<g id=\"{id}\">{}</g>\n", draw(set, piece, piece.color() != near))
        });
    }

    fn rectangle(&mut self, [x, y, width, height]: [i32; 4], paint: &str) {
        self.body +=
            &format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {paint}/>"#);
    }

    /// A square's upper left corner.
    fn corner(&self, square: Square) -> (i32, i32) {
        let seen = square.seen_by(self.diagram.near);
        (LEFT + i32::from(9 - seen.file()) * SQUARE, TOP + i32::from(seen.rank() - 1) * RANK)
    }
}
