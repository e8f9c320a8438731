//! Pieces and diagrams, judged by the pixels that they come to.

use std::collections::HashSet;

use narikin_core::{Color, Piece, PieceKind, Setup};
use narikin_kifu::{Diagram, PieceSet};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

fn render(svg: &str, scale: f32) -> Pixmap {
    assert!(!svg.contains("<text") && !svg.contains("NaN") && !svg.contains(r#"d="""#));
    let tree = Tree::from_str(svg, &Default::default(), &Default::default()).unwrap();
    let size = tree.size().to_int_size().scale_by(scale).unwrap();
    let mut pixmap = Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

fn count(pixmap: &Pixmap, test: impl Fn(u8, u8, u8) -> bool) -> usize {
    pixmap.pixels().iter().filter(|p| p.is_opaque() && test(p.red(), p.green(), p.blue())).count()
}

fn diagram(sfen: &str) -> Diagram {
    Diagram::new(&sfen.parse::<Setup>().unwrap())
}

/// The middle of the box in which two diagrams differ, in hundredths of the width and height.
fn difference(a: &Diagram, b: &Diagram) -> (usize, usize) {
    let [a, b] = [a, b].map(|diagram| render(&diagram.to_svg(), 0.25));
    let (width, height) = (a.width() as usize, a.height() as usize);
    let changed = (0..width * height).filter(|&i| a.pixels()[i] != b.pixels()[i]);
    let (xs, ys): (Vec<_>, Vec<_>) = changed.map(|i| (i % width, i / width)).unzip();
    let middle = |of: &[usize]| (of.iter().min().unwrap() + of.iter().max().unwrap()) * 50;
    (middle(&xs) / width, middle(&ys) / height)
}

#[test]
fn every_face_differs_and_only_promoted_ones_are_red() {
    let mut seen = HashSet::new();
    for &set in PieceSet::ALL {
        assert_eq!(PieceSet::from_name(set.name()), Some(set));
        for kind in PieceKind::ALL {
            let piece = Piece::new(Color::Black, kind);
            for svg in [set.svg(piece), set.opposing_svg(piece)] {
                let picture = render(&svg, 0.4);
                let red = count(&picture, |r, g, b| r > 170 && g < 70 && b < 70);
                let green = count(&picture, |r, g, _| g > r.saturating_add(30));
                assert_eq!(red > 20, kind.is_promoted(), "{set:?} {kind:?}");
                assert_eq!(green > 0, set != PieceSet::Kanji, "{set:?} {kind:?}");
                assert!(seen.insert(picture.take()), "{set:?} {kind:?}");
            }
        }
    }
}

#[test]
fn black_has_the_darker_wood_whichever_way_it_points() {
    for draw in [PieceSet::svg, PieceSet::opposing_svg] {
        let [black, white] = Color::ALL.map(|color| {
            let picture = render(&draw(PieceSet::Kanji, Piece::new(color, PieceKind::Pawn)), 0.4);
            (count(&picture, |r, _, b| r > 220 && b < 190), count(&picture, |_, _, b| b > 200))
        });
        assert!(black.0 > 500 && black.1 == 0 && white.1 > 500, "{black:?} {white:?}");
    }
}

#[test]
fn only_the_kings_faces_differ_by_colour() {
    for kind in PieceKind::ALL {
        let [black, white] = Color::ALL.map(|color| PieceSet::Kanji.svg(Piece::new(color, kind)));
        let face = |svg: &str| svg[svg.rfind("<path").unwrap()..].to_owned();
        assert_eq!(face(&black) != face(&white), kind == PieceKind::King);
    }
}

#[test]
fn marks_count_the_ways_a_piece_moves() {
    use PieceKind::*;
    for (kind, dots, arrows) in
        [(Silver, 5, 0), (Tokin, 6, 0), (Knight, 2, 0), (Lance, 0, 1), (Horse, 4, 4)]
    {
        let svg = PieceSet::Guided.svg(Piece::new(Color::White, kind));
        assert_eq!((svg.matches("<circle").count(), svg.matches("M0-7L").count()), (dots, arrows));
    }
}

#[test]
fn pieces_hands_and_the_last_move_lie_where_a_player_expects() {
    let empty = diagram("9/9/9/9/9/9/9/9/9 b - 1");
    let upper_right = |(x, y)| x > 75 && y < 35;
    let upper_left = |(x, y)| x < 10 && y < 75;
    let lower_right = |(x, y)| x > 90 && y > 25;
    let flipped = |diagram: &Diagram| diagram.clone().seen_by(Color::White);

    let on_1a = diagram("8l/9/9/9/9/9/9/9/9 b - 1");
    assert!(upper_right(difference(&empty, &on_1a)));
    let (x, y) = difference(&flipped(&empty), &flipped(&on_1a));
    assert!(x < 25 && y > 85);
    assert!(upper_right(difference(&empty, &empty.clone().last_move("1c1b".parse().ok()))));

    let (black, white) = (diagram("9/9/9/9/9/9/9/9/9 b P 1"), diagram("9/9/9/9/9/9/9/9/9 b p 1"));
    assert!(lower_right(difference(&empty, &black)));
    assert!(upper_left(difference(&empty, &white)));
    assert!(upper_left(difference(&flipped(&empty), &flipped(&black))));
}

#[test]
fn the_turn_and_every_count_show() {
    let hands = (1..=18).map(|pawns| format!("b {pawns}P")).chain(["b -".into(), "w -".into()]);
    let pictures: HashSet<_> = hands
        .map(|rest| render(&diagram(&format!("9/9/9/9/9/9/9/9/9 {rest} 1")).to_svg(), 0.2).take())
        .collect();
    assert_eq!(pictures.len(), 20);
}

#[test]
fn a_png_is_the_svg_at_twice_the_size() {
    let diagram = diagram("4k4/9/4+P4/9/9/9/9/9/9 b G2r17p 1").piece_set(PieceSet::Kanji);
    let png = Pixmap::decode_png(&diagram.to_png()).unwrap();
    assert!(png == render(&diagram.to_svg(), 2.0));
    assert!(count(&png, |r, g, b| r > 170 && g < 70 && b < 70) > 300);
}

#[test]
fn a_diagram_for_print_has_no_colour_and_still_tells_a_promoted_piece() {
    for &set in PieceSet::ALL {
        let printed =
            |sfen| diagram(sfen).piece_set(set).last_move("7g7f".parse().ok()).for_print();
        let all = render(
            &printed("lnsgkgsnl/1r5b1/p7+p/9/9/9/P+P+L+N+S4/1+B5+R1/4K4 b G2p 1").to_svg(),
            0.5,
        );
        assert_eq!(count(&all, |red, green, blue| red != green || green != blue), 0);
        let pair = ["9/9/9/9/4P4/9/9/9/9 b - 1", "9/9/9/9/4+P4/9/9/9/9 b - 1"].map(printed);
        let (across, down) = difference(&pair[0], &pair[1]);
        assert!(across.abs_diff(50) < 3 && down.abs_diff(50) < 3);
    }
}
