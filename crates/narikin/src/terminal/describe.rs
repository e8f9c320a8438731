//! The game as lines of text, to be printed or read aloud.

use narikin_app::locale::{Lang, shogi};
use narikin_core::{Color, Move, Piece, PieceKind, Position, Square};

use super::Faces;
use super::session::Session;
use super::typed::Command;

/// The board between the two hands, as `near` sees it.
pub fn diagram(lang: Lang, position: &Position, faces: Faces, near: Color) -> String {
    let hand = |color: Color| {
        t!(lang, &format!("show-hand-{}", color.name()), pieces = held(lang, position, color))
    };
    let row = |rank| (1..=9).rev().flat_map(move |file| Square::new(file, rank));
    let row = |rank| row(rank).map(|square| square.seen_by(near));
    let files = row(1).map(|square| format!(" {}", file_label(faces, square)));
    let rule = format!("+{}+", "-".repeat(27));
    let mut lines = vec![hand(!near), format!(" {}", String::from_iter(files)), rule.clone()];
    for rank in 1..=9 {
        let cell = |square| match (position.piece_at(square), faces) {
            (Some(piece), Faces::Kanji) => [" ", "v"][piece.color()].to_owned() + &faces.of(piece),
            (Some(piece), Faces::Letters) => {
                format!("{:>3}", ["", "v"][piece.color()].to_owned() + faces.of(piece).trim())
            }
            (None, Faces::Kanji) => " ・".to_owned(),
            (None, Faces::Letters) => "  .".to_owned(),
        };
        let number = [rank, 10 - rank][near];
        let cells = String::from_iter(row(rank).map(cell));
        lines.push(format!("|{cells}| {number} {}", char::from(b'a' + number - 1)));
    }
    lines.extend([rule, hand(near)]);
    lines.join("\n")
}

/// The number of a square's file, as wide as a face.
pub fn file_label(faces: Faces, square: Square) -> String {
    match faces {
        Faces::Kanji => shogi::square(Lang::Japanese, square).chars().take(1).collect(),
        Faces::Letters => format!(" {}", square.file()),
    }
}

fn held(lang: Lang, position: &Position, color: Color) -> String {
    let held = position.hand(color).iter().map(|(kind, count)| match count {
        1 => shogi::kind(lang, kind),
        _ => format!("{} ×{count}", shogi::kind(lang, kind)),
    });
    held.reduce(|list, next| format!("{list}, {next}"))
        .unwrap_or_else(|| t!(lang, "show-hand-empty"))
}

/// Where every piece stands, a side to a line.
pub fn position(lang: Lang, position: &Position) -> String {
    let (and, then) = if lang == Lang::Japanese { ("・", "、") } else { (", ", "; ") };
    let side = |color: Color| {
        let kinds = PieceKind::ALL.into_iter().rev().filter_map(|kind| {
            let squares = position.pieces(color, kind).into_iter();
            let squares = Vec::from_iter(squares.map(|square| shogi::square(lang, square)));
            let name = shogi::piece(lang, Piece::new(color, kind));
            (!squares.is_empty()).then(|| format!("{name} {}", squares.join(and)))
        });
        t!(
            lang,
            "play-side-pieces",
            color = shogi::capitalized(&shogi::color(lang, color)),
            pieces = Vec::from_iter(kinds).join(then),
            hand = held(lang, position, color),
        )
    };
    Color::ALL.map(side).join("\n")
}

/// A piece with its side: "white rook".
pub fn piece(lang: Lang, piece: Piece) -> String {
    t!(lang, "board-piece", color = piece.color().name(), piece = shogi::piece(lang, piece))
}

/// A square and what stands on it: "82: white rook".
pub fn square(lang: Lang, position: &Position, square: Square) -> String {
    let what =
        position.piece_at(square).map_or_else(|| t!(lang, "board-empty"), |it| piece(lang, it));
    t!(lang, "play-labelled", label = shogi::square(lang, square), text = what)
}

/// Those of the player's moves that are `wanted`, written so that they can be typed.
pub fn legal(session: &Session, wanted: impl Fn(&Move) -> bool) -> String {
    let (position, look) = (session.table.game.position(), session.look);
    let moves = session.playable().into_iter().filter(wanted);
    let mut moves = Vec::from_iter(moves.map(|mv| look.notation.write(position, mv, None)));
    moves.sort();
    t!(look.lang, "show-legal-moves", count = moves.len(), moves = moves.join(" "))
}

/// The move at `index`: its number, in notation, in USI and in words.
pub fn played(session: &Session, index: usize) -> String {
    let (table, look) = (&session.table, session.look);
    let (written, usi) = (table.written_move(look.notation, index), table.game.moves()[index]);
    let words = table.spoken_move(look.lang, index + 1).unwrap_or_default();
    format!("{}. {written} ({usi}) {words}", index + 1)
}

/// Both clocks; `None` in a game without them.
pub fn clocks(session: &Session) -> Option<String> {
    let lang = session.look.lang;
    let [black, white] = Color::ALL.map(|color| {
        let reading = session.clock(color)?;
        let time = reading.to_string();
        Some(if reading.in_byoyomi() { t!(lang, "play-in-byoyomi", time = time) } else { time })
    });
    Some(t!(lang, "play-clocks", black = black?, white = white?))
}

/// What can be typed, a line for each command.
pub fn commands(lang: Lang) -> String {
    let line = |(_, name): (Command, &str)| {
        let (word, text) = (Command::words(lang, name).remove(0), format!("play-does-{name}"));
        t!(lang, "play-labelled", label = word, text = t!(lang, &text))
    };
    format!("{}\n{}", t!(lang, "play-how-to-type"), Command::ALL.map(line).join("\n"))
}
