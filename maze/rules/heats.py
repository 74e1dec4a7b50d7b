"""How a game night's players are split into heats."""

import math

from maze.rules.settings import MAX_RUNNERS

MAX_HEAT_SEATS = 64
"""More than a night holds, so that every latecomer finds a seat."""


def heat_count(starters: int) -> int:
    return max(1, math.ceil(starters / MAX_RUNNERS))


def heat_of(place: int, starters: int) -> int:
    """The heat, from 1, of whoever is at `place` in the line-up, from 0.

    Players are dealt out in turn, so heats differ by one at most. So are latecomers, even to a
    full heat: in a new one they would have no rivals.
    """
    return 1 + place % heat_count(starters)
