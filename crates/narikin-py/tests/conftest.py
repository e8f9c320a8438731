import random

import pytest

import narikin

STARTS = [
    narikin.STARTING_SFEN,
    "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1",
    "4k4/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1",
    "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 124",
    "4k4/9/9/9/9/9/9/9/4K4 b RB2G2S2N2L9Prb2g2s2n2l9p 1",
]


@pytest.fixture(scope="session")
def games():
    """Seeded random games, each a start and its moves."""
    rng, games = random.Random(21), []
    for start in STARTS * 8:
        board = narikin.Board(start)
        while len(board.move_stack) < 250 and not board.is_game_over():
            board.push(rng.choice(sorted(board.legal_moves)))
        games.append((start, board.move_stack))
    return games
