use std::path::Path;

use narikin_core::{Color, Game, Position};
use narikin_kifu::{Format, NodeId, Record};

use super::*;
use crate::locale::Lang;
use crate::table::{Action, Opponent, Options};
use crate::testing::{self, block_on};

fn read(text: &str) -> Record {
    narikin_kifu::read(text.as_bytes()).unwrap().remove(0)
}

/// How many were added, and how many were duplicates.
fn import(person: &Person, bytes: impl AsRef<[u8]>) -> (u32, u32) {
    let mut import = Import::new(person, Lang::English, Tally::default(), |_, _| Ok(())).unwrap();
    block_on(import.file(Path::new("games.txt"), bytes.as_ref())).unwrap();
    let tally = import.finish().unwrap();
    assert_eq!(tally.refused, 0);
    (tally.added, tally.duplicates)
}

fn search(person: &Person, filter: &Filter) -> Result<Found, Error> {
    block_on(super::search(person, filter))
}

fn empty(dir: &tempfile::TempDir, person: &Person, filter: Filter) {
    let tables = testing::app(dir.path()).tables(person);
    block_on(empty_bin(&tables, &filter, i64::MAX)).unwrap();
}

fn ids(person: &Person, filter: Filter) -> Vec<RecordId> {
    search(person, &filter).unwrap().hits.iter().map(|hit| hit.id).collect()
}

fn after(moves: &str) -> Filter {
    let record = read(&format!("startpos moves {moves}"));
    Filter { position: Some(record.position(record.last())), ..Filter::default() }
}

fn amend(person: &Person, id: RecordId, mut change: impl FnMut(&mut Record)) {
    let change = |stored: &mut Stored| {
        change(&mut stored.record);
        Ok::<_, Error>(())
    };
    edit(person, id, change).unwrap();
}

/// Stored libraries depend on these. They were computed apart from this code, from its description.
#[test]
fn keys_never_change() {
    assert_eq!(keys::position_key(&Position::default()), -8359916910095144400);
    let odd = "7k1/2+P6/9/9/9/9/9/2+r6/K8 w G2Pb11p 37".parse().unwrap();
    assert_eq!(keys::position_key(&odd), 6223320725619455971);
    let game = read("Sente: João\nGote: Ana\nDate: 2025-08-30\nP-76 {Good.} 1-0");
    assert_eq!(keys::fingerprint(&game, Verdict::Black), -4286444477404539916);
}

#[test]
fn a_game_is_a_duplicate_in_any_format_but_not_with_new_notes() {
    let (_dir, person) = testing::person();
    let text = "Sente: 青葉\nGote: 若竹\nDate: 2025/08/30\nP-76 P-34 {角道} P-26 resigns";
    assert_eq!(import(&person, text), (1, 0));
    for format in [Format::Kif, Format::Ki2u, Format::Csa22, Format::Jkf] {
        assert_eq!(
            import(&person, format.write([&read(text)]).unwrap().bytes),
            (0, 1),
            "{format:?}"
        );
    }
    for (old, new) in [("角道", "別"), ("若竹", "森"), ("/30", "/31"), ("P-26", "P-26 (P-66)")]
    {
        assert_eq!(import(&person, text.replace(old, new)), (1, 0), "{new}");
    }

    // Once edited, it repeats both the file that it came from and its own export.
    amend(&person, 1, |record| record.set_comment(NodeId::START, "Mine."));
    let exported = Format::Kifu.write([&load(&person, 1).unwrap().record]).unwrap().bytes;
    assert_eq!([import(&person, text), import(&person, exported)], [(0, 1); 2]);
}

