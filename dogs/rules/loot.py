"""Lost things: those that lie about, and how many more appear."""

from math import floor

from msgspec import Struct

from dogs.rules.roads import Point
from dogs.rules.spots import Spots


class Thing(Struct, frozen=True):
    type: int
    pos: Point


class LootRate(Struct, frozen=True):
    period_s: float
    probability: float

    def due(self, since_last_ms: int, shortage: int) -> int:
        """How many things appear now, when there are `shortage` fewer of them than dogs."""
        chance: float = 1 - (1 - self.probability) ** (since_last_ms / 1000 / self.period_s)
        return floor(chance * max(0, shortage) + 0.5)


class LooseLoot:
    """The things that nobody has picked up, by id and by place."""

    def __init__(self, pickup_radius: float) -> None:
        self.things: dict[int, Thing] = {}
        self.spots = Spots(pickup_radius)

    def drop(self, thing_id: int, thing: Thing) -> None:
        self.things[thing_id] = thing
        self.spots.add(thing_id, thing.pos)

    def take(self, thing_id: int) -> Thing:
        thing = self.things.pop(thing_id)
        self.spots.remove(thing_id, thing.pos)
        return thing
