"""Short mates, by trying every move."""

import chess

from chess_app.library.rules.material import after


def mates_in_one(board: chess.Board) -> list[chess.Move]:
    return [move for move in board.legal_moves if board.gives_checkmate(move)]


def mates_in_two(board: chess.Board) -> list[chess.Move]:
    """The first moves after which there is a reply, and every reply allows a mate."""
    return [move for move in board.legal_moves if is_mated_next(after(board, move))]


def is_mated_next(board: chess.Board) -> bool:
    replies = list(board.legal_moves)
    return bool(replies) and all(mates_in_one(after(board, reply)) for reply in replies)