#[test]
fn filters_find_players_dates_and_results() {
    let (_dir, person) = testing::person();
    import(&person, "Sente: João Conceição\nGote: 羽生 善治\nDate: 2024-12-31\nP-76 1-0");
    import(&person, "Sente: Ana\nGote: JOÃO\nEvent: 100% Open\nDate: 2025-01-01\nP-76 0-1");
    import(&person, "Sente: Ana\nDate: 2023-06-15\nP-26 sennichite");
    import(&person, "P-56");
    let named = |player: &str| ids(&person, Filter { player: player.into(), ..Filter::default() });
    assert_eq!([named("joao"), named("ＡＮＡ joão"), named("羽生善治")], [&[2, 1][..], &[2], &[1]]);
    assert_eq!([named("%"), named("_"), named("' OR 1 --")], [&[2][..], &[], &[]]);
    let within = |since: &str, until: &str| {
        ids(
            &person,
            Filter { since: since.parse().ok(), until: until.parse().ok(), ..Filter::default() },
        )
    };
    assert_eq!([within("2024", ""), within("", "2024-12")], [[2, 1], [3, 1]]);
    assert_eq!(within("2025/1/1", "2025-01-01"), [2]);
    let ended =
        Verdict::ALL.map(|it| ids(&person, Filter { result: Some(it), ..Filter::default() }));
    assert_eq!(ended, [[1], [2], [3], [4]]);
    assert_eq!(ids(&person, Filter { by_date: true, ..Filter::default() }), [2, 1, 3, 4]);
    assert_eq!(load(&person, 4).unwrap().summary.title(Lang::English), "games.txt");
}

/// Few choices, so that games transpose and repeat; and enough games to fill more than one shelf.
#[test]
fn a_position_search_agrees_with_replaying_every_game() {
    let (mut rng, (_dir, person)) = (fastrand::Rng::with_seed(5), testing::person());
    let choices = ["7g7f", "2g2f", "5i5h", "5h5i", "3c3d", "8c8d", "5a5b", "5b5a"];
    let (mut games, mut records) = (Vec::new(), Vec::new());
    for number in 0..index::SHELF + 30 {
        let mut game = Game::default();
        for _ in 0..rng.usize(..24) {
            let _ = game.play(rng.choice(choices).unwrap().parse().unwrap());
        }
        game.resign(Color::ALL[rng.usize(..2)]);
        let mut record = Record::from(&game);
        record.set_player(Color::Black, &number.to_string());
        games.push(game);
        records.push(record);
    }
    import(&person, Format::Csa.write(&records).unwrap().bytes);

    let all = block_on(search::search_shelves(&person, &Filter::default(), 2, 2)).unwrap().hits;
    assert!(all.iter().map(|hit| hit.id).eq((1..=games.len() as i64).rev()));
    for position in games.iter().step_by(20).flat_map(Game::positions) {
        let (mut hits, mut next) = (Vec::new(), std::collections::HashMap::<_, Scores>::new());
        for (id, game) in (1..).zip(&games) {
            let Some(ply) = game.positions().iter().position(|it| it.repeats(position)) else {
                continue;
            };
            hits.insert(0, Hit { id, ply: ply as u32 });
            let result = Verdict::of(&records[id as usize - 1]) as usize;
            game.moves()
                .get(ply)
                .into_iter()
                .for_each(|&mv| next.entry(mv).or_default().0[result] += 1);
        }
        let filter = Filter { position: Some(position.clone()), ..Filter::default() };
        let found = search(&person, &filter).unwrap();
        assert_eq!(found.hits, hits, "{position}");
        let shared = block_on(search::search_shelves(&person, &filter, 2, 2)).unwrap();
        assert_eq!((&shared.hits, &shared.next), (&hits, &found.next), "{position}");
        assert!(found.next.is_sorted_by_key(|(_, scores)| std::cmp::Reverse(scores.games())));
        assert_eq!(std::collections::HashMap::from_iter(found.next), next, "{position}");
    }
}

#[test]
fn searches_follow_a_new_main_line_and_the_bin() {
    let (dir, person) = testing::person();
    import(&person, "P-76 P-34 (P-84)");
    import(&person, "P-76 P-34 P-26");
    assert_eq!(
        [ids(&person, after("7g7f 3c3d")), ids(&person, after("7g7f 8c8d"))],
        [&[2, 1][..], &[1]]
    );
    amend(&person, 1, |record| {
        let variation = record.nodes().last().unwrap();
        assert!(record.promote(variation));
    });
    let games = |moves| search(&person, &after(moves)).unwrap().scores.games();
    assert_eq!(["7g7f 3c3d", "7g7f 8c8d"].map(games), [1, 1]);
    assert_eq!(ids(&person, after("7g7f 3c3d")), [2, 1], "the variation comes last");

    set_deleted(&person, 1, true).unwrap();
    let binned = || ids(&person, Filter { deleted: true, ..Filter::default() });
    assert_eq!([ids(&person, after("7g7f")), binned()], [[2], [1]]);
    assert_eq!((import(&person, "P-76 P-84 (P-34)"), binned()), ((1, 0), vec![]));

    set_deleted(&person, 1, true).unwrap();
    empty(&dir, &person, Filter::default());
    assert!(matches!(load(&person, 1), Err(Error::NotFound)));
    let left = "SELECT (SELECT count(*) FROM positions), (SELECT count(*) FROM documents)";
    assert_eq!(person.read(|db| db.query_row(left, [], |row| row.try_into())), Ok((4, 1)));
}

