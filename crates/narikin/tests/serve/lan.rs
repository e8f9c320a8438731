//! `narikin serve --lan`: what a link grants, what needs both players, and the limits.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use tungstenite::Message;

use crate::server::{Client, Server, serve};

/// The host plays Black.
struct Club {
    host: Server,
    game: String,
    friend: Client,
    seat: String,
    view: String,
    dir: TempDir,
}

fn club(form: &str) -> Club {
    let dir = tempdir().unwrap();
    let host = Server::with_guests(dir.path());
    let game = host.new_game(&format!("opponent=network&{form}"));
    let [seat, view] = host.links(&game).try_into().unwrap();
    Club { friend: host.guest(1), host, game, seat, view, dir }
}

impl Club {
    /// Such as `black play 7g7f` or `white agree takeback`. Gives the whole reply.
    fn ask(&self, words: &str) -> Value {
        let words: Vec<_> = words.split(' ').collect();
        let (client, path) = if words[0] == "black" {
            (&*self.host, &self.game)
        } else {
            (&self.friend, &self.seat)
        };
        let (version, what) = (&client.view(path)["version"], words.get(2));
        let asked = json!({"version": version, "seat": words[0], "action": words[1], "usi": what, "wish": what});
        client.post(&format!("{path}/actions"), &asked).json()
    }

    fn grant(&self, words: &str) -> Value {
        let mut reply = self.ask(words);
        assert!(reply["notice"].is_null() && reply["view"].is_object(), "{words}: {reply}");
        reply["view"].take()
    }

    fn refuse(&self, words: &str) {
        assert_eq!(self.ask(words)["notice"]["kind"], "refusal", "{words}");
    }
}

pub fn routes() -> Vec<String> {
    routes_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../narikin-pages/src"))
}

/// The path of every `.get("/…")` and `.post("/…")` in the sources under `dir`.
fn routes_in(dir: &Path) -> Vec<String> {
    let of = |path: &Path| {
        if path.is_dir() {
            return routes_in(path);
        }
        let source = std::fs::read_to_string(path).unwrap_or_default();
        let paths = [".get(\"", ".post(\""].into_iter().flat_map(|call| source.split(call).skip(1));
        let paths = paths.filter_map(|rest| rest.split('"').next());
        paths.filter(|path| path.starts_with('/')).map(str::to_owned).collect()
    };
    dir.read_dir().unwrap().flat_map(|entry| of(&entry.unwrap().path())).collect()
}

#[test]
fn every_route_refuses_a_guest_but_the_pictures_and_scripts_and_those_of_their_link() {
    let club = club("");
    let all = routes();
    assert!(
        ["/", "/games/{id}/hint", "/join/{token}"].iter().all(|it| all.contains(&it.to_string()))
    );
    let mut open = Vec::new();
    for (route, device) in all.iter().zip(2..) {
        let fill = |part| match part {
            "{token}" => &club.seat["/join/".len()..],
            _ if part.starts_with('{') => "1",
            _ => part,
        };
        let path = Vec::from_iter(route.split('/').map(fill)).join("/");
        // Saying that one is the host does not make it so.
        let origin = format!("http://{}", club.host.address);
        let claims =
            [("host", &*club.host.address), ("origin", &origin), ("x-forwarded-for", "127.0.0.1")];
        let status =
            |method| club.host.guest(device).send(&format!("{method} {path}"), &claims, "").status;
        if ["GET", "POST", "PUT", "PATCH", "DELETE"].map(status) != [403; 5] {
            open.push(route.as_str());
        }
    }
    open.sort();
    open.dedup();
    let meant = [
        "/assets/{*path}",
        "/join/{token}",
        "/join/{token}/actions",
        "/join/{token}/live",
        "/join/{token}/moments/{ply}",
        "/join/{token}/preferences",
        "/join/{token}/rematch",
        "/pieces/{set}/{pointing}/{piece}",
        "/typed",
    ];
    assert_eq!(open, meant);
    let wrong = format!("/join/{}", "0".repeat(32));
    for path in open
        .iter()
        .filter(|it| it.starts_with("/join"))
        .map(|it| it.replace("/join/{token}", &wrong))
    {
        let statuses = ["GET", "POST"]
            .map(|method| club.friend.send(&format!("{method} {path}"), &[], "").status);
        assert_eq!(statuses, [403, 403], "{path}");
    }
    assert_eq!(club.friend.listen("/games/1/live", &[]).0, 403);
    assert_eq!(club.friend.listen(&format!("{}/live", club.seat), &[("origin", "null")]).0, 403);
}

