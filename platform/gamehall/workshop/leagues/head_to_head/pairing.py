"""Who meets whom next. It is free of Django.

A pairing is two games on one seed, with sides swapped. A player's bot is a number above 0, and a
house bot is minus its level. The house's bots are rated as any other: no order is assumed.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from gamehall.teams import HOUSE_LEVELS
from gamehall.workshop.leagues.head_to_head.ratings import CHANCES, Rating, Result, never_finished

HOUSE = tuple(-level for level in HOUSE_LEVELS)
LEAST_GAMES = 8
"""For each bot, unless the budget is smaller."""
MOST_HOUSE_GAMES = 60
"""Between two house bots."""
_SURE_LEAD = 1.64
_SURE_HOUSE_LEAD = 2.6
_REMATCH_GAP = 50
"""A bot counts as this many points further away for each game that the two have played."""
_HOUSE_GAP = 150
"""And a house bot as this many, since players want to meet each other."""

Pairing = tuple[int, int]


def next_pairings(
    bots: Collection[int], results: Sequence[Result], ratings: Mapping[int, Rating], budget: int
) -> list[Pairing]:
    """One wave, in which a player's bot is once at most. An empty one ends the league.

    `budget` is the most games for each of the players' `bots`.
    """
    met = Counter(frozenset(each.bots) for each in results)
    played = Counter(bot for each in results for bot in each.bots)
    failing = never_finished(results)
    # Only the house meets a bot that has yet to finish a game, so a broken one costs nobody a game.
    untried = [bot for bot in bots if bot not in ratings and failing[bot] < min(CHANCES, budget)]
    pairings = [(bot, HOUSE[1 - failing[bot] // 2]) for bot in untried]
    field = {bot: ratings.get(bot, Rating()) for bot in HOUSE}
    field |= {bot: ratings[bot] for bot in bots if bot in ratings}
    free = [bot for bot in field if bot in HOUSE or played[bot] + 2 <= budget]
    for bot in sorted(free, key=lambda bot: (played[bot], -field[bot].mean)):
        if bot in HOUSE or bot not in free:
            continue
        if played[bot] < LEAST_GAMES or _is_close(bot, field):
            free.remove(bot)
            rival = min(free, key=lambda other: _gap(bot, other, field, met))
            pairings.append((bot, rival))
            if rival not in HOUSE:
                free.remove(rival)
    if untried or len(field) > len(HOUSE):
        pairings += _house_pairings(field, met, house_budget(len(bots), budget))
    return pairings


def house_budget(bots: int, budget: int) -> int:
    """The most games between two house bots. A small league does not wait long for them."""
    return max(2, min(MOST_HOUSE_GAMES, bots * budget // 4))


def _is_close(bot: int, field: Mapping[int, Rating]) -> bool:
    leads = (field[bot].lead_over(rating) for other, rating in field.items() if other != bot)
    return any(abs(lead) < _SURE_LEAD for lead in leads)


def _gap(bot: int, other: int, field: Mapping[int, Rating], met: Counter[frozenset[int]]) -> float:
    """A game between equals tells the most, and one against a new rival more than a rematch."""
    dullness = _REMATCH_GAP * met[frozenset((bot, other))] + _HOUSE_GAP * (other in HOUSE)
    return abs(field[bot].mean - field[other].mean) + dullness


def _house_pairings(
    field: Mapping[int, Rating], met: Counter[frozenset[int]], budget: int
) -> Iterator[Pairing]:
    """Everyone measures themselves by the house, so its order must be surer than any other."""
    for lower, upper in pairwise(sorted(HOUSE, key=lambda bot: field[bot].mean)):
        games = met[frozenset((lower, upper))]
        if games < LEAST_GAMES or field[upper].lead_over(field[lower]) < _SURE_HOUSE_LEAD:
            yield from [(lower, upper)] * (min(budget - games, LEAST_GAMES) // 2)
