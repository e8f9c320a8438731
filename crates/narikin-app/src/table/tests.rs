use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use narikin_core::Color::{Black, White};
use narikin_core::Reason;
use narikin_engine::Decision;
use tempfile::TempDir;

use super::attendant::{Attendant, Chore, Event};
use super::*;
use crate::App;
use crate::locale::Lang;
use crate::searches::{Answer, Searcher};
use crate::store::Store;
use crate::testing::{self, Threads};

const DECLARABLE: &str = "+R+B7/3GKG1+P1/2+PS1S+P1+P/9/9/9/9/4k4/9 b R5Pb2g2s4n4l9p 1";

fn friends() -> Options {
    Options { opponent: Opponent::Friend, ..Options::default() }
}

fn open(dir: &TempDir) -> Tables {
    tables(&testing::app(dir.path()))
}

fn tables(app: &App) -> Tables {
    app.tables(&app.people.usual().unwrap())
}

fn hosted(dir: &TempDir, host: Arc<Threads>) -> Tables {
    tables(&App::new(Store::open(dir.path()).unwrap(), host))
}

fn start(options: Options) -> (TempDir, Tables, Table) {
    let dir = tempfile::tempdir().unwrap();
    let tables = open(&dir);
    let table = tables.create(&options.seating().unwrap()).unwrap();
    (dir, tables, table)
}

fn act(tables: &Tables, table: &Table, seat: Color, action: Action) -> Result<Table, TableError> {
    tables.act(table.id, table.version, seat, action)
}

fn mv(usi: &str) -> Action {
    Action::Play(usi.parse().unwrap())
}

fn play(tables: &Tables, table: Table, moves: &str) -> Table {
    moves
        .split(' ')
        .fold(table, |table, usi| act(tables, &table, table.to_move().unwrap(), mv(usi)).unwrap())
}

fn outcome(table: &Table) -> String {
    table.game.outcome().map(|outcome| outcome.to_string()).unwrap_or_default()
}

/// Attends the game until it is as `wanted`.
fn attend_until(tables: &Tables, id: GameId, mut wanted: impl FnMut(&Table) -> bool) -> Arc<Table> {
    let (sender, heard) = mpsc::channel();
    let _attendance = tables.attend(tables.load(id).unwrap(), Role::Host, move |table| {
        drop(sender.send(table.clone()))
    });
    let next = || Some(heard.recv_timeout(Duration::from_secs(60)).unwrap());
    std::iter::from_fn(next).find(|table| wanted(table)).unwrap()
}

/// A game with a clock, and an instant of our choosing at which it has just started.
struct Timed(Table, i64);

impl Timed {
    fn new(clock: ClockKind, minutes: u32, seconds: u32) -> Timed {
        let mut table = start(Options { clock, minutes, seconds, ..friends() }).2;
        table.tick(0);
        Timed(table, 0)
    }

    fn think(&mut self, seconds: i64) -> &mut Timed {
        for _ in 0..seconds {
            self.1 += 1000;
            self.0.tick(self.1);
        }
        self
    }

    fn then(&mut self, seat: Color, action: Action) -> &mut Timed {
        self.0.apply(seat, action, self.1).unwrap();
        self
    }

    fn left(&self) -> u64 {
        self.0.time_to_flag(self.1).unwrap().as_secs()
    }
}

#[test]
fn sudden_death_ends_with_the_main_time() {
    let mut game = Timed::new(ClockKind::SuddenDeath, 1, 30);
    assert_eq!(game.think(59).left(), 1);
    assert_eq!(outcome(&game.think(1).0), "timeout:white");
}

#[test]
fn byoyomi_is_whole_again_at_each_move() {
    let mut game = Timed::new(ClockKind::Byoyomi, 1, 10);
    game.think(69).then(Black, mv("7g7f")).think(5).then(White, mv("3c3d"));
    assert_eq!(game.left(), 10);
    assert_eq!(game.think(9).then(Black, mv("2g2f")).left(), 65);
    assert_eq!(outcome(&game.think(65).0), "timeout:black");
}

