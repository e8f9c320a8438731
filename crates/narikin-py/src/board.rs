//! `narikin.Board`.

use narikin_core::{Color, Ending, Game, Move, Position, RuleSet, Setup, Square, Verdict};
use narikin_kifu::{Diagram, Format, MoveError, Notation, PieceSet, Record, read_move};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyType};

use crate::label::label;
use crate::values::{self, Side, Usi, illegal, move_list, named, quote, type_error, value_error};

/// A position and the moves that led to it.
///
/// `sfen` may also be a USI `position` command, with moves. `rules` is `standard` or
/// `king-capture`.
#[pyclass(module = "narikin")]
#[derive(Clone)]
pub struct Board {
    /// It is played without being judged, which is quicker and lets play go on after a repetition.
    pub game: Game,
    /// Moves that were listed as legal and not yet pushed, the next one last, each with the number
    /// of moves played before it. A tree search or a replay pushes them in that order, and then
    /// they need neither reading nor checking.
    listed: Vec<(usize, Move)>,
}

/// The rule set's name, the start and the moves.
type State = (String, String, Vec<Usi>);

impl Board {
    pub fn starting(start: Position, rules: RuleSet) -> Board {
        let begin = if rules == RuleSet::Standard { Game::unjudged } else { Game::new };
        Board { game: begin(start, rules.into()), listed: Vec::new() }
    }

    /// Says that these moves, which must be legal in this order, are likely to be pushed next.
    pub fn expect(&mut self, line: &[Move]) {
        if self.rule_set() == RuleSet::Standard {
            let played = self.game.moves().len();
            self.game.reserve(line.len());
            self.listed =
                line.iter().enumerate().rev().map(|(at, &mv)| (played + at, mv)).collect();
        }
    }

    /// This board after some moves.
    pub fn playing(mut self, py: Python, moves: impl IntoIterator<Item = Move>) -> PyResult<Board> {
        moves.into_iter().try_for_each(|mv| self.play(py, mv))?;
        Ok(self)
    }

    /// Looks at an argument that is a board or its SFEN.
    pub fn with<T>(board: &Bound<PyAny>, look: impl FnOnce(&Game) -> T) -> PyResult<T> {
        if let Ok(board) = board.cast::<Board>() {
            return Ok(look(&board.try_borrow()?.game));
        }
        let sfen = board.cast::<PyString>().map_err(|_| type_error("a Board or SFEN", board))?;
        Ok(look(&Board::new(board.py(), Some(sfen.to_str()?), "standard")?.game))
    }

    fn check(&self, py: Python, mv: Move) -> PyResult<()> {
        let now = self.position();
        self.rule_set().check(now, mv).map_err(|refusal| illegal(py, refusal, now))
    }

    fn play(&mut self, py: Python, mv: Move) -> PyResult<()> {
        if self.rule_set() != RuleSet::Standard {
            return self.game.play(mv).map_err(|refusal| illegal(py, refusal, self.position()));
        }
        self.check(py, mv)?;
        self.forget_listed(self.game.moves().len());
        self.game.play_unjudged(mv);
        Ok(())
    }

    /// Forgets what was listed after so many moves, or more.
    #[inline]
    fn forget_listed(&mut self, played: usize) {
        while self.listed.pop_if(|listed| listed.0 >= played).is_some() {}
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    fn rule_set(&self) -> RuleSet {
        self.game.rules().set
    }

    fn last_move(&self) -> Option<Move> {
        self.game.moves().last().copied()
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (sfen = None, *, rules = "standard"))]
    fn new(py: Python, sfen: Option<&str>, rules: &str) -> PyResult<Board> {
        let rules = named(RuleSet::ALL, RuleSet::name, rules)?;
        let Some(sfen) = sfen else { return Ok(Board::starting(Position::default(), rules)) };
        let (start, moves) = Setup::parse_usi(sfen).map_err(value_error)?;
        let game = Game::from_setup(&start, rules.into()).map_err(value_error)?;
        Board::starting(game.position().clone(), rules).playing(py, moves)
    }

