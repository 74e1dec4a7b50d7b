"""Our quick PGN writer, against python-chess's own."""

from random import Random

import chess
import chess.pgn
import pytest

from chess_app.rules.pgn.writer import write_pgn
from chess_app.rules.positions import write_moves

STARTS = {
    "the usual": chess.STARTING_FEN,
    "castling and en passant": "r3k2r/p1p1p1p1/8/1P1P1P1P/1p1p1p1p/8/P1P1P1P1/R3K2R b KQkq - 0 20",
    "promotions, pins and like pieces": "1n2k1n1/PP4PP/Q1Q5/4r3/Q3N1N1/2b5/pp1N2pp/4K3 w - - 0 40",
}


@pytest.mark.parametrize("start", STARTS)
def test_a_random_game_is_written_as_python_chess_would(start):
    rng = Random(1)
    for _ in range(25):
        board = chess.Board(STARTS[start])
        while len(board.move_stack) < 80 and (moves := [*board.legal_moves]):
            board.push(rng.choice(moves))
        clock_log = [rng.randrange(4_000_000) for _ in range(rng.choice([0, 80]))]
        theirs = chess.pgn.Game.from_board(board)
        for node, left_ms in zip(theirs.mainline(), clock_log, strict=False):
            node.set_clock(left_ms // 1000)
        ours = write_pgn(STARTS[start], write_moves(board.move_stack), {}, (), clock_log)
        assert ours == theirs.accept(chess.pgn.StringExporter()) + "\n"
