"""Who catches whom."""

from collections.abc import Sequence

from dogs.rules.rivals.dog import PackDog
from dogs.rules.rivals.town import MirroredTown
from dogs.rules.roads import Point

CATCH_RADIUS = 0.9
"""More than a road is wide, so that no dog slips past another."""
DAZED_MS = 2000


def find_catches(
    dogs: Sequence[PackDog], were_at: Sequence[Point], town: MirroredTown
) -> list[tuple[PackDog, PackDog]]:
    """Each dog that was caught since it was at `were_at`, with the rival that came nearest.

    All are judged by the same moment, so a dog can catch and be caught at once.
    """
    catches = []
    for dog in dogs:
        load = len(dog.bag)
        if not load or town.is_safe(dog.side, dog.pos):
            continue
        catcher, least = None, CATCH_RADIUS**2
        for rival in dogs:
            if rival.side != dog.side and len(rival.bag) < load and not rival.dazed_ms:
                gap = _least_gap_squared(were_at[dog.id], dog.pos, were_at[rival.id], rival.pos)
                if gap < least:
                    catcher, least = rival, gap
        if catcher:
            catches.append((dog, catcher))
    return catches


def _least_gap_squared(
    start: Point, end: Sequence[float], other_start: Point, other_end: Sequence[float]
) -> float:
    """Between two dogs that each go straight from their start to their end."""
    x, y = start[0] - other_start[0], start[1] - other_start[1]
    dx, dy = end[0] - other_end[0] - x, end[1] - other_end[1] - y
    closing = -(x * dx + y * dy)
    if closing > 0:
        part = min(1.0, closing / (dx * dx + dy * dy))
        x, y = x + part * dx, y + part * dy
    return x * x + y * y
