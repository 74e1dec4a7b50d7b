"""The house's dogs, which a bot is tried against. They are decent, and can be beaten."""

from collections.abc import Sequence
from functools import partial
from random import Random

from dogs.rules.dog import Dog
from dogs.rules.roads import Point
from dogs.rules.routes import Routes
from dogs.rules.session import Session

NAMES = ("Biscuit", "Pepper", "Waffles")
LOOKS_UP_EVERY_MS = (200, 800)


class HouseDog:
    """It fetches the nearest thing and takes it straight to an office."""

    def __init__(self, dog: Dog, routes: Routes, offices: Sequence[Point], rng: Random) -> None:
        self.dog = dog
        self._routes = routes
        self._offices = offices
        self._rng = rng
        self._goal: Point | None = None
        self._carried = 0
        self._looks_up_ms = 0

    def steer(self, session: Session, turn_ms: int) -> None:
        x, y = self.dog.pos
        slack = session.town.speed_per_s * turn_ms / 2000
        route_to = partial(self._routes.find, (x, y), slack=slack)
        if session.now_ms >= self._looks_up_ms or self._carried != len(self.dog.bag):
            self._looks_up_ms = session.now_ms + self._rng.randint(*LOOKS_UP_EVERY_MS)
            self._carried = len(self.dog.bag)
            things = [thing.pos for thing in session.loot.things.values()]
            self._goal = min(self._offices if self._carried else things, key=route_to, default=None)
        session.steer(self.dog, route_to(self._goal).first_move if self._goal else "", assist=True)
