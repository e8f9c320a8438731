//! Club night: who gets in and what they reach, tasks, challenges and a tournament.

use std::collections::BTreeSet;
use std::net::TcpStream;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::server::{Client, Response, Server, serve};

const SWISS: &str =
    "action=tournament&name=Copa&system=swiss&rounds=2&clock=byoyomi&minutes=10&seconds=30";

/// The host is person 1, and the phones' members count from 2.
struct Night {
    host: Server,
    phones: Vec<Client>,
    dir: TempDir,
}

fn night(names: &[&str]) -> Night {
    let dir = tempdir().unwrap();
    let mut night = Night { host: Server::with_guests(dir.path()), phones: Vec::new(), dir };
    night.order("action=open");
    let door = night.host.club_door();
    night.phones.extend(names.iter().zip(1..).map(|(name, it)| night.host.phone(&door, it, name)));
    night
}

impl Night {
    fn ask(&self, fields: &str) -> Response {
        self.host.club_post("/club/actions", fields)
    }

    fn order(&self, fields: &str) {
        let answer = self.ask(fields);
        assert_eq!(answer.status, 204, "{fields}: {}", answer.body);
    }

    /// Waits until the host's page holds these words.
    fn shows(&self, words: &str) -> String {
        let holds = |page: &Value| page.as_str().unwrap().contains(words);
        self.host.attend("/club").until(holds).as_str().unwrap().to_owned()
    }

    fn table(&self) -> Vec<String> {
        self.host
            .get("/club/tournaments/1/standings")
            .body
            .lines()
            .skip(1)
            .map(str::to_owned)
            .collect()
    }
}

/// Waits until the member has a board, or has none.
fn board(phone: &Client, has_one: bool) -> String {
    let call = phone.attend("/club/calls").until(|call| call["board"].is_string() == has_one);
    call["board"].as_str().unwrap_or("").to_owned()
}

fn act(phone: &Client, seat: &str, action: &str) -> Value {
    let view = phone.view(seat);
    let asked =
        json!({ "version": view["version"], "seat": view["seats"]["resign"], "action": action });
    phone.post(&format!("{seat}/actions"), &asked).json()
}

/// Both members' seats, after Black has moved.
fn begin(one: &Client, other: &Client) -> [String; 2] {
    [one, other].map(|phone| {
        let seat = board(phone, true);
        let view = phone.view(&seat);
        if view["seats"]["play"] == "black" {
            phone.play(&seat, &view, "7g7f");
        }
        seat
    })
}

fn challenge(night: &Night) -> [String; 2] {
    for (phone, asked) in night.phones.iter().zip(["challenge&id=3", "accept&id=2"]) {
        assert_eq!(
            phone.club_post("/club/challenges", &format!("action={asked}&on=false")).status,
            204
        );
    }
    begin(&night.phones[0], &night.phones[1])
}

/// The routes that do not refuse this phone.
fn open_to(night: &Night, phone: &Client) -> BTreeSet<String> {
    let is_open = |(route, device): &(String, u8)| {
        let parts = route.split('/').map(|part| if part.starts_with('{') { "1" } else { part });
        let (path, mut guest) = (Vec::from_iter(parts).join("/"), night.host.guest(*device));
        guest.cookie.clone_from(&phone.cookie);
        ["GET", "POST"].iter().any(|method| {
            ![403, 405].contains(&guest.send(&format!("{method} {path}"), &[], "").status)
        })
    };
    crate::lan::routes().into_iter().zip(20..).filter(is_open).map(|it| it.0).collect()
}

#[test]
fn each_role_reaches_its_own_routes_and_no_others() {
    let night = night(&["Ana", "Bia", "ana"]);
    let [ana, _, claimant] = &night.phones[..] else { panic!() };
    let public = BTreeSet::from(
        ["/assets/{*path}", "/pieces/{set}/{pointing}/{piece}", "/typed"].map(String::from),
    );
    assert_eq!(open_to(&night, claimant), public);

    let all = BTreeSet::from_iter(crate::lan::routes());
    let closed = Vec::from_iter(all.difference(&open_to(&night, ana)).cloned());
    let hosts = [
        "/backup",
        "/club/actions",
        "/club/boards/{id}",
        "/club/tournaments/{id}",
        "/club/tournaments/{id}/games",
        "/club/tournaments/{id}/standings",
        "/club/wall",
        "/club/wall/live",
        "/club/worksheets",
        "/people",
        "/people/{id}/choose",
        "/people/{id}/name",
        "/people/{id}/remove",
        "/settings",
    ];
    assert_eq!(Vec::from_iter(closed.iter().filter(|it| !it.contains("{token}"))), hosts);

    // While her game runs, nothing is left that could help her.
    let [seat, _] = challenge(&night);
    assert_eq!(Vec::from_iter(open_to(&night, ana).difference(&public)), ["/club/calls/live"]);
    let page = ana.send("GET /study", &[("accept", "text/html")], "");
    assert_eq!(page.header("location"), Some(&*seat));
    assert_eq!(night.host.club_post("/club/challenges", "action=drop&id=2&on=false").status, 403);
}

