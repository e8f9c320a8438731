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

/// When one guest sent each move, and when it heard of the others, by the move's number.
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
    let memory = server.peak_memory();

    drop(server);
    let restarted = Server::start(dir.path());
    let (mut delays, mut undelivered, mut unstored) = (Vec::new(), 0, 0);
    for (game, guests) in games.iter().zip(&diaries) {
        for (number, (sent, usi)) in guests.iter().flat_map(|guest| &guest.sent) {
            for guest in guests.iter().filter(|guest| !guest.sent.contains_key(number)) {
                match guest.heard.get(number).filter(|heard| heard.1 == *usi) {
                    Some((heard, _)) => delays.push(*heard - *sent),
                    None => undelivered += 1,
                }
            }
            let stored = restarted.get(&format!("{game}/moments/{number}")).json();
            unstored += usize::from(stored["board"]["lastMove"] != **usi);
        }
    }
    report("move delivered", delays);
    println!("peak resident memory: {memory}");
    println!("deliveries missed: {undelivered}; moves missing after kill -9: {unstored}");
    assert_eq!((undelivered, unstored), (0, 0));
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
        let last = view["board"]["lastMove"].as_str().unwrap_or_default();
        diary.heard.entry(number).or_insert((heard, last.to_owned()));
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
