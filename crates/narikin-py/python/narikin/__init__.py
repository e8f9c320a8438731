"""Shogi: rules, game records, a mate solver, an engine and training data.

>>> import narikin
>>> board = narikin.Board()
>>> board.push("7g7f")
>>> len(board.legal_moves)
30
"""

from ._files import read, write
from ._native import VERSION as _VERSION
from ._native import Board, Node, Record
from ._search import Analysis, Engine, Line, Solution, solve
from ._training import HuffmanCodedPosAndEval, PackedSfenValue, features, pack, unpack
from ._values import (
    BLACK,
    SQUARE_NAMES,
    STARTING_SFEN,
    WHITE,
    IllegalMoveError,
    Move,
    Outcome,
    ReadError,
)

__version__ = _VERSION
__all__ = [
    "BLACK",
    "SQUARE_NAMES",
    "STARTING_SFEN",
    "WHITE",
    "Analysis",
    "Board",
    "Engine",
    "HuffmanCodedPosAndEval",
    "IllegalMoveError",
    "Line",
    "Move",
    "Node",
    "Outcome",
    "PackedSfenValue",
    "ReadError",
    "Record",
    "Solution",
    "features",
    "pack",
    "read",
    "solve",
    "unpack",
    "write",
]

# Tracebacks and pickles then name a class by its public path, which no release will change.
for _class in (Analysis, Engine, IllegalMoveError, Line, Move, Outcome, ReadError, Solution):
    _class.__module__ = __name__
