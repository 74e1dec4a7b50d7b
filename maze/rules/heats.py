"""How a game night's players are split into heats."""

import math

from maze.rules.settings import MAX_RUNNERS


def starting_heats(starters: int) -> int:
    return max(1, math.ceil(starters / MAX_RUNNERS))


def heat_of(place: int, starters: int) -> int:
    """The heat, from 1, of whoever is at `place` in the line-up, from 0.

    Players are dealt out in turn, so heats differ by one at most. Latecomers fill them up before
    they open another, and never move anyone.
    """
    heats = starting_heats(starters)
    return 1 + (place % heats if place < heats * MAX_RUNNERS else place // MAX_RUNNERS)
