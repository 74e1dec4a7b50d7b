"""Whether a position has one answer at each of the solver's moves."""

import chess

from chess_app.library.rules.material import after
from chess_app.library.rules.mates import mates_in_one, mates_in_two
from chess_app.library.rules.puzzle import Theme
from chess_app.library.rules.themes import theme_of
from tools.find_puzzles.candidates import Kind
from tools.find_puzzles.engine import Engine

GLANCE_DEPTH, PROOF_DEPTH = 6, 13
WINNING_PERCENT, MARGIN_PERCENT = 65, 20
"""An answer has these chances of winning, and is better than any other move by the margin."""
REPLIES, REPLY_WITHIN_PERCENT = 3, 4


def solve(
    engine: Engine, board: chess.Board, kind: Kind, first: chess.Move
) -> list[chess.Move] | None:
    """The one solution, if it is of this kind. A mate is proved by trying every move."""
    if kind.theme in (Theme.MATE_IN_ONE, Theme.MATE_IN_TWO):
        line = _only_mate(board)
    else:
        line = _winning_line(engine, board, kind, first, GLANCE_DEPTH)
        line = line and _winning_line(engine, board, kind, first, PROOF_DEPTH)
    return line if line and theme_of(board, line) == kind.theme else None


def _only_answer(engine: Engine, board: chess.Board, depth: int) -> chess.Move | None:
    if board.legal_moves.count() < 2:
        return None
    best, second = engine.search(board, depth, 2)
    is_clear = best.chances >= max(WINNING_PERCENT, second.chances + MARGIN_PERCENT)
    return best.moves[0] if is_clear and not best.score.is_mate() else None


def _winning_line(
    engine: Engine, board: chess.Board, kind: Kind, first: chess.Move, depth: int
) -> list[chess.Move] | None:
    """The reply in it is about as good as the best, and has only one answer too."""
    if _only_answer(engine, board, depth) != first:
        return None
    if kind.plies == 1:
        return [first]
    replies = engine.search(after(board, first), depth, REPLIES)
    for reply in replies:
        line = [first, *reply.moves[:2]]
        is_good = replies[0].chances - reply.chances <= REPLY_WITHIN_PERCENT
        if not is_good or len(line) < kind.plies or theme_of(board, line) != kind.theme:
            continue
        if _only_answer(engine, after(board, *line[:2]), depth) == line[-1]:
            return line
    return None


def _only_mate(board: chess.Board) -> list[chess.Move] | None:
    if mates := mates_in_one(board):
        return mates if len(mates) == 1 else None
    if len(firsts := mates_in_two(board)) != 1:
        return None
    for reply in after(board, *firsts).legal_moves:
        if len(mates := mates_in_one(after(board, *firsts, reply))) == 1:
            return [*firsts, reply, *mates]
    return None
