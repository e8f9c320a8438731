//! The file of people's games.

use narikin_core::Game;

pub struct Played {
    pub game: Game,
    /// Black's and White's, such as `3k` or `5d`, or empty.
    pub ranks: [String; 2],
    pub is_left_out: bool,
}

pub fn read(file: &str) -> Vec<Played> {
    let text = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{file}: {error}"));
    let mut rows = text.lines().map(|line| Vec::from_iter(line.split('\t')));
    let header = rows.next().unwrap_or_default();
    let column = |name| {
        header.iter().position(|&it| it == name).unwrap_or_else(|| panic!("no column {name}"))
    };
    let [black, white, moves] = ["black", "white", "moves"].map(column);
    let played = rows.enumerate().map(|(number, row)| {
        let mut game = Game::default();
        // Some games go on after a repetition that no one noticed.
        let _ = row[moves].split(' ').flat_map(str::parse).try_for_each(|mv| game.play(mv));
        Played {
            game,
            ranks: [black, white].map(|at| row[at].to_owned()),
            is_left_out: number % 10 == 0,
        }
    });
    played.collect()
}

/// How many times a piece went straight back, taking nothing.
pub fn returns(game: &Game) -> usize {
    let (moves, positions) = (game.moves(), game.positions());
    let is_quiet = |ply: usize| positions[ply].piece_at(moves[ply].to()).is_none();
    let goes_back = |&ply: &usize| {
        let (out, back) = (moves[ply - 2], moves[ply]);
        out.from() == Some(back.to())
            && back.from() == Some(out.to())
            && is_quiet(ply)
            && is_quiet(ply - 2)
    };
    (2..moves.len()).filter(goes_back).count()
}

/// Whether a bishop is taken in the first eight moves.
pub fn trades_bishops_early(game: &Game) -> bool {
    let holds = |it: &narikin_core::Position| {
        it.hand(!it.turn()).count(narikin_core::PieceKind::Bishop) > 0
    };
    game.positions().iter().take(9).any(holds)
}
