"""The plain values that the native module hands out."""

from __future__ import annotations

import re
from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from ._native import Record

BLACK: Final = 0
WHITE: Final = 1
STARTING_SFEN: Final = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
SQUARE_NAMES: Final = tuple(file + rank for file in "123456789" for rank in "abcdefghi")

_SQUARES = {name: number for number, name in enumerate(SQUARE_NAMES)}
_USI = re.compile(r"([1-9][a-i]){2}\+?|[PLNSGBR]\*[1-9][a-i]")


@final
class Move(str):
    """A move, which is its USI text: `7g7f`, `8h2b+` or `P*5e`. Any such `str` serves as one."""

    __slots__ = ()

    def __new__(cls, usi: str) -> Move:
        if not _USI.fullmatch(usi):
            raise ValueError(f"{usi[:40]!r} is not a USI move such as 7g7f, 8h2b+ or P*5e")
        return super().__new__(cls, usi)

    @classmethod
    def from_usi(cls, usi: str) -> Move:
        """The same as `Move(usi)`."""
        return cls(usi)

    def usi(self) -> str:
        """The move as a plain `str`."""
        return str(self)

    @property
    def from_square(self) -> int | None:
        """Where the piece stands, as an index of `SQUARE_NAMES`; None for a drop."""
        return _SQUARES.get(self[:2])

    @property
    def to_square(self) -> int:
        """Where the piece goes, as an index of `SQUARE_NAMES`."""
        return _SQUARES[self[2:4]]

    @property
    def promotion(self) -> bool:
        """Whether the piece promotes."""
        return self.endswith("+")

    @property
    def drop(self) -> str | None:
        """The letter of the piece dropped; None for a move on the board."""
        return self[0] if self[1] == "*" else None


@dataclass(frozen=True)
class Outcome:
    """How a game ended. `winner` is `BLACK`, `WHITE` or None; mind that `BLACK` is 0."""

    termination: str
    winner: int | None = None


class IllegalMoveError(ValueError):
    """A move breaks the rule that `reason` names, such as `two-pawns`."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


class ReadError(ValueError):
    """A record is damaged at `line`, which is None if the file as a whole is at fault."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Headers(MutableMapping[str, str]):
    """A live view of a record's headers."""

    def __init__(self, record: Record) -> None:
        self._record = record

    def _copy(self) -> dict[str, str]:
        return dict(self._record._headers())

    def __getitem__(self, key: str) -> str:
        return self._copy()[key]

    def __setitem__(self, key: str, value: str) -> None:
        self._record._set_header(key, value)

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self[key] = ""

    def __iter__(self) -> Iterator[str]:
        return iter(self._copy())

    def __len__(self) -> int:
        return len(self._copy())

    def __repr__(self) -> str:
        return repr(self._copy())