#[test]
fn without_the_flag_only_loopback_listens() {
    let dir = tempdir().unwrap();
    let server = Server::start(dir.path());
    assert!(TcpStream::connect(server.guest(1).address).is_err());
    let message = crate::refusal(serve(dir.path(), &["--port", "0", "--lan=203.0.113.9"]));
    assert!(message.contains("not an address of this computer"), "{message}");
}

#[test]
fn a_link_grants_one_seat_or_one_view() {
    let club = club("");
    let act = |client: &Client, path: &str, seat| {
        let resign = json!({"version": 0, "seat": seat, "action": "resign"});
        client.post(&format!("{path}/actions"), &resign).status
    };
    assert_eq!(act(&club.friend, &club.seat, "black"), 403);
    assert_eq!(act(&club.host, &club.game, "white"), 403);
    assert_eq!(["black", "white"].map(|seat| act(&club.friend, &club.view, seat)), [403; 2]);
    assert_eq!(club.host.post(&format!("{}/hint", club.game), &json!({})).status, 403);
    for (own, other) in [(&club.seat, &club.view), (&club.view, &club.seat)] {
        let page = club.friend.get(own).body;
        for hidden in [other, "/review", "/study", "/library", "/games", "id=\"hint\""] {
            assert!(!page.contains(hidden), "{hidden}");
        }
    }
    let review = club.game.replace("/games/", "/review/game/");
    assert_eq!(club.host.get(&review).status, 422);
    assert_eq!(club.host.post(&format!("{review}/progress"), &json!({})).status, 422);
    assert_eq!(act(&club.friend, &club.seat, "white"), 200);
    assert_eq!(club.host.get(&review).status, 200);
}

#[test]
fn a_takeback_needs_both_players() {
    let club = club("");
    club.refuse("white takeback");
    club.grant("black play 7g7f");
    assert_eq!(club.grant("black takeback")["moves"].as_array().unwrap().len(), 1);
    club.refuse("black agree takeback");
    club.refuse("white agree rematch");
    club.grant("white decline");
    assert_eq!(club.host.view(&club.game)["offer"]["state"], "declined");
    club.refuse("black takeback");
    club.refuse("white agree takeback");

    // An offer does not spoil a move that is on its way, and lapses with it.
    let seen = club.grant("white play 3c3d");
    club.grant("white takeback");
    let after = club.host.play(&club.game, &seen, "2g2f");
    assert_eq!((after["moves"].as_array().unwrap().len(), &after["offer"]), (3, &Value::Null));

    club.grant("white takeback");
    assert_eq!(club.grant("black agree takeback")["board"]["lastMove"], "7g7f");
}

#[test]
fn a_rematch_needs_both_players_and_leads_each_to_their_own_new_seat() {
    let club = club("");
    let follow = |client: &Client, path: &str| client.post(&format!("{path}/rematch"), &json!({}));
    club.grant("black play 7g7f");
    club.refuse("white rematch");
    club.grant("white resign");
    club.grant("white rematch");
    assert_eq!(
        [follow(&club.friend, &club.seat).status, follow(&club.host, &club.game).status],
        [422; 2]
    );

    assert_eq!(club.grant("black rematch")["rematched"], true);
    club.refuse("black takeback");
    assert_eq!(follow(&club.host, &club.game).json(), "/games/2");
    let seat = follow(&club.friend, &club.seat).json();
    assert_eq!(seat, club.host.links("/games/2")[0]);
    assert_eq!(club.friend.view(seat.as_str().unwrap())["seats"]["play"], "black");
    assert_eq!(follow(&club.friend, &club.view).status, 403);
}

