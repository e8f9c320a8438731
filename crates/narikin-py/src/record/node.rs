//! `narikin.Node`: a place in a record's tree.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use narikin_core::Move;
use narikin_kifu::{NodeId, Record, Step};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::board::Board;
use crate::values::{Usi, illegal, move_list, value_error};

/// A legal move in a record, with its comment, its time and what follows it.
#[pyclass(frozen, subclass, module = "narikin")]
pub struct Node {
    record: Arc<Mutex<Record>>,
    id: NodeId,
}

fn legal_move(record: &Record, id: NodeId) -> Option<Move> {
    if let Step::Move(mv) = *record.step(id) { Some(mv) } else { None }
}

impl Node {
    pub fn root(record: Record) -> Node {
        Node { record: Arc::new(Mutex::new(record)), id: NodeId::START }
    }

    /// The work must not call Python, which could let in a thread that then waits for this lock.
    pub fn with<T>(&self, work: impl FnOnce(&mut Record) -> T) -> T {
        work(&mut self.record.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn at(&self, id: NodeId) -> Node {
        Node { record: self.record.clone(), id }
    }

    /// The object for a node, which at the start is a `Record`.
    fn object<'py>(&self, py: Python<'py>, id: NodeId) -> PyResult<Bound<'py, Node>> {
        match id {
            NodeId::START => Ok(Bound::new(py, super::Record::around(self.at(id)))?.into_super()),
            _ => Bound::new(py, self.at(id)),
        }
    }

    /// The moves after this node, to the end of its line.
    fn line(&self) -> Vec<Move> {
        self.with(|record| {
            let mut moves = Vec::with_capacity(256);
            moves.extend(record.line(self.id).skip(1).filter_map(|id| legal_move(record, id)));
            moves
        })
    }

    /// Those of some nodes that are moves. Python sees a foul or an end only as a record's result.
    fn moves_among(&self, record: &Record, ids: impl Iterator<Item = NodeId>) -> Vec<Node> {
        ids.filter(|&id| legal_move(record, id).is_some()).map(|id| self.at(id)).collect()
    }
}

#[pymethods]
impl Node {
    /// The move that leads here; None at the start.
    #[getter]
    fn r#move(&self) -> Option<Usi> {
        self.with(|record| legal_move(record, self.id)).map(Usi)
    }

    /// A new board with the moves up to and including this one.
    fn board(&self, py: Python) -> PyResult<Board> {
        let (start, moves) = self.with(|record| {
            let path = record.path(self.id).into_iter();
            let moves: Vec<_> = path.filter_map(|id| legal_move(record, id)).collect();
            (Board::starting(record.start().clone(), record.rules().set), moves)
        });
        let mut board = start.playing(py, moves)?;
        if self.id == NodeId::START {
            board.expect(&self.line());
        }
        Ok(board)
    }

    /// The comment after this move; empty if there is none.
    #[getter]
    fn comment(&self) -> String {
        self.with(|record| record.comment(self.id).to_owned())
    }

    #[setter]
    fn set_comment(&self, comment: &str) {
        self.with(|record| record.set_comment(self.id, comment));
    }

    /// The seconds spent on this move, or None.
    #[getter]
    fn time(&self) -> Option<f64> {
        self.with(|record| record.time(self.id)).map(|time| time.as_secs_f64())
    }

    #[setter]
    fn set_time(&self, seconds: Option<f64>) -> PyResult<()> {
        let time = seconds.map(Duration::try_from_secs_f64).transpose().map_err(value_error)?;
        self.with(|record| record.set_time(self.id, time));
        Ok(())
    }

    /// The node before; None at the start.
    #[getter]
    fn parent<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, Node>>> {
        self.with(|record| record.parent(self.id)).map(|id| self.object(py, id)).transpose()
    }

    /// A new list of the moves that can come next, the main one first.
    #[getter]
    fn variations(&self) -> Vec<Node> {
        self.with(|record| self.moves_among(record, record.children(self.id)))
    }

    /// The nodes after this one, to the end of its line.
    fn mainline(&self) -> Vec<Node> {
        self.with(|record| self.moves_among(record, record.line(self.id).skip(1)))
    }

    /// A new list of the moves of `mainline`.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, &self.line())
    }

    /// The last node of this one's line.
    fn end<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Node>> {
        self.object(py, self.mainline().last().unwrap_or(self).id)
    }

    /// Adds a move after this one and returns its node. It continues the line, or is the last
    /// variation if a move or the result follows already. A move that is there is not added again.
    fn add_variation(&self, py: Python, r#move: Usi) -> PyResult<Node> {
        match self.with(|record| record.add_move(self.id, r#move.0)) {
            Ok(id) => Ok(self.at(id)),
            Err(refusal) => {
                Err(illegal(py, refusal, &self.with(|record| record.position(self.id))))
            }
        }
    }

    /// Makes the line that leads here the record's main line.
    fn promote_to_main(&self) {
        self.with(|record| while record.promote(self.id) {});
    }

    /// Removes this move and all that follows it. At the start, removes every move.
    fn remove(&self) {
        self.with(|record| record.remove(self.id));
    }

    fn __eq__(&self, other: &Node) -> bool {
        Arc::ptr_eq(&self.record, &other.record) && self.id == other.id
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (Arc::as_ptr(&self.record), self.id).hash(&mut hasher);
        hasher.finish()
    }

    fn __repr__(&self) -> String {
        self.r#move().map_or_else(|| "<Node>".to_owned(), |mv| format!("<Node {}>", mv.0))
    }
}
