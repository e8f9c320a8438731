//! Names, times, comments, winners and the spellings of real files.

use std::time::Duration;

use narikin_core::Color::{self, Black, White};
use narikin_core::{Ending, Game, Handicap, Position, Reason, RuleSet};
use narikin_kifu::{Cause, End, Format, Loss, NodeId, Record, Step, WriteError};

use crate::{case, cases, main_line, read, write};

fn millis(record: &Record) -> Vec<Option<u128>> {
    record
        .line(NodeId::START)
        .skip(1)
        .map(|id| record.time(id).as_ref().map(Duration::as_millis))
        .collect()
}

pub fn result(record: &Record) -> Option<(&'static str, Option<Color>)> {
    record.result().map(|end| (end.cause().name(), end.winner()))
}

#[test]
fn names_times_comments_and_bookmarks_are_read() {
    let record = &case("utf8-named-kif.kif")[0];
    assert_eq!([record.player(Black), record.player(White)], [Some("青葉"), Some("若竹")]);
    assert_eq!(millis(record), [Some(3000), Some(62_000)]);
    assert_eq!(case("star-line-in-header.kifu")[0].comment(NodeId::START), "控え：道場の棚");
    assert_eq!(case("diagram-overrides-hirate.kif")[0].bookmark(NodeId::START), "開始");
    let record = &case("comment-before-variation.kif")[0];
    assert_eq!(
        Vec::from_iter(record.nodes().map(|id| record.comment(id))),
        ["問題", "正解", "失敗"]
    );

    let record = read(
        "V3.0\nN+A, B\n$NOTE:a\\nb\\\\n\n$X:1\nPI\n+\n+7776FU,T6.12\n'skip\n'** 30\n%TORYO,T2",
    );
    assert_eq!(
        Vec::from_iter(record.headers()),
        [("先手", "A, B"), ("備考", "a\nb\\n"), ("X", "1")]
    );
    assert_eq!(millis(&record), [Some(6120), Some(2000)]);
    assert_eq!(Vec::from_iter(record.nodes().map(|id| record.comment(id))), ["", "* 30", ""]);

    let record = read("1 ７六歩(77) ( 0:7/)\n2 ３四歩(33) (01:00 / 00:47:00)+\n3 ２六歩(27)");
    assert_eq!(millis(&record), [Some(7000), Some(60_000), None]);
}

#[test]
fn each_ending_has_its_winner() {
    for (name, expected) in [
        ("illegal-action-sign.csa", ("forfeit", Some(White))),
        ("illegal-last-move-with-end-word.kif", ("forfeit", Some(Black))),
        ("illegal-last-move-no-end-word.kifu", ("forfeit", Some(Black))),
        ("win-by-default.kif", ("walkover", Some(Black))),
        ("ends-with-resign.usi", ("resignation", Some(White))),
        ("two-games.csa", ("resignation", Some(White))),
        ("sealed-move.kif", ("other", None)),
        ("handicap-name-tsume.kif", ("checkmate", Some(Black))),
    ] {
        assert_eq!(result(&case(name)[0]), Some(expected), "{name}");
    }
    for (text, expected) in [
        ("1 ７六歩(77)\n2 Time-up", ("timeout", Some(Black))),
        ("1 ７六歩(77)\n2 入玉勝ち", ("declaration", Some(White))),
        ("▲７六歩\nまで1手で時間切れにより先手の勝ち", ("timeout", Some(Black))),
        ("▲７六歩\nまで1手で先手の反則負け", ("forfeit", Some(White))),
        ("▲７六歩\nまで1手で千日手", ("repetition", None)),
        ("手合割：角落ち\n△３四歩\nまで1手で上手の勝ち", ("resignation", Some(White))),
        ("PI\n+\n+7776FU\n%ILLEGAL_MOVE", ("forfeit", Some(Black))),
        ("PI\n+\n+7775FU\n%ILLEGAL_MOVE", ("forfeit", Some(White))),
        ("1.P-76 Black resigns", ("resignation", Some(White))),
        ("1.P-76 Sennichite", ("repetition", None)),
    ] {
        assert_eq!(result(&read(text)), Some(expected), "{text}");
    }
    let record = &case("illegal-last-move-no-end-word.kifu")[0];
    assert!(matches!(record.step(record.last()), Step::Foul(_, Reason::KingInCheck)));
}

