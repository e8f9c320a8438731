//! The native half of the Python module, `narikin._native`. It promises nothing to Rust callers.
//!
//! What is called once for each move is here. What is called once for a file, an array or a search
//! is in `python/narikin`, which also holds the classes that are plain values.

#![cfg(feature = "python")]

mod board;
mod features;
mod label;
mod packed;
mod record;
mod search;
mod values;

// Python aligns an object to two words at most, and PyO3 does not check. Box what needs more.
const _: () = {
    type Held = (board::Board, packed::Rows, record::Node, record::Reader, search::Engine);
    assert!(align_of::<Held>() <= 2 * size_of::<usize>());
};

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        board::Board,
        features::{features, snapshot},
        packed::{Rows, pack},
        record::{Node, Reader, Record, write},
        search::{Engine, solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_FILE: usize = narikin_kifu::Limit::Bytes.max();
    #[pymodule_export]
    const MAX_LEVEL: u8 = narikin_engine::Level::MAX.number();
    #[pymodule_export]
    const MAX_THREADS: usize = narikin_engine::Engine::MAX_THREADS;
    #[pymodule_export]
    const PLANES: usize = crate::features::PLANES;
    #[pymodule_export]
    const LABELS: usize = crate::label::LABELS;
}
