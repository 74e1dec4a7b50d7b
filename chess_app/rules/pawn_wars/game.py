"""Pawn wars: eight pawns each, which move as in chess, en passant included."""

import chess

from chess_app.rules.ends.endings import Ending, Reason

START_FEN = "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1"


def on_the_board(board: chess.Board) -> Ending | None:
    """The first pawn across wins, and so does taking the last one. No legal move is a draw."""
    if board.occupied & chess.BB_BACKRANKS:
        return Ending(Reason.ACROSS, not board.turn)
    if not board.occupied_co[board.turn]:
        return Ending(Reason.ALL_TAKEN, not board.turn)
    if not any(board.generate_legal_moves()):
        return Ending(Reason.BLOCKED)
    return None
