//! `narikin engines`.

use super::{Context, Refused};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _context: &Context) -> anyhow::Result<()> {
    Err(Refused::new("not-built", "engines is not built yet".to_owned()).into())
}
