//! Trains the network behind the solver's starting numbers. `docs/mate.md` has the recipe.
//!
//! The arguments are the file to write, then pairs of a table of problems, as the benchmark reads
//! them, and the nodes to search in each problem.

use std::error::Error;
use std::fs;

use narikin_core::Position;
use narikin_mate::train::{Network, samples};

fn main() -> Result<(), Box<dyn Error>> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let Some((output, (tables @ [_, ..], []))) =
        args.split_first().map(|(output, rest)| (output, rest.as_chunks()))
    else {
        return Err("usage: train NETWORK.bin TABLE.tsv NODES [TABLE.tsv NODES]...".into());
    };
    let mut all = Vec::new();
    for [path, nodes] in tables {
        let table = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
        let sfens = table.lines().skip(1).map(|line| line.split('\t').nth(1).unwrap_or(line));
        let problems: Vec<Position> = sfens.map(str::parse).collect::<Result<_, _>>()?;
        all.extend(samples(problems.into_iter(), nodes.parse()?));
        eprintln!("{} samples after {path}", all.len());
    }
    Ok(fs::write(output, Network::fit(&all).to_bytes())?)
}