#[test]
fn the_clocks_run_from_when_both_have_come_until_both_have_left() {
    let club = club("clock=sudden-death");
    let mut watcher = club.friend.attend(&club.view);
    let mut runs_without = |absent: Value| {
        watcher.until(|view| view["company"]["absent"] == absent)["clocks"]["running"] == true
    };
    let host = club.host.attend(&club.game);
    assert!(!runs_without(json!(["white"])));
    let moved = club.grant("black play 7g7f");
    assert_eq!(
        (&moved["clocks"]["running"], &moved["clocks"]["black"]),
        (&json!(false), &json!(600_000))
    );
    let friend = club.friend.attend(&club.seat);
    assert!(runs_without(json!([])));
    drop(friend);
    assert!(runs_without(json!(["white"])));
    drop(host);
    assert!(!runs_without(json!(["black", "white"])));
}

#[test]
fn links_moves_and_an_offer_outlast_kill_9() {
    let club = club("clock=fischer");
    club.grant("black play 7g7f");
    let before = club.grant("black takeback");
    let Club { host, seat, dir, .. } = club;
    drop(host);
    let restarted = Server::with_guests(dir.path());
    let after = restarted.guest(1).view(&seat);
    assert_eq!((&after["moves"], &after["clocks"]), (&before["moves"], &before["clocks"]));
    assert_eq!(after["offer"]["state"], "received");
}

/// Whether the server answers a request of these further header lines, and does not just hang up.
fn answers(stream: &mut TcpStream, headers: &str) -> bool {
    let request = format!("HEAD /assets/app/logo.svg HTTP/1.1\r\nhost: a\r\n{headers}\r\n");
    let _ = stream.write_all(request.as_bytes());
    let mut start = [0; 12];
    stream.read_exact(&mut start).is_ok() && start == *b"HTTP/1.1 200"
}

#[test]
fn one_device_is_limited_in_connections_rate_and_size_and_the_others_carry_on() {
    let club = club("");
    let greedy = club.host.guest(2);
    let mut held = Vec::from_iter((0..33).map(|_| greedy.dial()));
    assert_eq!(held.iter_mut().position(|stream| !answers(stream, "")), Some(32));

    let hasty = club.host.guest(3);
    let served = (0..20_000).position(|_| hasty.get("/nowhere").status == 429);
    assert!(served.is_some_and(|served| served >= 300), "{served:?}");

    let wordy = club.host.guest(4);
    let padding = |bytes| format!("cookie: {}\r\n", "a".repeat(bytes));
    assert_eq!(
        [8_000, 200_000].map(|bytes| answers(&mut wordy.dial(), &padding(bytes))),
        [true, false]
    );
    assert_eq!(wordy.post(&format!("{}/actions", club.seat), &json!("a".repeat(2000))).status, 413);
    for (count, length) in [(1, 1000), (100, 1)] {
        let mut live = wordy.attend(&club.view);
        let _ = (0..count).try_for_each(|_| live.0.send(Message::text("a".repeat(length))).ok());
        while live.text().is_some() {}
    }

    club.grant("black play 7g7f");
    club.grant("white play 3c3d");
}

#[test]
fn a_watcher_who_stops_reading_delays_no_one_and_skips_ahead_later() {
    const OFFERS: i64 = 200;
    let club = club("");
    club.grant("black play 7g7f");
    let [mut stalled, mut keen] = [2, 3].map(|device| club.host.guest(device).attend(&club.view));
    for revision in 2..=OFFERS {
        let action = if revision % 2 == 0 { "takeback" } else { "decline" };
        let asked = json!({"version": 1, "seat": "black", "action": action});
        club.host.post(&format!("{}/actions", club.game), &asked);
        keen.until(|view| view["revision"] == revision);
    }
    let heard = (1..).find(|_| stalled.until(|_| true)["revision"] == OFFERS).unwrap();
    assert!(heard < OFFERS * 3 / 4, "it never stalled, or was sent a backlog: {heard}");
}
