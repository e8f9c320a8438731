//! Sixty members of a club, over loopback on Linux: `cargo bench -p narikin --bench members`.
//!
//! Forty play a tournament round, ten solve puzzles and ten play the levels, while the host's desk
//! and wall are open. In a second run one more member asks for all that the server will give.

mod common;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use common::server::{Client, Live, Server};
use common::{random_move, report};
use fastrand::Rng;
use serde_json::{Value, json};

const PLAYERS: u8 = 40;
const SOLVERS: u8 = 10;
const MEMBERS: u8 = 60;
/// With more, the door would refuse some of their connections.
const GREEDY_TABS: usize = 8;
const LENGTH: Duration = Duration::from_secs(40);

fn main() {
    for has_glutton in [false, true] {
        println!("{}", if has_glutton { "with a greedy member" } else { "sixty members" });
        meeting(has_glutton);
    }
}

fn meeting(has_glutton: bool) {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::with_guests(dir.path());
    let order = |fields: &str| assert_eq!(server.club_post("/club/actions", fields).status, 204);
    order("action=open");
    let door = server.club_door();
    let phones =
        Vec::from_iter((0..=MEMBERS).map(|it| server.phone(&door, it + 1, &format!("M{it}"))));
    let entrants = String::from_iter((0..PLAYERS).map(|it| format!("&member={}", it + 2)));
    order(&format!(
        "action=tournament&name=T&system=swiss&rounds=1&clock=byoyomi&minutes=10&seconds=30{entrants}"
    ));
    order("action=round&round=1");
    let pages = phones.iter().map(|phone| phone.attend("/club/calls"));
    pages.chain(["/club", "/club/wall"].map(|page| server.attend(page))).for_each(keep_open);

    let is_over = AtomicBool::new(false);
    let diaries: Vec<Diary> = thread::scope(|scope| {
        let (members, is_over) = (phones.iter().zip(0..MEMBERS), &is_over);
        let members = Vec::from_iter(members.map(|(phone, number)| {
            let mut rng = Rng::with_seed(number.into());
            scope.spawn(move || match number {
                ..PLAYERS => play(phone, &seat(phone), &mut rng, is_over),
                _ if number < PLAYERS + SOLVERS => solve(phone, &mut rng, is_over),
                _ => play(
                    phone,
                    &phone.new_game(&format!("level={}", number % 10 + 1)),
                    &mut rng,
                    is_over,
                ),
            })
        }));
        for _ in 0..if has_glutton { GREEDY_TABS } else { 0 } {
            scope.spawn(|| gorge(&phones[usize::from(MEMBERS)], is_over));
        }
        thread::sleep(LENGTH);
        is_over.store(true, Ordering::Relaxed);
        members.into_iter().map(|member| member.join().unwrap()).collect()
    });
    let (players, others) = diaries.split_at(PLAYERS.into());
    let delivered = players.iter().flat_map(|sender| {
        let mut others =
            players.iter().filter(|it| it.names == sender.names && !std::ptr::eq(*it, sender));
        let opponent = others.next().unwrap();
        sender.sent.iter().filter_map(|(version, sent)| {
            Some(opponent.heard.iter().find(|heard| heard.0 >= *version)?.1 - *sent)
        })
    });
    report("  move delivered to the opponent", delivered.collect());
    let (solvers, learners) = others.split_at(SOLVERS.into());
    report(
        "  move against a level acknowledged",
        learners.iter().flat_map(|it| it.waits.clone()).collect(),
    );
    report("  puzzle move judged", solvers.iter().flat_map(|it| it.waits.clone()).collect());
    println!("  the server's peak resident memory: {}", server.peak_memory());
}

/// When each version of a game was asked for and heard of, and how long each request took.
#[derive(Default)]
struct Diary {
    names: String,
    sent: Vec<(i64, Instant)>,
    heard: Vec<(i64, Instant)>,
    waits: Vec<Duration>,
}

fn keep_open(mut page: Live) {
    thread::spawn(move || while page.0.read().is_ok() {});
}

fn seat(phone: &Client) -> String {
    phone.attend("/club/calls").until(|_| true)["board"].as_str().unwrap().to_owned()
}

fn think(rng: &mut Rng) {
    thread::sleep(Duration::from_millis(rng.u64(250..1250)));
}

fn play(phone: &Client, game: &str, rng: &mut Rng, is_over: &AtomicBool) -> Diary {
    let names = phone.get(game).body.split("title>").nth(1).unwrap().to_owned();
    let (mut live, mut diary) = (phone.attend(game), Diary { names, ..Diary::default() });
    loop {
        let (text, heard) = (live.text().expect("the server hung up"), Instant::now());
        let view: Value = serde_json::from_str(&text).unwrap();
        let version = view["version"].as_i64().unwrap();
        diary.heard.push((version, heard));
        if is_over.load(Ordering::Relaxed) || view["toMove"].is_null() {
            return diary;
        }
        if view["seats"]["play"].is_string() && diary.sent.last().is_none_or(|it| it.0 <= version) {
            think(rng);
            let (usi, sent) = (random_move(&view, rng).unwrap(), Instant::now());
            diary.sent.push((version + 1, sent));
            assert!(phone.play(game, &view, &usi)["version"].as_i64() > Some(version));
            diary.waits.push(sent.elapsed());
        }
    }
}

/// Tries one move at random in each puzzle.
fn solve(phone: &Client, rng: &mut Rng, is_over: &AtomicBool) -> Diary {
    let mut diary = Diary::default();
    while !is_over.load(Ordering::Relaxed) {
        let next = phone.get("/puzzles?length=3");
        let path = next.header("location").unwrap();
        let usi = random_move(&phone.view(path)["frames"][0], rng);
        think(rng);
        let sent = Instant::now();
        assert_eq!(
            phone.post(path, &json!({ "moves": [], "action": "play", "usi": usi })).status,
            200
        );
        diary.waits.push(sent.elapsed());
    }
    diary
}

/// One of a greedy member's tabs: the strongest level, hints and pictures, with no pause.
fn gorge(phone: &Client, is_over: &AtomicBool) {
    while !is_over.load(Ordering::Relaxed) {
        let made = phone.submit("/games", "level=20&side=white");
        let Some(game) = made.header("location").and_then(|it| it.split('?').next()) else {
            thread::sleep(Duration::from_millis(20));
            continue;
        };
        let (_, page) = phone.listen(&format!("{game}/live"), &[]);
        phone.get("/study/diagram?sfen=startpos&save=png");
        phone.post(&format!("{game}/hint"), &json!({}));
        thread::sleep(Duration::from_secs(1));
        let _ = page.shutdown(std::net::Shutdown::Both);
    }
}
