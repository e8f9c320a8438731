"""The module as a whole: its manual, and what wrong arguments do to each call."""

import doctest
import inspect
import io
import itertools
import re
from pathlib import Path

import numpy as np
import pytest

import narikin

MANUAL = Path(__file__).parents[3] / "docs/python.md"
ODD = [
    *(None, True, -1, 0, 1, 2**70, 1.5, float("nan"), object(), [], [None], (), [()], {}),
    *("", "7g7f", "\ud800", "\0", "9" * 10_000, "9/9/9/9/9/9/9/9/9 b - 4294967295", b"\xff" * 99),
    *(np.zeros((2, 2)), np.zeros(2, narikin.PackedSfenValue), narikin.PackedSfenValue),
]


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_")]


def test_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "manual", str(MANUAL), 0)
    report = io.StringIO()
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, out=report.write)
    assert result.attempted > 20 and not result.failed, report.getvalue()


def test_the_manual_names_everything():
    classes = narikin.Board, narikin.Record, narikin.Engine
    names = {*narikin.__all__, *(name for it in classes for name in public(it))}
    assert names - set(re.findall(r"\w+", MANUAL.read_text("utf-8"))) == set()
    assert public(narikin) == sorted(narikin.__all__)


@pytest.mark.filterwarnings("ignore")
def test_wrong_arguments_raise_ordinary_exceptions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board, record = narikin.Board(), narikin.Record("startpos moves 7g7f")
    calls = [getattr(narikin, name) for name in narikin.__all__] + [board.__setstate__]
    for owner in board, record, record.end(), record.headers:
        for name in public(owner):
            calls.append(getattr(owner, name))
            calls.append(lambda value, owner=owner, name=name: setattr(owner, name, value))
    engine = narikin.Engine()
    for search in engine.search, narikin.solve:
        calls.append(lambda value, search=search: search(value, nodes=9))
        for name in list(inspect.signature(search).parameters)[1:]:
            calls.append(
                lambda value, search=search, name=name: search(
                    narikin.Board(), **{"time": 0, "nodes": 9, name: value}
                )
            )
    odd, refused = [*ODD, board, record], 0
    for call in filter(callable, calls):
        for arguments in [*zip(odd), *itertools.product(odd, odd)]:
            # A panic in Rust is none of these.
            try:
                result = call(*arguments)
                if isinstance(result, itertools.chain) or inspect.isgenerator(result):
                    list(result)
            except (TypeError, ValueError, OverflowError, LookupError, AttributeError, OSError):
                refused += 1
    assert refused > 10_000
