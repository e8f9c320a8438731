//! `narikin serve`: the app in the browser.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use super::{Context, Refused};
use crate::locale::Lang;
use crate::store::Store;
use crate::web;

/// After the commonest first move, P-76.
const USUAL_PORT: u16 = 7676;

#[derive(Default, clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long)]
    no_open: bool,
    // Only a language that was asked for outranks the browser's.
    #[arg(from_global)]
    lang: Option<Lang>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let (lang, dir) = (context.lang, context.data_dir()?);
    let listener = listen(args.port, lang)?;
    let store =
        Store::open(&dir).map_err(|error| Refused::new("store", error.words(lang, &dir)))?;

    let url = format!("http://{}/", listener.local_addr()?);
    writeln!(io::stdout(), "{}", t!(lang, "serve-ready", url = &url))?;
    if !args.no_open && open::that_detached(&url).is_err() {
        writeln!(io::stderr(), "{}", t!(lang, "serve-no-browser"))?;
    }
    web::serve(listener, web::App::new(store.clone(), args.lang))?;
    Ok(store.settle()?)
}

/// The port that was asked for; else the usual one, a neighbour of it, or any that is free.
fn listen(port: Option<u16>, lang: Lang) -> anyhow::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let Some(port) = port else {
        let near = (USUAL_PORT..USUAL_PORT + 10).find_map(|port| bind(port).ok());
        return Ok(near.map_or_else(|| bind(0), Ok)?);
    };
    bind(port).map_err(|error| {
        let message = match error.kind() {
            io::ErrorKind::AddrInUse => t!(lang, "serve-port-busy", port = port),
            _ => t!(lang, "serve-port-refused", port = port, cause = error.to_string()),
        };
        Refused::new("port", message).into()
    })
}