#[test]
fn a_resignation_out_of_turn_gives_other_programs_the_right_winner() {
    let mut record = read("P-76");
    record.add_end(record.last(), End::new(Cause::Game(Ending::Resignation), Some(White)));
    for format in [Format::Kifu, Format::Ki2u, Format::Csa] {
        let without_note = write(&record, format).replace("narikin", "");
        assert_eq!(result(&read(&without_note)), Some(("forfeit", Some(White))));
    }
}

#[test]
fn western_lists_read_as_books_print_them() {
    for text in [
        "1.P-7f P-3d 2.Bx2b+ Sx2b 3.B*4e",
        "A title\nBlack: Aoba\n\n1. P-76\n2. P-34\n3. Bx22+!\n4. Sx22\n5. B*45",
        "1 P76 P34 2 Bx22+ Sx 3 B’45",
        "1) P7g–7f P3c–3d\n2) B8h×2b+ S3a×2b\n3) B*4e",
        "☗歩-76 ☖歩-34 ☗角x22+ ☖銀x ☗角*45",
        "7g7f 3c3d 8h2b+ 3a2b B*4e",
        "1.P-76 {ok} P-34 (1...P-84 2.S-68) 2.Bx22+ Sx22 3.B*45",
    ] {
        assert_eq!(main_line(&read(text)), "7g7f 3c3d 8h2b+ 3a2b B*4e", "{text}");
    }
    let record = read("Handicap: 2-piece\nWhite: Wakatake\n1. ... S-62 2. P-76");
    assert_eq!(Handicap::of(record.start()), Some(Handicap::TwoPieces));
    assert_eq!(record.player(White), Some("Wakatake"));
}

#[test]
fn files_are_written_in_the_usual_form() {
    let record = read("N+A\nPI\n+\n+7776FU,T3\n-3334FU,T61\n+8822UM,T4\n'*good\n-3122GI\n%TORYO");
    let kif =
        "#KIF version=2.0 encoding=UTF-8\n先手：A\n手合割：平手\n手数----指手---------消費時間--
   1 ７六歩(77)   ( 0:03/00:00:03)\n   2 ３四歩(33)   ( 1:01/00:01:01)
   3 ２二角成(88) ( 0:04/00:00:07)\n*good\n   4 同　銀(31)\n   5 投了\nまで4手で後手の勝ち\n";
    assert_eq!(write(&record, Format::Kifu), kif);
    let ki2 = "\n▲７六歩    △３四歩    ▲２二角成\n*good\n△同　銀\nまで4手で後手の勝ち\n";
    assert!(write(&record, Format::Ki2u).ends_with(ki2));
    assert!(
        write(&record, Format::Csa)
            .starts_with("'CSA encoding=UTF-8\nV3.0\nN+A\nPI\n+\n+7776FU\nT3\n")
    );
    assert!(write(&record, Format::Western).ends_with("3.Bx22+ {good} 4.Sx22 5.resigns 0-1\n"));
    let shift_jis = Format::Kif.write([&record]).unwrap().bytes;
    assert_eq!(encoding_rs::SHIFT_JIS.decode(&shift_jis).0, kif.replace("UTF-8", "Shift_JIS"));
}

#[test]
fn what_does_not_fit_is_told() {
    let mut record = case("nested-variations.kifu").remove(0);
    assert_eq!(Format::Csa.write([&record]).unwrap().losses, [Loss::Variations]);
    record.set_comment(NodeId::START, "☗７六歩〜☖３四歩");
    let again = narikin_kifu::read(&Format::Kif.write([&record]).unwrap().bytes).unwrap();
    assert_eq!(again[0].comment(NodeId::START), "▲７六歩～△３四歩");
    record.set_player(Black, "João");
    for format in [Format::Kif, Format::Ki2, Format::Csa22] {
        assert_eq!(format.write([&record]), Err(WriteError::Unencodable('ã')));
        assert_eq!(read(&write(&record, format.in_utf8())).player(Black), Some("João"));
    }
}

