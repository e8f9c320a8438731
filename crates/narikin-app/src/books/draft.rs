//! Making a book of games and studies.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use futures::{StreamExt, TryStreamExt, stream};
use narikin_core::{Game, Move, Position, Rules};
use narikin_engine::{Limits, Score};
use narikin_kifu::{NodeId, Record, Step};

use super::line::{BookMove, split_number};
use crate::engines::EngineError;
use crate::host::yield_now;
use crate::library::{self, RecordId, Source};
use crate::people::Person;
use crate::searches::{Progress, Searches, Thought, Urgency};

/// A checked book leaves out moves that are this many centipawns worse than the best.
const WORST_LOSS: i32 = 200;
/// What YaneuraOu calls a mate.
const MATE: i32 = 32_000;

/// By SFEN, which is the order of a sorted book: the lowest move number, and the moves.
#[derive(Default)]
pub struct Draft(BTreeMap<String, (u32, Vec<BookMove>)>);

impl Draft {
    /// How many of a game's moves go in, unless the user says.
    pub const PLIES: usize = 40;

    /// Of a game, the first `plies` of its main line; of a study, or of a record that is alone,
    /// every variation to its end. Also gives the records that are damaged, and so left out.
    pub async fn of(
        person: &Person,
        ids: &[RecordId],
        plies: usize,
    ) -> Result<(Draft, Vec<RecordId>), library::Error> {
        let (mut draft, mut damaged) = (Draft::default(), Vec::new());
        for &id in ids {
            match library::load(person, id) {
                Ok(it) => {
                    let is_whole = ids.len() == 1 || it.summary.source == Source::Study;
                    draft.add(&it.record, (!is_whole).then_some(plies));
                }
                Err(library::Error::Damaged(..)) => damaged.push(id),
                Err(error) => return Err(error),
            }
            yield_now().await;
        }
        Ok((draft, damaged))
    }

    /// A record counts once for each move, however often it comes back to it.
    pub(super) fn add(&mut self, record: &Record, plies: Option<usize>) {
        let (mut pending, mut seen) =
            (vec![(NodeId::START, record.start().clone(), 0)], HashSet::new());
        while let Some((node, position, ply)) = pending.pop() {
            let width = plies.map_or(usize::MAX, |plies| usize::from(ply < plies));
            for child in record.children(node).take(width) {
                let Step::Move(mv) = *record.step(child) else { continue };
                let Ok(after) = position.after(mv) else { continue };
                if seen.insert((position.key(), mv)) {
                    self.count(&position, mv);
                }
                pending.push((child, after, ply + 1));
            }
        }
    }

    fn count(&mut self, position: &Position, mv: Move) {
        let sfen = split_number(&position.to_string()).0.to_owned();
        let (number, moves) =
            self.0.entry(sfen).or_insert_with(|| (u32::MAX, Vec::with_capacity(1)));
        *number = position.move_number().min(*number);
        match moves.iter_mut().find(|it| it.mv == mv) {
            Some(known) => known.count += 1,
            None => moves.push(BookMove { mv, reply: None, value: 0, depth: 0, count: 1 }),
        }
    }

    pub fn positions(&self) -> usize {
        self.0.len()
    }

    /// Keeps the moves that were played in at least so many records.
    pub fn keep_common(&mut self, least: u64) {
        self.0.values_mut().for_each(|(_, moves)| moves.retain(|it| it.count >= least));
        self.0.retain(|_, (_, moves)| !moves.is_empty());
    }

    /// Gives each move the engine's value and reply, and leaves out the bad ones. `step` hears of
    /// each position done.
    pub async fn check(
        &mut self,
        searches: &Searches,
        nodes: u64,
        step: impl Fn(),
    ) -> Result<(), EngineError> {
        let checks = stream::iter(&mut self.0).map(async |(sfen, (_, moves))| {
            let Ok(position) = sfen.parse() else { return Ok(()) };
            let game = Game::new(position, Rules::default());
            let free = opinion(searches, &game, None, nodes).await?;
            for it in moves.iter_mut() {
                let known = free.filter(|best| best.mv == it.mv);
                let found = match known {
                    Some(_) => known,
                    None => opinion(searches, &game, Some(it.mv), nodes).await?,
                };
                *it = BookMove { count: it.count, ..found.unwrap_or(*it) };
            }
            let best = moves.iter().chain(&free).map(|it| it.value).max().unwrap_or(0);
            moves.retain(|it| best - it.value < WORST_LOSS);
            step();
            Ok(())
        });
        checks.buffer_unordered(searches.at_once()).try_collect::<()>().await?;
        self.keep_common(0);
        Ok(())
    }

    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut out = io::BufWriter::new(out);
        writeln!(out, "#YANEURAOU-DB2016 1.00")?;
        for (sfen, (number, moves)) in &self.0 {
            let mut moves = moves.clone();
            moves.sort_by_key(BookMove::rank);
            writeln!(out, "sfen {sfen} {number}")?;
            moves.iter().try_for_each(|it| writeln!(out, "{it}"))?;
        }
        out.flush()
    }
}

/// Of this move, or of the best.
async fn opinion(
    searches: &Searches,
    game: &Game,
    only: Option<Move>,
    nodes: u64,
) -> Result<Option<BookMove>, EngineError> {
    let mut limits = Limits::default();
    (limits.nodes, limits.only) = (Some(nodes), Vec::from_iter(only));
    let mut search = searches.ask(Urgency::Review, Thought::new(game.clone(), limits, None).into());
    let mut found = None;
    while let Some(progress) = search.next().await {
        match progress {
            Progress::Report(report) => {
                let (line, depth) = (&report.variations[0], report.depth);
                let value = match line.score {
                    Score::Centipawns(value) => value,
                    Score::Mate(plies) => MATE * plies.signum() - plies,
                };
                let (mv, reply) = (line.moves[0], line.moves.get(1).copied());
                found = Some(BookMove { mv, reply, value, depth, count: 0 });
            }
            Progress::Done(crate::searches::Answer::Failure(error)) => return Err(error),
            Progress::Done(_) => break,
            _ => {}
        }
    }
    Ok(found)
}
