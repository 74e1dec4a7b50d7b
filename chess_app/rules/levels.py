"""How strongly the computer plays.

Stockfish's own handicaps stop far above a beginner, so a weak level looks only a little ahead,
asks for several lines, and chooses among them as a person might.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import chess

from gamehall.refusal import gettext_noop as _

OPENING_PLIES = 6
OPENING_LINES = 4
OPENING_TOLERANCE_CP = 12


@dataclass(frozen=True, slots=True)
class Line:
    """A candidate move, and what the engine thinks it is worth to the side that makes it."""

    move: chess.Move
    cp: int


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    name: str
    """In English."""
    weight: int
    """What a win is worth. Not a measured rating."""
    depth: int
    lines: int
    tolerance_cp: int
    """A line that is worse by this much is chosen e times less often."""
    oversight: float
    """The chance of playing a move for its looks, without considering the reply."""

    def at(self, board: chess.Board) -> "Level":
        """This level as it plays `board`: in the opening even the best has a choice of moves."""
        if board.ply() >= OPENING_PLIES or board.occupied.bit_count() < 30:
            return self
        return replace(
            self,
            lines=max(self.lines, OPENING_LINES),
            tolerance_cp=max(self.tolerance_cp, OPENING_TOLERANCE_CP),
        )

    def choose(self, board: chess.Board, lines: Sequence[Line], rng: Random) -> chess.Move:
        if len(lines) == 1:
            return lines[0].move
        if rng.random() < self.oversight:
            weights = [appeal(board, line.move) for line in lines]
        else:
            best_cp = max(line.cp for line in lines)
            weights = [
                appeal(board, line.move) * math.exp((line.cp - best_cp) / self.tolerance_cp)
                for line in lines
            ]
        return rng.choices(lines, weights)[0].move

    def score(self, final: chess.Board) -> int:
        """What a win that ended in `final` earns."""
        return round(self.weight * 10 / final.fullmove_number)


LEVELS = {
    level.number: level
    for level in (
        Level(1, _("Beginner"), 200, depth=1, lines=40, tolerance_cp=170, oversight=0.30),
        Level(2, _("Easy"), 400, depth=2, lines=24, tolerance_cp=110, oversight=0.14),
        Level(3, _("Casual"), 650, depth=3, lines=14, tolerance_cp=70, oversight=0.07),
        Level(4, _("Medium"), 900, depth=4, lines=9, tolerance_cp=45, oversight=0.03),
        Level(5, _("Keen"), 1400, depth=5, lines=6, tolerance_cp=28, oversight=0.01),
        Level(6, _("Strong"), 2000, depth=6, lines=4, tolerance_cp=16, oversight=0),
        Level(7, _("Fierce"), 2700, depth=8, lines=2, tolerance_cp=10, oversight=0),
        Level(8, _("Hard"), 3500, depth=10, lines=1, tolerance_cp=1, oversight=0),
    )
}
DIFFICULTIES = {1: LEVELS[2], 2: LEVELS[4], 3: LEVELS[8]}


def appeal(board: chess.Board, move: chess.Move) -> float:
    """How natural a move looks at a glance: people take, check and advance, and rarely retreat."""
    if move.promotion:
        return 4 if move.promotion == chess.QUEEN else 0.05
    if board.is_capture(move) or board.is_castling(move):
        return 3
    if board.gives_check(move):
        return 2
    if board.piece_type_at(move.from_square) == chess.KING and board.queens:
        return 0.2
    gained = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
    if (gained if board.turn == chess.WHITE else -gained) <= 0:
        return 0.5
    return 0.6 if chess.square_file(move.to_square) in (0, 7) else 1.2
