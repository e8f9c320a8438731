//! `narikin serve` as a child process, and just enough of a client to send it any request.
//!
//! Use it with `#[path = "common/server.rs"] mod server;`.
#![allow(dead_code, reason = "each test and benchmark uses a part")]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::ops::Deref;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

/// The address at which a server that [welcomes guests](Server::with_guests) meets them.
const GUESTS: &str = "127.0.0.2";

pub fn serve(data_dir: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_narikin"));
    command.args(["serve", "--no-open", "--data-dir"]).arg(data_dir).args(args);
    command.current_dir(std::env::temp_dir());
    command
}

/// Killed when dropped, as by `kill -9`.
pub struct Server {
    pub process: Child,
    host: Client,
}

/// The host's browser, or a guest's.
pub struct Client {
    /// Such as `127.0.0.1:7676`.
    pub address: String,
    from: Ipv4Addr,
    /// A member's pass, or empty.
    pub cookie: String,
}

/// An open page's connection to its game.
pub struct Live(pub WebSocket<TcpStream>);

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Server {
    /// On a free port.
    pub fn start(data_dir: &Path) -> Server {
        Server::of(serve(data_dir, &["--port", "0"]))
    }

    pub fn of(mut command: Command) -> Server {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.split("http://").nth(1).expect("an address").split('/').next().unwrap();
        Server {
            process,
            host: Client {
                address: address.to_owned(),
                from: Ipv4Addr::LOCALHOST,
                cookie: String::new(),
            },
        }
    }

    /// Linux only. It listens on nothing but loopback.
    pub fn with_guests(data_dir: &Path) -> Server {
        Server::of(serve(data_dir, &["--port", "0", &format!("--lan={GUESTS}")]))
    }

    /// Each number is a device with an address of its own.
    pub fn guest(&self, number: u8) -> Client {
        Client {
            address: self.address.replace("127.0.0.1", GUESTS),
            from: [127, 0, 1, number].into(),
            cookie: String::new(),
        }
    }

    /// The paths that a game's page invites by: each guest's seat, and then the watchers'.
    pub fn links(&self, game: &str) -> Vec<String> {
        let page = self.get(game).body;
        page.split("/join/").skip(1).map(|rest| format!("/join/{}", &rest[..32])).collect()
    }

    /// The path in the QR code of the club, which is open.
    pub fn club_door(&self) -> String {
        format!("/club/join/{}", &self.get("/club").body.split("/club/join/").nth(1).unwrap()[..32])
    }

    /// The phone of this number, after it has given a name at that door.
    pub fn phone(&self, door: &str, number: u8, name: &str) -> Client {
        let (guest, name) = (self.guest(number), name.bytes().map(|byte| format!("%{byte:02X}")));
        let answer = guest.submit(door, &format!("name={}", String::from_iter(name)));
        let cookie =
            answer.header("set-cookie").unwrap_or("").split(';').next().unwrap().to_owned();
        Client { cookie, ..guest }
    }

    /// The most memory that it has held, on Linux.
    pub fn peak_memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()));
        let status = status.unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak.map_or("measured on Linux only", str::trim).to_owned()
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.host
    }
}

