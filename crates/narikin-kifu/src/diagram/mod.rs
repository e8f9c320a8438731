//! Pictures of pieces and positions. Everything in them is a path: they need no font.

mod art;
mod brush;
mod layout;
mod numerals;

use narikin_core::{Color, Move, Piece, Setup};

/// A way of drawing the pieces. In all of them promoted faces are red, and Black's wood is darker.
///
/// ```
/// use narikin_core::{Color, Piece, PieceKind};
/// use narikin_kifu::PieceSet;
///
/// let set = PieceSet::from_name("kanji").unwrap();
/// assert!(set.svg(Piece::new(Color::Black, PieceKind::Dragon)).starts_with("<svg"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PieceSet {
    /// Pictograms, with marks that show how each piece moves.
    #[default]
    Symbols,
    /// Kanji, with the same marks.
    Guided,
    /// Kanji alone.
    Kanji,
}

impl PieceSet {
    /// Every set, the easiest for a newcomer first.
    pub const ALL: &[PieceSet] = &[PieceSet::Symbols, PieceSet::Guided, PieceSet::Kanji];

    /// `symbols`, `guided` or `kanji`.
    pub const fn name(self) -> &'static str {
        match self {
            PieceSet::Symbols => "symbols",
            PieceSet::Guided => "guided",
            PieceSet::Kanji => "kanji",
        }
    }

    /// The set with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<PieceSet> {
        Self::ALL.iter().copied().find(|set| set.name() == name)
    }

    /// An SVG document of the piece as its owner sees it. It fills a square of 11:12.
    pub fn svg(self, piece: Piece) -> String {
        self.document(piece, false)
    }

    /// The same as its opponent sees it: upside down.
    pub fn opposing_svg(self, piece: Piece) -> String {
        self.document(piece, true)
    }

    fn document(self, piece: Piece, upside_down: bool) -> String {
        let root = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 110 120">"#;
        format!(
            "{root}<defs>{}</defs>{}</svg>",
            art::GRADIENTS,
            art::piece(self, piece, upside_down)
        )
    }
}

/// A picture of any arrangement of pieces (局面図), with hands, coordinates and the side to move.
///
/// ```
/// use narikin_core::{Color, Position};
/// use narikin_kifu::{Diagram, PieceSet};
///
/// let (mut position, mv) = (Position::default(), "7g7f".parse()?);
/// position.play(mv)?;
/// let diagram = Diagram::new(&position.to_setup())
///     .piece_set(PieceSet::Kanji)
///     .last_move(mv)
///     .seen_by(Color::White);
/// assert!(diagram.to_svg().starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram {
    setup: Setup,
    set: PieceSet,
    near: Color,
    last_move: Option<Move>,
    is_for_print: bool,
}

impl Diagram {
    /// A diagram in the default piece set, with Black at the bottom.
    pub fn new(setup: &Setup) -> Diagram {
        Diagram {
            setup: setup.clone(),
            set: PieceSet::default(),
            near: Color::Black,
            last_move: None,
            is_for_print: false,
        }
    }

    /// Draws the pieces in this set. With [`PieceSet::Kanji`], the ranks are in kanji too.
    pub fn piece_set(self, set: PieceSet) -> Diagram {
        Diagram { set, ..self }
    }

    /// Puts this side at the bottom.
    pub fn seen_by(self, near: Color) -> Diagram {
        Diagram { near, ..self }
    }

    /// Tints the squares of the move that led here, if there is one.
    pub fn last_move(self, mv: impl Into<Option<Move>>) -> Diagram {
        Diagram { last_move: mv.into(), ..self }
    }

    /// Uses black and white alone, for paper. A promoted piece is then white on black, except in
    /// [`PieceSet::Kanji`], and the last move is not shown.
    pub fn for_print(self) -> Diagram {
        Diagram { is_for_print: true, ..self }
    }

    /// A self-contained SVG document, whose title is the SFEN.
    pub fn to_svg(&self) -> String {
        layout::svg(self)
    }

    /// A PNG file, about 1,400 pixels wide. It needs the feature `png`, which is on by default.
    #[cfg(feature = "png")]
    pub fn to_png(&self) -> Vec<u8> {
        use resvg::{tiny_skia, usvg};

        let tree = usvg::Tree::from_str(&self.to_svg(), &Default::default(), &Default::default());
        let tree = tree.expect("our own SVG is well formed");
        let pixmap = tiny_skia::Pixmap::new(layout::WIDTH as u32, layout::HEIGHT as u32);
        let mut pixmap = pixmap.expect("a fixed, modest size");
        let scale = layout::WIDTH as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.encode_png().expect("writing to memory cannot fail")
    }
}
