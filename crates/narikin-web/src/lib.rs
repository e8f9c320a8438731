//! The static site: the same application and pages, hosted by a browser's workers.
//!
//! It must know nothing of shogi or of any feature. A service worker runs the [`site`] on the
//! [`host`] and the [`disk`], and a page's workers each run a [`searcher`]. The scripts in
//! `browser/` are the other half, and `docs/site.md` tells how the two work. It promises no API.

#![cfg(target_family = "wasm")]

mod disk;
mod host;
mod searcher;
mod site;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    fn panic(message: &str);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|cause| panic(&cause.to_string())));
}
