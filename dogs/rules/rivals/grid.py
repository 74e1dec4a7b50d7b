"""The points of the roads with whole coordinates, and the steps between them."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, floor

from dogs.rules.dog import Direction
from dogs.rules.roads import Road

Cell = tuple[int, int]


def cell_at(pos: Sequence[float]) -> Cell:
    return round(pos[0]), round(pos[1])


class Grid:
    """For roads with whole coordinates, all joined. After the first, a distance is a look-up."""

    def __init__(self, roads: Iterable[Road]) -> None:
        self.exits: dict[Cell, dict[Direction, Cell]] = {}
        self._steps: dict[Cell, dict[Cell, int]] = {}
        for road in roads:
            alongs = range(ceil(road.start), floor(road.end) + 1)
            cells = [cell_at(road.point(along)) for along in alongs]
            for cell, following in pairwise(cells):
                self.exits.setdefault(cell, {})["D" if road.axis else "R"] = following
                self.exits.setdefault(following, {})["U" if road.axis else "L"] = cell

    def steps_from(self, start: Cell) -> dict[Cell, int]:
        """To every cell, the nearest first."""
        if start not in self._steps:
            steps = self._steps[start] = {start: 0}
            frontier = deque([start])
            while frontier:
                cell = frontier.popleft()
                for neighbour in self.exits[cell].values():
                    if neighbour not in steps:
                        steps[neighbour] = steps[cell] + 1
                        frontier.append(neighbour)
        return self._steps[start]
