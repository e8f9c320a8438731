import copy
import io
import pickle
import warnings
from pathlib import Path

import pytest

import narikin
from narikin import BLACK, WHITE, Board, Outcome, ReadError, Record

KIFU_TESTS = Path(__file__).parents[2] / "narikin-kifu/tests"
CASES = [*KIFU_TESTS.glob("cases/*"), *KIFU_TESTS.glob("reported/*")]
MOVES = ["7g7f", "3c3d", "8h2b+", "3a2b"]


@pytest.fixture
def record():
    record = Record("startpos moves " + " ".join(MOVES))
    record.black, record.white = "羽生", "藤井"
    record.result = Outcome("resignation", WHITE)
    return record


@pytest.mark.parametrize("format", ["kif", "kifu", "ki2", "csa", "csa22", "jkf", "western"])
def test_every_format_comes_back(tmp_path, record, format):
    narikin.write(tmp_path / "games", [record, record], format)
    games = list(narikin.read(tmp_path / "games"))
    found = [(game.black, game.moves, game.result) for game in games]
    assert found == [("羽生", MOVES, record.result)] * 2


def test_every_kind_of_source(tmp_path, record):
    path = tmp_path / "対局.KIF"
    narikin.write(path, record)
    data = path.read_bytes()
    assert "羽生" in data.decode("cp932")
    files = io.BytesIO(data), io.StringIO(str(record))
    for source in path, str(path), data, bytearray(data), memoryview(data), *files:
        [game] = narikin.read(source)
        assert game.text("jkf") == record.text("jkf")
    with pytest.raises(FileNotFoundError):
        narikin.read(tmp_path / "absent.kif")
    with pytest.raises(ValueError, match=r"text\.encode"):
        narikin.read(str(record))


def test_a_damaged_game_names_its_place_or_is_skipped(tmp_path):
    path = tmp_path / "games.usi"
    path.write_text("startpos moves 7g7f\nstartpos moves 7g7e 3c3d\nstartpos moves 2g2f\n")
    with pytest.raises(ReadError, match=r"games\.usi.*line 2.*cannot-reach") as caught:
        list(narikin.read(path))
    assert caught.value.line == 2
    with pytest.warns(UserWarning, match="line 2"):
        assert [game.moves for game in narikin.read(path, strict=False)] == [["7g7f"], ["2g2f"]]
    with pytest.warns(UserWarning, match="empty"):
        assert list(narikin.read(b"", strict=False)) == []


def test_a_huge_file_is_refused_unread(tmp_path):
    with open(tmp_path / "huge.kif", "wb") as file:
        file.truncate(1 << 36)
    with pytest.raises(ReadError, match="limit"):
        next(narikin.read(tmp_path / "huge.kif"))


def test_writing_says_what_is_lost_and_spoils_no_file(tmp_path, record):
    with pytest.warns(UserWarning, match="usi leaves out: headers"):
        narikin.write(tmp_path / "game.usi", record)
    path = tmp_path / "game.kif"
    path.write_text("before")
    record.black = "João"
    with pytest.raises(ValueError, match="use kifu"):
        narikin.write(path, record)
    with pytest.raises(ValueError, match="none of kif"):
        narikin.write(path, record, "pgn")
    assert path.read_text() == "before"


def test_editing(record):
    first, second, *_ = record.mainline()
    other = first.add_variation("8c8d")
    other.comment, other.time = "Static rook.", 1.5
    assert first.variations == [second, other] and first.add_variation("8c8d") == other
    assert first.parent == record and first.parent.black == "羽生" and record.parent is None
    with pytest.raises(narikin.IllegalMoveError, match="not-your-piece"):
        first.add_variation("2g2f")

    other.promote_to_main()
    assert (record.moves, record.result, record.end()) == (["7g7f", "8c8d"], None, other)
    for twin in copy.deepcopy(record), pickle.loads(pickle.dumps(record)):
        assert (twin.end().comment, twin.end().time) == ("Static rook.", 1.5)
        twin.remove()
    other.remove()
    assert record.end().board() == Board("startpos moves " + " ".join(MOVES))

    record.result = None
    record.end().add_variation("B*4e")
    assert record.moves == [*MOVES, "B*4e"]
    with pytest.raises(ValueError, match="no termination"):
        record.result = Outcome("resigned", BLACK)


def test_a_replay_that_leaves_the_line_is_still_checked(record):
    def leave(board):
        board.push("2g2f")

    def leave_after_looking(board):
        board.push(next(move for move in board.legal_moves if move != "7g7f"))

    def take_back(board):
        board.push(record.moves[0])
        board.pop()
        leave(board)

    for stray in leave, leave_after_looking, take_back:
        board = record.board()
        stray(board)
        board.push(record.moves[1])
        with pytest.raises(narikin.IllegalMoveError):
            board.push(record.moves[2])


def test_headers_are_live(record):
    record.headers["棋戦"] = "名人戦"
    assert "棋戦：名人戦" in str(record)
    del record.headers["先手"]
    assert record.black is None
    assert record.headers == {"後手": "藤井", "棋戦": "名人戦"}


def test_a_foul_is_a_result_and_no_move():
    [record] = narikin.read(b"startpos moves 7g7f 3c3e")
    assert (record.moves, record.result) == (["7g7f"], Outcome("forfeit", BLACK))
    assert record.end().variations == []
    assert record.warnings == ["move 2, 3c3e, is illegal (cannot-reach): a foul, or damage"]


def test_what_should_be_checked_is_listed(record):
    assert record.warnings == []
    for text, warning in [
        ("Date: 03/04/2020\n1.P-76", '"03/04/2020" can be more than one day'),
        ("PI\n+\n+7776FU\n%UNHEARD_OF", 'the end word "UNHEARD_OF" is unknown'),
        ("先手：\ufffd\n1 ７六歩(77)", "a header or a comment has bytes that are not text"),
    ]:
        assert next(narikin.read(text.encode())).warnings == [warning]


def test_links_and_western_encodings(record):
    [game] = narikin.read(record.text("usen").encode())
    assert (game.moves, game.result) == (MOVES, record.result)
    [game] = narikin.read(b"https://example.org/?sfen=4k4/9/9/9/9/9/9/9/4K4_b_G_1")
    assert game.board().hand(BLACK) == {"G": 1}
    [game] = narikin.read('[Sente "João Conceição"]\n1.P7g-7f'.encode("cp1252"))
    assert game.black == "João Conceição"


def test_a_board_brings_its_outcome():
    board = Board("startpos moves" + " 2h3h 8b7b 3h2h 7b8b" * 3)
    assert Record(board).result == Outcome("repetition")


def test_every_sound_case_replays_and_pickles():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        records = [game for path in CASES for game in narikin.read(path, strict=False)]
    assert len(records) > 40
    for record in records:
        board = record.board()
        for move in record.moves:
            board.push(move)
        assert pickle.loads(pickle.dumps(board)) == record.end().board()
        assert str(copy.copy(record)) == str(record)
