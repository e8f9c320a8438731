//! Makes the site's folder from the compiled program. `scripts/site` runs it.
//!
//! It is an example because `cargo install --git` allows only one binary in the workspace.

mod bundle;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use narikin_app::locale::Lang;
use narikin_engine::Network;
use serde_json::json;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use bundle::Bundler;

/// The messages `site-KEY` that the scripts say themselves.
const WORDS: [&str; 12] = [
    "loading",
    "insecure",
    "old",
    "no-storage",
    "not-installed",
    "full",
    "newer",
    "failed",
    "again",
    "reminder",
    "back-up",
    "later",
];

/// Stands for the version until the scripts' hash is known.
const UNNAMED: &str = "version-unnamed";

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    let [wasm, folder] = &arguments[..] else { anyhow::bail!("usage: pack WASM FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).no_modules(true)?.typescript(false);
    let mut bound = bindgen.remove_name_section(true).generate_output()?;
    let program = bound.wasm_mut().emit_wasm();

    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("browser");
    let page = include_str!("../../browser/loader.html").replace("{logo}", narikin_pages::LOGO);
    let mut bundler = Bundler::new(&sources);
    let constants =
        [("VERSION", json!(format!("{UNNAMED}/"))), ("WORDS", words()), ("PAGE", json!(page))];
    let constants = constants.map(|(name, value)| format!("const {name} = {value};\n"));
    bundler.provide("build.js", constants.concat());
    let imports = "{ panic, disk, host, asker }";
    let glue =
        format!("function bindings({imports}) {{\n{}\nreturn wasm_bindgen;\n}}\n", bound.js());
    bundler.provide("workers/bindings.js", glue);

    let scripts = [
        (format!("{UNNAMED}/page.js"), bundler.bundle("page/page.js")?),
        (format!("{UNNAMED}/search.js"), bundler.bundle("workers/search.js")?),
        ("narikin.js".to_owned(), bundler.bundle("workers/service.js")?),
    ];
    let network = Network::embedded().to_bytes();
    let mut hash = Sha256::new_with_prefix(&program).chain_update(&network);
    scripts.iter().for_each(|(_, script)| hash.update(script));
    let hash = u64::from_be_bytes(hash.finalize()[..8].try_into()?);
    let version = format!("version-{hash:016x}");

    let write = |name: &str, bytes: &[u8]| {
        let path = folder.join(name.replace(UNNAMED, &version));
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))
    };
    // Named so that no host announces them as gzipped, which would have the browser unpack them twice.
    write(&format!("{UNNAMED}/narikin.bin"), &gzip(&program)?)?;
    write(&format!("{UNNAMED}/network.bin"), &gzip(&network)?)?;
    for name in ["narikin.webmanifest", "icon.png"] {
        write(name, &fs::read(sources.join(name))?)?;
    }
    let loader = bundler.bundle("loader.js")?;
    let loader = |root: &str| page.replace("{body}", &loader_body(root, &loader));
    write("404.html", loader("").as_bytes())?;
    for path in narikin_pages::linked_paths() {
        let depth = path.split('/').filter(|part| !part.is_empty()).count();
        let root = format!("./{}", "../".repeat(depth));
        write(&format!(".{path}/index.html"), loader(&root).as_bytes())?;
    }
    // The service worker comes last, so that it never names files that are not there yet.
    for (name, script) in scripts {
        write(&name, script.replace(UNNAMED, &version).as_bytes())?;
    }
    remove_other_versions(folder, &version)
}

fn words() -> serde_json::Value {
    let of = |lang: Lang| {
        let keys = WORDS.map(|key| format!("site-{key}"));
        (lang.tag(), BTreeMap::from(keys.map(|key| (key.clone(), lang.text(&key, None)))))
    };
    json!(BTreeMap::from(Lang::ALL.map(of)))
}

/// `root` is the way from the page to the site's folder, if that is known.
fn loader_body(root: &str, script: &str) -> String {
    let no_script = Lang::ALL.map(|lang| {
        format!("<p lang=\"{}\">{}</p>", lang.tag(), lang.text("app-needs-script", None))
    });
    let (no_script, script) = (no_script.concat(), script.replace("</", "<\\/"));
    format!(
        "<p role=\"status\" data-root=\"{root}\"></p>\n<progress hidden></progress>\n\
         <noscript>{no_script}</noscript>\n<script>\n{script}</script>"
    )
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes)?;
    Ok(packer.finish()?)
}

fn remove_other_versions(folder: &Path, version: &str) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if !path.ends_with(version) && path.join("narikin.bin").is_file() {
            fs::remove_dir_all(path)?;
        }
    }
    Ok(())
}
