//! Joins modules into one classic script, since Firefox 115 has no modules in a service worker.
//!
//! They come to share one scope, so each must import in whole lines, rename nothing, and declare
//! no name that another does. A browser refuses the script otherwise.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub struct Bundler {
    folder: PathBuf,
    provided: HashMap<String, String>,
}

impl Bundler {
    pub fn new(folder: &Path) -> Bundler {
        Bundler { folder: folder.to_owned(), provided: HashMap::new() }
    }

    /// Gives the text of a module that is no file.
    pub fn provide(&mut self, name: &str, text: String) {
        self.provided.insert(name.to_owned(), text);
    }

    pub fn bundle(&self, entry: &str) -> Result<String> {
        let modules = self.with_imports(entry, &mut HashSet::new())?;
        Ok(format!("(() => {{\n\"use strict\";\n{modules}}})();\n"))
    }

    fn with_imports(&self, name: &str, seen: &mut HashSet<String>) -> Result<String> {
        if !seen.insert(name.to_owned()) {
            return Ok(String::new());
        }
        if let Some(text) = self.provided.get(name) {
            return Ok(text.clone());
        }
        let source = fs::read_to_string(self.folder.join(name)).context(name.to_owned())?;
        let own_folder = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
        let mut joined = String::new();
        for line in source.split_inclusive('\n') {
            let imported = line.strip_prefix("import ").and_then(|rest| rest.split('"').nth(1));
            joined += &match imported.and_then(|path| path.split_once('/')) {
                Some((".", file)) => self.with_imports(&format!("{own_folder}{file}"), seen)?,
                Some((_, file)) => self.with_imports(file, seen)?,
                None => line.strip_prefix("export ").unwrap_or(line).to_owned(),
            };
        }
        Ok(joined)
    }
}
