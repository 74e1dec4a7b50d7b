"""The dogs and things in one town, and what a tick does to them."""

from collections.abc import Iterator
from operator import attrgetter
from random import Random

from dogs.rules.dog import Dog, Leg, Move
from dogs.rules.events import Appeared, CourseChanged, Ending, Event, Retired
from dogs.rules.fetching import fetch
from dogs.rules.loot import LooseLoot, Thing
from dogs.rules.roads import Point
from dogs.rules.town import Town
from gamehall.refusal import Refused

MAX_DOGS = 1000
EVICT_AFTER_MS = 60_000
DASH_MS = 90_000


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
            raise Refused(
                "sessionFull", "This session has %(count)s dogs. Try another map.", count=MAX_DOGS
            )
        return [self.retire(idlest, "idle")]

    def add(self, dog_id: int, name: str, pos: Point, *, dash: bool = False) -> Dog:
        ends_ms = self.now_ms + DASH_MS if dash else None
        dog = Dog(id=dog_id, name=name, pos=list(pos), joined_ms=self.now_ms, ends_ms=ends_ms)
        self.dogs[dog_id] = dog
        return dog

    def steer(self, dog: Dog, move: Move, *, assist: bool = False) -> bool:
        return dog.steer(move, self.town.roads, self.town.speed_per_s, assist=assist)

    def retire(self, dog: Dog, ending: Ending) -> Retired:
        del self.dogs[dog.id]
        ended_ms = self.now_ms if dog.ends_ms is None else min(self.now_ms, dog.ends_ms)
        return Retired(dog, ended_ms - dog.joined_ms, ending)

    def advance(self, elapsed_ms: int, rng: Random) -> list[Event]:
        """Let time pass: dogs run and fetch, some retire, and then new things appear.

        A dash ends at its very millisecond however long the tick is, and idling does not end it.
        """
        began_ms, self.now_ms = self.now_ms, self.now_ms + elapsed_ms
        roads, idle_limit_ms = self.town.roads, self.town.retire_after_ms
        events: list[Event] = []
        runs: list[tuple[Dog, list[Leg]]] = []
        ended: list[tuple[Dog, Ending]] = []
        for dog in self.dogs.values():
            own_ms = elapsed_ms
            if dog.ends_ms is not None and dog.ends_ms <= self.now_ms:
                own_ms = dog.ends_ms - began_ms
                ended.append((dog, "timeUp"))
            if dog.velocity:
                legs = dog.run(own_ms / 1000, roads)
                runs.append((dog, legs))
                if len(legs) > 1 or not dog.velocity:
                    events.append(CourseChanged(dog))
            else:
                dog.idle_ms += own_ms
                if (
                    idle_limit_ms is not None
                    and dog.idle_ms >= idle_limit_ms
                    and not dog.is_dashing
                ):
                    ended.append((dog, "idle"))
        events += fetch(runs, self.loot, self.town)
        events += [self.retire(dog, ending) for dog, ending in ended]
        if len(self.loot.things) < len(self.dogs):
            events += self._spawn_loot(rng)
        return events

    def _spawn_loot(self, rng: Random) -> Iterator[Appeared]:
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
