//! From the first proof to the composer's line.

use narikin_core::{Position, Square};

use crate::limits::Stopped;
use crate::node::Length;
use crate::proof::{Step, after, checks};
use crate::search::{Search, futile};

const FIRST_ALLOWANCE: u64 = 2000;

impl Search {
    /// Improves a line, proved within `bound`, until it is the composer's or a limit is reached.
    ///
    /// Ruling out a shorter mate can cost far more than finding one. So each position of the line
    /// is asked for a shorter mate with a small allowance, last position first, and the allowance
    /// grows only when the line stands still. Stopped at any time, it leaves a good line.
    pub fn compose(
        &mut self,
        root: &Position,
        bound: Length,
        line: &mut Vec<Step>,
    ) -> Result<(), Stopped> {
        self.shorten(root, bound, line)?;
        // An interposition that is handed back but still prolongs the mate is played out, so such a
        // line is longer than its count. An attack of the same count may avoid that.
        let mut at = usize::from(root.turn() != self.attacker);
        while let Some(step) = line.get(at).filter(|s| line.len() - at > s.length as usize).cloned()
        {
            for mv in checks(&step.position).into_iter().filter(|&mv| mv != step.mv) {
                let next = after(&step.position, mv);
                if self.settle(&next, None, step.length - 1)?.0.is_proof() {
                    let mut rest = Vec::new();
                    self.shorten(&next, step.length - 1, &mut rest)?;
                    if at + 1 + rest.len() < line.len() {
                        line.splice(at.., [Step { mv, ..step.clone() }].into_iter().chain(rest));
                    }
                }
            }
            at += 2;
        }
        Ok(())
    }

    fn shorten(
        &mut self,
        root: &Position,
        mut bound: Length,
        line: &mut Vec<Step>,
    ) -> Result<(), Stopped> {
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            *line = self.mating_line(root, bound, true)?;
            self.meter.progress.length = Some(line.len());
            bound = line.first().map_or(0, |step| step.length);
            let (mut shortened, mut certain) = (false, true);
            for (position, interposed, length) in self.questions(line).into_iter().rev() {
                let ask = |search: &mut Search| search.settle(position, interposed, length - 2);
                match self.allowing(allowance, ask) {
                    Ok(Some((value, _))) => shortened |= value.is_proof(),
                    Ok(None) => certain = false,
                    Err(stopped) => {
                        *line = self.mating_line(root, bound, true)?;
                        return Err(stopped);
                    }
                }
            }
            if !shortened {
                if certain {
                    return Ok(());
                }
                allowance = allowance.saturating_mul(3);
            }
            self.meter.check()?;
        }
    }

    /// The attacker's positions in a line, each with the length that it should not be able to beat.
    /// After an interposition there are two: as it is played, and as it is counted.
    fn questions<'a>(&self, line: &'a [Step]) -> Vec<(&'a Position, Option<Square>, Length)> {
        let mut questions = Vec::new();
        for (at, step) in line.iter().enumerate() {
            if step.position.turn() != self.attacker {
                continue;
            }
            if let Some(defence) = line[..at].last()
                && let Some(square) = futile::interposition(&defence.position, defence.mv)
            {
                questions.push((&step.position, Some(square), defence.length - 1));
            }
            if step.length > 1 {
                questions.push((&step.position, None, step.length));
            }
        }
        questions
    }
}
