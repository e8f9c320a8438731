use std::path::Path;

use super::*;
use crate::analysis::{Choices, Effort};
use crate::drills::{Kind, spacing};
use crate::library::{self, Filter, Import, Player, Tally};
use crate::locale::Lang;
use crate::people::Person;
use crate::store;
use crate::testing::{self, block_on};

const FOURTH_FILE: &str = "7g7f 8c8d 6g6f 3c3d 2h6h";
/// Black gives the bishop away at move 3.
const GIFT: &str = "7g7f 3c3d 8h4d 2b4d 2g2f";

/// Black and White, the day of 2025 and the moves. The side that is then to move resigns.
fn import(person: &Person, names: [&str; 2], day: u32, moves: &str) {
    let mut record = narikin_kifu::read(format!("startpos moves {moves}").as_bytes()).unwrap();
    let record = &mut record[0];
    narikin_core::Color::ALL.into_iter().for_each(|it| record.set_player(it, names[it]));
    record.set_header("開始日時", &format!("2025/{:02}/{:02}", day / 100, day % 100));
    record.set_header("持ち時間", "1分切れ負け");
    for id in Vec::from_iter(record.line(narikin_kifu::NodeId::START).skip(1)) {
        record.set_time(id, Some(std::time::Duration::from_secs(35)));
    }
    let winner = Some(!record.position(record.last()).turn());
    record.add_end(
        record.last(),
        narikin_kifu::End::new(
            narikin_kifu::Cause::Game(narikin_core::Ending::Resignation),
            winner,
        ),
    );
    let bytes = narikin_kifu::Format::Jkf.write([&*record]).unwrap().bytes;
    let mut import = Import::new(person, Lang::English, Tally::default(), |_, _| Ok(())).unwrap();
    block_on(import.file(Path::new("game.jkf"), &bytes)).unwrap();
    assert_eq!(import.finish().unwrap().added, 1);
}

fn report(person: &Person) -> Report {
    block_on(Report::of(person, &Player::me(person).unwrap(), &Filter::default())).unwrap()
}

fn counts(report: &Report, aspect: Aspect) -> Vec<(&str, usize)> {
    report.figures(aspect).iter().map(|it| (&*it.name, it.games.len())).collect()
}

#[test]
fn results_are_the_players_own_and_a_handful_gives_no_percentage() {
    let (_dir, person) = testing::person();
    assert!(library::set_aliases(&person, "ana, ana_81").unwrap());
    (1..=12).for_each(|day| import(&person, ["Ana 初段", "Rui"], 100 + day, FOURTH_FILE));
    (1..=3).for_each(|day| import(&person, ["Rui", "ana_81(1500)"], 200 + day, FOURTH_FILE));
    import(&person, ["Anabela", "Rui"], 301, FOURTH_FILE);
    let report = report(&person);
    assert_eq!((report.all.games.len(), report.all.won, report.all.lost), (15, 12, 3));
    assert_eq!(counts(&report, Aspect::Openings), [("fourth-file-rook", 12), ("static-rook", 3)]);
    assert_eq!(counts(&report, Aspect::OpponentOpenings)[0], ("static-rook", 12));
    let scores = Vec::from_iter(report.figures(Aspect::Sides).iter().map(Figure::score));
    assert_eq!(scores, [Some(100.0), None]);
    assert_eq!((report.reviewed, counts(&report, Aspect::Faults)), (0, vec![]));
}

#[test]
fn reviews_go_on_after_a_restart_and_their_faults_become_drills() {
    let (dir, person) = testing::person();
    library::set_aliases(&person, "Ana").unwrap();
    Choices { effort: Effort::Quick, ..Choices::default() }.save(&person).unwrap();
    let lost = format!("{GIFT} 8c8d");
    (1..=ENOUGH as u32).for_each(|day| import(&person, ["Ana", "Rui"], 100 + day, &lost));
    import(&person, ["Eva", "Rui"], 101, &lost);
    block_on(review(&person, 1, "", Effort::Quick, |_| true)).ok().unwrap();
    testing::app(dir.path()).backlog(&person).switch(true).unwrap();
    assert_eq!((report(&person).reviewed, counts(&report(&person), Aspect::Faults)), (1, vec![]));

    let app = testing::app(dir.path());
    app.resume();
    let backlog = app.backlog(&app.people.usual().unwrap());
    let standing = std::iter::repeat_with(|| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        block_on(backlog.standing(Lang::English)).unwrap()
    });
    let standing = { standing }.find(|it| !it.is_running).unwrap();
    assert_eq!((standing.reviewed, standing.games, standing.failure), (ENOUGH, ENOUGH, None));

    let found = report(&person);
    let [fault] = found.figures(Aspect::Faults) else { panic!("{found:?}") };
    assert_eq!((&*fault.name, fault.games.len(), fault.games[0].ply), ("hangs-piece", ENOUGH, 3));
    assert_eq!(counts(&found, Aspect::Months), [("2025-01", ENOUGH)]);
    assert_eq!(counts(&found, Aspect::Clock), [("plenty", 10), ("half", 10), ("none", 10)]);
    let [plenty, half, _] = found.figures(Aspect::Clock) else { unreachable!() };
    assert!(plenty.accuracy().unwrap() > 80.0 && half.accuracy().unwrap() < 30.0);
    assert_eq!(spacing::waiting(&person, Kind::Mistake, store::now()).unwrap().len(), 1);

    // A comment leaves the review standing, and another main line does not.
    let edit = |change: fn(&mut narikin_kifu::Record)| {
        let edited = library::edit(&person, 1, |it| {
            change(&mut it.record);
            Ok::<_, library::Error>(())
        });
        edited.unwrap();
        report(&person).reviewed
    };
    assert_eq!(edit(|it| it.set_comment(narikin_kifu::NodeId::START, "Oops")), ENOUGH);
    assert_eq!(edit(|it| it.remove(it.path(it.last())[4])), ENOUGH - 1);
}

#[test]
fn older_records_are_named_when_a_filter_needs_them() {
    let (_dir, person) = testing::person();
    import(&person, ["Ana", "Rui"], 101, FOURTH_FILE);
    import(&person, ["Ana", "Rui"], 102, GIFT);
    let forget = "UPDATE records SET openings = NULL, castles = NULL, line_print = NULL";
    person.write(|db| db.execute(forget, [])).unwrap();
    let found = |opening| {
        let filter = Filter { opening: Some(opening), ..Filter::default() };
        Vec::from_iter(
            block_on(library::search(&person, &filter)).unwrap().hits.iter().map(|it| it.id),
        )
    };
    assert_eq!((found("fourth-file-rook"), found("right-fourth-file-rook")), (vec![1], vec![]));
}
