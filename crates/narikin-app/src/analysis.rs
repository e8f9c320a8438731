//! How hard a person wants the engine to work, on the study board and in reviews.

use serde::{Deserialize, Serialize};

use crate::people::Person;
use crate::store;

const CHOICES: &str = "analysis";
pub const MOST_LINES: usize = 5;

/// How long a review's searches are. The message `analysis-effort-NAME` words each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    Quick,
    #[default]
    Usual,
    Deep,
    Deepest,
}

impl Effort {
    pub const ALL: [Effort; 4] = [Effort::Quick, Effort::Usual, Effort::Deep, Effort::Deepest];

    pub fn name(self) -> &'static str {
        ["quick", "usual", "deep", "deepest"][self as usize]
    }

    /// As a multiple of the usual.
    pub fn factor(self) -> f64 {
        [0.25, 1.0, 4.0, 16.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub lines: usize,
    /// With 0, ours takes one thread and a registered engine as many as it was registered with.
    pub threads: usize,
    pub effort: Effort,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices { lines: 3, threads: 0, effort: Effort::Usual }
    }
}

impl Choices {
    pub fn of(person: &Person) -> Result<Choices, store::Error> {
        Ok(person.recall::<Choices>(CHOICES)?.unwrap_or_default().within(Choices::most(person)))
    }

    pub fn save(self, person: &Person) -> anyhow::Result<()> {
        person.remember(CHOICES, &self.within(Choices::most(person)))
    }

    /// A browser's worker is one thread, and a club's members share the host's computer.
    pub fn most(person: &Person) -> Choices {
        let has_threads = !cfg!(target_family = "wasm") && !person.is_member;
        Choices {
            lines: MOST_LINES,
            threads: if has_threads { person.host.cores() } else { 0 },
            effort: if person.is_member { Effort::Usual } else { Effort::Deepest },
        }
    }

    fn within(self, most: Choices) -> Choices {
        Choices {
            lines: self.lines.clamp(1, most.lines),
            threads: self.threads.min(most.threads),
            effort: self.effort.min(most.effort),
        }
    }
}
