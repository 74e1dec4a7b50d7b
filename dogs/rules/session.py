"""The dogs and things in one town, and what a tick does to them."""

from collections.abc import Iterator
from operator import attrgetter
from random import Random

from dogs.rules.dog import Dog, Leg, Move
from dogs.rules.events import Appeared, CourseChanged, Event, Retired
from dogs.rules.fetching import fetch
from dogs.rules.loot import LooseLoot, Thing
from dogs.rules.roads import Point
from dogs.rules.town import Town
from gamehall.refusal import Refused

MAX_DOGS = 1000
EVICT_AFTER_MS = 60_000


class Session:
    def __init__(self, town: Town) -> None:
        self.town = town
        self.dogs: dict[int, Dog] = {}
        self.loot = LooseLoot(town.pickup_radius)
        self.now_ms = 0
        self.last_loot_ms = 0
        self.next_thing_id = 0

    def make_room(self) -> list[Retired]:
        """See that one more dog fits, if need be by retiring the one that has idled longest."""
        if len(self.dogs) < MAX_DOGS:
            return []
        idlest = max(self.dogs.values(), key=attrgetter("idle_ms"))
        if idlest.idle_ms < EVICT_AFTER_MS:
            raise Refused("sessionFull", f"This session has {MAX_DOGS} dogs. Try another map.")
        return [self.retire(idlest)]

    def add(self, dog_id: int, name: str, pos: Point) -> Dog:
        dog = self.dogs[dog_id] = Dog(id=dog_id, name=name, pos=list(pos), joined_ms=self.now_ms)
        return dog

    def steer(self, dog: Dog, move: Move, *, assist: bool = False) -> bool:
        return dog.steer(move, self.town.roads, self.town.speed_per_s, assist=assist)

    def retire(self, dog: Dog) -> Retired:
        del self.dogs[dog.id]
        return Retired(dog, self.now_ms - dog.joined_ms)

    def advance(self, elapsed_ms: int, rng: Random) -> list[Event]:
        """Let time pass: dogs run and fetch, idle ones retire, and then new things appear."""
        self.now_ms += elapsed_ms
        seconds, roads, patience_ms = elapsed_ms / 1000, self.town.roads, self.town.retire_after_ms
        events: list[Event] = []
        runs: list[tuple[Dog, list[Leg]]] = []
        tired = []
        for dog in self.dogs.values():
            if dog.velocity:
                legs = dog.run(seconds, roads)
                runs.append((dog, legs))
                if len(legs) > 1 or not dog.velocity:
                    events.append(CourseChanged(dog))
            else:
                dog.idle_ms += elapsed_ms
                if patience_ms is not None and dog.idle_ms >= patience_ms:
                    tired.append(dog)
        events += fetch(runs, self.loot, self.town)
        events += map(self.retire, tired)
        events += self._lose_things(rng)
        return events

    def _lose_things(self, rng: Random) -> Iterator[Appeared]:
        town = self.town
        if town.loot_rate is None or not town.loot_values:
            return
        shortage = len(self.dogs) - len(self.loot.things)
        for _ in range(town.loot_rate.due(self.now_ms - self.last_loot_ms, shortage)):
            thing = Thing(rng.randrange(len(town.loot_values)), town.roads.random_point(rng))
            self.loot.drop(self.next_thing_id, thing)
            yield Appeared(self.next_thing_id)
            self.next_thing_id += 1
            self.last_loot_ms = self.now_ms
