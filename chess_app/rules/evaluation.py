"""What a position is worth."""

import math
from typing import Protocol, Self

import chess
import msgspec

CAP_CP = 1000
MATE_CP = 100_000
MATE_STEP_CP = 300
PIECE_CP = {
    chess.PAWN: 100,
    chess.KNIGHT: 300,
    chess.BISHOP: 300,
    chess.ROOK: 500,
    chess.QUEEN: 900,
}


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

    def __str__(self) -> str:
        """As PGN's `%eval` writes it: `-1.50`, or `#-2` when Black mates in two."""
        if self.mate is None:
            return f"{self.cp / 100:.2f}"
        return f"#{self.mate if self.cp > 0 else -self.mate}"

    @property
    def win_percent(self) -> float:
        return 100 / (1 + math.exp(-0.00368208 * self.cp))


def ranking_cp(score: Score) -> int:
    """One number by which to choose a move. A mate that is one move nearer is clearly better."""
    cp = score.score(mate_score=MATE_CP)
    return cp - MATE_STEP_CP * (score.mate() or 0)


def material_cp(board: chess.Board) -> int:
    """White's lead in pieces."""
    return sum(
        PIECE_CP.get(piece.piece_type, 0) * (1 if piece.color == chess.WHITE else -1)
        for piece in board.piece_map().values()
    )
