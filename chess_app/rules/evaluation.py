"""What a position is worth."""

import math
from typing import Protocol, Self

import msgspec

CAP_CP = 1000
MATE_CP = 100_000
MATE_STEP_CP = 300


class Score(Protocol):
    """A score as python-chess gives it."""

    def mate(self) -> int | None: ...
    def score(self, *, mate_score: int) -> int: ...


class Evaluation(msgspec.Struct, frozen=True):
    """Positive is good for White."""

    cp: int
    """Held to ±1000, which is also what a mate counts as."""
    mate: int | None = None
    """Moves until mate, by whichever side `cp` favours. Zero when it stands on the board."""

    @classmethod
    def of(cls, score: Score) -> Self:
        mate = score.mate()
        cp = max(-CAP_CP, min(CAP_CP, score.score(mate_score=MATE_CP)))
        return cls(cp, None if mate is None else abs(mate))

    @property
    def win_percent(self) -> float:
        return 100 / (1 + math.exp(-0.00368208 * self.cp))


def ranking_cp(score: Score) -> int:
    """One number by which to choose a move. A mate that is one move nearer is clearly better."""
    cp = score.score(mate_score=MATE_CP)
    return cp - MATE_STEP_CP * (score.mate() or 0)
