"""Which mistakes make puzzles, which answers are right, and when a puzzle comes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import chess

from chess_app.rules.evaluation import Evaluation
from chess_app.rules.review import FAULTS, Assessment

CLEAR_DROP = FAULTS["mistake"]
NEARLY_AS_GOOD = FAULTS["inaccuracy"]
LOST_BELOW = 25
"""All three are chances of winning, in percent. 25 is about three pawns down."""
MOST_FROM_A_GAME = 5
AFTER_A_MISS = timedelta(minutes=10)
AFTER_A_STREAK = [timedelta(days=days) for days in (1, 3, 9, 27, 81)]


@dataclass(frozen=True, slots=True)
class Mistake:
    ply: int
    fen: str
    last_move: str
    """The opponent's, which led here. In UCI, like the next two."""
    played: str
    best: str
    chances: float
    """The player's, with the best move."""
    drop: float


def chances_of(color: chess.Color, evaluation: Evaluation) -> float:
    return evaluation.win_percent if color == chess.WHITE else 100 - evaluation.win_percent


def find_mistakes(
    game: chess.Board, assessments: Sequence[Assessment], color: chess.Color
) -> list[Mistake]:
    """One side's worst clear mistakes in positions that were not yet lost, in playing order."""
    found = []
    board, last_move = game.root(), ""
    for ply, move in enumerate(game.move_stack):
        best = assessments[ply].best
        before, after = (chances_of(color, each.evaluation) for each in assessments[ply : ply + 2])
        is_clear = before >= LOST_BELOW and before - after >= CLEAR_DROP
        if board.turn == color and is_clear and best and best != move.uci():
            found.append(
                Mistake(ply, board.fen(), last_move, move.uci(), best, before, before - after)
            )
        board.push(move)
        last_move = move.uci()
    worst = sorted(found, key=lambda mistake: -mistake.drop)[:MOST_FROM_A_GAME]
    return sorted(worst, key=lambda mistake: mistake.ply)


def is_nearly_as_good(chances: float, best_chances: float) -> bool:
    return best_chances - chances < NEARLY_AS_GOOD


def next_streak(streak: int, *, is_right: bool, was_due: bool) -> int:
    """Solving a puzzle again before it is due proves little, and does not lengthen the streak."""
    if not is_right:
        return 0
    return streak + 1 if was_due else max(1, streak)


def rest_after(streak: int) -> timedelta:
    return AFTER_A_STREAK[min(streak, len(AFTER_A_STREAK)) - 1] if streak else AFTER_A_MISS