#[test]
fn a_member_sees_nothing_of_the_hosts_or_of_another_member() {
    let night = night(&["Ana", "Bia"]);
    let (host, [ana, bia]) = (&night.host, &night.phones[..]) else { panic!() };
    let engine = r#"while read -r line; do case $line in usi) echo usiok;; isready) echo readyok;; quit) exit;; esac; done"#;
    let mut add = std::process::Command::new(env!("CARGO_BIN_EXE_narikin"));
    add.arg("--data-dir")
        .arg(night.dir.path())
        .args(["engines", "add", "segredo", "sh", "--", "-c", engine]);
    assert!(add.output().unwrap().status.success() && host.get("/").body.contains("segredo"));
    for owner in [&**host, bia] {
        let game = owner.new_game("opponent=friend");
        owner.play(&game, &owner.view(&game), "7g7f");
        let study = owner
            .get(&game.replace("/games/", "/study?game="))
            .header("location")
            .unwrap()
            .to_owned();
        let review = game.replace("/games", "/review/game");
        assert_eq!([&game, &study, &review].map(|path| ana.get(path).status), [404; 3]);
    }
    let pages = ["/", "/library", "/study"].map(|path| ana.get(path).body).concat();
    assert!(
        ["segredo", "/games/1", "/games/2", "/study/1", "/settings"]
            .iter()
            .all(|it| !pages.contains(it))
    );
    assert_eq!(ana.submit("/games", "opponent=engine&engine=segredo").status, 422);
    let as_host = format!("{}; narikin-person=1", ana.cookie);
    assert_eq!(ana.send("GET /games/1", &[("cookie", &as_host)], "").status, 404);
    assert!(!host.get("/").body.contains("Bia"), "members do not crowd the header");

    // The host's study board is shown only while the projector is open.
    host.get("/study/1?ply=1");
    let mut follower = ana.attend("/club/projector");
    assert!(follower.until(|_| true)["board"]["lastMove"].is_null());
    let _projector = host.attend("/club/projector");
    assert_eq!(follower.until(|it| it["board"]["lastMove"] == "7g7f")["board"]["legal"], json!([]));
}

#[test]
fn a_member_comes_back_on_another_phone_once_the_host_approves() {
    let night = night(&["João <b>"]);
    let (host, old, door) = (&night.host, &night.phones[0], night.host.club_door());
    let game = old.new_game("opponent=friend");
    let mut calls = old.attend("/club/calls");
    calls.until(|_| true);
    night.order("action=close");
    calls.until(|call| call["farewell"].is_string());
    assert_eq!(calls.text(), None, "with Wi-Fi play off, the server hangs up");
    assert!(host.get("/club").body.contains("Wi-Fi play is off"));
    night.order("action=open");
    assert_eq!([old.get(&game).status, old.get(&door).status], [200, 403]);

    let door = host.club_door();
    let new = host.phone(&door, 2, "joao<B>");
    assert!(new.get(&game).status == 403 && new.get(&door).body.contains("João &lt;b&gt;"));
    night.shows("Phone 2 says that it belongs to João &lt;b&gt;.");
    night.order("action=claim&id=2&on=true");
    assert_eq!([new.get(&game).status, old.get(&game).status], [200, 403]);

    night.order("action=door&on=false");
    assert!(host.phone(&door, 3, "Caio").cookie.is_empty() && new.get("/learn").status == 200);
    night.order("action=edit&id=2&name=João Silva&grade=-4");
    night.shows("<b>João Silva</b> <small>5 kyu</small>");
    let mut calls = new.attend("/club/calls");
    night.order("action=remove&id=2");
    calls.until(|call| call["farewell"].is_string());
    assert_eq!([new.get("/").status, night.ask("action=remove&id=1").status], [403, 422]);
}

#[test]
fn opening_the_club_turns_wifi_on_with_no_flag_and_it_outlasts_kill_9() {
    let dir = tempdir().unwrap();
    let host = Server::start(dir.path());
    assert_eq!(host.club_post("/club/actions", "action=open").status, 204);
    let page = host.get("/club").body;
    let Some(link) = page.split("value=\"http://").nth(1) else {
        return assert!(page.contains("is on no network"), "{page}");
    };
    let address = link.split('/').next().unwrap();
    assert!(TcpStream::connect(address).is_ok());
    let port = host.address.rsplit(':').next().unwrap().to_owned();
    drop(host);
    let host = Server::of(serve(dir.path(), &["--port", &port]));
    assert!(host.get("/club").body.contains(address) && TcpStream::connect(address).is_ok());
    assert_eq!(host.club_post("/club/actions", "action=close").status, 204);
    assert!(crate::engines::soon(|| TcpStream::connect(address).is_err()));
}

