import copy
import json
import pickle
import random
import xml.etree.ElementTree as ET

import numpy as np
import pytest

import narikin
from narikin import BLACK, WHITE, Board, IllegalMoveError, Move, Outcome

MATE = "startpos moves 7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b"
SHUFFLE = ["2h3h", "8b7b", "3h2h", "7b8b"]


def perft(board, depth):
    if depth == 0:
        return 1
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += perft(board, depth - 1)
        assert board.pop() == move
    return count


def test_perft_leaves_the_board_as_it_was():
    board = Board()
    assert perft(board, 3) == 25470
    assert (board.sfen(), board.move_stack) == (narikin.STARTING_SFEN, [])


def test_a_move_listed_for_another_position_is_still_checked():
    """Pushes moves from lists old and new, mostly in order, against a board that never lists."""
    rng, board, twin, lists = random.Random(23), Board(), Board(), [[]]
    for _ in range(20_000):
        action, moves = rng.random(), rng.choice(lists[-3:])
        if action < 0.25:
            lists.append(board.legal_moves[::-1])
        elif action < 0.45 and twin.move_number > 1:
            assert board.pop() == twin.pop()
        elif moves and twin.is_legal(move := moves.pop()):
            board.push(move)
            twin.push(move.usi())
        elif moves:
            with pytest.raises(IllegalMoveError):
                board.push(move)
        assert board == twin


def test_a_move_is_its_text():
    board = Board()
    assert "7g7f" in board.legal_moves and Move.from_usi("7g7f") in board.legal_moves
    move = board.push_usi("7g7f")
    assert isinstance(move, Move) and type(move.usi()) is str and board.peek() == move
    board.push(np.random.default_rng(1).choice(board.legal_moves))
    assert json.loads(json.dumps(board.move_stack)) == board.move_stack
    assert pickle.loads(pickle.dumps(move)).to_square == 59
    assert (Move("P*5e").drop, Move("8h2b+").promotion) == ("P", True)


@pytest.mark.parametrize("text", ["", "7g7j", "K*5e", "P*5e+", "7g7f\n", "resign", "７g７f"])
def test_text_that_is_no_move_is_refused(text):
    for use in Move, Board().push, Board().is_legal:
        with pytest.raises(ValueError, match="not a USI move"):
            use(text)


@pytest.mark.parametrize(
    ("sfen", "move", "reason"),
    [
        ("startpos", "2h2f", "path-blocked"),
        ("startpos", "5e5d", "no-piece"),
        ("4k4/9/9/9/9/9/9/4P4/4K4 b P 1", "P*5c", "two-pawns"),
        ("kl7/9/1G7/9/9/9/9/9/4K4 b P 1", "P*9b", "pawn-drop-mate"),
        (MATE, "6a5a", "king-in-check"),
    ],
)
def test_an_illegal_move_gives_its_reason(sfen, move, reason):
    board = Board(sfen)
    assert not board.is_legal(move)
    for use in board.push, board.parse_move, board.format_move, board.move_label:
        with pytest.raises(IllegalMoveError, match=reason) as caught:
            use(move)
        assert pickle.loads(pickle.dumps(caught.value)).reason == reason
    assert board == Board(sfen)


def test_there_is_nothing_to_take_back_at_the_start():
    for use in Board().pop, Board().peek:
        with pytest.raises(IndexError):
            use()


def test_a_bad_position_changes_nothing():
    board = Board("startpos moves 7g7f")
    with pytest.raises(ValueError, match="two pawns"):
        board.set_sfen("4k4/9/9/P8/P8/9/9/9/4K4 b - 1")
    assert board.move_stack == ["7g7f"]
    board.reset()
    assert board == Board() and board.move_stack == []


def test_outcomes():
    assert Board().outcome() is None
    board = Board(MATE)
    assert board.outcome() == Outcome("checkmate", BLACK)
    assert board.is_game_over() and board.is_checkmate() and board.legal_moves == []
    board.pop()
    assert not board.is_game_over()
    checks = Board("4k4/9/9/9/9/9/9/9/K4R3 b - 1 moves" + " 4i5i 5a4a 5i4i 4a5a" * 3)
    assert checks.outcome() == Outcome("perpetual-check", WHITE)


def test_play_may_go_on_after_a_repetition():
    board = Board("startpos moves " + " ".join(SHUFFLE * 3))
    assert board.outcome() == Outcome("repetition", None)
    assert board.zobrist_hash() == Board().zobrist_hash()
    board.push(min(board.legal_moves))
    assert board.outcome() is None


def test_king_capture():
    board = Board("3rk4/9/9/9/9/9/9/9/4K4 b - 1 moves 5i6i", rules="king-capture")
    with pytest.raises(ValueError, match="can be taken"):
        narikin.solve(board)
    assert narikin.Engine().search(board, depth=2).move.to_square == 53
    board.push("6a6i")
    assert board.outcome() == Outcome("king-captured", WHITE)
    assert board.legal_moves == []
    assert pickle.loads(pickle.dumps(board)).outcome() == board.outcome()


@pytest.mark.parametrize(
    "duplicate", [Board.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_keeps_the_moves_and_is_independent(duplicate):
    board = Board(MATE)
    other = duplicate(board)
    assert other == board and other.move_stack == board.move_stack
    other.pop()
    assert other != board and board.is_checkmate()


def test_pieces_and_notations():
    board = Board("startpos moves 7g7f 3c3d 8h2b+")
    assert [board.piece_at(at) for at in ("2b", np.int64(10), "5e", 0)] == ["+B", "+B", None, "l"]
    assert (board.hand(BLACK), board.hand(WHITE)) == ({"B": 1}, {})
    assert board.parse_move("同銀") == board.parse_move("Sx22") == "3a2b"
    assert board.format_move("3a2b", "japanese") == "同銀"
    for square in -1, 81, "0a":
        with pytest.raises(ValueError, match="a square"):
            board.piece_at(square)


def test_it_shows_itself():
    board = Board(MATE)
    assert ET.fromstring(board._repr_svg_()).tag.endswith("svg")
    assert board.to_svg(flip=True) != board.to_svg() != board.to_svg(pieces="symbols")
    assert eval(repr(board)) == board
    assert next(narikin.read(str(board).encode())).board() == board
