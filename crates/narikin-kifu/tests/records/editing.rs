use narikin_core::{Color, Ending, Game, Position, Reason, RuleSet};
use narikin_kifu::{Cause, End, NodeId, Record, Step};

use crate::main_line;

fn add(record: &mut Record, line: &str) -> NodeId {
    line.split(' ')
        .fold(NodeId::START, |at, usi| record.add_move(at, usi.parse().unwrap()).unwrap())
}

#[test]
fn variations_are_added_promoted_and_removed() {
    let mut record = Record::default();
    let main = add(&mut record, "7g7f 3c3d");
    add(&mut record, "2g2f 8c8d");
    let deep = add(&mut record, "2g2f 3c3d 2f2e");
    assert_eq!(add(&mut record, "7g7f 3c3d"), main);
    assert_eq!(record.nodes().count(), 7);

    assert!(record.promote(deep));
    assert_eq!(main_line(&record), "7g7f 3c3d");
    assert!(record.promote(deep) && !record.promote(deep));
    assert_eq!(main_line(&record), "2g2f 3c3d 2f2e");

    record.remove(record.parent(deep).unwrap());
    let mut expected = Record::default();
    add(&mut expected, "2g2f 8c8d");
    assert_ne!(record, expected);
    add(&mut expected, "7g7f 3c3d");
    assert_eq!(record, expected);

    record.remove(NodeId::START);
    assert_eq!(record, Record::default());
}

#[test]
fn nothing_but_an_end_follows_a_foul() {
    let mut record = Record::default();
    let check = add(&mut record, "7g7f 3c3d 8h3c+");
    let ignored = "8c8d".parse().unwrap();
    assert_eq!(record.add_move(check, ignored).unwrap_err().reason(), Reason::KingInCheck);
    assert_eq!(record.add_foul(check, "5e5d".parse().unwrap()), None);
    let foul = record.add_foul(check, ignored).unwrap();
    assert_eq!(record.step(foul), &Step::Foul(ignored, Reason::KingInCheck));
    assert_eq!(record.result(), Some(End::new(Cause::Game(Ending::Forfeit), Some(Color::Black))));
    assert_eq!(
        record.add_move(foul, "2b3c".parse().unwrap()).unwrap_err().reason(),
        Reason::GameOver
    );
}

#[test]
fn a_king_capture_game_becomes_a_record_and_back() {
    let mut game = Game::new(Position::default(), RuleSet::KingCapture.into());
    for usi in "7g7f 3c3d 8h3c+ 8c8d 3c5a".split(' ') {
        game.play(usi.parse().unwrap()).unwrap();
    }
    let mut record = Record::from(&game);
    assert_eq!(record.game(record.last()).unwrap(), game);
    assert_eq!(&record.position(record.last()), game.position());
    record.remove(record.last());
    assert_eq!(record.result(), game.outcome().map(End::from));
    assert!(record.add_move(record.last(), "8d8e".parse().unwrap()).is_err());
}

#[test]
fn positions_and_the_last_node_stay_right_through_any_edits() {
    let mut rng = fastrand::Rng::with_seed(3);
    let (mut record, mut nodes) = (Record::default(), vec![NodeId::START]);
    for _ in 0..1500 {
        let at =
            if rng.u8(..40) == 0 { *rng.choice(&nodes).unwrap() } else { nodes[nodes.len() - 1] };
        let mut replayed = record.start().clone();
        record.path(at).into_iter().for_each(|id| record.advance(&mut replayed, id));
        assert_eq!(record.position(at), replayed);
        match (rng.u8(..60), rng.choice(replayed.legal_moves().iter().copied().collect::<Vec<_>>()))
        {
            (0, _) => record.remove(at),
            (1..4, _) => _ = record.promote(at),
            (_, mv) => nodes.extend(mv.map(|mv| record.add_move(at, mv).unwrap())),
        }
        assert_eq!(Some(record.last()), record.line(NodeId::START).last());
    }
    assert!(nodes.iter().any(|&id| record.path(id).len() > 100));
}

#[test]
fn headers_keep_their_place() {
    let mut record = Record::default();
    record.set_player(Color::Black, "A");
    record.set_header(Record::STARTED, "２０２４年3月9日(土) 10:00");
    record.set_player(Color::Black, " B ");
    assert_eq!(record.headers().next(), Some(("先手", "B")));
    assert_eq!(record.date(), Some((2024, 3, 9)));
    record.set_player(Color::Black, "");
    record.set_header(Record::STARTED, "01/02/2024");
    assert_eq!((record.player(Color::Black), record.date()), (None, None));
}
