//! `narikin serve`: the app in the browser.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use narikin_app::locale::Lang;
use narikin_pages::Pages;

use super::{Context, Refused, help};
use crate::server;

/// After the commonest first move, P-76.
const USUAL_PORT: u16 = 7676;
/// In the data folder: a file that the first server keeps locked, and one that holds its port.
/// They are two because Windows lets no one read a locked file.
const CLAIM: &str = "server.lock";
const PORT: &str = "server.port";

#[derive(Default, clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long)]
    no_open: bool,
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, require_equals = true, default_missing_value = "0.0.0.0")]
    lan: Option<Ipv4Addr>,
    // Only a language that was asked for outranks the browser's.
    #[arg(from_global)]
    lang: Option<Lang>,
    #[arg(from_global)]
    person: Option<String>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let lang = context.lang;
    let dir = context.data_dir()?;
    if let Some(url) = first_server(&dir, &args) {
        writeln!(io::stdout(), "{}", t!(lang, "serve-running", url = &url))?;
        return show(&url, &args, lang);
    }
    let listeners = listen(args.port, args.lan, lang)?;
    let (app, person) = context.app_for_anyone()?;

    let port = listeners[0].local_addr()?.port();
    let url = address(port);
    // Without the claim, a second program only starts a server of its own.
    let _claim = claim(&dir, port);
    let mut ready = t!(lang, "serve-ready", url = &url) + "\n";
    ready.extend(args.lan.map(|ip| match server::addresses(ip, port).first() {
        Some(address) => t!(lang, "lan-ready", address = address.to_string()) + "\n",
        None => t!(lang, "lan-no-network") + "\n",
    }));
    io::stdout().write_all(ready.as_bytes())?;
    show(&url, &args, lang)?;
    let (asked_lang, last_lang) = (args.lang, help::system_lang());
    app.resume();
    let mut served = app.clone();
    served.people.preferred = Some(person.id);
    server::serve(listeners, args.lan, Pages { app: served, asked_lang, last_lang, lan: None })?;
    Ok(app.store.settle()?)
}

fn address(port: u16) -> String {
    format!("http://127.0.0.1:{port}/")
}

fn show(url: &str, args: &Args, lang: Lang) -> anyhow::Result<()> {
    if !args.no_open && open::that_detached(url).is_err() {
        writeln!(io::stderr(), "{}", t!(lang, "serve-no-browser"))?;
    }
    Ok(())
}

/// Marks this server as the folder's first, for as long as the file is open.
fn claim(dir: &Path, port: u16) -> io::Result<File> {
    let claim = File::create(dir.join(CLAIM))?;
    claim.try_lock()?;
    fs::write(dir.join(PORT), port.to_string())?;
    Ok(claim)
}

/// The address of the server that already runs on this folder, unless the flags ask for another.
fn first_server(dir: &Path, args: &Args) -> Option<String> {
    let is_claimed = matches!(
        File::open(dir.join(CLAIM)).ok()?.try_lock_shared(),
        Err(TryLockError::WouldBlock)
    );
    let port = fs::read_to_string(dir.join(PORT)).ok()?.parse().ok()?;
    let will_do =
        args.port.is_none_or(|asked| asked == port) && args.lan.is_none() && args.person.is_none();
    (is_claimed && will_do).then(|| address(port))
}

/// The port that was asked for; else the usual one, a neighbour of it, or any that is free.
fn listen(
    port: Option<u16>,
    lan: Option<Ipv4Addr>,
    lang: Lang,
) -> Result<Vec<TcpListener>, Refused> {
    let near = || (USUAL_PORT..USUAL_PORT + 10).find_map(|port| bind(port, lan).ok());
    let found = if port.is_none() { near() } else { None };
    let port = port.unwrap_or(0);
    let bound = found.map_or_else(|| bind(port, lan), Ok);
    bound.map_err(|error| {
        let message = match (error.kind(), lan) {
            (io::ErrorKind::AddrInUse, _) => t!(lang, "serve-port-busy", port = port),
            (io::ErrorKind::AddrNotAvailable, Some(ip)) => {
                t!(lang, "lan-not-ours", address = ip.to_string())
            }
            _ => t!(lang, "serve-port-refused", port = port, cause = error.to_string()),
        };
        Refused::new("port", message)
    })
}

/// Loopback for the host and, on the same port, the guests' address.
fn bind(port: u16, lan: Option<Ipv4Addr>) -> io::Result<Vec<TcpListener>> {
    // 0.0.0.0 takes in loopback too.
    let first = lan.filter(Ipv4Addr::is_unspecified).unwrap_or(Ipv4Addr::LOCALHOST);
    let mut listeners = vec![TcpListener::bind((first, port))?];
    if let Some(ip) = lan.filter(|&ip| ip != first) {
        listeners.push(TcpListener::bind((ip, listeners[0].local_addr()?.port()))?);
    }
    Ok(listeners)
}
