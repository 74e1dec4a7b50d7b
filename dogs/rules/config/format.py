"""The shape of a config file.

Lists are left untyped here and converted item by item, so that one fault does not hide the next.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from dogs.rules.roads import Road
from gamehall.refusal import gettext_noop

NO_NUL = r"^[^\x00]*$"
THEMES = ("meadow", "seaside", "snow")
"""The looks that the hall's own page can give a map. The first is the default."""

Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Size = Annotated[float, Meta(ge=0, le=1e6)]
Speed = Annotated[float, Meta(gt=0, le=1e6)]
Capacity = Annotated[int, Meta(ge=0, le=1000)]
Label = Annotated[str, Meta(min_length=1, max_length=100, pattern=NO_NUL)]


class RoadEntry(Struct):
    x0: Coordinate
    y0: Coordinate
    x1: Coordinate | None = None
    y1: Coordinate | None = None

    def __post_init__(self) -> None:
        if self.x1 is None and self.y1 is None:
            raise ValueError(gettext_noop("A road needs an end: `x1` or `y1`"))
        if self.x1 is not None and self.y1 is not None:
            raise ValueError(gettext_noop("A road cannot be diagonal: give `x1` or `y1`, not both"))

    def as_road(self) -> Road:
        if self.x1 is not None:
            return Road(0, self.y0, min(self.x0, self.x1), max(self.x0, self.x1))
        assert self.y1 is not None
        return Road(1, self.x0, min(self.y0, self.y1), max(self.y0, self.y1))


class BuildingEntry(Struct):
    x: Coordinate
    y: Coordinate
    w: Size
    h: Size


class OfficeEntry(Struct, rename="camel"):
    id: Label
    x: Coordinate
    y: Coordinate
    offset_x: Coordinate
    offset_y: Coordinate


class LootTypeEntry(Struct):
    name: str
    value: Annotated[int, Meta(ge=0, le=1_000_000)] = 0


class LootGeneratorEntry(Struct):
    period: Annotated[float, Meta(ge=0.001, le=1e9)]
    probability: Annotated[float, Meta(ge=0, le=1)]


class MapEntry(Struct, rename="camel"):
    id: Label
    name: Label
    roads: Annotated[list[Any], Meta(min_length=1)]
    buildings: list[Any] = []
    offices: list[Any] = []
    loot_types: list[Any] = []
    dog_speed: Speed | None = None
    bag_capacity: Capacity | None = None


class ConfigFile(Struct, rename="camel"):
    maps: Annotated[list[Any], Meta(min_length=1)]
    default_dog_speed: Speed = 1.0
    default_bag_capacity: Capacity = 3
    pickup_radius: Size = 0.3
    dog_retirement_time: Annotated[float, Meta(ge=0, le=1e9)] | None = None
    loot_generator_config: LootGeneratorEntry | None = None


MAP_LISTS: dict[str, type[Struct]] = {
    "roads": RoadEntry,
    "buildings": BuildingEntry,
    "offices": OfficeEntry,
    "lootTypes": LootTypeEntry,
}