#[test]
fn an_increment_follows_each_move_and_a_takeback_restores_the_clock() {
    let mut game = Timed::new(ClockKind::Fischer, 1, 10);
    game.think(4).then(Black, mv("7g7f")).think(20).then(White, mv("3c3d"));
    assert_eq!((game.left(), game.0.main_time(White).as_secs()), (66, 50));
    assert_eq!(game.think(7).then(White, Action::TakeBack).left(), 60);
}

#[test]
fn time_that_no_one_attended_is_not_charged() {
    let mut game = Timed::new(ClockKind::SuddenDeath, 1, 30);
    game.think(20);
    for jump in [3_600_000, -7_200_000] {
        game.1 += jump;
        game.0.tick(game.1);
        assert_eq!(game.left(), 40);
    }
    assert_eq!(game.think(5).left(), 35);
}

#[test]
fn an_attendant_calls_the_flag() {
    let (dir, tables, table) =
        start(Options { clock: ClockKind::Byoyomi, minutes: 0, seconds: 1, ..friends() });
    attend_until(&tables, table.id, Table::is_over);
    assert_eq!(outcome(&open(&dir).load(table.id).unwrap()), "timeout:white");
}

#[test]
fn of_many_askers_in_many_processes_one_plays() {
    let (dir, tables, table) = start(friends());
    let results = std::thread::scope(|scope| {
        let ask = |_| scope.spawn(|| act(&open(&dir), &table, Black, mv("7g7f")));
        [(); 6].map(ask).map(|asker| asker.join().unwrap())
    });
    assert_eq!(results.iter().filter(|it| matches!(it, Err(TableError::Stale))).count(), 5);
    assert_eq!(tables.load(table.id).unwrap().times.len(), 1);
}

#[test]
fn an_attendant_hears_of_another_process() {
    let (dir, _, table) = start(friends());
    let app = testing::app(dir.path());
    let heard = attend_until(&tables(&app), table.id, |table| {
        if table.version == 0 {
            let _ = act(&open(&dir), table, Black, mv("7g7f"));
            app.refresh();
        }
        table.version == 1
    });
    assert_eq!(heard.game.moves()[0].to_string(), "7g7f");
}

#[test]
fn what_is_refused_changes_nothing() {
    let (_dir, tables, table) = start(friends());
    let error = |seat, action| act(&tables, &table, seat, action).unwrap_err();
    assert!(matches!(error(White, mv("7g7f")), TableError::NotNow));
    assert!(matches!(error(Black, Action::TakeBack), TableError::NotNow));
    assert!(matches!(error(Black, Action::Declare), TableError::CannotDeclare(_)));
    let blocked = error(Black, mv("2h2f"));
    assert!(matches!(blocked, TableError::Refused(why) if why.reason() == Reason::PathBlocked));
    assert_eq!(tables.load(table.id).unwrap().version, 0);
    assert!(matches!(tables.load(table.id + 1), Err(TableError::NotFound)));
}

#[test]
fn a_takeback_returns_to_the_askers_last_move_even_after_the_end() {
    let (_dir, tables, table) = start(friends());
    let table = play(&tables, table, "7g7f 3c3d 2g2f 8c8d");
    let table = act(&tables, &table, White, Action::Resign).unwrap();
    assert_eq!(outcome(&tables.load(table.id).unwrap()), "resignation:black");
    assert!(tables.unfinished(9, |_, _| true).unwrap().is_empty());

    let table = play(&tables, act(&tables, &table, Black, Action::TakeBack).unwrap(), "6g6f");
    let stored = tables.unfinished(9, |_, _| true).unwrap().remove(0);
    assert_eq!(format!("{:?}", stored.game.moves()), format!("{:?}", table.game.moves()));
    assert_eq!((stored.times.len(), stored.game.moves()[2].to_string()), (3, "6g6f".to_owned()));
}

#[test]
fn a_declaration_is_scored_by_the_chosen_rule() {
    for (points, result) in [(27, "declaration:black"), (24, "declaration")] {
        let (_dir, tables, table) = start(Options { sfen: DECLARABLE.into(), points, ..friends() });
        act(&tables, &table, Black, Action::Declare).unwrap();
        assert_eq!(outcome(&tables.load(table.id).unwrap()), result);
    }
}

