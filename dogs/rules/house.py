"""The house's dogs, which a bot is tried against. They are decent, and can be beaten."""

from collections.abc import Sequence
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
        dog, find = self.dog, self._routes.find
        pos, slack = (dog.pos[0], dog.pos[1]), session.town.speed_per_s * turn_ms / 2000
        if session.now_ms >= self._looks_up_ms or self._carried != len(dog.bag):
            self._looks_up_ms = session.now_ms + self._rng.randint(*LOOKS_UP_EVERY_MS)
            self._carried = len(dog.bag)
            things = [thing.pos for thing in session.loot.things.values()]
            goals = self._offices if self._carried else things
            self._goal = min(goals, key=lambda goal: find(pos, goal, slack), default=None)
        move = find(pos, self._goal, slack).first_move if self._goal else ""
        session.steer(dog, move, assist=True)
