"""A mirrored town. Its map has the usual format, with the keys of `_Map` and `_Office` added."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from math import dist
from typing import Any

import msgspec
from msgspec import Struct

from dogs.rules.config import Config
from dogs.rules.rivals.grid import Cell, Grid
from dogs.rules.spots import Spots
from dogs.rules.town import OFFICE_RADIUS
from gamehall.teams import MAX_TEAM_SIZE, SIDES

PICKUP_RADIUS = 0.6


class _Place(Struct):
    x: int
    y: int


class _Office(_Place):
    team: int


class _Map(Struct, rename="camel"):
    offices: tuple[_Office, _Office]
    middle: _Place
    """Where crowns appear. The town is mirrored left to right through it."""
    safe_radius: float
    slowdown: float
    """The part of its full speed that a dog loses for each thing in its bag."""


class MirroredTown:
    """The last of its types of loot is the crown, and the others rise in value."""

    def __init__(self, map_json: bytes) -> None:
        self.map_json = map_json
        config = Config(b'{"pickupRadius":%f,"maps":[%s]}' % (PICKUP_RADIUS, map_json))
        if config.faults:
            raise ValueError(str(config.faults[0]))
        (self.plain,) = config.towns.values()
        added = msgspec.json.decode(map_json, type=_Map)
        self.grid = Grid(self.plain.roads.all)
        self.middle: Cell = added.middle.x, added.middle.y
        self.safe_radius, self.slowdown = added.safe_radius, added.slowdown
        self.crown_type = len(self.plain.loot_values) - 1
        self.speeds_per_s = [
            round(self.plain.speed_per_s * (1 - added.slowdown * load), 3)
            for load in range(self.plain.bag_capacity + 1)
        ]
        """By the number of things in the bag."""
        by_side = {office.team: (office.x, office.y) for office in added.offices}
        self.offices: Sequence[Cell] = [by_side[side] for side in SIDES]
        self.office_spots = [Spots(OFFICE_RADIUS) for _ in SIDES]
        for side, office in enumerate(self.offices):
            self.office_spots[side].add(side, office)
        self.loot_cells = [
            cell
            for cell in self.grid.steps_from(self.offices[0])
            if cell[0] < self.middle[0] and not self.is_safe(0, cell)
        ]
        """Where things can appear in the left half, the nearest to its office first."""

    @cached_property
    def starts(self) -> list[Cell]:
        """Of the left pack: at its office, and then as far apart as its safe zone allows.

        Dogs that start apart go for different things.
        """
        steps_from, starts = self.grid.steps_from, [self.offices[0]]
        zone = [cell for cell in steps_from(starts[0]) if self.is_safe(0, cell)]
        while len(starts) < MAX_TEAM_SIZE:
            starts.append(max(zone, key=lambda cell: min(steps_from(s)[cell] for s in starts)))
        return starts

    def mirror(self, cell: Cell) -> Cell:
        return 2 * self.middle[0] - cell[0], cell[1]

    def is_safe(self, side: int, pos: Sequence[float]) -> bool:
        return dist(pos, self.offices[side]) <= self.safe_radius


def town_of(town_map: Mapping[str, Any] | msgspec.Raw) -> MirroredTown:
    """Games and bots in one town share it, and with it the distances that have been found."""
    return _read(msgspec.json.encode(town_map))


_read = lru_cache(maxsize=8)(MirroredTown)
