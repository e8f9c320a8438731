//! `narikin.Record`, and files of records.

mod node;

use narikin_core::Color;
use narikin_kifu::{Cause, End, Format, NodeId, ReadError, Step, Warning, WriteError};
use pyo3::prelude::*;
use pyo3::types::PyType;

pub use node::Node;

use crate::board::Board;
use crate::values::{self, Side, class, exception, named, quote, type_error, value_error};

/// A game as a document: headers and a tree of moves. It is also the node before the first move.
///
/// Given a board or SFEN, it has that start, those moves and their outcome.
#[pyclass(frozen, extends = Node, module = "narikin")]
pub struct Record;

impl Record {
    fn around(root: Node) -> PyClassInitializer<Record> {
        PyClassInitializer::from(root).add_subclass(Record)
    }
}

fn with<T>(this: &Bound<Record>, work: impl FnOnce(&mut narikin_kifu::Record) -> T) -> T {
    this.as_super().get().with(work)
}

fn player(this: &Bound<Record>, color: Color) -> Option<String> {
    with(this, |record| record.player(color).map(str::to_owned))
}

fn end_of(outcome: &Bound<PyAny>) -> PyResult<End> {
    if !outcome.is_instance(&class(outcome.py(), "Outcome")?)? {
        return Err(type_error("an Outcome or None", outcome));
    }
    use Cause::*;
    let name: String = outcome.getattr("termination")?.extract()?;
    let cause = name.parse().map(Game).ok().or_else(|| {
        [Impasse, Draw, Walkover, Interruption, NoMate].into_iter().find(|it| it.name() == name)
    });
    let unknown = || value_error(format!("{} is no termination such as resignation", quote(&name)));
    let winner: Option<Side> = outcome.getattr("winner")?.extract()?;
    Ok(End::new(cause.ok_or_else(unknown)?, winner.map(|side| side.0)))
}

fn sentence(record: &narikin_kifu::Record, warning: Warning) -> String {
    match warning {
        Warning::Foul(id) if let Step::Foul(mv, reason) = record.step(id) => {
            let number = record.position(id).move_number();
            format!("move {number}, {mv}, is illegal ({}): a foul, or damage", reason.name())
        }
        Warning::UnknownEnd(word) => format!("the end word {} is unknown", quote(&word)),
        Warning::AmbiguousDate(text) => format!("{} can be more than one day", quote(&text)),
        Warning::Undecodable => "a header or a comment has bytes that are not text".to_owned(),
        other => format!("{other:?}"),
    }
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (board = None))]
    fn new(board: Option<&Bound<PyAny>>) -> PyResult<PyClassInitializer<Record>> {
        let of_game = |game: &narikin_core::Game| {
            let mut record = narikin_kifu::Record::from(game);
            if let Some(outcome) = game.judge() {
                record.add_end(record.last(), outcome.into());
            }
            record
        };
        let record = board.map(|board| Board::with(board, of_game)).transpose()?;
        Ok(Record::around(Node::root(record.unwrap_or_default())))
    }

    /// Black's name, or None.
    #[getter]
    fn black(this: &Bound<Record>) -> Option<String> {
        player(this, Color::Black)
    }

    #[setter]
    fn set_black(this: &Bound<Record>, name: Option<&str>) {
        with(this, |record| record.set_player(Color::Black, name.unwrap_or("")));
    }

    /// White's name, or None.
    #[getter]
    fn white(this: &Bound<Record>) -> Option<String> {
        player(this, Color::White)
    }

    #[setter]
    fn set_white(this: &Bound<Record>, name: Option<&str>) {
        with(this, |record| record.set_player(Color::White, name.unwrap_or("")));
    }

    /// The headers, under their KIF names. Changing this mapping changes the record.
    #[getter]
    fn headers<'py>(this: &Bound<'py, Record>) -> PyResult<Bound<'py, PyAny>> {
        class(this.py(), "Headers")?.call1((this,))
    }

    fn _headers(this: &Bound<Record>) -> Vec<(String, String)> {
        with(this, |record| {
            record.headers().map(|(key, value)| (key.into(), value.into())).collect()
        })
    }

    fn _set_header(this: &Bound<Record>, key: &str, value: &str) {
        with(this, |record| record.set_header(key, value));
    }

    /// How the main line ends, as an Outcome, or None.
    #[getter]
    fn result<'py>(this: &Bound<'py, Record>) -> PyResult<Option<Bound<'py, PyAny>>> {
        values::outcome(this.py(), with(this, |record| record.result()))
    }

    #[setter]
    fn set_result(this: &Bound<Record>, outcome: Option<&Bound<PyAny>>) -> PyResult<()> {
        let end = outcome.map(end_of).transpose()?;
        with(this, |record| match end {
            Some(end) => _ = record.add_end(record.last(), end),
            None => {
                let ends = |id: &NodeId| matches!(record.step(*id), Step::Foul(..) | Step::End(_));
                let first = record.line(NodeId::START).find(ends);
                first.into_iter().for_each(|id| record.remove(id));
            }
        });
        Ok(())
    }

    /// What a person should check, such as an illegal last move, which may be damage.
    #[getter]
    fn warnings(this: &Bound<Record>) -> Vec<String> {
        with(this, |record| record.warnings().into_iter().map(|it| sentence(record, it)).collect())
    }

    /// The record as the text of a file: `kif`, `ki2`, `csa`, `jkf`, `usi`, `western` and so on.
    #[pyo3(signature = (format = "kif"))]
    fn text(this: &Bound<Record>, format: &str) -> PyResult<String> {
        let format = named(Format::ALL, Format::name, format)?.in_utf8();
        let written = with(this, |record| format.write([&*record])).map_err(value_error)?;
        Ok(String::from_utf8_lossy(&written.bytes).into_owned())
    }

    fn __str__(this: &Bound<Record>) -> PyResult<String> {
        Record::text(this, "kif")
    }

    fn __repr__(this: &Bound<Record>) -> String {
        let [black, white] = Color::ALL.map(|color| player(this, color).unwrap_or("?".to_owned()));
        format!("<Record {black} - {white}, {} moves>", with(this, |record| record.moves().count()))
    }

    /// JKF holds all of a record.
    fn __reduce__<'py>(this: &Bound<'py, Record>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((this.get_type().getattr("_from_jkf")?, (Record::text(this, "jkf")?,)))
    }

    #[classmethod]
    fn _from_jkf<'py>(
        class: &Bound<'py, PyType>,
        jkf: &str,
    ) -> PyResult<Option<Bound<'py, Record>>> {
        Reader::new(class.py(), jkf.as_bytes(), String::new())?.__next__(class.py())
    }
}

