use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use narikin_core::{Game, Position};
use narikin_kifu::Record;

use super::*;
use crate::locale::Lang;
use crate::testing;

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -";

fn book(text: impl Into<Vec<u8>>) -> Book {
    Book::new(Cursor::new(text.into())).unwrap()
}

fn lines(book: &mut Book, position: &Position) -> Vec<String> {
    book.look_up(position).unwrap().moves.iter().map(BookMove::to_string).collect()
}

#[test]
fn lines_are_read_as_yaneuraou_reads_them_and_damage_is_named() {
    let text = format!(
        "\u{feff}#YANEURAOU-DB2016 1.00\r\n// note\r\n\r\nsfen {START} 5\r\n9g9f none 0 0 99\r\n\
         sfen {START} 1 \r\n2g2f\r\n7g7f 3c3d -12 20 3\r\n#note\r\n7g7f None 40 21 2\r\nresign\r\n\
         7g7e none 900 30 500\r\n5g5f none x\r\nsfen 9/9 b - 1\r\n1g1f\r\n"
    );
    let mut book = book(text);
    assert_eq!(lines(&mut book, &Position::default()), ["7g7f none 40 21 5", "2g2f none 0 0 1"]);
    assert_eq!(lines(&mut book, &format!("{START} 5").parse().unwrap()), ["9g9f none 0 0 99"]);
    assert_eq!(lines(&mut book, &format!("{START} 9").parse().unwrap()).len(), 2);
    let white = format!("{} 1", START.replace(" b ", " w ")).parse().unwrap();
    assert_eq!(lines(&mut book, &white), ["3c3d none 40 21 5", "8c8d none 0 0 1"]);
    let warnings = book.warnings(Lang::English);
    let places = Vec::from_iter(warnings.iter().map(|it| it.split(':').next().unwrap()));
    assert_eq!(places, ["Line 12", "Line 13", "Line 14"]);
    assert!(warnings[0].contains("illegal") && warnings[0].contains("7g7e"), "{warnings:?}");
    let page = book.look_up(&Position::default()).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    assert!((0..50).all(|_| page.choose(&mut rng).unwrap().mv.to_string() == "7g7f"));
    assert!(matches!(Book::new(Cursor::new("P-76 P-34")), Err(BookError::NotABook)));
}

/// Counts the bytes that are read.
struct Metered(Cursor<Vec<u8>>, Arc<AtomicUsize>);

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count, Ordering::Relaxed))
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

#[test]
fn halving_a_sorted_book_finds_what_reading_through_an_unsorted_one_does() {
    let (mut rng, mut draft, mut asked) =
        (fastrand::Rng::with_seed(1), Draft::default(), Vec::new());
    for _ in 0..200 {
        let mut game = Game::default();
        while game.outcome().is_none() && game.moves().len() < 80 {
            let moves = game.legal_moves();
            game.play(moves[rng.usize(..moves.len())]).unwrap();
        }
        draft.add(&Record::from(&game), None);
        let ply = rng.usize(..game.moves().len());
        asked.push((game.positions()[ply].clone(), Some(game.moves()[ply])));
        asked.push((game.position().clone(), None));
    }
    let mut text = Vec::new();
    draft.write(&mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    let mut entries = Vec::from_iter(text.split("sfen ").skip(1));
    let position = |entry: &str| entry.lines().next().unwrap().parse::<Position>().unwrap();
    let ends = [entries[0], entries[entries.len() - 1]].map(position);
    // One position out of its place, at the very end.
    entries.rotate_left(1);
    let mut unsorted = book(format!("sfen {}", entries.join("sfen ")));

    let read = Arc::new(AtomicUsize::new(0));
    let mut sorted = Book::new(Metered(Cursor::new(text.into()), read.clone())).unwrap();
    for end in &ends {
        assert!(!lines(&mut sorted, end).is_empty() && !lines(&mut unsorted, end).is_empty());
    }
    for (position, played) in asked {
        read.store(0, Ordering::Relaxed);
        let found = sorted.look_up(&position).unwrap().moves;
        assert!((50_000..400_000).contains(&read.load(Ordering::Relaxed)), "it is halved");
        assert_eq!(found, unsorted.look_up(&position).unwrap().moves);
        assert_eq!(found.iter().find(|it| Some(it.mv) == played).map(|it| it.mv), played);
    }
}

#[test]
fn our_own_book_is_sound_and_knows_the_main_roads() {
    assert_eq!(book(include_bytes!("narikin.db")).warnings(Lang::English), [""; 0]);
    let (_dir, person) = testing::person();
    let (ours, mut position) =
        (shelf::list(&person, Lang::English).unwrap().remove(0), Position::default());
    for usi in "7g7f 3c3d 2g2f 4c4d 3i4h".split(' ') {
        let moves = ours.look_up(&person, &position).unwrap().moves;
        let found = moves.iter().find(|it| it.mv.to_string() == usi).expect(usi);
        assert!(found.depth > 0 && found.count >= 5 && found.value.abs() < 300);
        position.play(found.mv).unwrap();
    }
}

#[test]
fn a_file_is_for_the_household_and_an_upload_for_its_owner() {
    let (dir, person) = testing::person();
    let (app, lang) = (testing::app(dir.path()), Lang::English);
    let (path, text) = (dir.path().join("a.db"), format!("sfen {START} 1\n7g7f\n"));
    std::fs::write(&path, &text).unwrap();
    shelf::add_file(&person, lang, "file", &path).unwrap();
    shelf::upload(&person, lang, "upload", text.as_bytes()).unwrap();
    let names = |person| {
        Vec::from_iter(shelf::list(person, lang).unwrap().into_iter().skip(1).map(|it| it.name))
    };
    let other = app.people.add("Bia").unwrap();
    let mut member = other.clone();
    member.is_member = true;
    assert_eq!(
        [names(&person), names(&other), names(&member)],
        [&["file", "upload"][..], &["file"], &[]]
    );

    let mut backup = Vec::new();
    app.backups().write(&mut backup).unwrap();
    let (elsewhere, restored) = testing::person();
    testing::app(elsewhere.path()).backups().restore(Cursor::new(backup)).unwrap();
    assert_eq!(names(&restored), ["upload"]);

    let first = |book: &shelf::Listed| {
        book.look_up(&person, &Position::default()).unwrap().moves[0].mv.to_string()
    };
    let books = shelf::list(&person, lang).unwrap();
    assert_eq!([first(&books[1]), first(&books[2])], ["7g7f"; 2]);
    std::fs::write(&path, format!("sfen {START} 1\n2g2f none\n")).unwrap();
    assert_eq!(first(&books[1]), "2g2f");
}
