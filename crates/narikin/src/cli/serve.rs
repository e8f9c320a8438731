//! `narikin serve`: the app in the browser.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::Arc;

use narikin_pages::{Addresses, Pages};

use super::{Context, Refused, help};
use crate::locale::Lang;
use crate::server::{self, Lan};

/// After the commonest first move, P-76.
const USUAL_PORT: u16 = 7676;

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
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let lang = context.lang;
    let listeners = listen(args.port, args.lan, lang)?;
    let (app, _) = context.app()?;

    let port = listeners[0].local_addr()?.port();
    let (url, lan) =
        (format!("http://127.0.0.1:{port}/"), args.lan.map(|ip| Lan(SocketAddrV4::new(ip, port))));
    let mut ready = t!(lang, "serve-ready", url = &url) + "\n";
    ready.extend(lan.map(|lan| match lan.addresses().first() {
        Some(address) => t!(lang, "lan-ready", address = address.to_string()) + "\n",
        None => t!(lang, "lan-no-network") + "\n",
    }));
    io::stdout().write_all(ready.as_bytes())?;
    if !args.no_open && open::that_detached(&url).is_err() {
        writeln!(io::stderr(), "{}", t!(lang, "serve-no-browser"))?;
    }
    let lan = lan.map(|lan| Arc::new(move || lan.addresses()) as Addresses);
    let (asked_lang, last_lang) = (args.lang, help::system_lang());
    server::serve(listeners, Pages { app: app.clone(), asked_lang, last_lang, lan })?;
    Ok(app.store.settle()?)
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