#[test]
fn a_rematch_is_made_once_and_changes_sides_only_in_an_even_game() {
    for (handicap, side) in [("even", White), ("rook", Black)] {
        let (_dir, tables, table) =
            start(Options { handicap: handicap.into(), ..Options::default() });
        assert!(matches!(tables.rematch(table.id), Err(TableError::NotNow)));
        act(&tables, &table, Black, Action::Resign).unwrap();
        let next = tables.load(tables.rematch(table.id).unwrap()).unwrap();
        assert_eq!((next.humans(), next.handicap()), (vec![side], table.handicap()));
        assert_eq!(tables.rematch(table.id).unwrap(), next.id);
    }
}

#[test]
fn furigoma_gives_black_for_three_pawns_and_is_skipped_with_a_handicap() {
    let mut options = Options { side: Side::Furigoma, ..Options::default() };
    let tosses = (0..200).map(|_| options.seating().unwrap());
    let sides = tosses.map(|it| (it.toss.unwrap() >= 3, it.seats[Black] == Seat::Human));
    assert_eq!(std::collections::HashSet::from([(true, true), (false, false)]), sides.collect());

    options.handicap = "bishop".into();
    let seating = options.seating().unwrap();
    assert_eq!((seating.toss, &seating.seats[Black]), (None, &Seat::Human));
}

#[test]
fn the_computer_recovers_from_a_crash_and_says_so() {
    static CRASHED: AtomicBool = AtomicBool::new(false);
    let (dir, _, table) = start(Options { side: Side::White, ..Options::default() });
    let crash_once = |job| match CRASHED.swap(true, Ordering::Relaxed) {
        true => Searcher::default().work(job),
        false => drop(job),
    };
    let tables = hosted(&dir, Threads::with(crash_once));
    let mut troubles = Vec::new();
    attend_until(&tables, table.id, |table| {
        troubles.push(table.trouble.clone());
        table.to_move() == Some(White)
    });
    troubles.dedup();
    assert_eq!(troubles, [None, Some(Trouble::Crashed), None]);
}

#[test]
fn an_illegal_move_of_the_computers_is_reported_and_not_played() {
    let (dir, _, table) = start(Options { side: Side::White, ..Options::default() });
    let decision = Decision::Play { best: "5i5a".parse().unwrap(), ponder: None };
    let tables = hosted(&dir, Threads::with(move |job| job.finish(Answer::Decision(decision))));
    let heard = attend_until(&tables, table.id, |table| table.trouble.is_some());
    assert_eq!((heard.trouble.clone(), heard.version), (Some(Trouble::IllegalMove), 0));
}

/// The computer is to move, with ten seconds. The test is its hall, and its clock starts at 0.
fn attendant() -> Attendant {
    let clock =
        Options { clock: ClockKind::Byoyomi, minutes: 0, seconds: 10, ..Options::default() };
    let table = start(Options { side: Side::White, ..clock }).2;
    let mut attendant = Attendant::new(table, Duration::from_millis(200));
    attendant.hear(Event::Joined(0, Role::Host), 0);
    attendant
}

/// Lets time pass, saving the clock as asked, and gives the other chores with their instants.
fn pass(attendant: &mut Attendant, from: i64, to: i64) -> Vec<(i64, Chore)> {
    let (mut now, mut chores) = (from, Vec::new());
    while let Some(due) = attendant.alarm(now).filter(|&due| due <= to) {
        now = now.max(due);
        let (chore, mut table) = (attendant.chore(now).unwrap(), attendant.table.clone());
        match chore {
            Chore::Tick { running } => {
                table.tick(now);
                table.turn.ticked_at = table.turn.ticked_at.filter(|_| running);
            }
            Chore::Refund => table.turn = Default::default(),
            Chore::Think => chores.push((now, chore)),
            Chore::Play(seat, action) => {
                table.apply(seat, action, now).unwrap();
                chores.push((now, chore));
            }
        }
        attendant.hear(Event::Stored(Box::new(table)), now);
    }
    chores
}

#[test]
fn a_quick_reply_waits_for_the_pause() {
    let mut attendant = attendant();
    assert_eq!(pass(&mut attendant, 0, 50), [(0, Chore::Think)]);
    attendant.hear(Event::Chose(mv("7g7f")), 50);
    assert_eq!(pass(&mut attendant, 50, 5000), [(200, Chore::Play(Black, mv("7g7f")))]);
}

