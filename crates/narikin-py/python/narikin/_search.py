"""The mate solver and the engine."""

from __future__ import annotations

import operator
import os
import random
from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal

from . import _native
from ._files import contents
from ._native import Board
from ._values import Move

_MAX_COUNT = 2**64 - 1
_MAX_HASH = 2**24


def _whole(name: str, value: Any, most: int, least: int = 1) -> int:
    # People write a million nodes as 1e6.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} is from {least} to {most}, not {number}")
    return number


def _limit(name: str, value: int | None, most: int = _MAX_COUNT) -> int | None:
    return None if value is None else _whole(name, value, most)


def _seconds(time: object) -> float | None:
    if time is None:
        return None
    if not isinstance(time, Real):
        raise TypeError(f"time is a number of seconds, not {time!r}")
    if not float(time) >= 0:
        raise ValueError(f"time is 0 seconds or more, not {time}")
    return float(time)


@dataclass(frozen=True)
class Solution:
    """What `solve` found. It is true for a mate, and false both for none and for `unknown`."""

    verdict: Literal["mate", "nomate", "unknown"]
    moves: list[Move]
    shortest: bool
    """Whether the line is proved to be the shortest attack against the longest defence."""
    nodes: int

    def __bool__(self) -> bool:
        return self.verdict == "mate"


def solve(
    board: Board | str,
    *,
    time: float | None = None,
    nodes: int | None = None,
    quick: bool = False,
    hash: int = 256,
) -> Solution:
    """Whether the side to move can force mate, checking on every move.

    It runs until it knows, or for `time` seconds or so many `nodes`, in at most `hash` megabytes.
    With `quick` it gives the first mate that it proves, instead of the composer's line.
    """
    limits = _seconds(time), _limit("nodes", nodes)
    return Solution(*_native.solve(board, *limits, bool(quick), _whole("hash", hash, _MAX_HASH)))


@dataclass(frozen=True)
class Line:
    """A move, the play expected from it on, and its worth to the side to move."""

    move: Move
    pv: list[Move]
    score: int | None
    """In hundredths of a pawn; None if there is a mate."""
    mate: int | None
    """The moves of both sides until the game ends by force; negative if the side to move loses."""


@dataclass(frozen=True)
class Analysis(Line):
    """The best line, and the search that found it."""

    depth: int
    nodes: int
    lines: list[Line]
    """As many lines as were asked for, the best first."""


class Engine:
    """Narikin's engine, with a table of `hash` megabytes. It does one search at a time.

    `network` is the path of a file from `narikin lab train`.
    """

    def __init__(
        self, *, threads: int = 1, hash: int = 16, network: str | os.PathLike[str] | None = None
    ) -> None:
        threads = _whole("threads", threads, _native.MAX_THREADS)
        hash = _whole("hash", hash, _MAX_HASH)
        weights = None
        if network is not None:
            with open(os.fspath(network), "rb") as file:
                weights = contents(file)
        self._engine = _native.Engine(threads, hash, weights)

    def search(
        self,
        board: Board | str,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        lines: int = 1,
        level: int | None = None,
        seed: int | None = None,
    ) -> Analysis:
        """Searches until the first of its limits, or for one second if it is given none.

        With a `level` it plays as that opponent of the app does, and `seed` fixes its whims.
        It always gives a move: see `Board.can_declare`. A finished game raises ValueError.
        """
        limit = _seconds(time), _limit("depth", depth, 1000), _limit("nodes", nodes)
        found, depth, nodes = self._engine.search(
            board,
            (1.0, None, None) if limit == (None, None, None) else limit,
            _whole("lines", lines, 1000),
            _limit("level", level, _native.MAX_LEVEL),
            random.SystemRandom().getrandbits(64)
            if seed is None
            else _whole("seed", seed, _MAX_COUNT, least=0),
        )
        pv, score, mate = found[0]
        every_line = [Line(line[0][0], *line) for line in found]
        return Analysis(pv[0], pv, score, mate, depth, nodes, every_line)

    def clear(self) -> None:
        """Forgets earlier searches, as for a new game."""
        self._engine.clear()