#[test]
fn a_played_game_is_followed_and_keeps_what_was_studied() {
    let (dir, person) = testing::person();
    let tables = testing::app(dir.path()).tables(&person);
    let options = Options { opponent: Opponent::Friend, ..Options::default() };
    let game = tables.create(&options.seating().unwrap()).unwrap().id;
    let act = |seat, action| {
        _ = tables.act(game, tables.load(game).unwrap().version, seat, action).unwrap()
    };
    let play = |seat, usi: &str| act(seat, Action::Play(usi.parse().unwrap()));
    let western = || {
        assert_eq!(ids(&person, Filter::default()), [1]);
        let written = Format::Western.write([&load(&person, 1).unwrap().record]).unwrap();
        String::from_utf8(written.bytes).unwrap().lines().last().unwrap().to_owned()
    };
    assert_eq!(ids(&person, Filter::default()), [0; 0]);

    play(Color::Black, "2g2f");
    assert_eq!(western(), "1.P-26");
    act(Color::Black, Action::TakeBack);
    play(Color::Black, "7g7f");
    play(Color::White, "3c3d");
    act(Color::Black, Action::Resign);
    assert_eq!(western(), "1.P-76 2.P-34 3.resigns 0-1");

    amend(&person, 1, |record| {
        let second = record.line(NodeId::START).nth(2).unwrap();
        record.set_comment(second, "Why?");
    });
    act(Color::White, Action::TakeBack);
    play(Color::White, "8c8d");
    assert_eq!(western(), "1.P-76 2.P-84 (2.P-34 {Why?})");
    assert_eq!(ids(&person, after("7g7f 8c8d")), [1]);

    set_deleted(&person, 1, true).unwrap();
    empty(&dir, &person, Filter::default());
    assert!(ids(&person, Filter::default()).is_empty() && tables.load(game).is_err());
}

#[test]
fn an_edit_that_is_overtaken_is_made_again() {
    let (_dir, person) = testing::person();
    import(&person, "P-76");
    let mut overtaken = false;
    amend(&person, 1, |record| {
        if !std::mem::replace(&mut overtaken, true) {
            amend(&person, 1, |record| record.set_player(Color::White, "Bia"));
        }
        record.set_player(Color::Black, "Ana");
    });
    assert_eq!(load(&person, 1).unwrap().summary.names, ["Ana", "Bia"]);
}

#[test]
fn a_binned_game_that_goes_on_survives_the_emptying() {
    let (dir, person) = testing::person();
    let tables = testing::app(dir.path()).tables(&person);
    let options = Options { opponent: Opponent::Friend, ..Options::default() };
    let game = tables.create(&options.seating().unwrap()).unwrap().id;
    tables.act(game, 0, Color::Black, Action::Play("7g7f".parse().unwrap())).unwrap();
    set_deleted(&person, follow(&person, game).unwrap(), true).unwrap();
    tables.act(game, 1, Color::White, Action::Play("3c3d".parse().unwrap())).unwrap();
    empty(&dir, &person, Filter::default());
    assert_eq!(tables.load(game).unwrap().times.len(), 2);
    assert_eq!(ids(&person, after("7g7f 3c3d")), [1]);
}