impl Client {
    pub fn dial(&self) -> TcpStream {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from((self.from, 0)).into()).unwrap();
        // A phone's, so that one that stops reading soon shows it.
        socket.set_recv_buffer_size(64 * 1024).unwrap();
        socket.connect(&self.address.parse::<SocketAddr>().unwrap().into()).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        socket.into()
    }

    /// Sends `line`, such as `GET /`, with the `Host` and `Origin` of our own page unless `headers`
    /// has others. A header with an empty value is left out.
    fn connect(&self, line: &str, headers: &[(&str, &str)], body: &str) -> BufReader<TcpStream> {
        let (origin, length) = (format!("http://{}", self.address), body.len().to_string());
        let mut all = std::collections::BTreeMap::from([
            ("host", &*self.address),
            ("origin", &origin),
            ("content-length", &length),
            ("accept-language", "en"),
            ("cookie", &self.cookie),
        ]);
        all.extend(headers.iter().copied());
        let sent = all.iter().filter(|header| !header.1.is_empty());
        let head: String = sent.map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let mut stream = self.dial();
        // The server may answer and hang up before it has read a body that is too large.
        let _ = stream.write_all(format!("{line} HTTP/1.1\r\n{head}\r\n{body}").as_bytes());
        BufReader::new(stream)
    }

    pub fn send(&self, line: &str, headers: &[(&str, &str)], body: &str) -> Response {
        Response::read(&mut self.connect(line, headers, body))
    }

    pub fn get(&self, path: &str) -> Response {
        self.send(&format!("GET {path}"), &[], "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Response {
        let json = [("content-type", "application/json")];
        self.send(&format!("POST {path}"), &json, &body.to_string())
    }

    pub fn submit(&self, path: &str, form: &str) -> Response {
        let kind = [("content-type", "application/x-www-form-urlencoded")];
        self.send(&format!("POST {path}"), &kind, form)
    }

    /// Posts as a club's page does, such as `action=door&on=false`. Nothing in it is escaped.
    pub fn club_post(&self, path: &str, fields: &str) -> Response {
        self.post(path, &json!(Vec::from_iter(fields.split('&').map(|it| it.split_once('=')))))
    }

    /// Starts a game with these fields of the home page's form, and gives its path.
    pub fn new_game(&self, form: &str) -> String {
        let response = self.submit("/games", form);
        response.header("location").expect("a redirect").split('?').next().unwrap().to_owned()
    }

    /// The game as its page would first show it.
    pub fn view(&self, game: &str) -> Value {
        let page = self.get(game).body;
        let data = page.split("application/json\">").nth(1).unwrap().split("</script>").next();
        serde_json::from_str::<Value>(data.unwrap()).unwrap()["view"].take()
    }

    /// Plays a move for the side whose turn `view` shows, and gives the view that follows.
    pub fn play(&self, game: &str, view: &Value, usi: &str) -> Value {
        let (version, seat) = (&view["version"], &view["toMove"]);
        let action = json!({ "version": version, "seat": seat, "action": "play", "usi": usi });
        self.post(&format!("{game}/actions"), &action).json()["view"].take()
    }

    fn upgrade(&self, path: &str, headers: &[(&str, &str)]) -> (u16, BufReader<TcpStream>) {
        let upgrade = [
            ("connection", "upgrade"),
            ("upgrade", "websocket"),
            ("sec-websocket-version", "13"),
            ("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA=="),
        ];
        let mut reader = self.connect(&format!("GET {path}"), &[&upgrade, headers].concat(), "");
        (Response::read(&mut reader).status, reader)
    }

    /// Opens the game as a page does.
    pub fn attend(&self, game: &str) -> Live {
        self.follow(&format!("{game}/live"))
    }

    pub fn follow(&self, path: &str) -> Live {
        let (status, reader) = self.upgrade(path, &[]);
        assert_eq!(status, 101);
        let early = reader.buffer().to_vec();
        Live(WebSocket::from_partially_read(reader.into_inner(), early, Role::Client, None))
    }

    /// Opens a WebSocket and discards what comes, until the stream is shut down.
    pub fn listen(&self, path: &str, headers: &[(&str, &str)]) -> (u16, TcpStream) {
        let (status, mut reader) = self.upgrade(path, headers);
        let opened = (status, reader.get_ref().try_clone().unwrap());
        std::thread::spawn(move || io::copy(&mut reader, &mut io::sink()));
        opened
    }
}

impl Live {
    /// The next view that is pushed, as it came; `None` once the server has hung up.
    pub fn text(&mut self) -> Option<String> {
        // Pulses keep the socket's own timeout from ever passing.
        for _ in 0..50 {
            match self.0.read().ok()? {
                Message::Text(text) if !text.is_empty() => return Some(text.to_string()),
                _ => {}
            }
        }
        panic!("nothing was pushed for two minutes");
    }

    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let next = || Some(serde_json::from_str(&self.text().expect("a view")).unwrap());
        std::iter::from_fn(next).find(wanted).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Response {
    fn read(reader: &mut BufReader<TcpStream>) -> Response {
        let mut head = String::new();
        while reader.read_line(&mut head).unwrap() > 2 {}
        let status = head.split(' ').nth(1).expect("a status").parse().unwrap();
        let mut response = Response { status, head, body: String::new() };
        let length = response.header("content-length").map_or(0, |length| length.parse().unwrap());
        let mut body = Vec::new();
        reader.take(length).read_to_end(&mut body).unwrap();
        response.body = String::from_utf8_lossy(&body).into_owned();
        response
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{self:?}"))
    }
}
