"""One game of two packs, and what a tick does to it."""

from collections.abc import Iterator
from math import copysign
from random import Random

from dogs.rules.dog import Leg, Move
from dogs.rules.events import Appeared, CourseChanged, Delivered, Event
from dogs.rules.fetching import Contact, settle
from dogs.rules.loot import LooseLoot, Thing
from dogs.rules.rivals.catching import DAZED_MS, find_catches
from dogs.rules.rivals.dog import PackDog
from dogs.rules.rivals.events import Announced, Caught, MatchEvent
from dogs.rules.rivals.grid import cell_at
from dogs.rules.rivals.supply import CROWN_NOTICE_MS, Supply
from dogs.rules.rivals.town import MirroredTown
from gamehall.teams import SIDES, side_of

MATCH_MS = 120_000
MAX_STEP_MS = 100
"""A bag changes a dog's speed, and a catch is judged, at the end of a step."""
SCATTER_STEPS = range(1, 4)


class Match:
    def __init__(
        self, town: MirroredTown, team_size: int, seed: int, length_ms: int = MATCH_MS
    ) -> None:
        self.town = town
        self.length_ms = length_ms
        self.now_ms = 0
        self.scores = [0 for _ in SIDES]
        self.dogs = [self._new_dog(seat, team_size) for seat in range(len(SIDES) * team_size)]
        self.loot = LooseLoot(town.plain.pickup_radius)
        self.next_thing_id = 0
        # Each kind of chance has its own source, so that any two bots meet the same things.
        self.supply = Supply(town, team_size, Random(f"loot {seed}"))
        self._luck = Random(f"luck {seed}")
        for thing in self.supply.first_things():
            self._put_down(thing)

    @property
    def left_ms(self) -> int:
        return self.length_ms - self.now_ms

    @property
    def is_over(self) -> bool:
        return self.now_ms >= self.length_ms

    @property
    def crown_at_ms(self) -> int | None:
        """When the next crown appears, once that has been announced."""
        at_ms = self.supply.crown_at_ms
        return at_ms if at_ms - self.now_ms <= CROWN_NOTICE_MS and at_ms < self.length_ms else None

    def speed_of(self, dog: PackDog) -> float:
        return self.town.speeds_per_s[len(dog.bag)]

    def steer(self, dog: PackDog, move: Move, *, assist: bool = False) -> bool:
        """Says whether the course is a new one. A dazed dog keeps the move for later."""
        if dog.dazed_ms:
            dog.next_move = move, assist
            return False
        return dog.steer(move, self.town.plain.roads, self.speed_of(dog), assist=assist)

    def advance(self, elapsed_ms: int) -> list[MatchEvent]:
        """Lets time pass, but not beyond the end."""
        events: list[MatchEvent] = []
        until_ms = min(self.length_ms, self.now_ms + elapsed_ms)
        while self.now_ms < until_ms:
            events += self._step(min(MAX_STEP_MS, until_ms - self.now_ms))
        return events

    def halt(self) -> None:
        """Stops every dog where it is."""
        for dog in self.dogs:
            dog.dazed_ms = 0
            self.steer(dog, "")

    def _new_dog(self, seat: int, team_size: int) -> PackDog:
        side, town = side_of(seat, len(SIDES) * team_size), self.town
        cell = town.starts[seat % team_size]
        x, y = town.mirror(cell) if side else cell
        return PackDog(
            id=seat, name="", side=side, pos=[x + 0.0, y + 0.0], dir="L" if side else "R"
        )

    def _step(self, step_ms: int) -> list[MatchEvent]:
        """Dogs run, fetch and catch, and then new things appear."""
        was_announced = self.crown_at_ms
        self.now_ms += step_ms
        events: list[MatchEvent] = []
        contacts: list[Contact] = []
        were_at = [(dog.pos[0], dog.pos[1]) for dog in self.dogs]
        for dog in self.dogs:
            if dog.dazed_ms:
                dog.dazed_ms = max(0, dog.dazed_ms - step_ms)
                if not dog.dazed_ms:
                    move, assist = dog.next_move
                    self.steer(dog, move, assist=assist)
                    events.append(CourseChanged(dog))
            elif dog.velocity:
                legs = dog.run(step_ms / 1000, self.town.plain.roads)
                contacts += self._contacts(dog, legs)
                if len(legs) > 1 or not dog.velocity:
                    events.append(CourseChanged(dog))
            else:
                x, y = dog.pos
                contacts += self._contacts(dog, [(0, y, x, x, 0.0)])
        if contacts:
            events += self._fetch(contacts)
        for dog, catcher in find_catches(self.dogs, were_at, self.town):
            events.append(self._scatter(dog, catcher))
        events += map(self._put_down, self.supply.due(self.now_ms, len(self.loot.things)))
        if not was_announced and self.crown_at_ms:
            events.append(Announced(self.crown_at_ms))
        return events

    def _contacts(self, dog: PackDog, legs: list[Leg]) -> Iterator[Contact]:
        speed = self.speed_of(dog)
        for leg in legs:
            began_s = leg[4]
            for enters, leaves, thing_id in self.loot.spots.touched(leg):
                yield Contact(began_s + enters / speed, began_s + leaves / speed, dog, thing_id)
            for enters, leaves, _ in self.town.office_spots[dog.side].touched(leg):
                yield Contact(began_s + enters / speed, began_s + leaves / speed, dog, None)

    def _fetch(self, contacts: list[Contact]) -> list[Event]:
        """Of dogs that reach a thing at the same moment, luck picks one, and not their seats."""
        self._luck.shuffle(contacts)
        contacts.sort(key=lambda contact: round(contact.begins_s, 6))
        events = settle(contacts, self.loot, self.town.plain)
        for event in events:
            if isinstance(event, Delivered):
                self.scores[self.dogs[event.dog.id].side] += event.points
        for dog in self.dogs if events else ():
            if dog.velocity:
                dog.velocity = copysign(self.speed_of(dog), dog.velocity)
        return events

    def _scatter(self, dog: PackDog, catcher: PackDog) -> Caught:
        steps = self.town.grid.steps_from(cell_at(dog.pos))
        around = [cell for cell, away in steps.items() if away in SCATTER_STEPS]
        for thing in dog.bag:
            self.loot.drop(thing.id, Thing(thing.type, self._luck.choice(around)))
        caught = Caught(dog, catcher, [thing.id for thing in dog.bag])
        dog.bag.clear()
        dog.next_move = dog.order
        catcher.catches += 1
        self.steer(dog, "")
        dog.dazed_ms = DAZED_MS
        return caught

    def _put_down(self, thing: Thing) -> Appeared:
        self.loot.drop(self.next_thing_id, thing)
        self.next_thing_id += 1
        return Appeared(self.next_thing_id - 1)
