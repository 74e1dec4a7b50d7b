"""Where a dog may be, and how far it can go from there.

Most of this works on either axis: `axis` is 0 for x and 1 for y, and indexes a point.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import dist
from random import Random
from typing import NamedTuple

HALF_WIDTH = 0.4
ASSIST_RANGE = 1.5
# A road that merely ends at a junction still leaves up to its width of room beyond a dog.
MIN_ROOM_TO_TURN = 2 * HALF_WIDTH + 0.1

Point = tuple[float, float]


class Road(NamedTuple):
    """A centre line that runs along `axis` from `start` up to `end`, at `line` on the other."""

    axis: int
    line: float
    start: float
    end: float

    def point(self, along: float) -> Point:
        return (self.line, along) if self.axis else (along, self.line)

    def edges(self, axis: int) -> tuple[float, float]:
        """The lowest and the highest coordinate on `axis` that the road covers."""
        return self.edge(axis, -1), self.edge(axis, 1)

    def edge(self, axis: int, sign: int) -> float:
        middle = self.line if axis != self.axis else self.end if sign > 0 else self.start
        return middle + sign * HALF_WIDTH

    def nearest_point(self, pos: Sequence[float]) -> Point:
        return self.point(min(max(pos[self.axis], self.start), self.end))


def merge(roads: Iterable[Road]) -> list[Road]:
    """Join the roads on one line that touch or overlap. The result is sorted."""
    merged: list[Road] = []
    for road in sorted(roads):
        if merged and merged[-1][:2] == road[:2] and road.start <= merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(merged[-1].end, road.end))
        else:
            merged.append(road)
    return merged


class Parallels:
    """The merged roads of one axis, found by bisection however many and however long they are."""

    def __init__(self, roads: Iterable[Road]) -> None:
        by_line: dict[float, list[Road]] = {}
        for road in roads:
            by_line.setdefault(road.line, []).append(road)
        self._lines = [
            (roads, [road.end + HALF_WIDTH for road in roads]) for roads in by_line.values()
        ]
        self._low_sides = [line - HALF_WIDTH for line in by_line]
        self._high_sides = [line + HALF_WIDTH for line in by_line]

    def overlapping(self, along: tuple[float, float], across: tuple[float, float]) -> list[Road]:
        """The roads that share a point with the box of these two ranges."""
        first = bisect_left(self._high_sides, across[0])
        found = []
        for roads, far_ends in self._lines[first : bisect_right(self._low_sides, across[1])]:
            index = bisect_left(far_ends, along[0])
            while index < len(roads) and roads[index].start - HALF_WIDTH <= along[1]:
                found.append(roads[index])
                index += 1
        return found


class Roads:
    """All the roads of a map."""

    def __init__(self, roads: Iterable[Road]) -> None:
        self.all = merge(roads)
        self._parallels = [Parallels(r for r in self.all if r.axis == axis) for axis in (0, 1)]
        # The width keeps a road of no length from having no chance.
        self._weights = list(accumulate(r.end - r.start + HALF_WIDTH for r in self.all))

    def overlapping(self, xs: tuple[float, float], ys: tuple[float, float]) -> list[Road]:
        return self._parallels[0].overlapping(xs, ys) + self._parallels[1].overlapping(ys, xs)

    def under(self, pos: Sequence[float]) -> list[Road]:
        x, y = pos
        return self.overlapping((x, x), (y, y))

    def reach(self, pos: Sequence[float], axis: int, sign: int) -> float:
        """The coordinate on `axis` at which a dog that goes straight from `pos` meets the edge."""
        probe = list(pos)
        furthest = max if sign > 0 else min
        while True:
            edge = furthest([road.edge(axis, sign) for road in self.under(probe)])
            if edge == probe[axis]:
                return edge
            probe[axis] = edge

    def junction(self, pos: Sequence[float], axis: int, sign: int) -> float | None:
        """The centre line of the nearest side road that leads this way, if one is in range."""
        along, across = pos[axis], pos[1 - axis]
        lines = []
        for current in self._parallels[1 - axis].overlapping((across, across), (along, along)):
            low, high = current.edges(current.axis)
            low, high = max(low, across - ASSIST_RANGE), min(high, across + ASSIST_RANGE)
            lines += [
                road.line
                for road in self._parallels[axis].overlapping((along, along), (low, high))
                if low <= road.line <= high
                and (road.edge(axis, sign) - along) * sign > MIN_ROOM_TO_TURN
            ]
        return min(lines, key=lambda line: abs(line - across)) if lines else None

    def random_point(self, rng: Random) -> Point:
        """A point on the centre lines, each stretch as likely as any other."""
        [road] = rng.choices(self.all, cum_weights=self._weights)
        return road.point(rng.uniform(road.start, road.end))

    def nearest_point(self, pos: Sequence[float]) -> Point:
        return min((road.nearest_point(pos) for road in self.all), key=lambda p: dist(p, pos))

    def connected_to(self, pos: Point) -> set[Road]:
        """The roads that a dog can get to from `pos`."""
        found = set(self.under(pos))
        unexplored = list(found)
        while unexplored:
            road = unexplored.pop()
            new = set(self.overlapping(road.edges(0), road.edges(1))) - found
            found |= new
            unexplored += new
        return found
