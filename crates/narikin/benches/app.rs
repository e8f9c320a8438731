//! The app's figures, from the real program over loopback: `cargo bench -p narikin --bench app`.

mod common;

use std::net::Shutdown;
use std::time::{Duration, Instant};

use common::server::Server;
use common::{random_move, report};
use serde_json::json;

const STARTS: usize = 20;
const MOVES: usize = 3000;
const REPLIES: usize = 20;

fn main() {
    report("start to home page", (0..STARTS).map(|_| start()).collect());
    report("move acknowledged", acknowledgements());
    println!("peak resident memory in a default game: {}", memory());
}

/// From launching on an empty folder until the page and the files that it names have arrived.
fn start() -> Duration {
    let dir = tempfile::tempdir().unwrap();
    let began = Instant::now();
    let server = Server::start(dir.path());
    let page = server.get("/").body;
    let assets = page.split('"').filter(|word| word.starts_with("/assets/") && !word.contains('#'));
    for path in assets.chain(["/assets/app/icons.svg", "/handicaps/even"]) {
        assert_eq!(server.get(path).status, 200);
    }
    began.elapsed()
}

/// Moves in some games while, in another, the engine is asked for one hint after another.
fn acknowledgements() -> Vec<Duration> {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path());
    let pondered = server.new_game("");
    std::thread::scope(|scope| {
        let playing = scope.spawn(|| random_games(&server));
        while !playing.is_finished() {
            hint(&server, &pondered);
        }
        playing.join().unwrap()
    })
}

fn hint(server: &Server, game: &str) {
    assert_eq!(server.post(&format!("{game}/hint"), &json!({})).json()["notice"]["kind"], "hint");
}

/// Between two people, with a clock, and with a page listening.
fn random_games(server: &Server) -> Vec<Duration> {
    let (mut rng, mut times) = (fastrand::Rng::with_seed(1), Vec::new());
    while times.len() < MOVES {
        let game = server.new_game("opponent=friend&clock=byoyomi");
        let (_, page) = server.listen(&format!("{game}/live"), &[]);
        let mut view = server.view(&game);
        while let Some(usi) = random_move(&view, &mut rng).filter(|_| times.len() < MOVES) {
            let (began, version) = (Instant::now(), view["version"].as_i64().unwrap());
            view = server.play(&game, &view, &usi);
            times.push(began.elapsed());
            assert_eq!(view["version"], version + 1);
        }
        page.shutdown(Shutdown::Both).unwrap();
    }
    times
}

/// The one-click game, with a hint before each move.
fn memory() -> String {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path());
    let game = server.new_game("");
    let _page = server.listen(&format!("{game}/live"), &[]);
    let (mut rng, mut view) = (fastrand::Rng::with_seed(1), server.view(&game));
    for _ in 0..REPLIES {
        let Some(usi) = random_move(&view, &mut rng) else { break };
        hint(&server, &game);
        view = server.play(&game, &view, &usi);
        while view["toMove"] == "white" {
            std::thread::sleep(Duration::from_millis(100));
            view = server.view(&game);
        }
    }
    server.peak_memory()
}
