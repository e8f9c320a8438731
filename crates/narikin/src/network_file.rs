//! Loading a network that the user names.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use narikin_app::locale::Lang;
use narikin_app::refused::Refused;
use narikin_engine::Network;

pub fn read_network(lang: Lang, path: &Path) -> anyhow::Result<Arc<Network>> {
    let name = path.display().to_string();
    match File::open(path).and_then(Network::read) {
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            Err(Refused::new("bad-network", t!(lang, "lab-bad-network", file = name)).into())
        }
        read => Ok(Arc::new(read.context(name)?)),
    }
}
