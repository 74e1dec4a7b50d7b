"""Positions and moves as people and programs write them."""

import re
from collections.abc import Iterable

import chess

from chess_app.rules.ends.endings import on_the_board
from gamehall.refusal import Refused, gettext_noop

MAX_FULLMOVE = 9999
MAX_HALFMOVE_CLOCK = 150
EXAMPLE_FEN = "8/8/4k3/8/8/3QK3/8/8 w - - 0 1"
_ROOKS = {"KH": chess.H1, "QA": chess.A1, "kh": chess.H8, "qa": chess.A8}
"""By the letters that give a right to castle with them."""
# The first that applies is the one reported. Stockfish crashes on several of these.
_FAULTS = {
    chess.Status.EMPTY_BOARD: gettext_noop("This position cannot be played: the board is empty."),
    chess.Status.MISSING_KING: gettext_noop("This position cannot be played: a king is missing."),
    chess.Status.TOO_MANY_KINGS: gettext_noop(
        "This position cannot be played: a side has more than one king."
    ),
    chess.Status.PAWNS_ON_BACKRANK: gettext_noop(
        "This position cannot be played: a pawn stands on the first or last rank."
    ),
    chess.Status.TOO_MUCH_MATERIAL: gettext_noop(
        "This position cannot be played: a side has more pieces than a game can give it."
    ),
    chess.Status.OPPOSITE_CHECK: gettext_noop(
        "This position cannot be played: the side that is not to move is in check."
    ),
    chess.Status.IMPOSSIBLE_CHECK: gettext_noop(
        "This position cannot be played: no move could have given this check."
    ),
    chess.Status.INVALID_CASTLING_RIGHTS: gettext_noop(
        "This position cannot be played: the castling rights do not fit the kings and rooks."
    ),
    chess.Status.INVALID_EP_SQUARE: gettext_noop(
        "This position cannot be played: the en passant square does not follow a pawn's "
        "double step."
    ),
}


def parse_fen(fen: str) -> chess.Board:
    """A position that is safe to give an engine, or a refusal that says what is wrong with it."""
    try:
        board = chess.Board(fen.strip())
    except ValueError:
        raise Refused(
            "badFen", "This is not a FEN. One looks like %(example)s.", example=EXAMPLE_FEN
        ) from None
    status = board.status()
    for fault, sentence in _FAULTS.items():
        if fault in status:
            raise Refused("badFen", sentence)
    is_endless = board.fullmove_number > MAX_FULLMOVE or board.halfmove_clock > MAX_HALFMOVE_CLOCK
    if status or board.promoted or is_endless:
        raise Refused("badFen", "This position cannot be played: no game of chess leads to it.")
    return board


def repair_fen(fen: str) -> str:
    """Mends the fields after the side to move, where only one reading is possible.

    Programs write them in any order, leave some out, and keep rights that the board has lost.
    """
    placement, *fields = fen.replace("_", " ").split() or [""]
    turn = fields[0].lower() if fields else "w"
    rights = "".join(field for field in fields[1:] if re.fullmatch("[KQkq-]+|H?A?h?a?", field))
    try:
        board = chess.Board(f"{placement.strip('/')} {turn}")
    except ValueError:
        return fen
    for letters, rook in _ROOKS.items():
        if set(letters) & set(rights):
            board.castling_rights |= chess.BB_SQUARES[rook]
    squares = (chess.parse_square(field) for field in fields if field in chess.SQUARE_NAMES)
    board.ep_square = next(squares, None)
    if chess.Status.INVALID_EP_SQUARE in board.status():
        board.ep_square = None
    counters = [int(field) for field in fields if re.fullmatch("[0-9]{1,4}", field)]
    halfmove_clock, fullmove_number, *_ = *counters, 0, 0
    board.halfmove_clock = min(halfmove_clock, MAX_HALFMOVE_CLOCK)
    board.fullmove_number = max(fullmove_number, 1)
    # Writing a FEN leaves out the castling rights that have no king or rook.
    return board.fen()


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
        raise Refused("illegalMove", "%(move)s is not legal here.", move=uci) from None


def replay(start_fen: str, moves: str) -> chess.Board:
    """The board after `moves`, which `write_moves` wrote and which are therefore legal."""
    board = chess.Board(start_fen)
    for uci in moves.split():
        board.push(chess.Move.from_uci(uci))
    return board


def write_color(color: chess.Color | None) -> str:
    """As FEN does, and empty for none."""
    return "" if color is None else "w" if color == chess.WHITE else "b"


def read_color(letter: str) -> chess.Color | None:
    return {"w": chess.WHITE, "b": chess.BLACK}.get(letter)


def write_moves(moves: Iterable[chess.Move]) -> str:
    return " ".join(move.uci() for move in moves)