#[test]
fn a_king_capture_game_survives_and_usi_stays_one_line() {
    let mut game = Game::new(Position::default(), RuleSet::KingCapture.into());
    for usi in "7g7f 3c3d 8h3c+ 8c8d 2g2f 8d8e 3c5a".split(' ') {
        game.play(usi.parse().unwrap()).unwrap();
    }
    for format in
        [Format::Kifu, Format::Ki2u, Format::Csa, Format::Jkf, Format::Usi, Format::Hosking]
    {
        let record = read(&write(&Record::from(&game), format));
        assert_eq!(record.game(record.last()).unwrap(), game, "{format:?}");
    }
    assert_eq!(write(&Record::from(&game), Format::Usi).lines().count(), 1);
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for file in std::fs::read_dir(cases()).unwrap() {
        let Ok(records) = narikin_kifu::read(&std::fs::read(file.unwrap().path()).unwrap()) else {
            continue;
        };
        for &format in Format::ALL.iter().filter(|format| format.in_utf8() == **format) {
            let clean = String::from_utf8(format.write(&records).unwrap().bytes).unwrap();
            let each_line =
                |change: fn(&str) -> String| clean.lines().map(change).collect::<String>();
            let utf16 =
                || format!("\u{feff}{clean}").encode_utf16().collect::<Vec<_>>().into_iter();
            let saved: [Vec<u8>; 9] = [
                format!("\u{feff}\n{clean}\x1a").into(),
                clean.replace('\n', "\r\n").into(),
                clean.replace('\n', "\r").into(),
                each_line(|line| format!("{}\n\n", line.trim())).into(),
                each_line(|line| format!("  {line}　 \n")).into(),
                each_line(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n")
                    .into(),
                clean.replace(' ', if format == Format::Jkf { " " } else { "　" }).into(),
                utf16().flat_map(u16::to_le_bytes).collect(),
                utf16().flat_map(u16::to_be_bytes).collect(),
            ];
            let expected = narikin_kifu::read(clean.as_bytes());
            for (index, bytes) in saved.iter().enumerate() {
                assert!(narikin_kifu::read(bytes) == expected, "variant {index} of\n{clean}");
            }
        }
    }
}

#[test]
fn a_name_in_euc_jp_is_read() {
    let records = narikin_kifu::read(&encoding_rs::EUC_JP.encode("N+青葉太郎\nPI\n+\n+7776FU\n").0);
    assert_eq!(records.unwrap()[0].player(Black), Some("青葉太郎"));
}

#[test]
fn a_second_end_word_does_not_replace_the_first() {
    for text in ["1 ７六歩(77)\n2 投了\n3 中断\nまで2手で中断", "PI\n+\n+7776FU\n%TORYO\n%TORYO"]
    {
        assert_eq!(result(&read(text)), Some(("resignation", Some(Black))), "{text}");
    }
}

#[test]
fn a_problem_may_start_where_no_game_could() {
    let sfen = "4k4/9/4P4/4P4/9/9/9/9/p8 b G 1";
    assert_eq!(result(&read(&format!("{sfen} moves G*5b"))), Some(("checkmate", Some(Black))));
    assert!(narikin_kifu::read(sfen.as_bytes()).is_err());
}

#[test]
fn a_result_header_names_the_winner_unless_the_moves_have_a_score() {
    for (text, cause, winner) in [
        ("[Result \"0-1\"]\n1.P-76 P-34", "resignation", Some(White)),
        ("[Result \"1-0\"]\n1.P-76 P-34 (P-84 0-1) resigns", "resignation", Some(Black)),
        ("Resultado: 1/2 - 1/2\nP-76", "draw", None),
        ("Result: White wins\nP-76", "resignation", Some(White)),
        ("[Result \"0-1\"]\nP-76 1-0", "resignation", Some(Black)),
        ("[Result \"1-0\"]\nP-76 G-72 Bx33+ G-42 +Bx42 K-61 G*52", "checkmate", Some(Black)),
    ] {
        let end = read(text).result().expect(text);
        assert_eq!((end.cause().name(), end.winner()), (cause, winner), "{text}");
    }
    assert_eq!(read("[Result \"*\"]\nP-76").result(), None);
}

#[test]
fn short_names_in_shift_jis_are_not_taken_for_another_language() {
    for name in ["林", "鈴木", "渡辺明", "山本", "あなた", "ﾀﾛｳ", "龍"] {
        let file = format!("N+{name}\nN-Ana\nPI\n+\n+7776FU\n");
        let records = narikin_kifu::read(&encoding_rs::SHIFT_JIS.encode(&file).0);
        assert_eq!(records.unwrap()[0].player(Black), Some(name));
    }
}

#[test]
fn a_hand_may_be_all_the_rest() {
    let diagram = write(&read("7k1/9/7P1/9/9/9/9/9/9 b G 1"), Format::Bod);
    for words in ["残り全部", "残り駒全部", "残りの駒　すべて", "残り全て "] {
        let start = read(&diagram.replace("なし", words)).start().to_string();
        assert_eq!(start, "7k1/9/7P1/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1", "{words}");
    }
}
