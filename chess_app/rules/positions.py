"""Positions and moves as people and programs write them."""

import re
from collections.abc import Iterable

import chess

from chess_app.rules.endings import on_the_board
from gamehall.refusal import Refused

MAX_FULLMOVE = 9999
# The first that applies is the one reported. Stockfish crashes on several of these.
_FAULTS = {
    chess.Status.EMPTY_BOARD: "the board is empty",
    chess.Status.MISSING_KING: "a king is missing",
    chess.Status.TOO_MANY_KINGS: "a side has more than one king",
    chess.Status.PAWNS_ON_BACKRANK: "a pawn stands on the first or last rank",
    chess.Status.TOO_MUCH_MATERIAL: "a side has more pieces than a game can give it",
    chess.Status.OPPOSITE_CHECK: "the side that is not to move is in check",
    chess.Status.IMPOSSIBLE_CHECK: "no move could have given this check",
    chess.Status.INVALID_CASTLING_RIGHTS: "the castling rights do not fit the kings and rooks",
    chess.Status.INVALID_EP_SQUARE: "the en passant square does not follow a pawn's double step",
}


def parse_fen(fen: str) -> chess.Board:
    """A position that is safe to give an engine, or a refusal that says what is wrong with it."""
    try:
        board = chess.Board(fen.strip())
    except ValueError as error:
        raise Refused("badFen", f"This is not a FEN: {str(error).partition(':')[0]}.") from None
    if status := board.status():
        fault = next((words for flag, words in _FAULTS.items() if flag in status), "it is invalid")
        raise Refused("badFen", f"This position cannot be played: {fault}.")
    if board.promoted or board.fullmove_number > MAX_FULLMOVE or board.halfmove_clock > 150:
        raise Refused("badFen", "This position cannot be played: no game of chess leads to it.")
    return board


def parse_start(fen: str) -> chess.Board:
    """A position from which a game can begin."""
    board = parse_fen(fen)
    if on_the_board(board):
        raise Refused("badFen", "This position cannot be played: the game is already over.")
    # Through its FEN again, so that it is the very board which will be read back from storage.
    return chess.Board(board.fen())


def parse_move(board: chess.Board, uci: str) -> chess.Move:
    """The legal move that `uci` names. A pawn that is not told otherwise becomes a queen."""
    if not re.fullmatch(r"[a-h][1-8][a-h][1-8][qrbn]?", uci):
        raise Refused("malformedMove", "A move is two squares, as in e2e4.")
    try:
        return board.find_move(
            chess.parse_square(uci[:2]),
            chess.parse_square(uci[2:4]),
            chess.Piece.from_symbol(uci[4]).piece_type if uci[4:] else None,
        )
    except chess.IllegalMoveError:
        raise Refused("illegalMove", f"{uci} is not legal here.") from None


def replay(start_fen: str, moves: str) -> chess.Board:
    """The board after `moves`, which `write_moves` wrote and which are therefore legal."""
    board = chess.Board(start_fen)
    for uci in moves.split():
        board.push(chess.Move.from_uci(uci))
    return board


def write_moves(moves: Iterable[chess.Move]) -> str:
    return " ".join(move.uci() for move in moves)
