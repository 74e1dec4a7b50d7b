"""Warns of what a dog cannot reach in a map, and of scenery that stands on something else."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

from dogs.rules.config.findings import Finding
from dogs.rules.config.format import BuildingEntry, OfficeEntry, RoadEntry
from dogs.rules.roads import Road
from dogs.rules.town import OFFICE_RADIUS, Town
from gamehall.refusal import gettext_noop

Range = tuple[float, float]
ROUNDING = 1e-9
"""A wall at 0.1 + 0.5 touches a road's edge at 1 - 0.4, and does not cross it."""


class Footprint(NamedTuple):
    """The ground that a building covers, or the point at which an office is drawn."""

    xs: Range
    ys: Range
    place: str


class Layout(NamedTuple):
    """A map without faults, beside the entries of the file that it was made from."""

    place: str
    town: Town
    roads: Sequence[RoadEntry]
    offices: Sequence[OfficeEntry]
    buildings: Sequence[BuildingEntry]

    def check(self) -> Iterator[Finding]:
        yield from self._out_of_reach()
        footprints = list(self._footprints())
        yield from self._on_roads(footprints)
        yield from _on_each_other(footprints)

    def _out_of_reach(self) -> Iterator[Finding]:
        roads, cause = self.town.roads, gettext_noop("Cannot be reached from the first road")
        reachable = roads.connected_to(self.town.start)
        for index, road in enumerate(self.roads):
            if reachable.isdisjoint(roads.under((road.x0, road.y0))):
                yield Finding(f"{self.place}.roads[{index}]", cause)
        for index, office in enumerate(self.offices):
            xs = (office.x - OFFICE_RADIUS, office.x + OFFICE_RADIUS)
            ys = (office.y - OFFICE_RADIUS, office.y + OFFICE_RADIUS)
            nearby = reachable.intersection(roads.overlapping(xs, ys))
            if all(_gap(road, office) > OFFICE_RADIUS for road in nearby):
                yield Finding(f"{self.place}.offices[{index}]", cause)

    def _footprints(self) -> Iterator[Footprint]:
        for index, each in enumerate(self.buildings):
            xs, ys = (each.x, each.x + each.w), (each.y, each.y + each.h)
            yield Footprint(xs, ys, f"{self.place}.buildings[{index}]")
        for index, office in enumerate(self.offices):
            x, y = office.x + office.offset_x, office.y + office.offset_y
            yield Footprint((x, x), (y, y), f"{self.place}.offices[{index}]")

    def _on_roads(self, footprints: Sequence[Footprint]) -> Iterator[Finding]:
        for xs, ys, place in footprints:
            if any(_covers(road, xs, ys) for road in self.town.roads.overlapping(xs, ys)):
                # The town has merged its roads, so the file's entry is looked up for its number.
                index = next(i for i, r in enumerate(self.roads) if _covers(r.as_road(), xs, ys))
                cause = gettext_noop("Stands on the road %(other)s")
                yield Finding(place, cause, other=f"{self.place}.roads[{index}]")


def _on_each_other(footprints: Sequence[Footprint]) -> Iterator[Finding]:
    """Sweeps from left to right, comparing each footprint with those that reach as far."""
    reaching: list[Footprint] = []
    for each in sorted(footprints, key=lambda footprint: footprint.xs[0]):
        reaching = [other for other in reaching if other.xs[1] > each.xs[0]]
        for other in reaching:
            if _overlap(each.xs, other.xs) and _overlap(each.ys, other.ys):
                yield Finding(each.place, gettext_noop("Stands on %(other)s"), other=other.place)
                break
        reaching.append(each)


def _covers(road: Road, xs: Range, ys: Range) -> bool:
    return _overlap(road.edges(0), xs) and _overlap(road.edges(1), ys)


def _overlap(one: Range, other: Range) -> bool:
    return one[0] + ROUNDING < other[1] and other[0] + ROUNDING < one[1]


def _gap(road: Road, office: OfficeEntry) -> float:
    (left, right), (top, bottom) = road.edges(0), road.edges(1)
    return hypot(
        max(left - office.x, 0, office.x - right), max(top - office.y, 0, office.y - bottom)
    )
