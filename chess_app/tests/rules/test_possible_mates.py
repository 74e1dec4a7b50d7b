"""Who loses by a fallen flag or by leaving: only someone who could still be mated."""

from random import Random

import chess
import pytest

from chess_app.rules.ends.endings import Ending, Reason
from chess_app.rules.ends.possible_mates import may_mate
from chess_app.rules.variants import STANDARD

SAFE = {
    "the only move takes the last piece": "7k/6Q1/8/8/8/8/r7/4K3 b",
    "each of two moves takes the last piece": "5rRk/7p/8/8/8/8/8/K7 b",
    "every move stalemates": "8/8/8/8/8/p7/P1R5/K1kb4 b",
    "the only move mates": "r6k/6pp/8/8/8/8/1P6/KR5Q w",
    "locked pawns": "8/4k3/8/p1p2p1p/P1P2P1P/8/8/4K3 b",
    "a spare move behind the wall": "4k3/p7/8/p1p2p1p/P1P2P1P/8/8/4K3 b",
    "bishops on the colours of their own pawns": "4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 b",
    "a bishop that can check, but never mate": "B3k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b",
}
"""The side to move cannot be mated."""
IN_DANGER = {
    "the start": chess.STARTING_FEN,
    "the check can be left without a capture": "7k/7R/8/8/8/8/8/K7 b",
    "a knight, with a pawn to shut the king in": "7k/7p/8/8/8/8/8/KN6 b",
    "a gap in the wall": "4k3/8/8/p1p4p/P1P4P/8/8/4K3 b",
    "a capture en passant": "4k3/8/8/p1p2p2/P1P2PpP/6P1/8/4K3 b - h3",
    "a pawn that can be given up": "4k3/1p6/8/p1p2p1p/P1P2P1P/8/8/4K3 b",
    "a bishop that can take a pawn": "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 b",
    "a knight that can leap the wall": "4k3/8/8/p1p2p1p/P1P2P1P/8/8/4KN2 b",
    "a rook that can be given up": "4k3/8/8/p1p2p1p/P1P2P1P/8/8/4KR2 b",
}


@pytest.mark.parametrize("name", SAFE)
def test_a_side_that_cannot_be_mated_does_not_lose(name):
    for board in (chess.Board(SAFE[name]), chess.Board(SAFE[name]).mirror()):
        assert not board.status() and not board.has_insufficient_material(not board.turn)
        assert STANDARD.out_of_time(board, board.turn) == Ending(Reason.TIME_WITHOUT_MATE)
        assert STANDARD.walked_out(board, board.turn) == Ending(Reason.LEFT)


@pytest.mark.parametrize("name", IN_DANGER)
def test_a_side_that_could_be_mated_loses(name):
    for board in (chess.Board(IN_DANGER[name]), chess.Board(IN_DANGER[name]).mirror()):
        before = board.fen()
        assert STANDARD.out_of_time(board, board.turn) == Ending(Reason.TIME, not board.turn)
        assert STANDARD.walked_out(board, board.turn) == Ending(Reason.LEFT, not board.turn)
        assert board.fen() == before


def test_no_position_on_the_way_to_a_mate_is_called_safe():
    rng, start = Random(1), IN_DANGER["a pawn that can be given up"]
    board = chess.Board(start)
    while not board.is_checkmate():
        if board.is_game_over():
            board = chess.Board(start)
        board.push(rng.choice(list(board.legal_moves)))
    winner = not board.turn
    while board.move_stack:
        board.pop()
        assert may_mate(board, winner), board.fen()
