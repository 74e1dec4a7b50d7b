"""The shortest way along the roads."""

from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from dogs.rules.dog import DIRECTIONS, Move
from dogs.rules.roads import Point, Road, Roads


def blocks_between(one: Point, other: Point) -> float:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Route(NamedTuple):
    length: float
    first_move: Move


class Routes:
    def __init__(self, roads: Roads) -> None:
        self._roads = roads
        self._crossings: dict[Road, dict[Point, Road]] = {}
        self._distances: dict[Point, dict[Point, float]] = {}

    def find(self, pos: Point, goal: Point, slack: float) -> Route:
        """To a point on a centre line. A turn is asked for up to `slack` early or late."""
        x, y = pos
        near = self._roads.overlapping((x - slack, x + slack), (y - slack, y + slack))
        distances = self._distances_to(goal)
        best = Route(inf, "")
        for road in near:
            ahead = [
                point for point, other in self._crossings_of(road).items() if other not in near
            ]
            for point in [*ahead, goal] if road.nearest_point(goal) == goal else ahead:
                way = blocks_between(pos, point) + distances.get(point, inf)
                if way < best.length:
                    sign = 1 if point[road.axis] > pos[road.axis] else -1
                    best = Route(way, DIRECTIONS[road.axis, sign])
        return best

    def _crossings_of(self, road: Road) -> dict[Point, Road]:
        if road not in self._crossings:
            others = self._roads.overlapping(road.edges(0), road.edges(1))
            self._crossings[road] = {
                road.point(other.line): other for other in others if other.axis != road.axis
            }
        return self._crossings[road]

    def _distances_to(self, goal: Point) -> dict[Point, float]:
        """From every crossing, by Dijkstra's search."""
        if goal not in self._distances:
            distances = self._distances[goal] = {}
            frontier = [(0.0, goal)]
            while frontier:
                way, point = heappop(frontier)
                if point in distances:
                    continue
                distances[point] = way
                for road in self._roads.under(point):
                    for crossing in self._crossings_of(road):
                        if crossing not in distances:
                            heappush(frontier, (way + blocks_between(point, crossing), crossing))
        return self._distances[goal]
