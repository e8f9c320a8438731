"""Narikin against cshogi, called from Python as their users call them.

The two take turns at small pieces of the same work, and their CPU times are added up, so a busy
machine slows both alike. Each piece's answers must agree.
"""

import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import cshogi
import cshogi.CSA
import cshogi.KIF
import numpy as np

import narikin

MIDDLE_GAME = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"
Work = Callable[[Any], tuple[int, object]]


def race(title: str, pieces: Sequence[Any], ours: Work, theirs: Work) -> None:
    """Each side is given a piece, and returns how much it did and something to compare."""
    seconds, total = [0.0, 0.0], 0
    for number, piece in enumerate(pieces):
        answers = []
        for side in (0, 1) if number % 2 else (1, 0):
            start = time.thread_time()
            answers.append((ours, theirs)[side](piece))
            seconds[side] += time.thread_time() - start
        assert answers[0] == answers[1], (title, answers)
        total += answers[0][0]
    rates = " | ".join(f"{float(f'{total / it:.3g}'):,.0f}" for it in seconds)
    print(f"| {title} | {rates} | {seconds[1] / seconds[0]:.2f} |", flush=True)


def perft(board: Any, depth: int) -> int:
    if depth == 0:
        return 1
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += perft(board, depth - 1)
        board.pop()
    return count


def race_perft(title: str, sfen: str, depth: int) -> None:
    def count(module: Any, child: str) -> tuple[int, object]:
        return perft(module.Board(child), depth - 1), None

    moves = narikin.Board(sfen).legal_moves
    children = [narikin.Board(f"{sfen} moves {move}").sfen() for move in moves]
    race(title, children, partial(count, narikin), partial(count, cshogi))


def play(count: int) -> list[narikin.Record]:
    """Random games of up to 120 moves, with names, times and a result."""
    rng, records = Random(21), []
    for _ in range(count):
        board = narikin.Board()
        while not board.is_game_over() and board.move_number <= 120:
            board.push(rng.choice(sorted(board.legal_moves)))
        record = narikin.Record(board)
        record.black, record.white = "先手の名前", "後手の名前"
        record.result = narikin.Outcome("resignation", 1 - board.turn)
        for node in record.mainline():
            node.time = rng.randrange(60)
        records.append(record)
    return records


def replay(board: Any, moves: Sequence[Any]) -> tuple[int, object]:
    for move in moves:
        board.push(move)
    return board.move_number - 1, board.turn


def replay_ours(source: str | bytes) -> tuple[int, object]:
    [record] = narikin.read(source)
    return replay(record.board(), record.moves)


def replay_theirs(parse: Callable[[str], Any], source: str) -> tuple[int, object]:
    parsed = parse(source)
    [game] = parsed if isinstance(parsed, list) else [parsed]
    return replay(cshogi.Board(game.sfen), game.moves)


def race_records(records: Sequence[narikin.Record], folder: Path) -> None:
    for title, extension, parser in [
        ("KIF files in Shift_JIS", "kif", cshogi.KIF.Parser),
        ("KIF files in UTF-8", "kifu", cshogi.KIF.Parser),
        ("CSA files", "csa", cshogi.CSA.Parser),
    ]:
        paths = [str(folder / f"{number}.{extension}") for number in range(len(records))]
        for path, record in zip(paths, records, strict=True):
            narikin.write(path, record)
        theirs = partial(replay_theirs, parser.parse_file)
        race(f"Reading and replaying {title}, moves", paths * 10, replay_ours, theirs)
    race(
        "Reading and replaying CSA from a `str`, moves",
        [record.text("csa") for record in records] * 10,
        lambda text: replay_ours(text.encode()),
        partial(replay_theirs, cshogi.CSA.Parser.parse_str),
    )


def decode_ours(rows: Any) -> tuple[int, object]:
    white = 0
    for board, _move, _score, _winner in narikin.unpack(rows):
        white += board.turn
    return len(rows), white


def decode_theirs(rows: Any) -> tuple[int, object]:
    board, field, white = cshogi.Board(), rows.dtype.names[0], 0
    decode = board.set_hcp if field == "hcp" else board.set_psfen
    for position in rows[field]:
        decode(position)
        white += board.turn
    return len(rows), white


def race_decoding(records: Sequence[narikin.Record]) -> None:
    samples = [
        (node.parent.board(), node.move, 0, None)
        for record in records
        for node in record.mainline()
        if node.parent
    ]
    formats = {"PackedSfenValue": narikin.PackedSfenValue, "HCPE": narikin.HuffmanCodedPosAndEval}
    for title, dtype in formats.items():
        # Training data is shuffled, which is harder on branch prediction than games in order.
        rows = np.random.default_rng(21).choice(narikin.pack(samples, dtype), 1_000_000)
        race(f"Decoding {title}, positions", np.split(rows, 100), decode_ours, decode_theirs)


def main() -> None:
    print(f"Python {sys.version.split()[0]}, NumPy {np.__version__}")
    print("| Work | Narikin, a second | cshogi | Times as fast |\n| --- | --- | --- | --- |")
    race_perft("Perft 5 from the start, leaves", narikin.STARTING_SFEN, 5)
    race_perft("Perft 3 in a middle game, leaves", MIDDLE_GAME, 3)
    records = play(100)
    with tempfile.TemporaryDirectory() as folder:
        race_records(records, Path(folder))
    race_decoding(records)


if __name__ == "__main__":
    main()
