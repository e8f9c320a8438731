//! Rows of training data. NumPy stays on the Python side, and only immutable bytes cross.

use narikin_core::RuleSet;
use narikin_kifu::{Packing, Sample};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::board::Board;
use crate::values::{Side, Usi, illegal, value_error};

fn packing(hcpe: bool) -> Packing {
    if hcpe { Packing::Hcpe } else { Packing::PackedSfenValue }
}

/// One row.
#[pyfunction]
#[pyo3(signature = (hcpe, board, r#move = None, score = 0, winner = None))]
pub fn pack(
    hcpe: bool,
    board: &Bound<PyAny>,
    r#move: Option<Usi>,
    score: i64,
    winner: Option<Side>,
) -> PyResult<Vec<u8>> {
    let mut sample = Board::with(board, |game| Sample::new(game.position().clone()))?;
    if let Some(Err(refusal)) = r#move.map(|mv| sample.position.check(mv.0)) {
        return Err(illegal(board.py(), refusal, &sample.position));
    }
    let too_large = |_| value_error(format!("a score is from -32768 to 32767, not {score}"));
    sample.score = score.try_into().map_err(too_large)?;
    (sample.best, sample.winner) = (r#move.map(|mv| mv.0), winner.map(|side| side.0));
    packing(hcpe).write(&sample).map_err(value_error)
}

/// The samples in a part of an array, which starts at row `first`.
#[pyclass(module = "narikin._native")]
pub struct Rows {
    packing: Packing,
    bytes: PyBackedBytes,
    first: usize,
    done: usize,
}

type Row = (Board, Option<Usi>, i16, Option<Side>);

#[pymethods]
impl Rows {
    #[new]
    fn new(hcpe: bool, bytes: PyBackedBytes, first: usize) -> Rows {
        Rows { packing: packing(hcpe), bytes, first, done: 0 }
    }

    fn __iter__(this: Bound<Rows>) -> Bound<Rows> {
        this
    }

    fn __next__(&mut self) -> PyResult<Option<Row>> {
        let Some(row) = self.bytes.chunks(self.packing.row_len()).nth(self.done) else {
            return Ok(None);
        };
        let number = self.first + self.done;
        self.done += 1;
        let Sample { position, best, score, winner, .. } = self
            .packing
            .read(row)
            .map_err(|error| value_error(format!("row {number}: {error}")))?;
        let board = Board::starting(position, RuleSet::Standard);
        Ok(Some((board, best.map(Usi), score, winner.map(Side))))
    }
}
