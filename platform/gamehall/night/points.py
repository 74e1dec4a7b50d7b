"""Turns a stage's marks into places and points. Free of Django."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple


class Award(NamedTuple):
    place: int
    points: float


def award(merits: Mapping[int, tuple[float, ...]]) -> dict[int, Award]:
    """By player, best first. A greater merit is better."""
    awards: dict[int, Award] = {}
    for _, group in groupby(sorted(merits, key=merits.__getitem__, reverse=True), merits.get):
        tied = list(group)
        points = len(merits) - len(awards) - (len(tied) - 1) / 2
        awards |= dict.fromkeys(tied, Award(len(awards) + 1, points))
    return awards
