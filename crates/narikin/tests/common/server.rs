//! `narikin serve` as a child process, and just enough of a client to send it any request.
//!
//! Use it with `#[path = "common/server.rs"] mod server;`.
#![allow(dead_code, reason = "each test and benchmark uses a part")]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

pub fn serve(data_dir: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_narikin"));
    command.args(["serve", "--no-open", "--data-dir"]).arg(data_dir).args(args);
    command.current_dir(std::env::temp_dir());
    command
}

/// Killed when dropped, as by `kill -9`.
pub struct Server {
    pub process: Child,
    /// Such as `127.0.0.1:7676`.
    pub address: String,
}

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
        Server { process, address: address.to_owned() }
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
        ]);
        all.extend(headers.iter().copied());
        let sent = all.iter().filter(|header| !header.1.is_empty());
        let head: String = sent.map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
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

    /// Starts a game with these fields of the home page's form, and gives its path.
    pub fn new_game(&self, form: &str) -> String {
        self.submit("/games", form).header("location").expect("a redirect").to_owned()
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

    /// Opens a WebSocket and discards what comes, until the stream is shut down.
    pub fn listen(&self, path: &str, headers: &[(&str, &str)]) -> (u16, TcpStream) {
        let upgrade = [
            ("connection", "upgrade"),
            ("upgrade", "websocket"),
            ("sec-websocket-version", "13"),
            ("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA=="),
        ];
        let mut reader = self.connect(&format!("GET {path}"), &[&upgrade, headers].concat(), "");
        let opened = (Response::read(&mut reader).status, reader.get_ref().try_clone().unwrap());
        std::thread::spawn(move || io::copy(&mut reader, &mut io::sink()));
        opened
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
        reader.take(length).read_to_string(&mut response.body).unwrap();
        response
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{self:?}"))
    }
}
