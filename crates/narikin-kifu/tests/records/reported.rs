//! Files as real sites and programs save them, and others of the same kinds.

use std::fs;

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
use narikin_core::Color::{Black, White};
use narikin_kifu::{Format, Loss, NodeId, Record, Warning};

use crate::contents::result;
use crate::round_trip::assert_survives;
use crate::{cases, read, write};

#[test]
fn the_reported_files_have_their_right_values_and_no_warning() {
    let folder = cases().with_file_name("reported");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 23);
    for row in table.lines().skip(1) {
        let [file, field, expected, _] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let records = narikin_kifu::read(&fs::read(folder.join(file)).unwrap()).expect(file);
        let [record] = &records[..] else { panic!("{file} is one game") };
        let value = match field {
            "result" => record.result().and_then(|end| {
                let draw = end.is_draw().then_some("draw");
                end.winner().map(|winner| winner.name()).or(draw).map(str::to_owned)
            }),
            "date" => record.date().map(|(y, m, d)| format!("{y}-{m:02}-{d:02}")),
            "black" => record.player(Black).map(str::to_owned),
            format => Some(write(record, Format::from_name(format).unwrap()).trim().to_owned()),
        };
        assert_eq!(value.as_deref(), Some(expected), "{file}");
        assert!(record.warnings().iter().all(|it| matches!(it, Warning::Foul(_))), "{file}");
        Format::ALL.iter().for_each(|format| assert_survives(&records, format.in_utf8()));
    }
}

#[test]
fn the_words_of_servers_and_sites_give_the_cause_and_the_winner() {
    let (csa, kif, psn) = ("V2\nPI\n+\n+7776FU\n", "1 ７六歩(77)\n", "1.P7g-7f\n");
    let check = "1 ７六歩(77)\n2 ３四歩(33)\n3 ３三角成(88)\n";
    for (moves, end, cause, winner) in [
        (csa, "%KACHI\n'summary:illegal kachi:a win:b lose", "false-declaration", Some(Black)),
        (csa, "%KACHI\n'summary:kachi:a lose:b win", "declaration", Some(White)),
        (csa, "'summary:time up:a:1 win:b:2 lose", "timeout", Some(Black)),
        (csa, "'summary:oute_sennichite:a lose:b win", "perpetual-check", Some(White)),
        (csa, "'summary:uchifuzume:a win:b lose", "forfeit", Some(Black)),
        (csa, "%TORYO\n'summary:abnormal:a lose:b win", "resignation", Some(White)),
        ("V2\nPI\n+\n", "'summary:time up:a lose:b win", "timeout", Some(White)),
        (csa, "#TIME_UP\n#SENTE_WIN", "timeout", Some(Black)),
        (csa, "#ILLEGAL_MOVE\n#GOTE_WIN", "forfeit", Some(White)),
        (csa, "%KACHI\n#ILLEGAL_MOVE\n#LOSE", "false-declaration", Some(Black)),
        (csa, "%KACHI\n#JISHOGI\n#WIN", "declaration", Some(White)),
        (csa, "#SENNICHITE\n#DRAW", "repetition", None),
        (csa, "GOTE_WIN_DISCONNECT", "timeout", Some(White)),
        (csa, "%SENTE_WIN_CHECKMATE", "checkmate", Some(Black)),
        (csa, "GOTE_WIN_OUTE_SENNICHI", "perpetual-check", Some(White)),
        (csa, "DRAW_SENNICHI", "repetition", None),
        (kif, "2 後手 反則負け", "forfeit", Some(Black)),
        (kif, "2 先手　時間切れ ( 0:05/00:00:07)", "timeout", Some(White)),
        (kif, "2 Disconnection", "timeout", Some(Black)),
        (kif, "2 反則手", "forfeit", Some(White)),
        (kif, "*接続切れにて終局\n*ありがとうございました", "timeout", Some(Black)),
        (kif, "*時間切れにて終局\n変化：1手\n1 ２六歩(27)", "timeout", Some(Black)),
        (kif, "*時間切れにて終局\n2 中断", "interruption", None),
        (check, "4 連続王手の千日手", "perpetual-check", Some(White)),
        (psn, "--White Won--", "resignation", Some(White)),
        (psn, "2.Time-up (00:09 / 00:01:00)\n--Black Won--", "timeout", Some(Black)),
        (psn, "--Draw--", "draw", None),
        (psn, "2.Interrupt", "interruption", None),
    ] {
        let record = read(&format!("{moves}{end}"));
        assert_eq!((result(&record), record.warnings()), (Some((cause, winner)), vec![]), "{end}");
    }
    for comments in ["*これにて終局", "*時間切れにて終局\n2 ３四歩(33)"] {
        assert_eq!(read(&format!("{kif}{comments}")).result(), None);
    }
}