    /// Starts afresh from this position. After an error the board is as it was.
    fn set_sfen(&mut self, py: Python, sfen: &str) -> PyResult<()> {
        *self = Board::new(py, Some(sfen), self.rule_set().name())?;
        Ok(())
    }

    /// Starts afresh from the start of an even game.
    fn reset(&mut self) {
        *self = Board::starting(Position::default(), self.rule_set());
    }

    /// The position as SFEN.
    fn sfen(&self) -> String {
        self.position().to_string()
    }

    /// The side to move: `BLACK` or `WHITE`.
    #[getter]
    fn turn(&self) -> Side {
        Side(self.position().turn())
    }

    /// The number of the next move, counting both sides' moves from 1.
    #[getter]
    fn move_number(&self) -> u32 {
        self.position().move_number()
    }

    /// The piece on a square such as `"7g"` or 60, as in SFEN: `"P"`, `"+r"`, or None.
    fn piece_at(&self, square: &Bound<PyAny>) -> PyResult<Option<String>> {
        const EXPECTED: &str = "a square such as '7g', or its number from 0 to 80";
        let found = match square.cast::<PyString>() {
            Ok(name) => name.to_str()?.parse().ok(),
            Err(_) => {
                let index: i64 = square.extract().map_err(|_| type_error(EXPECTED, square))?;
                Square::all().find(|square| square.index() as i64 == index)
            }
        };
        let square = found.ok_or_else(|| value_error(format!("expected {EXPECTED}")))?;
        Ok(self.position().piece_at(square).map(|piece| piece.to_string()))
    }

