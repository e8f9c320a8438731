//! An engine as a program: how to start it, and how it can fail. Only the host runs one.

use std::path::{Path, PathBuf};

use crate::locale::Lang;

/// How to start an engine.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Program {
    pub path: PathBuf,
    pub args: Vec<String>,
    pub options: Vec<(String, String)>,
}

impl Program {
    /// The path as it reads from any folder. A bare name is left to be looked for on the PATH.
    pub fn located(&self) -> PathBuf {
        whole_path(&self.path).unwrap_or_else(|| self.path.clone())
    }

    /// The same from any folder: its file, and any that its arguments name, such as a script.
    pub fn anchored(self) -> Program {
        let anchor = |arg: &String| whole_path(Path::new(arg))?.into_os_string().into_string().ok();
        let args = self.args.iter().map(|arg| anchor(arg).unwrap_or_else(|| arg.clone())).collect();
        Program { path: self.located(), args, options: self.options }
    }
}

fn whole_path(file: &Path) -> Option<PathBuf> {
    std::path::absolute(file).ok().filter(|path| path.is_file())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    CannotStart(String),
    Silent,
    /// With its last remark, which often names a file that it could not find.
    Died(String),
    UnknownOption {
        name: String,
        known: String,
    },
    BadValue {
        name: String,
        allowed: String,
    },
    UnreadableMove(String),
}

impl Failure {
    pub fn worded(&self, lang: Lang, engine: &str) -> String {
        let (key, text) = match self {
            Failure::CannotStart(error) => ("host-cannot-start", error.clone()),
            Failure::Silent => ("host-silent", String::new()),
            Failure::Died(remark) if remark.is_empty() => ("host-died", String::new()),
            Failure::Died(remark) => {
                let failure = t!(lang, "host-died", engine = engine);
                return t!(lang, "engines-last-words", failure = failure, text = remark);
            }
            Failure::UnknownOption { name, known } if known.is_empty() => {
                ("host-unknown-option", name.clone())
            }
            Failure::UnknownOption { name, known } => {
                let failure = t!(lang, "host-unknown-option", engine = engine, text = name);
                return t!(lang, "engines-known-options", failure = failure, text = known);
            }
            Failure::BadValue { name, allowed } => {
                return t!(lang, "engines-bad-value", engine = engine, name = name, text = allowed);
            }
            Failure::UnreadableMove(text) => ("host-unreadable-move", text.clone()),
        };
        t!(lang, key, engine = engine, text = text)
    }
}
