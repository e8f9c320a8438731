use narikin_core::{Color, Game, Move, PieceKind, Position, Reason, RuleSet};
use narikin_kifu::{MoveError, Notation, read_move};

fn mv(usi: &str) -> Move {
    usi.parse().unwrap()
}

fn typed(sfen: &str, text: &str) -> Result<Move, MoveError> {
    read_move(text, &sfen.parse().unwrap(), None, RuleSet::Standard)
}

#[test]
fn japanese_marks_follow_the_federation() {
    for (sfen, moves) in [
        ("9/2G6/G8/9/9/9/9/9/9 b - 1", "9c8b ８二金上 7b8b ８二金寄"),
        ("9/9/9/9/9/9/9/9/6GG1 b - 1", "3i3h ３八金直 2i3h ３八金右"),
        ("9/9/9/9/9/9/1+P7/+P8/+P+P+P6 b - 1", "7i8h ８八と右 8i8h ８八と直 9i8h ８八と左上"),
        ("9/9/9/9/9/9/1+P7/+P8/+P+P+P6 b - 1", "9h8h ８八と寄 8g8h ８八と引"),
        (
            "9/9/9/9/9/9/6S1S/9/6SS1 b - 1",
            "2i2h ２八銀直 1g2h ２八銀右 3i2h ２八銀左上 3g2h ２八銀左引",
        ),
        ("9/9/9/9/9/9/9/9/+R+R7 b - 1", "9i8h ８八龍左 8i8h ８八龍右"),
        ("+B+B7/9/9/9/9/9/9/9/9 b - 1", "9a8b ８二馬左 8a8b ８二馬右"),
        ("3g1g3/9/9/9/9/9/9/9/9 w g 1", "6a5b ５二金右 4a5b ５二金左 G*5b ５二金打 G*5e ５五金"),
        ("9/9/9/9/3N1N3/9/9/9/9 b - 1", "6e5c+ ５三桂左成 4e5c ５三桂右不成"),
        ("9/9/4+S4/9/9/9/9/9/9 b - 1", "5c5b ５二成銀"),
    ] {
        let position: Position = sfen.parse().unwrap();
        for pair in moves.split(' ').collect::<Vec<_>>().chunks(2) {
            assert_eq!(Notation::Japanese.write(&position, mv(pair[0]), None), pair[1]);
            assert_eq!(typed(sfen, pair[1]), Ok(mv(pair[0])));
        }
    }
}

#[test]
fn an_opening_in_each_notation() {
    let expected = [
        "P-76 P-34 Bx22+ Sx22 B*45 G61-52 Bx63=",
        "P-7f P-3d Bx2b+ Sx2b B*4e G6a-5b Bx6c=",
        "P76 P34 Bx22+ Sx B'45 G61-52 Bx63=",
        "７六歩 ３四歩 ２二角成 同銀 ４五角 ５二金右 ６三角不成",
    ];
    for (notation, expected) in Notation::ALL.iter().zip(expected) {
        let mut game = Game::default();
        for (usi, text) in "7g7f 3c3d 8h2b+ 3a2b B*4e 6a5b 4e6c".split(' ').zip(expected.split(' '))
        {
            assert_eq!(
                notation.write(game.position(), mv(usi), game.moves().last().copied()),
                text
            );
            game.play(mv(usi)).unwrap();
        }
    }
}

#[test]
fn typing_is_forgiving() {
    for text in
        ["7g7f", "7G7F", "7776", "77-76", " p-76 ", "P–7f", "Ｐ７６", "76歩", "☗7六歩(77)", "歩-76"]
    {
        assert_eq!(typed("startpos", text), Ok(mv("7g7f")), "{text}");
    }
    assert_eq!(typed("9/4P4/9/9/9/9/9/9/9 b G 1", "P-51"), Ok(mv("5b5a+")));
    assert_eq!(typed("9/4P4/9/9/9/9/9/9/9 b G 1", "g55"), Ok(mv("G*5e")));
    assert_eq!(typed("k3r4/9/9/9/9/9/9/3GG4/4K4 b - 1", "G-67"), Ok(mv("6h6g")));
}

#[test]
fn errors_tell_their_cause() {
    for text in ["", "hello", "P", "P-7", "P-70", "Q-76", "７六象", "P-76x", "P77*76", "76"] {
        assert_eq!(typed("startpos", text), Err(MoveError::Unreadable), "{text}");
    }
    let ambiguous = |a, b| Err(MoveError::Ambiguous(vec![mv(a), mv(b)]));
    assert_eq!(typed("startpos", "５八金上"), ambiguous("4i5h", "6i5h"));
    assert_eq!(typed("9/9/9/4S4/9/9/9/9/9 b - 1", "S-53"), ambiguous("5d5c+", "5d5c"));
    for text in ["P*53", "P'53", "５三歩", "P*5c"] {
        let error = typed("4k4/9/9/9/9/9/9/4P4/4K4 b P 1", text);
        assert!(matches!(error, Err(MoveError::Illegal(r)) if r.reason() == Reason::TwoPawns));
    }
    let no_silver = Err(MoveError::NoSuchMove(PieceKind::Silver, "7f".parse().unwrap()));
    assert_eq!(typed("startpos", "S-76"), no_silver);
    assert_eq!(typed("startpos", "７六銀(77)"), no_silver);
    assert_eq!(typed("startpos", "同歩"), Err(MoveError::NoPreviousMove));
    assert_eq!(typed("startpos", "△３四歩"), Err(MoveError::OutOfTurn(Color::White)));
}

#[test]
fn every_legal_move_reads_back_under_both_rule_sets() {
    let mut rng = fastrand::Rng::with_seed(1);
    for &rules in RuleSet::ALL.iter().cycle().take(6) {
        let mut game = Game::new(Position::default(), rules.into());
        while game.outcome().is_none() && game.moves().len() < 150 {
            let (position, previous) = (game.position(), game.moves().last().copied());
            let moves = game.legal_moves();
            for &legal in moves.iter() {
                let text = rng.choice(Notation::ALL).unwrap().write(position, legal, previous);
                assert_eq!(
                    read_move(&text, position, previous, rules),
                    Ok(legal),
                    "{position} {text}"
                );
            }
            game.play(moves[rng.usize(..moves.len())]).unwrap();
        }
    }
}
