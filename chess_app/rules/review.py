"""Judging the moves of a game from the engine's view of each position, by lichess's formulas."""

import math
from collections.abc import Sequence
from statistics import fmean, harmonic_mean

import chess
import msgspec

from chess_app.rules.ends.endings import on_the_board
from chess_app.rules.evaluation import CAP_CP, Evaluation
from gamehall.refusal import Refused

MAX_PLIES = 600
FAULTS = {"blunder": 15, "mistake": 10, "inaccuracy": 5}
"""The drop in win% from which a move earns each name, worst first."""


class Assessment(msgspec.Struct, frozen=True):
    """What the engine makes of one position."""

    evaluation: Evaluation
    best: str | None = None
    """In UCI. None where the game is over."""


class Verdict(msgspec.Struct, frozen=True):
    """On one move."""

    mover: str
    accuracy: float
    fault: str | None
    better: str | None
    """The move that would have avoided the fault, in UCI."""


class Summary(msgspec.Struct, frozen=True):
    """Of one side's moves."""

    accuracy: float | None
    faults: dict[str, int]


def require_reviewable(plies: int) -> None:
    if plies > MAX_PLIES:
        raise Refused(
            "tooLong",
            "This game has %(plies)s plies. A review takes %(most)s at most.",
            plies=plies,
            most=MAX_PLIES,
        )


def assess_without_engine(board: chess.Board) -> Assessment | None:
    """The assessment of a game's last position, if the game has ended on the board."""
    ending = on_the_board(board)
    if ending is None:
        return None
    if ending.winner is None:
        return Assessment(Evaluation(0))
    return Assessment(Evaluation(CAP_CP if ending.winner == chess.WHITE else -CAP_CP, mate=0))


def accuracy(drop: float) -> float:
    return max(0, min(100, 103.1668 * math.exp(-0.04354 * drop) - 2.1669))


def fault(drop: float) -> str | None:
    return next((name for name, least in FAULTS.items() if drop >= least), None)


def judge(board: chess.Board, assessments: Sequence[Assessment]) -> list[Verdict]:
    """A verdict on each of the board's moves for which the positions on both sides are assessed."""
    verdicts = []
    mover = board.root().turn
    for move, before, after in zip(board.move_stack, assessments, assessments[1:], strict=False):
        drop = before.evaluation.win_percent - after.evaluation.win_percent
        # Two searches can disagree, but the engine's own choice is never the player's fault.
        drop = 0 if move.uci() == before.best else max(0, drop if mover else -drop)
        name = fault(drop)
        verdicts.append(Verdict("w" if mover else "b", accuracy(drop), name, name and before.best))
        mover = not mover
    return verdicts


def summarise(verdicts: Sequence[Verdict], mover: str) -> Summary:
    """Accuracy is midway between the plain and the harmonic mean, so that one blunder shows."""
    own = [verdict for verdict in verdicts if verdict.mover == mover]
    accuracies = [max(1, verdict.accuracy) for verdict in own]
    return Summary(
        round((fmean(accuracies) + harmonic_mean(accuracies)) / 2, 1) if accuracies else None,
        {name: sum(verdict.fault == name for verdict in own) for name in FAULTS},
    )
