"""Whether a side could still mate by any series of legal moves, however badly the other plays."""

import chess

from chess_app.rules.ends.blockades import is_blockaded

MAX_PLIES = 16
MAX_POSITIONS = 200


def may_mate(board: chess.Board, color: chess.Color) -> bool:
    """False only if it is proven that the side cannot.

    The proof follows every line until it ends without that mate, repeats a position, or leaves
    the side without the material or behind a blockade. The first line that is too long ends the
    attempt, so an ordinary position costs a few moves.
    """
    board = board.copy(stack=False)
    seen: set[str] = set()

    def search() -> bool:
        if board.is_checkmate():
            return board.turn != color
        if board.has_insufficient_material(color) or (position := board.epd()) in seen:
            return False
        seen.add(position)
        if len(seen) > MAX_POSITIONS or len(board.move_stack) > MAX_PLIES:
            return True
        if is_blockaded(board, color):
            return False
        for move in list(board.legal_moves):
            board.push(move)
            if search():
                return True
            board.pop()
        return False

    return search()
