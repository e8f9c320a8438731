//! Moves, sides, outcomes and errors, to and from Python.

use std::fmt::Display;

use narikin_core::{Color, Move, Position, Refusal};
use narikin_kifu::End;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};

/// A class of `narikin._values`.
pub fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module = MODULE.get_or_try_init(py, || py.import("narikin._values").map(Bound::unbind))?;
    module.bind(py).getattr(name)
}

/// An exception of one of our own classes, made from these arguments.
pub fn exception<'py>(
    py: Python<'py>,
    name: &str,
    args: impl pyo3::call::PyCallArgs<'py>,
) -> PyErr {
    class(py, name)
        .and_then(|class| class.call1(args))
        .map_or_else(|error| error, PyErr::from_value)
}

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

#[cold]
pub fn type_error(expected: &str, given: &Bound<PyAny>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// A user's text in a message, cut short.
pub fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

#[cold]
pub fn illegal(py: Python, refusal: Refusal, position: &Position) -> PyErr {
    let message = format!("{refusal}, in {position}");
    exception(py, "IllegalMoveError", (message, refusal.reason().name()))
}

/// The one of `all` that has this name.
pub fn named<T: Clone>(all: &[T], name_of: impl Fn(T) -> &'static str, name: &str) -> PyResult<T> {
    all.iter().find(|&item| name_of(item.clone()) == name).cloned().ok_or_else(|| {
        let names: Vec<_> = all.iter().cloned().map(name_of).collect();
        value_error(format!("{} is none of {}", quote(name), names.join(", ")))
    })
}

pub fn outcome<'py>(py: Python<'py>, end: Option<End>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let make = |end: End| class(py, "Outcome")?.call1((end.cause().name(), end.winner().map(Side)));
    end.map(make).transpose()
}

/// A side, which Python knows as `BLACK` or `WHITE`.
#[derive(Clone, Copy)]
pub struct Side(pub Color);

impl FromPyObject<'_, '_> for Side {
    type Error = PyErr;

    fn extract(side: Borrowed<PyAny>) -> PyResult<Side> {
        const EXPECTED: &str = "narikin.BLACK or narikin.WHITE";
        match side.extract::<i64>().map_err(|_| type_error(EXPECTED, &side))? {
            index @ 0..2 => Ok(Side(Color::ALL[index as usize])),
            other => Err(value_error(format!("expected {EXPECTED}, not {other}"))),
        }
    }
}

impl<'py> IntoPyObject<'py> for Side {
    type Target = pyo3::types::PyInt;
    type Output = Bound<'py, Self::Target>;
    type Error = std::convert::Infallible;

    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Self::Error> {
        [0_u8, 1][self.0].into_pyobject(py)
    }
}

/// A move, which comes from Python as any USI text and goes there as a `narikin.Move`.
#[derive(Clone, Copy)]
pub struct Usi(pub Move);

impl Usi {
    /// Whether this is the very object that Python is given for the move.
    #[inline]
    pub fn is(self, object: &Bound<PyAny>) -> PyResult<bool> {
        Ok(object.is(&every_move(object.py())?[usize::from(self.0.to_bits())]))
    }
}

impl FromPyObject<'_, '_> for Usi {
    type Error = PyErr;

    #[inline]
    fn extract(mv: Borrowed<PyAny>) -> PyResult<Usi> {
        let text = mv.cast::<PyString>().map_err(|_| type_error("a move such as '7g7f'", &mv))?;
        let text = text.to_str()?;
        text.parse().map(Usi).map_err(|error| value_error(format!("{} is {error}", quote(text))))
    }
}

impl<'py> IntoPyObject<'py> for Usi {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(every_move(py)?[usize::from(self.0.to_bits())].bind(py).clone())
    }
}

#[inline]
pub fn move_list<'py>(py: Python<'py>, moves: &[Move]) -> PyResult<Bound<'py, PyList>> {
    let objects = every_move(py)?;
    PyList::new(py, moves.iter().map(|mv| &objects[usize::from(mv.to_bits())]))
}

/// Each move's object, by its bits. They are made once, so that listing moves allocates only a list.
#[inline]
fn every_move(py: Python<'_>) -> PyResult<&'static Vec<Py<PyAny>>> {
    static MOVES: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    MOVES.get_or_try_init(py, || {
        // These texts are sound, so the check in `Move.__new__` is skipped.
        let (new, class) = (py.get_type::<PyString>().getattr("__new__")?, class(py, "Move")?);
        let make = |bits| match Move::from_bits(bits) {
            Some(mv) => Ok(new.call1((&class, mv.to_string()))?.unbind()),
            None => Ok(py.None()),
        };
        (0..=u16::MAX).map(make).collect()
    })
}
