use narikin_core::{Move, Position, Rules};
use narikin_kifu::{NodeId, Record};

use super::*;
use crate::drills::{Action, Effect, Request, Stage};
use crate::library::{Filter, Source};
use crate::locale::Lang;
use crate::testing::{self, block_on};

const LINES: [&str; 4] = [
    "7g7f 3c3d 6g6f 8c8d 2h6h 8d8e 8h7g",
    // It stops where it transposes into the first.
    "7g7f 8c8d 6g6f 3c3d",
    "7g7f 3c3d 6g6f 8b3b 8h7g 5a6b",
    "7g7f 3c3d 2g2f",
];

fn moves(line: &str) -> Vec<Move> {
    line.split_whitespace().map(|usi| usi.parse().unwrap()).collect()
}

fn record(lines: &[&str]) -> Record {
    let mut record = Record::new(Position::default(), Rules::default());
    for line in lines {
        moves(line).into_iter().fold(NodeId::START, |node, mv| record.add_move(node, mv).unwrap());
    }
    record
}

fn made(person: &Person, lines: &[&str], side: Color) -> Repertoire {
    let id = library::add_study(person, &record(lines)).unwrap().summary.id;
    set_side(person, id, Some(side)).unwrap();
    Repertoire::find(person, id).unwrap()
}

/// The last stage, all the moves that stood, and the effect.
fn tried(person: &Person, drill: &Drill, own: &str) -> (Stage, Vec<Move>, Effect) {
    moves(own).into_iter().fold((Stage::Open, Vec::new(), Effect::None), |(_, moves, _), mv| {
        let request = Request { moves, action: Action::Play(mv), lang: Lang::English };
        let (scene, effect) = block_on(drill.answer(person, &request)).unwrap().unwrap();
        (scene.stage, scene.moves, effect)
    })
}

#[test]
fn the_opponent_plays_each_branch_and_a_transposition_is_answered() {
    let (_dir, person) = testing::person();
    let repertoire = made(&person, &LINES, Color::Black);
    let drills = Vec::from_iter(repertoire.items().iter().map(|it| repertoire.drill(it).unwrap()));
    assert_eq!((drills.len(), waiting(&person, crate::store::now()).unwrap().len()), (4, 4));
    let [short, main, third_file, transposed] = &drills[..] else { unreachable!() };
    assert_eq!(tried(&person, short, "7g7f 2g2f").0, Stage::Solved);
    let solved = (Stage::Solved, moves("7g7f 3c3d 6g6f 8c8d 2h6h 8d8e"), Effect::Returns(Some(3)));
    assert_eq!(tried(&person, main, "7g7f 6g6f 2h6h 8h7g"), solved);
    let (stage, stood, _) = tried(&person, transposed, "7g7f 6g6f 2h6h");
    assert_eq!((stage, stood), (Stage::Solved, moves(LINES[1])));
    // Another move of the repertoire costs nothing, and one that is not in it does.
    assert_eq!(tried(&person, third_file, "7g7f 2g2f").0, Stage::Refusal);
    let (stage, _, effect) = tried(&person, third_file, "7g7f 6g6f 2h6h");
    assert_eq!((stage, effect), (Stage::Wrong, Effect::Returns(Some(1))));
}

#[test]
fn white_may_play_the_moves_in_the_other_known_order() {
    let (_dir, person) = testing::person();
    let lines = ["7g7f 3c3d 2g2f 8c8d 2f2e 8d8e", "7g7f 8c8d 2g2f 3c3d"];
    let repertoire = made(&person, &lines, Color::White);
    let drill = |nth: usize| repertoire.drill(&repertoire.items()[nth]).unwrap();
    assert_eq!(tried(&person, &drill(0), "3c3d 8c8d 8d8e").0, Stage::Solved);
    let (stage, stood, _) = tried(&person, &drill(0), "8c8d 3c3d 8d8e");
    assert_eq!((stage, stood), (Stage::Solved, moves("8c8d 2g2f 3c3d 2f2e")));
}

#[test]
fn the_schedule_follows_the_study_and_brings_ten_new_lines_a_day() {
    let (_dir, person) = testing::person();
    let after = Position::default().after(moves("7g7f")[0]).unwrap();
    let replies = after.legal_moves();
    let replies = replies.iter().take(25);
    let lines = Vec::from_iter(replies.map(|reply| format!("7g7f {reply} 2g2f")));
    let repertoire = made(&person, &Vec::from_iter(lines.iter().map(String::as_str)), Color::Black);
    let (id, now) = (repertoire.study.summary.id, crate::store::now() - 1000);
    let days = || {
        // A page reads the clock some time before the lines are scheduled.
        let lines = waiting(&person, now).unwrap();
        [0, 1, 2, 3].map(|day| lines.iter().filter(|line| line.1 == day).count())
    };
    assert_eq!(days(), [10, 10, 5, 0]);
    tried(&person, &repertoire.drill(&repertoire.items()[1]).unwrap(), "7g7f 2g2f");
    let cut = library::edit(&person, id, |it| {
        it.record.remove(it.record.path(it.record.last())[2]);
        Ok::<_, Error>(())
    });
    cut.unwrap();
    assert_eq!(days(), [8, 10, 5, 1]);
    library::set_deleted(&person, id, true).unwrap();
    assert_eq!(days(), [0; 4]);
    library::set_deleted(&person, id, false).unwrap();
    assert_eq!(days(), [8, 10, 5, 1]);
}

#[test]
fn a_game_leaves_at_the_last_position_that_is_known() {
    let tree = Tree::of([&record(&LINES)]);
    let left =
        |game| tree.departure(&record(&[game])).map(|it| (it.ply, it.position.turn(), it.known));
    assert_eq!(left("7g7f 3c3d 6g6f 8c8d 2h7h"), Some((4, Color::Black, moves("2h6h"))));
    assert_eq!(left("6g6f 8c8d 7g7f 3c3d 2h6h 7a6b"), Some((5, Color::White, moves("8d8e"))));
    assert_eq!(left("7g7f 3c3d 2g2f 8c8d"), Some((3, Color::White, vec![])));
}

#[test]
fn a_position_search_finds_a_variation_and_keeps_it_out_of_the_scores() {
    let (_dir, person) = testing::person();
    let id = library::add_study(&person, &record(&LINES[..1])).unwrap().summary.id;
    let variation = record(&["7g7f 3c3d 6g6f 8b3b"]);
    let found = |source| {
        let position = Some(variation.position(variation.last()));
        let found =
            block_on(library::search(&person, &Filter { position, source, ..Filter::default() }));
        found.map(|it| (it.hits.len(), it.scores.games(), it.next.len())).unwrap()
    };
    assert_eq!(found(None), (0, 0, 0));
    let grown = library::edit(&person, id, |it| {
        it.record = record(&LINES);
        Ok::<_, Error>(())
    });
    grown.unwrap();
    assert_eq!([found(None), found(Some(Source::Study))], [(1, 0, 0), (1, 1, 1)]);
    let older = "DELETE FROM positions WHERE ply < 0;
                 UPDATE records SET openings = NULL, castles = NULL, line_print = NULL";
    person.write(|db| db.execute_batch(older)).unwrap();
    assert_eq!(found(None), (1, 0, 0));
}
