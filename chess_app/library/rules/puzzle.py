"""A puzzle of the library, and the words by which it is chosen."""

from dataclasses import dataclass
from enum import StrEnum


class Theme(StrEnum):
    FREE_PIECE = "freePiece"
    MATE_IN_ONE = "mateIn1"
    FORK = "fork"
    PIN = "pin"
    MATE_IN_TWO = "mateIn2"
    SKEWER = "skewer"
    DISCOVERED_ATTACK = "discoveredAttack"
    MATE_IN_THREE = "mateIn3"
    OTHER = "other"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Puzzle:
    fen: str
    """The solver is to move."""
    last_move: str
    """The opponent's, which led here. In UCI, like `moves`."""
    moves: list[str]
    """The solver's and the replies in turn. The solver has the first and the last."""
    theme: Theme
    difficulty: Difficulty
    rating: int | None = None
    """lichess's. The hall's own puzzles have none."""
    key: str = ""
    """An imported one's, in its table."""