#[test]
fn an_unknown_end_word_is_kept_with_a_warning() {
    for (text, word, winner) in [
        ("1 ７六歩(77)\n2 トライ!", "トライ!", None),
        ("1 ７六歩(77)\n2 王手放置", "王手放置", None),
        ("1 ７六歩(77)\n*合意にて終局", "合意", None),
        ("▲７六歩\nまで1手で無勝負", "無勝負", None),
        ("PI\n+\n+7776FU\n%MATTA", "MATTA", None),
        ("PI\n+\n+7776FU\nGOTE_WIN_TRY", "GOTE_WIN_TRY", Some(White)),
        ("PI\n+\n+7776FU\n'summary:abnormal:a win:b lose", "abnormal", Some(Black)),
        ("1.P-76 2.Game adjourned", "Game adjourned", None),
        ("1.P-76\n--Abandoned--", "Abandoned", None),
        (r#"{"moves":[{},{"special":"ERROR"}]}"#, "ERROR", None),
        ("~0.7ku.x", "x", None),
    ] {
        let record = read(text);
        assert_eq!(record.warnings(), [Warning::UnknownEnd(word.into())], "{text}");
        assert_eq!(result(&record), Some(("other", winner)), "{text}");
    }
    assert!(narikin_kifu::read(b"1.P-76 2.Pawn-34").is_err());
}

#[test]
fn a_date_is_read_only_if_it_can_be_one_day() {
    let dated = |text: &str| read(&format!("[Date \"{text}\"]\nP-76"));
    for text in [
        "2021.03.14",
        "2021-03-14T19:05:11.000Z",
        "2021年03月14日(日) 19：05",
        "20210314",
        "14/03/2021",
        "3/14/2021 7:05:11 PM",
        "14.3.2021",
        "March 14th, 2021",
        "Sun Mar 14 19:05:11 JST 2021",
        "14-MAR-2021",
        "domingo, 14 de março de 2021",
        "2021 Mar 14",
        "令和３年３月１４日",
    ] {
        assert_eq!(
            (dated(text).date(), dated(text).warnings()),
            (Some((2021, 3, 14)), vec![]),
            "{text}"
        );
    }
    assert_eq!(dated("04/04/2020").date(), Some((2020, 4, 4)));
    for text in ["03/04/2020", "3.4.2020 10:00", "21/06/15"] {
        let record = dated(text);
        assert_eq!((record.date(), record.header(Record::STARTED)), (None, Some(text)));
        assert_eq!(record.warnings(), [Warning::AmbiguousDate(text.into())]);
    }
    for text in ["????.??.??", "2021", "March 2021", "10:30:15", "2021/13/14"] {
        assert_eq!((dated(text).date(), dated(text).warnings()), (None, vec![]), "{text}");
    }
}

#[test]
fn times_and_ratings_are_kept() {
    let record = read("1.P7g-7f (01:02 / 00:01:02) (1.P2g-2f) 2.P3c-3d");
    let seconds = record.nodes().map(|id| record.time(id).map(|time| time.as_secs()));
    assert_eq!(Vec::from_iter(seconds), [None, Some(62), None, None]);

    let ratings = "'black_rate:a:3512.0\n'white_rate:b:2890.0\n";
    let record = read(&format!("V2\nN+a\nN-b\nPI\n+\n{}+7776FU", ratings.replace(":a", ":a+9f0c")));
    assert_eq!(record.header("black_rate"), Some("3512.0"));
    assert!(write(&record, Format::Csa22).contains(ratings));
    assert_eq!(read("V2\nI+1500,392,x1\nI-1450,76,x1\nPI\n+").header("white_rate"), Some("1450"));
}

#[test]
fn csa_22_has_the_clock_under_its_own_name() {
    for (clock, line) in [
        ("5400+30+0", "$TIME_LIMIT:01:30+30\n"),
        ("15分+60秒", "$TIME_LIMIT:00:15+60\n"),
        ("00:25+00", "$TIME_LIMIT:00:25+00\n"),
        ("300+0+10", "$TIME:300+0+10\n"),
        ("90+0+0", "$TIME:90+0+0\n"),
    ] {
        let mut record = Record::default();
        record.set_header(Record::TIME_CONTROL, clock);
        assert_eq!(write(&record, Format::Csa22), format!("V2.2\n{line}PI\n+\n"));
    }
}

#[test]
fn a_declaration_or_a_specification_decides_the_encoding_and_else_the_detector() {
    for (encoding, file, name) in [
        (WINDOWS_1252, "Black: João\n1.P-76", "João"),
        (WINDOWS_1252, "[Sente \"André\"]\n[Gote \"Conceição\"]\n1.P-76", "André"),
        (WINDOWS_1252, "'CSA encoding=windows-1252\nV3.0\nN+João\nPI\n+", "João"),
        (WINDOWS_1252, "'CSA encoding=UTF-8\nV3.0\nN+João\nPI\n+", "João"),
        (SHIFT_JIS, "[Sente \"羽生善治\"]\n[Gote \"渡辺明\"]\n1.P-76", "羽生善治"),
        (SHIFT_JIS, "先手：林", "林"),
        (SHIFT_JIS, "#KIF version=2.0 encoding=UTF-8\n先手：林\n1 ７六歩(77)\n2 投了", "林"),
        (encoding_rs::EUC_JP, "'CSA encoding=EUC-JP\nV3.0\nN+林\nPI\n+", "林"),
        (encoding_rs::UTF_8, "#KIF version=2.0 encoding=Shift_JIS\n先手：林", "林"),
    ] {
        let records = narikin_kifu::read(&encoding.encode(file).0).expect(file);
        assert_eq!(records[0].player(Black), Some(name), "{file}");
    }
    for encoding in [SHIFT_JIS, encoding_rs::UTF_8] {
        let bytes = encoding.encode("1 ７六歩(77)\n*好手").0;
        let cut_short = narikin_kifu::read(&bytes[..bytes.len() - 1]).unwrap();
        assert_eq!(cut_short[0].warnings(), [Warning::Undecodable]);
    }
}

#[test]
fn no_character_changes_in_shift_jis_unless_that_is_told() {
    let (mut record, mut changed) = (Record::default(), String::new());
    let encodable = |c: &char| !SHIFT_JIS.encode(c.encode_utf8(&mut [0; 4])).2;
    for c in ('\u{80}'..='\u{ffff}').filter(encodable).chain("☗☖〜".chars()) {
        record.set_comment(NodeId::START, &format!("({c})"));
        let written = Format::Kif.write([&record]).unwrap();
        let same = narikin_kifu::read(&written.bytes).unwrap()[0] == record;
        assert_eq!(written.losses, Vec::from_iter((!same).then_some(Loss::Characters)), "{c}");
        changed.extend((!same).then_some(c));
    }
    assert_eq!(changed, "¥‾−☗☖〜");
}
