//! USEN, and links that hold a position or a game.

use narikin_core::Color::{Black, White};
use narikin_kifu::{Format, Loss, MoveError, Problem};

use crate::contents::result;
use crate::{main_line, read, write};

#[test]
fn usen_holds_the_start_variations_ends_and_a_foul() {
    for (game, usen) in [
        ("P-76 P-34 Bx22+ Sx22 B*45 resigns", "~0.7ku2jm8rl09kbxo.r"),
        ("P-76 P-34 (P-84 P-26 (S-68)) P-66", "~0.7ku2jm7ga.~1.36e6y2.~2.9us."),
        ("P-76 P-34 B-33+ P-84", "~0.7ku2jm8s5.i36e"),
        ("[SFEN \"4k4/9/4+P4/9/9/9/9/9/9 b G 41\"]\nG*52", "4k4_9_4zP4_9_9_9_9_9_9.b.G~40.b9q."),
    ] {
        assert_eq!(write(&read(game), Format::Usen), format!("{usen}\n"));
        assert_eq!(read(usen), read(game));
    }
    assert_eq!(result(&read("~0.7ku.j")), Some(("impasse", None)));
    let entered = "zPzPzP1K1zPzPzP_1zR5zB1_3G1G3_9_9_9_9_4k4_9.b.RB~0..j";
    assert_eq!(result(&read(entered)), Some(("declaration", Some(Black))));
    assert_eq!(Format::Usen.write([&read("P-76 Sennichite")]).unwrap().losses, [Loss::Ending]);
}

#[test]
fn a_branch_starts_where_the_program_that_wrote_it_means() {
    let usen = "~0.7ku2jm7ga.~1.36e6y2.~2.9us.";
    let from_main_line = read("P-76 P-34 (P-84 P-26) P-66 (S-68)");
    assert_eq!(read(&format!("https://play.mogproject.com/?u={usen}")), from_main_line);
    assert_eq!(read(&format!("https://shogihome.example/?usen={usen}")), read(usen));
    assert_ne!(read(usen), from_main_line);
    // The bishop can take only in the main line.
    assert_eq!(read("~0.7ku2jm7ga.~1.36e6y2.~2.8rl."), read("P-76 P-34 (P-84 P-26) P-66 (Bx22+)"));
}

#[test]
fn a_link_gives_its_position() {
    let sfen = "4k4/9/4+P4/9/9/9/9/9/9 w G 2";
    for link in [
        "https://lishogi.org/analysis/4k4/9/4+P4/9/9/9/9/9/9_w_G_2",
        "lishogi.org/editor/standard/4k4/9/4%2BP4/9/9/9/9/9/9_w_G_2?color=gote",
        "http://sfenreader.example/sfen?sfen=4k4%2F9%2F4%2BP4%2F9%2F9%2F9%2F9%2F9%2F9%20w%20G%202&lm=53",
        "http://sfenreader.example/sfen?lm=53&sfen=4k4/9/4+P4/9/9/9/9/9/9 w G 2",
        "https://kento.example/?initpos=4k4%2F9%2F4%2BP4%2F9%2F9%2F9%2F9%2F9%2F9+w+G+2#0",
        "https://db.example/board#4k4%2F9%2F4%2BP4%2F9%2F9%2F9%2F9%2F9%2F9%20w%20G%202",
        "Olha só:\nveja <https://a.example/?u=4k4_9_4zP4_9_9_9_9_9_9.w.G%7E1..> depois\nAbraço",
    ] {
        assert_eq!(read(link).start().to_string(), sfen, "{link}");
    }
}

#[test]
fn a_link_gives_its_moves_and_names() {
    for link in [
        "https://play.mogproject.com/?u=~0.7ku2jm8rl.&move=2&flip=false&bn=&wn=",
        "https://kento.example/?moves=7g7f.3c3d.8h2b%2B#3",
        "https://kento.example/?moves=7g7f.3c3d.8h2b+",
        "https://a.example/?body=position+startpos+moves+7g7f+3c3d+8h2b%2B",
    ] {
        assert_eq!(main_line(&read(link)), "7g7f 3c3d 8h2b+", "{link}");
    }
    let record = read("https://a.example/?usen=~0.7ku.&branch=0&bname=Jo%C3%A3o+Lima&wname=Teo");
    assert_eq!([record.player(Black), record.player(White)], [Some("João Lima"), Some("Teo")]);
    let branched = read("https://kento.example/?moves=7g7f.3c3d&branch=8c8d.2g2f&branchFrom=1");
    assert_eq!(branched, read("P-76 P-34 (P-84 P-26)"));
    let cited = read("https://a.example/?usen=~0.7ku.\n1.P-26");
    assert_eq!(main_line(&cited), "2g2f");
}

#[test]
fn a_link_that_only_points_to_a_game_is_refused_as_such() {
    let file =
        "https://a.example/?u=~0.7ku.\nhttps://lishogi.org/abcd1234\nhttps://a.example/?u=~0.7k.";
    let problems = narikin_kifu::Reader::new(file.as_bytes())
        .unwrap()
        .map(|game| game.err().map(|error| (error.line(), error.problem().clone())));
    let damaged = Problem::Move(MoveError::Unreadable);
    assert_eq!(
        Vec::from_iter(problems),
        [None, Some((Some(2), Problem::Link)), Some((Some(3), damaged))]
    );
}
