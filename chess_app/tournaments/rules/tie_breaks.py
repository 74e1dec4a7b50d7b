"""The standings, by FIDE's tie-break regulations (C.07) of March 2026."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from chess_app.tournaments.rules.crosstable import (
    Cell,
    Crosstable,
    Outcome,
    complete_rounds,
    score,
)

SWISS_TIE_BREAKS = ("BH/C1", "BH", "SB")
ROUND_ROBIN_TIE_BREAKS = ("SB",)
"""By FIDE's codes. Direct encounter follows them. Buchholz says nothing where all meet all."""


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    place: int
    """Players whom nothing separates share one."""
    points: float
    tie_breaks: tuple[float, ...]


def rank(table: Crosstable, *, round_robin: bool) -> list[Standing]:
    """Best first. Points count at once, and tie-breaks when their round is complete."""
    complete = complete_rounds(table)
    values = _round_robin_values(complete) if round_robin else _swiss_values(complete)

    def merit(player: int) -> tuple[float, ...]:
        return score(table[player]), *values[player]

    standings: list[Standing] = []
    for _, tied in groupby(sorted(sorted(table), key=merit, reverse=True), merit):
        for group in _by_direct_encounter(list(tied), complete, round_robin=round_robin):
            place = len(standings) + 1
            standings += [Standing(each, place, score(table[each]), values[each]) for each in group]
    return standings


def _round_robin_values(table: Crosstable) -> dict[int, tuple[float, ...]]:
    """A forfeit counts like a game, since the opponent was fixed in advance (article 15.2)."""
    scores = {player: score(cells) for player, cells in table.items()}
    return {
        player: (sum((c.points * scores[c.opponent] for c in cells if c.opponent), 0.0),)
        for player, cells in table.items()
    }


def _swiss_values(table: Crosstable) -> dict[int, tuple[float, ...]]:
    adjusted = {player: _adjusted_score(cells) for player, cells in table.items()}
    values: dict[int, tuple[float, ...]] = {}
    for player, cells in table.items():
        rounds = [(cell, _opponents_score(cell, cells, adjusted)) for cell in cells]
        buchholz = sum((worth for _, worth in rounds), 0.0)
        # A round that the player chose not to play is the first to be cut (article 16.5).
        skipped = [worth for cell, worth in rounds if cell.is_voluntarily_unplayed]
        cut = min(skipped or [worth for _, worth in rounds], default=0.0)
        sonneborn_berger = sum((cell.points * worth for cell, worth in rounds), 0.0)
        values[player] = (buchholz - cut, buchholz, sonneborn_berger)
    return values


def _adjusted_score(cells: Sequence[Cell]) -> float:
    """What a player is worth to their opponents: the rounds after they left are draws (16.3)."""
    total, has_left = 0.0, True
    for cell in reversed(cells):
        has_left = has_left and cell.is_voluntarily_unplayed
        total += 0.5 if has_left and cell.outcome is Outcome.ABSENT else cell.points
    return total


def _opponents_score(cell: Cell, cells: Sequence[Cell], adjusted: dict[int, float]) -> float:
    """An unplayed round is a game against a dummy with the player's own score, capped (16.4)."""
    if cell.opponent is None:
        return min(score(cells), len(cells) / 2)
    worth = adjusted[cell.opponent]
    return worth if cell.is_played else min(score(cells), worth)


def _by_direct_encounter(
    tied: list[int], table: Crosstable, *, round_robin: bool
) -> list[list[int]]:
    """Splits tied players into groups, best first, by their games with each other (article 6)."""
    games = {
        player: [c for c in table[player] if c.opponent in tied and (c.is_played or round_robin)]
        for player in tied
    }
    won = {player: score(games[player]) for player in tied}
    missing = {player: 0 if round_robin else len(tied) - 1 - len(games[player]) for player in tied}
    order = sorted(tied, key=won.__getitem__, reverse=True)
    if any(missing.values()):
        # A player is placed only if no result of the missing games could change that.
        groups = []
        while order[1:] and all(won[order[0]] > won[each] + missing[each] for each in order[1:]):
            groups.append([order.pop(0)])
        groups.append(sorted(order))
    else:
        groups = [list(group) for _, group in groupby(order, won.__getitem__)]
    if len(groups) == 1:
        return groups
    return [
        part
        for group in groups
        for part in _by_direct_encounter(group, table, round_robin=round_robin)
    ]
