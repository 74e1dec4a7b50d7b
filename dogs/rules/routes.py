"""The shortest way along the roads."""

from bisect import bisect_left, bisect_right
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from dogs.rules.dog import Move
from dogs.rules.roads import Point, Road, Roads


def blocks_between(one: Point, other: Point) -> float:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Route(NamedTuple):
    length: float
    first_move: Move


# A place to head for: its x and y, the way on from there to the goal, and its road's axis.
_Waypoint = tuple[float, float, float, int]


class Routes:
    """It remembers what it has worked out for each goal, so it should last for one game."""

    def __init__(self, roads: Roads) -> None:
        self._roads = roads
        self._crossings: dict[Road, dict[Point, Road]] = {}
        self._neighbours: dict[Point, list[tuple[float, Point]]] = {}
        self._distances: dict[Point, dict[Point, float]] = {}
        self._waypoints: dict[tuple[Point, int, int, int, int], list[_Waypoint]] = {}
        self._lefts, self._rights, self._tops, self._bottoms = (
            sorted({road.edge(axis, sign) for road in roads.all})
            for axis in (0, 1)
            for sign in (-1, 1)
        )

    def find(self, pos: Point, goal: Point, slack: float) -> Route:
        """To a point on a centre line. A turn is asked for up to `slack` early or late."""
        x, y = pos
        # Two boxes that lie between the same edges touch the same roads.
        key = (
            goal,
            bisect_left(self._rights, x - slack),
            bisect_right(self._lefts, x + slack),
            bisect_left(self._bottoms, y - slack),
            bisect_right(self._tops, y + slack),
        )
        if (waypoints := self._waypoints.get(key)) is None:
            near = self._roads.overlapping((x - slack, x + slack), (y - slack, y + slack))
            waypoints = self._waypoints[key] = self._waypoints_on(near, goal)
        length = inf
        move: Move = ""
        for to_x, to_y, onwards, axis in waypoints:
            way = abs(x - to_x) + abs(y - to_y) + onwards
            if way < length:
                length = way
                move = ("D" if to_y > y else "U") if axis else ("R" if to_x > x else "L")
        return Route(length, move)

    def _waypoints_on(self, near: list[Road], goal: Point) -> list[_Waypoint]:
        """The goal if it is on one of these roads, and their crossings with any other road."""
        distances = self._distances_to(goal)
        waypoints = []
        for road in near:
            ahead = [at for at, other in self._crossings_of(road).items() if other not in near]
            if road.nearest_point(goal) == goal:
                ahead.append(goal)
            waypoints += [(*at, distances.get(at, inf), road.axis) for at in ahead]
        return waypoints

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
                for stretch, crossing in self._neighbours_of(point):
                    if crossing not in distances:
                        heappush(frontier, (way + stretch, crossing))
        return self._distances[goal]

    def _neighbours_of(self, point: Point) -> list[tuple[float, Point]]:
        """The crossings on the roads under a point, each after the way to it."""
        if point not in self._neighbours:
            self._neighbours[point] = [
                (blocks_between(point, crossing), crossing)
                for road in self._roads.under(point)
                for crossing in self._crossings_of(road)
            ]
        return self._neighbours[point]
