"""Reading and writing files of records."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator
from io import FileIO
from typing import IO, Any

from . import _native
from ._native import Record
from ._values import ReadError


def read(
    source: str | os.PathLike[str] | bytes | bytearray | memoryview | IO[Any],
    *,
    strict: bool = True,
) -> Iterator[Record]:
    """The games in a file, given its path, its bytes or the open file.

    The content tells the format and the encoding. A damaged game raises ReadError, or with
    `strict=False` is skipped with a warning.
    """
    prefix = ""
    if isinstance(source, (str, os.PathLike)):
        if isinstance(source, str) and "\n" in source:
            raise ValueError("a str is a path: to read a record's text, pass text.encode()")
        prefix = f"{source}: "
        with FileIO(source) as file:
            data = contents(file)
    elif isinstance(source, (bytes, bytearray, memoryview)):
        data = bytes(source[: _native.MAX_FILE + 1])
    elif hasattr(source, "read"):
        data = contents(source)
    else:
        raise TypeError(f"expected a path, bytes or an open file, not {type(source).__name__}")
    return _native.Reader(data, prefix) if strict else _sound_games(data, prefix)


def contents(file: IO[Any]) -> bytes:
    """All of a file, or enough of it to show that it is too long."""
    parts, room = [], _native.MAX_FILE
    while room >= 0 and (part := file.read(1 << 16)):
        parts.append(part.encode() if isinstance(part, str) else part)
        room -= len(part)
    return b"".join(parts)


def _sound_games(data: bytes, prefix: str) -> Iterator[Record]:
    reader = None
    while True:
        try:
            reader = reader or _native.Reader(data, prefix)
            yield from reader
            return
        except ReadError as error:
            warnings.warn(f"skipped {error}", stacklevel=2)
            if reader is None:
                return


def write(
    path: str | os.PathLike[str], records: Record | Iterable[Record], format: str | None = None
) -> None:
    """Writes one record or many as a file, in the format that its extension names by default.

    A warning says what the format leaves out. If the records cannot be written in it, the file
    is not touched.
    """
    path = os.fspath(path)
    format = format or os.path.splitext(path)[1][1:].lower()
    data, losses = _native.write([records] if isinstance(records, Record) else [*records], format)
    if losses:
        warnings.warn(f"{format} leaves out: {', '.join(losses)}", stacklevel=2)
    with open(path, "wb") as file:
        file.write(data)
