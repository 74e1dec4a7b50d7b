"""How hard a puzzle is: by what hides its first move, or by lichess's rating."""

import chess

from chess_app.library.rules.material import after, can_be_taken, is_safe
from chess_app.library.rules.puzzle import Difficulty

CROWDED_FROM_PIECES = 20
MANY_TEMPTATIONS = 6
LONG_FROM_SQUARES = 4
RATED_BELOW = {Difficulty.EASY: 1000, Difficulty.MEDIUM: 1400, Difficulty.HARD: 1800}


def difficulty_of(board: chess.Board, line: list[chess.Move]) -> Difficulty:
    """A point for each thing that makes the answer harder to see."""
    move = line[0]
    tempting = [each for each in board.legal_moves if _is_forcing(board, each)]
    advance = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
    points = sum(
        (
            board.occupied.bit_count() >= CROWDED_FROM_PIECES,
            len(tempting) >= MANY_TEMPTATIONS,
            move not in tempting,
            len(line) > 1,
            (advance if board.turn == chess.WHITE else -advance) < 0,
            chess.square_distance(move.from_square, move.to_square) >= LONG_FROM_SQUARES,
            not is_safe(board, move) and can_be_taken(after(board, move), move.to_square),
        )
    )
    return Difficulty.EASY if points < 2 else Difficulty.MEDIUM if points < 3 else Difficulty.HARD


def difficulty_at(rating: int) -> Difficulty:
    return next((each for each, end in RATED_BELOW.items() if rating < end), Difficulty.EXPERT)


def _is_forcing(board: chess.Board, move: chess.Move) -> bool:
    return board.is_capture(move) or board.gives_check(move)
