import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import narikin
from narikin import Board, Engine, solve

MATE_IN_THREE = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1"
# A bare king in the open, against half the set: far too many checks to settle.
ENDLESS = "9/9/9/9/4k4/9/9/9/9 b RB2G2S2N2L9Prb2g2s2n2l9p 1"


def test_solving():
    solution = solve(MATE_IN_THREE, time=60)
    assert solution and solution.shortest and len(solution.moves) == 3
    board = Board(MATE_IN_THREE)
    for move in solve(board, quick=True).moves:
        board.push(move)
    assert board.is_checkmate()
    assert not solve(Board()) and solve(Board()).verdict == "nomate"
    assert solve(ENDLESS, nodes=1e3).verdict == solve(ENDLESS, time=0).verdict == "unknown"


def test_searching():
    engine = Engine()
    mate = engine.search("4k4/9/4P4/9/9/9/9/9/4K4 b G 1", depth=4)
    assert (mate.move, mate.pv, mate.mate, mate.score) == ("G*5b", ["G*5b"], 1, None)
    three = engine.search(Board(), depth=3, lines=3)
    assert three.depth == 3 and three.lines[0].move == three.move
    assert len({line.move for line in three.lines}) == 3
    assert engine.search(Board(), time=0).move in Board().legal_moves


def test_a_game_between_levels_is_fixed_by_its_seed():
    def play(seed):
        board, engine = Board(), Engine()
        while not board.is_game_over() and board.move_number < 30:
            board.push(engine.search(board, level=2, seed=seed, time=60).move)
        return board.move_stack

    assert play(1) == play(1) != play(2)


def test_the_engine_moves_where_it_could_declare_and_not_after_the_end():
    board = Board("+R+B7/3GKG1+P1/2+PS1S+P1+P/9/9/9/9/4k4/9 b R5Pb2g2s4n4l9p 1")
    assert board.can_declare() and not Board().can_declare()
    assert Engine().search(board, depth=2).move in board.legal_moves
    with pytest.raises(ValueError, match="the game is over: repetition"):
        Engine().search("startpos moves" + " 2h3h 8b7b 3h2h 7b8b" * 3)


def test_bad_settings_are_named():
    for name, value in ("time", -1), ("time", float("nan")), ("depth", 0), ("level", 21):
        with pytest.raises(ValueError, match=name):
            Engine().search(Board(), **{name: value})
    with pytest.raises(ValueError, match="threads"):
        Engine(threads=0)
    with pytest.raises(ValueError, match="not a Narikin network"):
        Engine(network=__file__)


def interrupt(search, meanwhile=lambda: None):
    """Runs a search that never ends. Another thread, which needs the GIL, presses Ctrl+C."""
    begun = time.process_time()

    def press():
        while time.process_time() - time.thread_time() < begun + 0.2:
            os.sched_yield()
        try:
            meanwhile()
        finally:
            signal.raise_signal(signal.SIGINT)

    # A shell that starts a job in the background has it ignore this signal.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with ThreadPoolExecutor() as pool:
        pressed = pool.submit(press)
        with pytest.raises(KeyboardInterrupt):
            search()
        pressed.result()
    signal.signal(signal.SIGINT, handler)


def test_the_solver_frees_the_gil_and_stops_on_ctrl_c():
    interrupt(lambda: solve(ENDLESS))


@pytest.mark.parametrize("threads", [1, 2])
def test_the_engine_frees_the_gil_and_stops_on_ctrl_c(threads):
    board, engine = Board(), Engine(threads=threads)

    def meanwhile():
        board.push("7g7f")
        with pytest.raises(RuntimeError, match="busy"):
            engine.search(board, depth=1)

    interrupt(lambda: engine.search(board, time=float("inf")), meanwhile)
    assert engine.search(board, depth=1).move in board.legal_moves


def test_threads_solve_side_by_side():
    with ThreadPoolExecutor(4) as pool:
        solutions = list(pool.map(narikin.solve, [MATE_IN_THREE] * 8))
    assert solutions == [solve(MATE_IN_THREE)] * 8


def test_a_thread_with_the_smallest_stack_can_search():
    def search():
        return Engine().search(Board(), depth=10).depth, solve(MATE_IN_THREE).verdict

    usual = threading.stack_size(32 * 1024)
    try:
        with ThreadPoolExecutor() as pool:
            assert pool.submit(search).result() == (10, "mate")
    finally:
        threading.stack_size(usual)
