//! `--shard I/N`: one machine's share of numbered work.

use std::str::FromStr;

#[derive(Clone, Copy)]
pub struct Shard {
    /// From 1.
    index: u64,
    count: u64,
}

impl Shard {
    /// This shard's numbers among `0..total`. Together, the shards have each number once.
    pub fn numbers(self, total: u64) -> impl Iterator<Item = u64> + Clone + Send {
        (self.index - 1..total).step_by(self.count as usize)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, &'static str> {
        let read = |(index, count): (&str, &str)| {
            Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? })
        };
        text.split_once('/')
            .and_then(read)
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or("I/N, 1 ≤ I ≤ N")
    }
}
