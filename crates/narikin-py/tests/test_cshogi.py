"""The same games through Narikin and through cshogi, which is a peer in tests alone."""

import random

import cshogi
import cshogi.CSA
import cshogi.dlshogi
import cshogi.KIF
import numpy as np
import pytest

import narikin


def walk(games):
    """Both boards before each move, and that move in both forms."""
    for start, moves in games:
        ours, theirs = narikin.Board(start), cshogi.Board(start)
        for move in moves:
            yield ours, theirs, move, theirs.move_from_usi(move.usi())
            ours.push(move)
            theirs.push_usi(move.usi())


def test_positions_and_moves_agree(games):
    for ours, theirs, move, their_move in walk(games):
        assert ours.sfen() == theirs.sfen()
        assert (ours.turn, ours.move_number) == (theirs.turn, theirs.move_number)
        assert ours.is_check() == theirs.is_check()
        assert sorted(ours.legal_moves) == sorted(map(cshogi.move_to_usi, theirs.legal_moves))
        assert move.to_square == cshogi.move_to(their_move)
        assert move.promotion == cshogi.move_is_promotion(their_move)
        assert bool(move.drop) == cshogi.move_is_drop(their_move)
        assert move.from_square == (None if move.drop else cshogi.move_from(their_move))
        for side in narikin.BLACK, narikin.WHITE:
            held = zip("PLNSGBR", theirs.pieces_in_hand[side], strict=True)
            assert ours.hand(side) == {letter: count for letter, count in held if count}
    assert list(narikin.SQUARE_NAMES) == cshogi.SQUARE_NAMES


def test_mates_agree(games):
    commands = [f"sfen {start} moves {' '.join(moves)}" for start, moves in games]
    mated = [narikin.Board(command).is_checkmate() for command in commands]
    finals = [cshogi.Board(narikin.Board(command).sfen()) for command in commands]
    assert mated == [board.is_game_over() for board in finals]
    assert 0 < sum(mated) < len(mated)


@pytest.fixture(scope="module")
def data(games):
    """Samples, and the rows that cshogi makes of them in each format."""
    rng, samples = random.Random(22), []
    count = sum(len(moves) for _, moves in games)
    psv = np.zeros(count, cshogi.PackedSfenValue)
    hcpe = np.zeros(count, cshogi.HuffmanCodedPosAndEval)
    for at, (ours, theirs, move, their_move) in enumerate(walk(games)):
        score, winner = rng.randint(-32768, 32767), rng.choice([None, cshogi.BLACK, cshogi.WHITE])
        samples.append((narikin.Board(ours.sfen()), move, score, winner))
        theirs.to_psfen(psv["sfen"][at])
        theirs.to_hcp(hcpe["hcp"][at])
        psv["score"][at] = hcpe["eval"][at] = score
        psv["move"][at] = cshogi.move16_to_psv(cshogi.move16(their_move))
        hcpe["bestMove16"][at] = cshogi.move16(their_move)
        psv["gamePly"][at] = theirs.move_number
        if winner is not None:
            psv["game_result"][at] = 1 if winner == theirs.turn else -1
            hcpe["gameResult"][at] = [cshogi.BLACK_WIN, cshogi.WHITE_WIN][winner]
    return samples, psv, hcpe


def test_both_formats_are_written_byte_for_byte(data):
    samples, psv, hcpe = data
    for theirs, dtype in (psv, narikin.PackedSfenValue), (hcpe, narikin.HuffmanCodedPosAndEval):
        assert dtype == theirs.dtype
        assert narikin.pack(samples, dtype).tobytes() == theirs.tobytes()


def test_both_formats_are_read(data):
    samples, psv, hcpe = data
    assert list(narikin.unpack(psv)) == samples
    for (board, *labels), (expected, *their_labels) in zip(
        narikin.unpack(hcpe), samples, strict=True
    ):
        assert board.sfen().split() == [*expected.sfen().split()[:3], "1"]
        assert labels == their_labels


def test_rows_of_positions_alone_are_read():
    rows = np.zeros(1, cshogi.HuffmanCodedPos)
    cshogi.Board().to_hcp(rows)
    assert list(narikin.unpack(rows)) == [(narikin.Board(), None, 0, None)]


def test_features_and_labels_are_those_of_dlshogi(games):
    first, second = np.empty((62, 9, 9), np.float32), np.empty((57, 9, 9), np.float32)
    for ours, theirs, move, their_move in walk(games[:15]):
        [planes], [mask] = narikin.features(ours)
        cshogi.dlshogi.make_input_features(theirs, first, second)
        assert np.array_equal(planes, np.concatenate([first, second])), ours
        labels = [cshogi.dlshogi.make_move_label(m, theirs.turn) for m in theirs.legal_moves]
        assert np.flatnonzero(mask).tolist() == sorted(labels)
        assert ours.move_label(move) == cshogi.dlshogi.make_move_label(their_move, theirs.turn)


def test_cshogi_reads_our_records(games):
    for start, moves in games[::5]:
        record = narikin.Record(f"sfen {start} moves {' '.join(moves)}")
        record.black, record.white = "Ana", "Bruno"
        kif = cshogi.KIF.Parser.parse_str(record.text("kif"))
        [csa] = cshogi.CSA.Parser.parse_str(record.text("csa"))
        for theirs in kif, csa:
            assert [cshogi.move_to_usi(move) for move in theirs.moves] == moves
            assert theirs.names == ["Ana", "Bruno"]