#[test]
fn an_engine_that_hangs_loses_no_time_and_is_tried_ever_more_slowly() {
    let mut attendant = attendant();
    pass(&mut attendant, 0, 15_000);
    assert!(!attendant.table.is_over());
    for (failed, again) in [(15_000, 16_000), (20_000, 23_000), (30_000, 37_000)] {
        attendant.hear(Event::Failed(Trouble::Crashed), failed);
        assert_eq!(pass(&mut attendant, failed, again), [(again, Chore::Think)]);
        assert_eq!(attendant.table.time_to_flag(again), Some(Duration::from_secs(10)));
        attendant.hear(Event::Thinking, again);
        pass(&mut attendant, again, again + 3000);
        assert_eq!(attendant.table.trouble, Some(Trouble::Crashed));
    }
}

#[test]
fn a_computer_is_not_charged_for_waiting_in_the_queue() {
    let mut attendant = attendant();
    pass(&mut attendant, 0, 0);
    attendant.hear(Event::Delayed(None), 0);
    pass(&mut attendant, 0, 60_000);
    attendant.hear(Event::Thinking, 60_000);
    pass(&mut attendant, 60_000, 62_000);
    assert_eq!(attendant.table.time_to_flag(62_000), Some(Duration::from_secs(8)));
}

#[test]
fn a_game_that_is_deleted_while_open_says_so_and_stops_its_clock() {
    let (_dir, tables, table) = start(Options { clock: ClockKind::SuddenDeath, ..friends() });
    let heard = attend_until(&tables, table.id, |table| {
        tables.person.write(|db| db.execute("DELETE FROM games", [])).unwrap();
        table.trouble.is_some()
    });
    assert_eq!((&heard.trouble, heard.is_clock_running()), (&Some(Trouble::Deleted), false));
    assert_eq!(heard.powers(&[Black]).play, None);
}

#[test]
fn a_damaged_game_is_named_and_hides_no_other() {
    let (_dir, tables, first) = start(friends());
    let second = play(&tables, tables.create(&friends().seating().unwrap()).unwrap(), "2g2f");
    let id = play(&tables, first, "7g7f").id;
    tables
        .person
        .write(|db| db.execute("UPDATE moves SET usi = '7g7a' WHERE game = ?", [id]))
        .unwrap();
    assert!(matches!(tables.load(id), Err(TableError::Damaged(named, _)) if named == id));
    assert_eq!(
        Vec::from_iter(tables.unfinished(9, |_, _| true).unwrap().iter().map(|it| it.id)),
        [second.id]
    );
}

#[test]
fn a_game_is_offered_for_resuming_while_it_awaits_a_guest_and_not_from_the_bin() {
    let (_dir, tables, table) = start(Options { opponent: Opponent::Network, ..friends() });
    let listed = || crate::library::unfinished(&tables, 9).unwrap().len();
    assert_eq!(listed(), 1);
    tables.person.write(|db| db.execute("UPDATE games SET created_at = 0", [])).unwrap();
    assert_eq!(listed(), 0);

    let table = play(&tables, table, "7g7f");
    assert_eq!(listed(), 1);
    let record = crate::library::follow(&tables.person, table.id).unwrap();
    crate::library::set_deleted(&tables.person, record, true).unwrap();
    assert_eq!(listed(), 0);
    let table = play(&tables, table, "3c3d");
    assert_eq!(listed(), 1);
    let alone = act(&tables, &table, Black, Action::TakeBack);
    assert!(matches!(alone, Err(TableError::NeedsAgreement)));
}

#[test]
fn a_move_is_spoken_with_its_capture_promotion_and_check() {
    let (_dir, tables, table) = start(friends());
    let table = play(&tables, table, "7g7f 6a7b 8h3c+");
    assert_eq!(
        table.spoken_move(Lang::English, 3).unwrap(),
        "Black: bishop from 88 to 33, capturing the pawn, with promotion."
    );
    assert_eq!(table.status(Lang::Portuguese, &[White]), "Xeque! Sua vez");
    assert_eq!(table.status(Lang::Portuguese, &[]), "Xeque! Vez das brancas");
}