#[test]
fn the_host_sees_answers_arrive_and_who_is_stuck() {
    let night = night(&["Ana", "Bia", "Caio"]);
    let [ana, bia, caio] = &night.phones[..] else { panic!() };
    let play = |phone: &Client, path: &str, usi| {
        phone.post(path, &json!({ "moves": [], "action": "play", "usi": usi }))
    };
    night.order("action=send&work=position&sfen=startpos&member=2&member=3");
    assert_eq!(ana.attend("/club/calls").until(|_| true)["call"]["path"], "/club/tasks/1");
    assert_eq!(play(ana, "/club/tasks/1/0", "7g7e").json()["stage"], "refusal");
    for (phone, usi) in [(ana, "2g2f"), (ana, "7g7f"), (bia, "2g2f")] {
        assert_eq!(play(phone, "/club/tasks/1/0", usi).json()["stage"], "solved");
    }
    night.shows("<b>P-26</b><p class=\"note\">Ana, Bia</p>");
    assert_eq!(
        [caio.get("/club/tasks/1").status, play(caio, "/club/tasks/1/0", "2g2f").status],
        [404; 2]
    );

    night.order("action=send&work=puzzles&puzzles=length=1&count=3&member=4");
    assert_eq!(caio.get("/club/tasks/2").body.matches("/club/tasks/2/").count(), 3);
    let _page = caio.follow("/club/calls/live?at=/club/tasks/2");
    night.shows("Working on what you sent");
    let hint =
        || caio.post("/club/tasks/2/0", &json!({ "moves": [], "action": "hint", "whole": true }));
    let arrow = [hint(), hint(), hint()][2].json()["frames"][0]["board"]["arrows"][0].take();
    night.shows("Stuck on a puzzle: 3 tries");
    let usi = [&arrow["from"], &arrow["to"]].map(|it| it.as_str().unwrap()).concat();
    for usi in [format!("{usi}+"), usi] {
        caio.post("/club/tasks/2/0", &json!({ "moves": [], "action": "play", "usi": usi }));
    }
    assert!(!night.shows("title=\"Solved.").contains("Stuck"));
    let sheets = night.host.get("/club/worksheets").body;
    assert_eq!([sheets.matches("<figure>").count(), sheets.matches(">Caio<").count()], [18, 2]);
    assert_eq!(night.ask("action=send&work=lesson&lesson=welcome&member=1").status, 422);
}

#[test]
fn a_challenge_becomes_a_game_that_each_player_keeps() {
    let night = night(&["Ana", "Bia"]);
    let (ana, bia) = (&night.phones[0], &night.phones[1]);
    assert_eq!(bia.club_post("/club/challenges", "action=accept&id=2&on=false").status, 422);
    let [seat, _] = challenge(&night);
    assert_eq!(act(ana, &seat, "takeback")["notice"]["kind"], "refusal");
    act(ana, &seat, "resign");
    for phone in [ana, bia] {
        board(phone, false);
        let library = phone.get("/library").body;
        assert!(library.contains("Ana") && library.contains("Bia"));
        assert_eq!(phone.get(phone.get("/club/review").header("location").unwrap()).status, 200);
    }
    let [seat, _] = challenge(&night);
    night.order("action=call-off&id=4");
    assert_eq!([ana.get(&seat).status, ana.get("/study").status], [403, 200]);
}

#[test]
fn a_tournament_goes_on_after_kill_9_and_takes_results_from_games_and_from_the_host() {
    let mut night = night(&["Ana", "=1+1;@x", "Caio, \"C\"", "Duda", "Eva"]);
    night.order("action=edit&id=2&name=Ana&grade=1");
    night.order("action=edit&id=4&name=Caio, \"C\"&grade=-5");
    night.order(&format!("{SWISS}&by-grade=on&member=2&member=4&member=5"));
    night.order("action=enter&id=3&on=true");
    night.order("action=enter&id=5&on=false");
    night.order("action=round&round=1");
    assert_eq!(
        ["1", "2"].map(|it| night.ask(&format!("action=round&round={it}")).status),
        [422; 2]
    );
    night.shows("=1+1;@x has a bye");
    let seats = begin(&night.phones[0], &night.phones[2]);
    let view = night.phones[0].view(&seats[0]);
    assert!(view["seats"]["play"] == "white" && view["board"]["squares"]["8b"].is_null());
    night.phones[0].play(&seats[0], &view, "3c3d");

    let Night { host, phones, dir } = night;
    drop(host);
    night = Night { host: Server::with_guests(dir.path()), phones, dir };
    night.phones.iter_mut().for_each(|phone| phone.address = night.host.guest(1).address);
    assert_eq!(board(&night.phones[0], true), seats[0]);
    act(&night.phones[0], &seats[0], "resign");
    night.shows("Start round 2");
    assert_eq!(night.table()[0], "1,1,\"Caio, \"\"C\"\"\",1,0,0,W3");
    night.order("action=result&id=1&result=white");

    night.order("action=enter&id=6&on=true");
    night.order("action=round&round=2");
    night.order("action=cancel-round&round=2");
    night.order("action=round&round=2");
    board(&night.phones[4], true);
    night.order("action=result&id=5&result=draw");
    night.order("action=result&id=6&result=neither");
    board(&night.phones[4], false);
    night.shows("Final standings");
    assert_eq!(
        night.table()[..2],
        ["1,1,Ana,1.5,1.5,0.75,W3,D2", "2,1,'=1+1;'@x,1.5,1.5,0.75,BYE,D1"]
    );
    assert_eq!(night.host.get("/club/tournaments/1/games").status, 200);
}
