"""Training data and network inputs, as NumPy arrays."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._native import Board
from ._values import Move

PackedSfenValue: Final[np.dtype[np.void]] = np.dtype(
    [
        ("sfen", "u1", (32,)),
        ("score", "<i2"),
        ("move", "<u2"),
        ("gamePly", "<u2"),
        ("game_result", "i1"),
        ("padding", "u1"),
    ]
)
HuffmanCodedPosAndEval: Final[np.dtype[np.void]] = np.dtype(
    [
        ("hcp", "u1", (32,)),
        ("eval", "<i2"),
        ("bestMove16", "<i2"),
        ("gameResult", "i1"),
        ("dummy", "u1"),
    ]
)

_Rows: TypeAlias = NDArray[np.void] | np.void
_Sample: TypeAlias = Board | str | tuple[Board | str, str | None, int, int | None]

# Arrays cross to the native module in parts, which stay in the cache and let Ctrl+C in between.
_ROWS_AT_ONCE = 4096
_BOARDS_AT_ONCE = 128
_MAX_BATCH = 100_000


def _samples(samples: _Sample | Iterable[_Sample]) -> Iterable[Any]:
    return [samples] if isinstance(samples, (Board, str)) else samples


def pack(samples: Board | str | Iterable[_Sample], dtype: np.dtype[np.void]) -> NDArray[np.void]:
    """An array of `PackedSfenValue` or `HuffmanCodedPosAndEval`, with a row for each sample.

    A sample is a board, its SFEN, or `(board, move, score, winner)` as `unpack` gives.
    """
    if not isinstance(dtype, np.dtype) or dtype not in (PackedSfenValue, HuffmanCodedPosAndEval):
        raise TypeError("dtype is narikin.PackedSfenValue or narikin.HuffmanCodedPosAndEval")
    hcpe = dtype == HuffmanCodedPosAndEval
    rows = bytearray()
    for number, sample in enumerate(_samples(samples)):
        try:
            rows += _native.pack(hcpe, *(sample if isinstance(sample, tuple) else [sample]))
        except (TypeError, ValueError) as error:
            error.args = (f"sample {number}: {error}",)
            raise
    return np.frombuffer(rows, dtype)


def unpack(rows: _Rows) -> Iterator[tuple[Board, Move | None, int, int | None]]:
    """`(board, move, score, winner)` for each row of an array, or for a single row.

    The move is None unless the row has a legal one. The score is for the side to move, and the
    winner is None for a draw. A damaged row raises ValueError, and the next can still be read.
    """
    array = np.atleast_1d(rows) if isinstance(rows, (np.ndarray, np.void)) else None
    if array is None or (dtype := _format(array.dtype)) is None:
        given = type(rows).__name__ if array is None else f"an array of {array.dtype}"
        raise TypeError(
            "expected whole rows, as from np.fromfile(path, narikin.PackedSfenValue) or "
            f"np.fromfile(path, narikin.HuffmanCodedPosAndEval), not {given}"
        )
    if array.ndim > 1:
        raise ValueError(f"expected rows in one dimension, not the shape {array.shape}")
    hcpe = dtype is HuffmanCodedPosAndEval
    return chain.from_iterable(
        _native.Rows(hcpe, _bytes(array[first : first + _ROWS_AT_ONCE], dtype), first)
        for first in range(0, len(array), _ROWS_AT_ONCE)
    )


def _format(dtype: np.dtype[Any]) -> np.dtype[np.void] | None:
    """The name of the position's field tells the format, so cshogi's shorter dtypes serve too."""
    for known, field in (PackedSfenValue, "sfen"), (HuffmanCodedPosAndEval, "hcp"):
        if field in (dtype.names or ()) and dtype[field] == known[field]:
            return known
    return None


def _bytes(rows: NDArray[np.void], dtype: np.dtype[np.void]) -> bytes:
    if rows.dtype == dtype:
        return rows.tobytes()
    whole = np.zeros(len(rows), dtype)
    for field in {*(dtype.names or ())} & {*(rows.dtype.names or ())}:
        whole[field] = rows[field]
    return whole.tobytes()


def _board(sample: Any) -> Board:
    if isinstance(sample, np.void):
        sample = next(unpack(sample))
    return _native.snapshot(sample[0] if isinstance(sample, tuple) and sample else sample)


def features(
    positions: _Rows | Board | str | Iterable[_Sample | np.void],
) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """Planes of the shape (n, 119, 9, 9), and masks of the legal moves of the shape (n, 2187).

    `positions` is packed rows, or boards or their SFEN: at most 100,000, which take 4 GB.
    The planes and the numbering of the moves are dlshogi's.
    """
    source: Any = positions
    packed = isinstance(source, (np.ndarray, np.void)) and source.dtype.kind not in "OUT"
    boards = [*map(_board, islice(unpack(source) if packed else _samples(source), _MAX_BATCH + 1))]
    if len(boards) > _MAX_BATCH:
        raise ValueError(f"a batch has at most {_MAX_BATCH:,} positions: pass them in slices")
    planes = np.empty((len(boards), _native.PLANES, 9, 9), np.float32)
    masks = np.empty((len(boards), _native.LABELS), np.bool_)
    for first in range(0, len(boards), _BOARDS_AT_ONCE):
        part = slice(first, first + _BOARDS_AT_ONCE)
        for array, values in zip((planes, masks), _native.features(boards[part]), strict=True):
            array[part].reshape(-1)[:] = np.frombuffer(values, np.uint8)
    return planes, masks
