"""Stored moves in algebraic notation, quickly enough to download a class's years of games."""

from functools import cache

import chess

_move = cache(chess.Move.from_uci)
_LETTERS = {kind: chess.piece_symbol(kind).upper() for kind in chess.PIECE_TYPES}


def play_and_write(board: chess.Board, moves: str) -> list[str]:
    """Plays what `write_moves` wrote. It gives what `san_and_push` would, in half the time."""
    written = []
    for move in map(_move, moves.split()):
        san = _plain_san(board, move)
        if san is None:
            san = board.san_and_push(move)
        else:
            board.push(move)
            if board.is_check():
                san += "+"
        written.append(san)
    if written and written[-1].endswith("+") and board.is_checkmate():
        written[-1] = written[-1].replace("+", "#")
    return written


def _plain_san(board: chess.Board, move: chess.Move) -> str | None:
    """None for castling, a promotion, and a square that two like pieces attack."""
    start, end = move.from_square, move.to_square
    kind, target = board.piece_type_at(start), chess.SQUARE_NAMES[end]
    if kind is None or move.promotion or not move:
        return None
    if kind == chess.PAWN:
        file = chess.SQUARE_NAMES[start][0]
        return target if file == target[0] else f"{file}x{target}"
    alike = board.attackers_mask(board.turn, end) & board.pieces_mask(kind, board.turn)
    if alike != chess.BB_SQUARES[start] or board.occupied_co[board.turn] & chess.BB_SQUARES[end]:
        return None
    return _LETTERS[kind] + ("x" if board.occupied & chess.BB_SQUARES[end] else "") + target
