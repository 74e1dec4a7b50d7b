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

    def __init__(
        self, dog: Dog, routes: Routes, offices: Sequence[Point], slack: float, rng: Random
    ) -> None:
        """`slack` is half the way that it runs between two calls of `steer`."""
        self.dog = dog
        self._routes = routes
        self._offices = offices
        self._slack = slack
        self._rng = rng
        self._goal: Point | None = None
        self._carried = 0
        self._looks_up_ms = 0
        self._runs_on_until_ms = 0.0

    def steer(self, session: Session) -> None:
        if session.now_ms >= self._looks_up_ms or self._carried != len(self.dog.bag):
            self._choose_goal(session)
        if session.now_ms >= self._runs_on_until_ms:
            self._follow_route(session)

    def _choose_goal(self, session: Session) -> None:
        self._looks_up_ms = session.now_ms + self._rng.randint(*LOOKS_UP_EVERY_MS)
        self._carried = len(self.dog.bag)
        goals = self._offices if self._carried else [t.pos for t in session.loot.things.values()]
        x, y = self.dog.pos
        if (goal := self._routes.nearest((x, y), goals, self._slack)) != self._goal:
            self._goal, self._runs_on_until_ms = goal, 0

    def _follow_route(self, session: Session) -> None:
        dog, goal, pos = self.dog, self._goal, (self.dog.pos[0], self.dog.pos[1])
        move = self._routes.find(pos, goal, self._slack).first_move if goal else ""
        session.steer(dog, move, assist=True)
        if goal and move and not dog.turn:
            way = self._routes.straight_on(pos, goal, move, self._slack)
            self._runs_on_until_ms = session.now_ms + 1000 * way / session.town.speed_per_s
