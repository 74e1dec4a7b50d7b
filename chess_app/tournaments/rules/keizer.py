"""The Keizer ladder: a place has a value, and a win earns the opponent's.

After each round, all rounds so far are counted again with the values that the players had before
it. Scores are in sixths of a point, so that halves and thirds add up exactly.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chess_app.tournaments.rules.crosstable import Cell, Crosstable, Outcome, complete_rounds

WHOLE = 6
OF_OPPONENTS_VALUE = {Outcome.WIN: WHOLE, Outcome.DRAW: WHOLE // 2, Outcome.LOSS: 0}
CAME_WITHOUT_A_GAME = 2 * WHOLE // 3
MISSED = WHOLE // 3
MOST_MISSED_IN_A_ROW = 3
"""Further ones earn nothing, so that a member who has left does not pass those who come."""


class Share(NamedTuple):
    """What a round earns: so many sixths of one player's value."""

    sixths: int
    of_player: int


@dataclass(frozen=True, slots=True)
class Rung:
    player: int
    place: int | None = None
    """Equal scores share one. None until the player has come to a round."""
    value: int = 0
    """What the scores were counted with, so it follows the place before the latest round."""
    sixths: int = 0

    @property
    def score(self) -> float:
        return round(self.sixths / WHOLE, 2)


def rank(table: Crosstable) -> list[Rung]:
    """Best first, after the last complete round. Those who have never come are at the end."""
    table = complete_rounds(table)
    shares = {player: list(shares_of(player, cells)) for player, cells in table.items()}
    earned = {player: Counter({player: WHOLE}) for player in table}
    order: list[int] = []
    values: dict[int, int] = {}
    scores: dict[int, int] = {}
    for index in range(max(map(len, table.values()), default=0)):
        for player in sorted(table):
            sixths, of_player = shares[player][index]
            earned[player][of_player] += sixths
            if player not in values and table[player][index].has_come:
                order.append(player)
        values = _values(order)
        scores = {player: _total(earned[player], values) for player in order}
        order.sort(key=lambda player: (-scores[player], player))
    places: dict[int, int] = {}
    rungs = [
        Rung(player, places.setdefault(scores[player], place), values[player], scores[player])
        for place, player in enumerate(order, start=1)
    ]
    return rungs + [Rung(player) for player in sorted(table) if player not in values]


def shares_of(player: int, cells: Iterable[Cell]) -> Iterator[Share]:
    """One for each round. Those before a member joined are missed rounds like any other."""
    missed = 0
    for cell in cells:
        missed = 0 if cell.has_come else missed + 1
        if cell.is_played and cell.opponent:
            yield Share(OF_OPPONENTS_VALUE[cell.outcome], cell.opponent)
        elif cell.has_come:
            yield Share(CAME_WITHOUT_A_GAME, player)
        else:
            yield Share(MISSED if missed <= MOST_MISSED_IN_A_ROW else 0, player)


def tally(cells: Iterable[Cell]) -> tuple[int, int, int]:
    """Wins, draws and losses, of the games that were played."""
    count = Counter(cell.outcome for cell in cells)
    return count[Outcome.WIN], count[Outcome.DRAW], count[Outcome.LOSS]


def top_value(players: int) -> int:
    """It makes the first place worth about three times the last."""
    return 3 * players // 2


def _values(order: Sequence[int]) -> dict[int, int]:
    top = top_value(len(order))
    return {player: top - index for index, player in enumerate(order)}


def _total(earned: Mapping[int, int], values: Mapping[int, int]) -> int:
    return sum(sixths * values[player] for player, sixths in earned.items())
