//! `narikin lab`: making a network.

mod selfplay;
mod train;

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context as _;
use narikin_engine::lab::Network;

use super::{Context, Refused};
use crate::locale::Lang;

#[derive(clap::Subcommand)]
pub enum Command {
    Selfplay(selfplay::Args),
    Train(train::Args),
}

pub fn run(command: Command, context: &Context) -> anyhow::Result<()> {
    match command {
        Command::Selfplay(args) => selfplay::run(args, context.lang),
        Command::Train(args) => train::run(args, context.lang),
    }
}

pub fn read_network(lang: Lang, path: &Path) -> anyhow::Result<Arc<Network>> {
    /// Above the widest network.
    const MAX_BYTES: u64 = 32 << 20;
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes))
        .context(name.clone())?;
    let network = Network::from_bytes(&bytes)
        .ok_or_else(|| Refused::new("bad-network", t!(lang, "lab-bad-network", file = name)))?;
    Ok(Arc::new(network))
}