#[test]
fn emptying_spares_what_a_search_hides_and_what_was_binned_after_the_question() {
    let (dir, person) = testing::person();
    for (id, name) in (1..).zip(["Ana", "Bia", "Ana Clara"]) {
        import(&person, format!("Sente: {name}\nP-76"));
        set_deleted(&person, id, true).unwrap();
    }
    let binned = || ids(&person, Filter { deleted: true, ..Filter::default() });
    let tables = testing::app(dir.path()).tables(&person);
    block_on(empty_bin(&tables, &Filter::default(), 0)).unwrap();
    assert_eq!(binned(), [3, 2, 1]);
    empty(&dir, &person, Filter { player: "ana".into(), ..Filter::default() });
    assert_eq!(binned(), [2]);
}

#[test]
fn the_original_file_brings_back_whatever_an_edit_took_away() {
    let text = "Sente: Ana\nP-76 P-34 {Good.} (P-84) P-26 resigns";
    let nth = |record: &Record, nth| record.line(NodeId::START).nth(nth).unwrap();
    let losses: [&dyn Fn(&mut Record); 5] = [
        &|record| record.remove(nth(record, 1)),
        &|record| record.remove(record.last()),
        &|record| record.remove(record.nodes().last().unwrap()),
        &|record| record.set_comment(nth(record, 2), "Bad."),
        &|record| _ = record.promote(record.nodes().last().unwrap()),
    ];
    for (number, loss) in losses.into_iter().enumerate() {
        let (_dir, person) = testing::person();
        import(&person, text);
        amend(&person, 1, loss);
        assert_eq!([import(&person, text), import(&person, text)], [(1, 0), (0, 1)], "{number}");
        assert_eq!(load(&person, 2).unwrap().record, read(text));
    }
}

#[test]
fn games_that_differ_in_start_time_or_ending_are_not_duplicates() {
    let (_dir, person) = testing::person();
    let game = |time, end| format!("V2.2\n$START_TIME:2025/08/30 {time}\nPI\n+\n+7776FU\n%{end}\n");
    let games = [("10:00:00", "TORYO"), ("10:30:00", "TORYO"), ("10:30:20", "TORYO")];
    let games = games.into_iter().chain([("10:00:00", "TIME_UP"), ("10:30:00", "TORYO")]);
    let file = Vec::from_iter(games.map(|(time, end)| game(time, end))).join("/\n");
    assert_eq!([import(&person, &file), import(&person, &file)], [(4, 1), (0, 5)]);
    let rounded = "開始日時：2025/08/30(土) １０：００\n1 ７六歩(77)\n2 投了\n";
    assert_eq!(import(&person, rounded), (0, 1));
}

#[test]
fn a_skipped_duplicate_is_named() {
    let (_dir, person) = testing::person();
    import(&person, "Sente: Ana\nGote: Bia\nP-76");
    let mut heard = Vec::new();
    let hear = |_: &Tally, news: Option<News>| {
        heard.extend(news.map(|it| it.words().to_owned()));
        Ok(())
    };
    let mut again = Import::new(&person, Lang::English, Tally::default(), hear).unwrap();
    block_on(again.file(Path::new("copy.txt"), b"Sente: Ana\nGote: Bia\nP-76")).unwrap();
    again.finish().unwrap();
    assert_eq!(heard, ["copy.txt: skipped, since it is already there as no. 1, Ana vs Bia."]);
}

fn archive(person: &Person, ids: &[RecordId]) -> (Vec<u8>, Exported) {
    let (mut bytes, lang) = (Vec::new(), Lang::English);
    let export = Export { person, ids, format: Format::Jkf, lang };
    let exported = block_on(export.zipped(&mut bytes, || {})).unwrap();
    (bytes, exported)
}

fn unpack(person: &Person, archive: &[u8]) -> Tally {
    let mut import = Import::new(person, Lang::English, Tally::default(), |_, _| Ok(())).unwrap();
    block_on(import.file(Path::new("all.zip"), archive)).unwrap();
    import.finish().unwrap()
}

