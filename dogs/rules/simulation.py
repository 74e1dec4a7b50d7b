"""A trial of dogs: bots and house dogs in one town, played from a seed."""

import json
from math import dist
from random import Random
from statistics import fmean
from typing import Any, ClassVar, get_args

import msgspec

from dogs.rules.config import Config
from dogs.rules.dog import Dog, Move
from dogs.rules.events import PickedUp
from dogs.rules.house import NAMES, HouseDog
from dogs.rules.loot import Thing
from dogs.rules.roads import Point
from dogs.rules.routes import Routes, blocks_between
from dogs.rules.session import Session

_MOVES = get_args(Move)
_AT_OFFICE = 1.0
_NEAR = 3.0
"""The figure `together` counts the seconds for which a house dog is this near."""


class Layout(msgspec.Struct, frozen=True):
    """How a lesson's trial begins."""

    start: Point
    things: list[Thing]


class Setup(msgspec.Struct, rename="camel", frozen=True):
    config: dict[str, Any]
    """A config file with one map."""
    dogs: int = 1 + len(NAMES)
    """House dogs join until there are this many."""
    duration_ms: int = 90_000
    random_start: bool = True
    layouts: list[Layout] = []
    """Seed 1 has the first, seed 2 the second, and so on round."""
    has_nose: bool = True
    """Without it, bots are not told where things lie."""


class DogsSimulation:
    turn_ms: ClassVar[int] = 100

    def __init__(self, setup: Any, seed: int, seats: int) -> None:
        self._setup = msgspec.convert(setup, Setup)
        (town,) = Config(json.dumps(self._setup.config).encode()).towns.values()
        self._session, self._seats = Session(town), seats
        self._map = msgspec.Raw(town.public_json)
        # Each kind of chance has its own source, so that two bots meet the same things.
        self._loot_rng, rng = Random(f"loot {seed}"), Random(f"dogs {seed}")
        house = NAMES[: max(0, self._setup.dogs - seats)]
        self._dogs = [
            self._session.add(
                number,
                name,
                town.roads.random_point(rng) if self._setup.random_start else town.start,
            )
            for number, name in enumerate([*[""] * seats, *house])
        ]
        if layouts := self._setup.layouts:
            self._lay_out(layouts[(seed - 1) % len(layouts)])
        offices = self._setup.config["maps"][0].get("offices", [])
        self._offices = [town.roads.nearest_point((each["x"], each["y"])) for each in offices]
        routes, slack = Routes(town.roads), town.speed_per_s * self.turn_ms / 2000
        # A float as a seed is hashed, and a browser's hashes are not a computer's.
        self._house = [
            HouseDog(dog, routes, self._offices, slack, Random(rng.getrandbits(48)))
            for dog in self._dogs[seats:]
        ]
        self._picked = dict.fromkeys(self._dogs, 0)
        self._together_ms = dict.fromkeys(self._dogs, 0)

    @property
    def is_over(self) -> bool:
        return self._session.now_ms >= self._setup.duration_ms

    def observe(self, seat: int) -> Any:
        me = self._dogs[seat]
        return {
            "time": self._session.now_ms,
            "map": self._map,
            "me": _describe(me),
            "others": [_describe(dog) for dog in self._dogs if dog is not me],
            "lostObjects": self._session.loot.things if self._setup.has_nose else {},
        }

    def act(self, seat: int, answer: Any) -> None:
        if answer in _MOVES:
            self._session.steer(self._dogs[seat], answer, assist=True)
        elif answer is not None:
            raise ValueError("Not a move")

    def advance(self) -> None:
        for house_dog in self._house:
            house_dog.steer(self._session)
        for event in self._session.advance(self.turn_ms, self._loot_rng):
            if isinstance(event, PickedUp):
                self._picked[event.dog] += 1
        self._count_company()

    def figures(self, seat: int) -> dict[str, float]:
        dog = self._dogs[seat]
        x, y = dog.pos
        return {
            "score": dog.score,
            "picked": self._picked[dog],
            "lead": dog.score - fmean([each.dog.score for each in self._house] or [0]),
            "atOffice": sum(blocks_between((x, y), each) < _AT_OFFICE for each in self._offices),
            "together": self._together_ms[dog] / 1000,
        }

    def frame(self) -> Any:
        return {
            "dogs": [
                _describe(dog)
                | {"id": dog.id, "name": dog.name, "seat": None if dog.name else dog.id}
                for dog in self._dogs
            ],
            "lostObjects": self._session.loot.things,
        }

    def _lay_out(self, layout: Layout) -> None:
        for dog in self._dogs[: self._seats]:
            dog.pos = list(layout.start)
        for thing_id, thing in enumerate(layout.things):
            self._session.loot.drop(thing_id, thing)
        self._session.next_thing_id = len(layout.things)

    def _count_company(self) -> None:
        for dog in self._dogs[: self._seats]:
            if any(dist(dog.pos, each.dog.pos) <= _NEAR for each in self._house):
                self._together_ms[dog] += self.turn_ms


def _describe(dog: Dog) -> dict[str, Any]:
    """As the REST API's `PlayerState`."""
    return {"pos": dog.pos, "speed": dog.speed, "dir": dog.dir, "bag": dog.bag, "score": dog.score}
