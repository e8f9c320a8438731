//! The queue of searches under load, over loopback on Linux: `cargo bench -p narikin --bench queue`.

mod common;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use common::server::Server;
use common::{random_move, report};
use serde_json::json;

const GAMES: u64 = 30;
const MOVES: usize = 3000;
const BETWEEN_MOVES: Duration = Duration::from_millis(20);

fn main() {
    opened_and_closed();
    under_load();
}

/// Ten games against level 20, each opened and closed twelve times while it thinks.
fn opened_and_closed() {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path());
    let games = [(); 10].map(|()| server.new_game("level=20&side=white"));
    for _ in 0..12 {
        let _open = games.each_ref().map(|game| server.attend(game));
        thread::sleep(Duration::from_millis(300));
    }
    println!("games opened and closed: peak resident memory {}", server.peak_memory());
}

/// Moves in games between people, while level 20 thinks in other games and a review runs.
fn under_load() {
    let dir = tempfile::tempdir().unwrap();
    let (server, is_done) = (&Server::start(dir.path()), &AtomicBool::new(false));
    let mut rng = fastrand::Rng::with_seed(1);
    let reviewed = server.new_game("opponent=friend");
    let mut view = server.view(&reviewed);
    while let Some(usi) = random_move(&view, &mut rng).filter(|_| view["version"] != 120) {
        view = server.play(&reviewed, &view, &usi);
    }
    let (delays, replies) = thread::scope(|scope| {
        let games = (0..GAMES).map(|seed| scope.spawn(move || oppose(server, seed, is_done)));
        let games = Vec::from_iter(games);
        scope.spawn(|| {
            let progress = format!("{}/progress", reviewed.replace("/games", "/review/game"));
            while !is_done.load(Ordering::Relaxed) {
                assert_eq!(server.post(&progress, &json!({})).status, 200);
                thread::sleep(Duration::from_millis(500));
            }
        });
        let mut delays = Vec::new();
        while delays.len() < MOVES {
            let game = server.new_game("opponent=friend&clock=byoyomi");
            let (_, _listening) = server.listen(&format!("{game}/live"), &[]);
            let mut view = server.view(&game);
            while let Some(usi) = random_move(&view, &mut rng).filter(|_| view["version"] != 100) {
                let sent = Instant::now();
                view = server.play(&game, &view, &usi);
                delays.push(sent.elapsed());
                thread::sleep(BETWEEN_MOVES);
            }
        }
        is_done.store(true, Ordering::Relaxed);
        (delays, games.into_iter().map(|game| game.join().unwrap()).sum::<u64>())
    });
    report("move acknowledged", delays);
    println!("level 20 made {replies} moves; peak resident memory {}", server.peak_memory());
    assert!(replies >= GAMES);
}

/// Answers level 20 at once, so that it is always thinking or waiting to. Gives its moves' number.
fn oppose(server: &Server, seed: u64, is_done: &AtomicBool) -> u64 {
    let (game, mut rng) = (server.new_game("level=20&side=white"), fastrand::Rng::with_seed(seed));
    let (mut live, mut replies) = (server.attend(&game), 0);
    while !is_done.load(Ordering::Relaxed) {
        let view =
            live.until(|view| view["version"] == 2 * replies + 1 || view["toMove"].is_null());
        let Some(usi) = random_move(&view, &mut rng) else { break };
        server.play(&game, &view, &usi);
        replies += 1;
    }
    replies
}