#[test]
fn titles_and_kinds_survive_an_export_as_jkf_and_titles_can_be_searched() {
    let [(dir, old), (_other, new)] = [testing::person(), testing::person()];
    import(&old, "P-76");
    import(&old, "Event: Final\nP-26");
    add_study(&old, &read("P-56")).unwrap();
    let tables = testing::app(dir.path()).tables(&old);
    let game = tables.create(&Options::default().seating().unwrap()).unwrap().id;
    tables.act(game, 0, Color::Black, Action::Play("1g1f".parse().unwrap())).unwrap();
    follow(&old, game).unwrap();

    assert_eq!(unpack(&new, &archive(&old, &[1, 2, 3, 4]).0).added, 4);
    let shown = |person| {
        [1, 2, 3, 4]
            .map(|id| load(person, id).unwrap())
            .map(|it| (it.summary.source, it.summary.title(Lang::English), it.record))
    };
    assert_eq!(shown(&new), shown(&old));
    assert_eq!(ids(&new, Filter { player: "GAMES".into(), ..Filter::default() }), [1]);
}

#[test]
fn a_damaged_record_is_named_blocks_no_other_and_can_be_imported_again() {
    let [(_dir, person), (_other, new)] = [testing::person(), testing::person()];
    ["P-76", "P-26", "P-56"].iter().for_each(|game| _ = import(&person, game));
    person.write(|db| db.execute("UPDATE documents SET jkf = x'00' WHERE record = 2", [])).unwrap();
    let (bytes, exported) = archive(&person, &[1, 2, 3]);
    assert!(matches!(&exported.damaged[..], [one] if one.starts_with("No. 2 is damaged")));
    assert_eq!(unpack(&new, &bytes).added, 2);
    assert_eq!(import(&person, "P-26"), (1, 0));
}

#[test]
fn undo_and_redo_reach_every_state_and_a_new_edit_ends_the_redoing() {
    let (_dir, person) = testing::person();
    import(&person, "P-76");
    let comment = |text| amend(&person, 1, |record| record.set_comment(NodeId::START, text));
    let walk = |to| {
        let next = || step(&person, &load(&person, 1).unwrap(), to).unwrap();
        Vec::from_iter(
            std::iter::from_fn(next).map(|it| it.record.comment(NodeId::START).to_owned()),
        )
    };
    ["a", "b", "c"].into_iter().for_each(comment);
    assert_eq!(walk(Direction::Undo), ["b", "a", ""]);
    assert_eq!(load(&person, 1).unwrap().steps, [false, true]);
    assert_eq!(walk(Direction::Redo), ["a", "b", "c"]);
    let seen = load(&person, 1).unwrap();
    step(&person, &seen, Direction::Undo).unwrap().unwrap();
    assert!(step(&person, &seen, Direction::Undo).unwrap().is_none(), "it has changed since");
    comment("d");
    assert!(walk(Direction::Redo).is_empty());
    assert_eq!(walk(Direction::Undo), ["b", "a", ""]);
}

#[test]
fn the_names_in_an_archive_are_decoded_together() {
    // 林 and 名人戦の記録 in Shift_JIS, beside a name in UTF-8.
    let names: [&[u8]; 3] =
        [b"\x97\xd1", "João".as_bytes(), b"\x96\xbc\x90l\x90\xed\x82\xcc\x8bL\x98^"];
    // The writer takes only UTF-8, so each name replaces one of the same length afterwards.
    let stand_in = |index: usize| format!("{}.usi", index.to_string().repeat(names[index].len()));
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for index in 0..names.len() {
        writer.start_file(stand_in(index), zip::write::SimpleFileOptions::default()).unwrap();
        let game = format!("startpos moves {0}g{0}f", index + 1);
        std::io::Write::write_all(&mut writer, game.as_bytes()).unwrap();
    }
    let mut bytes = writer.finish().unwrap().into_inner();
    for (index, name) in names.iter().enumerate() {
        let old = stand_in(index).into_bytes();
        while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
            bytes[at..at + name.len()].copy_from_slice(name);
        }
    }

    let (_dir, person) = testing::person();
    let mut import = Import::new(&person, Lang::English, Tally::default(), |_, _| Ok(())).unwrap();
    block_on(import.file(Path::new("games.zip"), &bytes)).unwrap();
    assert_eq!(import.finish().unwrap().added, 3);
    let titles = [1, 2, 3].map(|id| load(&person, id).unwrap().summary.title(Lang::English));
    assert_eq!(titles, ["林.usi", "João.usi", "名人戦の記録.usi"]);
}
