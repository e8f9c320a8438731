//! A club on one laptop, over loopback on Linux: `cargo bench -p narikin --bench club`.
//!
//! Every player and watcher is a guest with an address of its own, under all the limits.

mod common;

use std::collections::BTreeMap;
use std::thread;
use std::time::{Duration, Instant};

use common::server::{Client, Server};
use common::{random_move, report};
use serde_json::Value;

const GAMES: u8 = 50;
const WATCHERS_PER_GAME: u8 = 2;
/// Further watchers, who never read.
const STALLED: u8 = 5;
const MOVES_PER_GAME: i64 = 80;
const THINKING_MS: std::ops::Range<u64> = 250..1250;

/// When one guest sent each move, in USI, and when its move list first showed each, by number.
#[derive(Default)]
struct Diary {
    sent: BTreeMap<i64, (Instant, String)>,
    heard: BTreeMap<i64, (Instant, String)>,
}

fn main() {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::with_guests(dir.path());
    let form = "opponent=network&watching=true&clock=byoyomi";
    let games = Vec::from_iter((0..GAMES).map(|_| server.new_game(form)));
    let links = Vec::from_iter(games.iter().map(|game| server.links(game)));
    let _stalled = Vec::from_iter(
        (0..STALLED).map(|n| server.guest(250 - n).attend(&links[usize::from(n)][2])),
    );
    let mut devices = 1..;
    let diaries: Vec<Vec<Diary>> = thread::scope(|scope| {
        let seat = |links: &Vec<String>| {
            let guests = (0..2 + WATCHERS_PER_GAME).map(|place| {
                let (device, link) =
                    (devices.next().unwrap(), links[usize::from(place.min(2))].clone());
                let guest = server.guest(device);
                scope.spawn(move || attend(&guest, &link, device))
            });
            Vec::from_iter(guests)
        };
        let tables = Vec::from_iter(links.iter().map(seat));
        let join = |guest: thread::ScopedJoinHandle<_>| guest.join().unwrap();
        tables.into_iter().map(|guests| guests.into_iter().map(join).collect()).collect()
    });
    let (memory, cpu) = (server.peak_memory(), cpu_time(&server));

    drop(server);
    let restarted = Server::start(dir.path());
    let (mut delays, mut undelivered, mut unstored) = (Vec::new(), 0, 0);
    for (game, guests) in games.iter().zip(&diaries) {
        let kept = restarted.view(game)["moves"].take();
        for (number, (sent, usi)) in guests.iter().flat_map(|guest| &guest.sent) {
            for guest in guests.iter().filter(|guest| !guest.sent.contains_key(number)) {
                match guest
                    .heard
                    .get(number)
                    .filter(|heard| kept[*number as usize - 1]["text"] == heard.1)
                {
                    Some((heard, _)) => delays.push(*heard - *sent),
                    None => undelivered += 1,
                }
            }
            let stored = restarted.get(&format!("{game}/moments/{number}")).json();
            unstored += usize::from(stored["board"]["lastMove"] != **usi);
        }
    }
    report("move delivered", delays);
    println!("the server's peak resident memory: {memory}; its CPU time: {cpu:.1?}");
    println!("deliveries missed: {undelivered}; moves missing after kill -9: {unstored}");
    assert_eq!((undelivered, unstored), (0, 0));
}

fn cpu_time(server: &Server) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.process.id())).unwrap();
    // User and system time, in hundredths of a second.
    let ticks = stat.split(' ').skip(13).take(2).map(|it| it.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

/// Plays at random whenever the link allows, until the game has gone far enough.
fn attend(guest: &Client, link: &str, seed: u8) -> Diary {
    let (mut live, mut diary) = (guest.attend(link), Diary::default());
    let mut rng = fastrand::Rng::with_seed(seed.into());
    // Time for everyone to sit down.
    let opening = Instant::now() + Duration::from_secs(3);
    loop {
        let (text, heard) = (live.text().expect("the server hung up"), Instant::now());
        let view: Value = serde_json::from_str(&text).unwrap();
        let number = view["version"].as_i64().unwrap();
        for (line, number) in view["moves"].as_array().unwrap().iter().zip(1..) {
            diary
                .heard
                .entry(number)
                .or_insert_with(|| (heard, line["text"].as_str().unwrap().to_owned()));
        }
        if number >= MOVES_PER_GAME || view["toMove"].is_null() {
            return diary;
        }
        if view["seats"]["play"].is_string() && !diary.sent.contains_key(&(number + 1)) {
            let usi = random_move(&view, &mut rng).unwrap();
            thread::sleep(
                opening.saturating_duration_since(heard)
                    + Duration::from_millis(rng.u64(THINKING_MS)),
            );
            diary.sent.insert(number + 1, (Instant::now(), usi.clone()));
            assert_eq!(guest.play(link, &view, &usi)["version"], number + 1);
        }
    }
}
