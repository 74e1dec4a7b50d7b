"""The shortest way along the roads."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from dogs.rules.dog import DIRECTIONS, HEADINGS, Direction, Move
from dogs.rules.roads import Point, Road, Roads

_ROUNDING = 1e-6


def blocks_between(one: Point, other: Point) -> float:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Route(NamedTuple):
    length: float
    first_move: Move


class Routes:
    """It remembers what it has worked out for each goal, so it should last for one game.

    A turn is asked for up to `slack` early or late, so the roads that count are all within that.
    """

    def __init__(self, roads: Roads) -> None:
        self._roads = roads
        self._edges = {
            move: sorted({sign * road.edge(axis, -sign) for road in roads.all})
            for move, (axis, sign) in HEADINGS.items()
        }
        """Where a dog that runs this way would enter each road, negated for left and up."""
        self._ways: dict[tuple[int, ...], list[tuple[Road, list[Point]]]] = {}
        self._crossings: dict[Road, dict[Point, Road]] = {}
        self._neighbours: dict[Point, list[tuple[float, Point]]] = {}
        self._distances: dict[Point, dict[Point, float]] = {}

    def find(self, pos: Point, goal: Point, slack: float) -> Route:
        """To a point on a centre line."""
        x, y = pos
        distances = self._distances_to(goal)
        length = inf
        move: Move = ""
        for road, ahead in self._ways_from(pos, slack):
            axis, line, start, end = road
            is_on_road = goal[1 - axis] == line and start <= goal[axis] <= end
            for point in [*ahead, goal] if is_on_road else ahead:
                way = abs(x - point[0]) + abs(y - point[1]) + distances.get(point, inf)
                if way < length:
                    length, move = way, DIRECTIONS[axis, 1 if point[axis] > pos[axis] else -1]
        return Route(length, move)

    def nearest(self, pos: Point, goals: Sequence[Point], slack: float) -> Point | None:
        """The goal with the least `Route`, and of equal ones the first."""
        if len(goals) == 1:
            return goals[0]
        best: tuple[Route, int] | None = None
        for least, index in sorted([(blocks_between(pos, at), i) for i, at in enumerate(goals)]):
            if best and least > best[0].length + _ROUNDING:
                break
            found = self.find(pos, goals[index], slack), index
            best = min(best, found) if best else found
        return goals[best[1]] if best else None

    def straight_on(self, pos: Point, goal: Point, move: Direction, slack: float) -> float:
        """How far a dog can run from where `find` gave `move`, before `find` may give another."""
        if len(self._ways_from(pos, slack)) > 1:
            return 0
        (axis, sign), edges = HEADINGS[move], self._edges[move]
        front = sign * pos[axis] + slack
        next_edge = bisect_left(edges, front)
        to_edge = edges[next_edge] - front if next_edge < len(edges) else inf
        return min(to_edge, abs(goal[axis] - pos[axis])) - _ROUNDING

    def _ways_from(self, pos: Point, slack: float) -> list[tuple[Road, list[Point]]]:
        """The roads within `slack`, each with the points where it crosses any that is not."""
        (x, y), edges = pos, self._edges
        # Two places that lie between the same edges are near the same roads.
        zone = (
            bisect_right(edges["R"], x + slack),
            bisect_right(edges["L"], slack - x),
            bisect_right(edges["D"], y + slack),
            bisect_right(edges["U"], slack - y),
        )
        if zone not in self._ways:
            near = self._roads.overlapping((x - slack, x + slack), (y - slack, y + slack))
            self._ways[zone] = [
                (road, [at for at, other in self._crossings_of(road).items() if other not in near])
                for road in near
            ]
        return self._ways[zone]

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