    /// What a side holds, such as `{"B": 1, "P": 2}`. The letters are capitals for both sides.
    fn hand<'py>(&self, py: Python<'py>, color: Side) -> PyResult<Bound<'py, PyDict>> {
        let hand = self.position().hand(color.0);
        hand.iter().map(|(kind, count)| (kind.letter(), count)).into_py_dict(py)
    }

    /// A hash of the board, the hands and the side to move. Its value may change in any release.
    fn zobrist_hash(&self) -> u64 {
        self.position().key()
    }

    /// A new list of the legal moves, in no set order.
    #[getter]
    fn legal_moves<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (moves, played) = (self.game.legal_moves(), self.game.moves().len());
        if self.rule_set() == RuleSet::Standard {
            self.forget_listed(played);
            self.listed.extend(moves.iter().rev().map(|&mv| (played, mv)));
        }
        move_list(py, &moves)
    }

    /// Whether `push` would take this move.
    fn is_legal(&self, r#move: Usi) -> bool {
        self.game.outcome().is_none() && self.rule_set().check(self.position(), r#move.0).is_ok()
    }

    /// Plays a move, or raises IllegalMoveError and leaves the board as it was.
    #[pyo3(signature = (r#move, /))]
    fn push(&mut self, py: Python, r#move: &Bound<PyAny>) -> PyResult<()> {
        match self.listed.last() {
            Some(&(played, mv)) if played == self.game.moves().len() && Usi(mv).is(r#move)? => {
                self.listed.pop();
                self.game.play_unjudged(mv);
                Ok(())
            }
            _ => self.play(py, r#move.extract::<Usi>()?.0),
        }
    }

    /// Like `push`, and returns the move.
    fn push_usi(&mut self, py: Python, usi: Usi) -> PyResult<Usi> {
        self.play(py, usi.0).map(|()| usi)
    }

    /// Takes back the last move and returns it. Raises IndexError if there is none.
    fn pop(&mut self) -> PyResult<Usi> {
        self.forget_listed(self.game.moves().len());
        self.game.undo().map(Usi).ok_or_else(|| PyIndexError::new_err("no move to take back"))
    }

    /// The last move. Raises IndexError if there is none.
    fn peek(&self) -> PyResult<Usi> {
        self.last_move().map(Usi).ok_or_else(|| PyIndexError::new_err("no move has been played"))
    }

    /// A new list of the moves played.
    #[getter]
    fn move_stack<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.game.moves())
    }

    /// The legal move that a person means by `P-76`, `P-7f`, `７六歩` or `7g7f`.
    fn parse_move(&self, py: Python, text: &str) -> PyResult<Usi> {
        match read_move(text, self.position(), self.last_move(), self.rule_set()) {
            Ok(mv) => Ok(Usi(mv)),
            Err(MoveError::Illegal(refusal)) => Err(illegal(py, refusal, self.position())),
            Err(error) => Err(value_error(format!("{}: {error}", quote(text)))),
        }
    }

    /// A move that is about to be played, in `western`, `hodges`, `hosking` or `japanese` notation.
    #[pyo3(signature = (r#move, notation = "western"))]
    fn format_move(&self, py: Python, r#move: Usi, notation: &str) -> PyResult<String> {
        let notation = named(Notation::ALL, Notation::name, notation)?;
        self.check(py, r#move.0)?;
        Ok(notation.write(self.position(), r#move.0, self.last_move()))
    }

    /// A legal move's place in the masks that `features` gives.
    fn move_label(&self, py: Python, r#move: Usi) -> PyResult<usize> {
        self.check(py, r#move.0)?;
        Ok(label(r#move.0, self.position().turn()))
    }

    /// Whether the side to move is in check.
    fn is_check(&self) -> bool {
        self.position().in_check()
    }

    /// Whether the side to move is mated.
    fn is_checkmate(&self) -> bool {
        self.is_check() && self.game.judge().is_some_and(|end| end.ending() == Ending::Checkmate)
    }

    /// Whether there is an `outcome`.
    fn is_game_over(&self) -> bool {
        self.game.judge().is_some()
    }

    /// How this position ends the game, by mate or a fourth repetition; None if it does not.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        values::outcome(py, self.game.judge().map(Into::into))
    }

    /// Whether the side to move would win by declaring, under the 27-point rule (入玉宣言).
    fn can_declare(&self) -> bool {
        self.position().declaration().verdict(self.game.rules().points) == Some(Verdict::Win)
    }

    /// A picture. `pieces` is `kanji`, `guided` or `symbols`, and `flip` puts White at the bottom.
    #[pyo3(signature = (*, pieces = "kanji", flip = false))]
    fn to_svg(&self, pieces: &str, flip: bool) -> PyResult<String> {
        let diagram = Diagram::new(&self.position().to_setup())
            .piece_set(named(PieceSet::ALL, PieceSet::name, pieces)?)
            .seen_by(if flip { Color::White } else { Color::Black });
        Ok(diagram.last_move(self.last_move()).to_svg())
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.to_svg("kanji", false)
    }

    fn __str__(&self) -> PyResult<String> {
        let record = Record::new(self.position().clone(), Default::default());
        let bod = Format::Bod.write([&record]).map_err(value_error)?.bytes;
        Ok(String::from_utf8_lossy(&bod).trim_end().to_owned())
    }

    fn __repr__(&self) -> String {
        match self.rule_set() {
            RuleSet::Standard => format!("Board('{}')", self.position()),
            rules => format!("Board('{}', rules='{}')", self.position(), rules.name()),
        }
    }

    fn __eq__(&self, other: &Board) -> bool {
        (self.position(), self.rule_set()) == (other.position(), other.rule_set())
    }

    /// An independent board with the same moves.
    fn copy(&self) -> Board {
        self.clone()
    }

    fn __copy__(&self) -> Board {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Board {
        self.clone()
    }

    /// A pickle holds text alone, so that it does not depend on how a release lays out its bits.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (), State) {
        let moves = self.game.moves().iter().copied().map(Usi).collect();
        let start = self.game.positions()[0].to_string();
        (py.get_type::<Board>(), (), (self.rule_set().name().to_owned(), start, moves))
    }

    fn __setstate__(&mut self, py: Python, state: State) -> PyResult<()> {
        let (rules, start, moves) = state;
        // A board that came from a record may start from a composer's position.
        let start = match start.parse().ok().and_then(|setup| Position::composed(&setup).ok()) {
            Some(start) => Board::starting(start, named(RuleSet::ALL, RuleSet::name, &rules)?),
            None => Board::new(py, Some(&start), &rules)?,
        };
        *self = start.playing(py, moves.into_iter().map(|mv| mv.0))?;
        Ok(())
    }
}