/// The games of a file. After a damaged one, it goes on with the next.
#[pyclass(module = "narikin._native")]
pub struct Reader {
    games: narikin_kifu::Reader<'static>,
    /// What a message starts with, to name the file.
    prefix: String,
}

fn read_error(py: Python, prefix: &str, error: ReadError) -> PyErr {
    exception(py, "ReadError", (format!("{prefix}{error}"), error.line()))
}

#[pymethods]
impl Reader {
    #[new]
    fn new(py: Python, bytes: &[u8], prefix: String) -> PyResult<Reader> {
        let games =
            narikin_kifu::Reader::new(bytes).map_err(|error| read_error(py, &prefix, error))?;
        Ok(Reader { games: games.into_owned(), prefix })
    }

    fn __iter__(this: Bound<Reader>) -> Bound<Reader> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, Record>>> {
        // `list(reader)` runs no Python code, which would otherwise notice Ctrl+C.
        py.check_signals()?;
        let record =
            self.games.next().transpose().map_err(|error| read_error(py, &self.prefix, error))?;
        record.map(|record| Bound::new(py, Record::around(Node::root(record)))).transpose()
    }
}

/// A file's bytes, and the names of what it leaves out.
#[pyfunction]
pub fn write(records: Vec<Bound<PyAny>>, format: &str) -> PyResult<(Vec<u8>, Vec<&'static str>)> {
    let format = named(Format::ALL, Format::name, format)?;
    let copy = |record: &Bound<PyAny>| {
        let record = record.cast().map_err(|_| type_error("a Record", record))?;
        Ok(with(record, |record| record.clone()))
    };
    let records: Vec<_> = records.iter().map(copy).collect::<PyResult<_>>()?;
    let written = format.write(&records).map_err(|error| match error {
        WriteError::Unencodable(_) => {
            value_error(format!("{error}: use {}", format.in_utf8().name()))
        }
        _ => value_error(error),
    })?;
    Ok((written.bytes, written.losses.iter().map(|loss| loss.name()).collect()))
}
