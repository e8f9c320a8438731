//! `narikin completions`.

use std::io::{self, Write};

use super::{Context, help};

#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut help::worded(context.lang), "narikin", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
