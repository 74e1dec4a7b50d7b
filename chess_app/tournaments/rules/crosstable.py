"""What each player did in each round."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Outcome(StrEnum):
    """A player's round, by its letter in FIDE's Tournament Report File."""

    WIN = "1"
    DRAW = "="
    LOSS = "0"
    FORFEIT_WIN = "+"
    FORFEIT_LOSS = "-"
    PAIRING_BYE = "U"
    REQUESTED_BYE = "H"
    ABSENT = "Z"
    PENDING = " "


class Result(StrEnum):
    """A board's result."""

    PENDING = ""
    WHITE_WINS = "1-0"
    DRAW = "1/2-1/2"
    BLACK_WINS = "0-1"
    WHITE_BY_FORFEIT = "+/-"
    BLACK_BY_FORFEIT = "-/+"
    DOUBLE_FORFEIT = "-/-"


OUTCOMES = {
    Result.PENDING: (Outcome.PENDING, Outcome.PENDING),
    Result.WHITE_WINS: (Outcome.WIN, Outcome.LOSS),
    Result.DRAW: (Outcome.DRAW, Outcome.DRAW),
    Result.BLACK_WINS: (Outcome.LOSS, Outcome.WIN),
    Result.WHITE_BY_FORFEIT: (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS),
    Result.BLACK_BY_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_WIN),
    Result.DOUBLE_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_LOSS),
}
"""White's and Black's."""
POINTS = {
    Outcome.WIN: 1.0,
    Outcome.FORFEIT_WIN: 1.0,
    Outcome.PAIRING_BYE: 1.0,
    Outcome.DRAW: 0.5,
    Outcome.REQUESTED_BYE: 0.5,
}


class Pair(NamedTuple):
    white: int
    black: int | None
    """None where `white` is the odd player, who gets the bye."""


@dataclass(frozen=True, slots=True)
class Cell:
    outcome: Outcome
    opponent: int | None = None
    color: str = "-"
    """`w`, `b`, or `-` without an opponent."""

    @property
    def points(self) -> float:
        return POINTS.get(self.outcome, 0.0)

    @property
    def is_played(self) -> bool:
        return self.outcome in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)

    @property
    def has_come(self) -> bool:
        return not self.is_voluntarily_unplayed

    @property
    def is_voluntarily_unplayed(self) -> bool:
        return self.outcome in (Outcome.FORFEIT_LOSS, Outcome.REQUESTED_BYE, Outcome.ABSENT)


Crosstable = Mapping[int, Sequence[Cell]]
"""By pairing number, from 1 without a gap. Every player has a cell for every round so far."""


def cells_of_round(boards: Iterable[tuple[Pair, Result]]) -> dict[int, Cell]:
    """For the players who were paired."""
    cells = {}
    for (white, black), result in boards:
        if black is None:
            cells[white] = Cell(Outcome.PAIRING_BYE)
        else:
            whites, blacks = OUTCOMES[result]
            cells[white], cells[black] = Cell(whites, black, "w"), Cell(blacks, white, "b")
    return cells


def forfeit(*, white_came: bool, black_came: bool) -> Result:
    """A board's result by who has turned up. It stays pending if both have."""
    if white_came:
        return Result.PENDING if black_came else Result.WHITE_BY_FORFEIT
    return Result.BLACK_BY_FORFEIT if black_came else Result.DOUBLE_FORFEIT


def score(cells: Iterable[Cell]) -> float:
    return sum((cell.points for cell in cells), 0.0)


def write_points(points: float) -> str:
    """`2½`, `½` or `0`."""
    whole, half = divmod(round(2 * points), 2)
    return f"{whole or ''}½" if half else str(whole)


def write_cell(cell: Cell) -> str:
    """As in a TRF, without the spaces: `12w1`, `-U`, or `3b` while the game runs."""
    return f"{cell.opponent or ''}{cell.color}{cell.outcome.strip()}"


def complete_rounds(table: Crosstable) -> Crosstable:
    """The table without its last round, if a result of that is still to come."""
    if any(cell.outcome is Outcome.PENDING for cells in table.values() for cell in cells[-1:]):
        return {player: cells[:-1] for player, cells in table.items()}
    return table
