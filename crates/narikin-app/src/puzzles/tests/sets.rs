use std::path::Path;

use super::super::sets::Set;
use super::*;
use crate::library::{Import, Tally};

fn import(person: &Person, files: &[(&str, &str)]) {
    let mut import = Import::new(person, Lang::English, Tally::default(), |_, _| Ok(())).unwrap();
    for (name, text) in files {
        block_on(import.file(Path::new(name), text.as_bytes())).unwrap();
    }
    assert_eq!(import.finish().unwrap().refused, 0);
}

fn sets(person: &Person) -> Vec<(String, (usize, usize))> {
    Set::all(person).unwrap().into_iter().map(|set| (set.name.clone(), set.score())).collect()
}

const HEAD_GOLD: &str = "sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1";

#[test]
fn an_imported_folder_is_solved_in_the_order_of_its_files() {
    let (_dir, person) = testing::person();
    import(
        &person,
        &[
            ("Clube/10.txt", "sfen 4k4/9/9/9/4r4/4P4/9/9/4K4 b - 1 moves 5f5e"),
            ("Clube/2.txt", HEAD_GOLD),
            ("Clube/11.txt", "sfen 5B3/6r1k/9/7L1/9/9/9/9/9 b rb4g4s4n3l18p 1 moves 4a3b+"),
            ("Clube/12.txt", "sfen 4k4/9/9/9/9/9/9/9/9 b P 1"),
            ("Clube/game.txt", "startpos moves 7g7f 3c3d"),
        ],
    );
    assert_eq!(sets(&person), [("Clube".to_owned(), (0, 4))]);
    let next = |after: &str| Set::named(&person, "Clube").unwrap().unwrap().next(after).unwrap();
    let open = |name: &str| block_on(Puzzle::find(&person, name).unwrap().unwrap().drill(&person));
    let mut name = String::new();
    for (title, answer) in
        [("Mate in 1", "G*5b"), ("Find the best move", "5f5e"), ("Give brinkmate", "4a3b+")]
    {
        name = next(&name);
        let drill = open(&name).unwrap();
        assert_eq!(ask(&person, &drill, Action::Look).0.status, title);
        assert_eq!(play(&person, &drill, answer).stage, Stage::Solved);
    }
    assert!(open(&next("")).is_none(), "the one that is left has no solution");
    assert_eq!(sets(&person)[0].1, (3, 4));
    assert!(rating(&person, 0).entries.is_empty());
}

#[test]
fn a_problem_keeps_its_result_in_a_new_folder_and_leaves_with_its_record() {
    let (_dir, person) = testing::person();
    import(&person, &[("alone.txt", HEAD_GOLD)]);
    let drill = block_on(Puzzle::find(&person, "set-1").unwrap().unwrap().drill(&person));
    play(&person, &drill.unwrap(), "G*5b");
    assert_eq!(sets(&person), [(String::new(), (1, 1))]);
    assert_eq!(Set::all(&person).unwrap()[0].next("set-1"), None);

    let two = format!("{HEAD_GOLD}\nsfen 8k/8l/6G2/9/9/9/9/9/9 b S 1\n");
    import(&person, &[("a/both.sfen", &two), ("alone.txt", HEAD_GOLD)]);
    assert_eq!(sets(&person), [("both.sfen".to_owned(), (1, 2))]);
    crate::library::set_deleted(&person, 1, true).unwrap();
    assert!(sets(&person)[0].1 == (0, 1) && Puzzle::find(&person, "set-1").unwrap().is_none());
}
