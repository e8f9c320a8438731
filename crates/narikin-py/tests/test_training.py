import numpy as np
import pytest

import narikin
from narikin import Board, HuffmanCodedPosAndEval, PackedSfenValue, features, pack, unpack


@pytest.fixture(params=[PackedSfenValue, HuffmanCodedPosAndEval], ids=["psv", "hcpe"])
def rows(request, games):
    def samples():
        # One board, which changes after each sample, as people's generators do.
        board = Board()
        for move in games[0][1]:
            yield board, move, 7, narikin.WHITE
            board.push(move)

    return pack(samples(), request.param)


def test_arrays_of_any_layout(tmp_path, rows, games):
    samples = list(unpack(rows))
    assert [move for _, move, _, _ in samples] == games[0][1]
    rows.tofile(tmp_path / "rows")
    assert list(unpack(np.memmap(tmp_path / "rows", rows.dtype, "r"))) == samples
    assert list(unpack(rows[::-3])) == samples[::-3]
    assert list(unpack(rows[5])) == [samples[5]]
    assert list(unpack(rows.astype(rows.dtype.newbyteorder()))) == samples
    assert list(unpack(pack([], rows.dtype))) == []
    assert rows.flags.writeable


def test_a_damaged_row_is_named_and_can_be_passed(rows):
    many = np.tile(rows[:1], 5000)
    many[4998] = np.zeros((), rows.dtype)
    samples = unpack(many)
    with pytest.raises(ValueError, match="row 4998: not a packed position"):
        list(samples)
    assert len(list(samples)) == 1
    with pytest.raises(ValueError, match="row 4998"):
        features(many)


def test_a_file_in_the_other_format_is_refused(rows):
    other = PackedSfenValue if rows.dtype != PackedSfenValue else HuffmanCodedPosAndEval
    with pytest.raises(ValueError, match="another format"):
        list(unpack(np.frombuffer(rows.tobytes(), other, count=10)))


def test_a_huge_array_is_read_lazily_and_is_no_batch(rows):
    huge = np.broadcast_to(rows[0], 10**12)
    assert next(unpack(huge))[0] == Board()
    with pytest.raises(ValueError, match="at most 100,000"):
        features(huge)


def test_a_column_is_not_enough(rows):
    for use in unpack, features:
        with pytest.raises(TypeError, match="whole rows"):
            use(rows[rows.dtype.names[0]])


def test_what_cannot_be_packed_is_named():
    for sample, complaint in [
        ("4k4/9/9/9/9/9/9/9/9 b G 1", "both kings"),
        ((Board(), "7g7e", 0, None), "cannot-reach"),
        ((Board(), None, 40000, None), "a score is"),
        ((Board(), None, 0, -1), "narikin.BLACK"),
    ]:
        with pytest.raises(ValueError, match=f"sample 1: .*{complaint}"):
            pack([Board(), sample], PackedSfenValue)


def test_features_of_every_kind_of_batch(rows):
    rows = np.tile(rows, 8)[:300]
    planes, masks = features(rows)
    assert (planes.shape, planes.dtype) == ((len(rows), 119, 9, 9), np.float32)
    boards = [board for board, *_ in unpack(rows)]
    assert masks.sum(axis=1).tolist() == [len(board.legal_moves) for board in boards]
    sfens = [board.sfen() for board in boards]
    for batch in boards, sfens, np.array(sfens), list(rows), unpack(rows):
        assert all(map(np.array_equal, features(batch), (planes, masks)))
    assert np.array_equal(features(boards[-1])[0][0], planes[-1])
    assert features([])[1].shape == (0, 2187)
