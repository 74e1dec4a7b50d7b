"""A map as the rules see it, with every default filled in."""

from dataclasses import dataclass

from dogs.rules.loot import LootRate
from dogs.rules.roads import Point, Roads
from dogs.rules.spots import Spots

OFFICE_RADIUS = 0.55


@dataclass(frozen=True, slots=True)
class Town:
    id: str
    name: str
    roads: Roads
    start: Point
    offices: Spots
    speed_per_s: float
    bag_capacity: int
    pickup_radius: float
    loot_values: tuple[int, ...]
    loot_rate: LootRate | None
    retire_after_ms: int | None
    public_json: bytes
    """The map as its file has it, less `dogSpeed`."""
