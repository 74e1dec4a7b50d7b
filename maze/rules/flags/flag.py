"""A team's flag: at home, carried by a rival, or lying where that rival was hit."""

from typing import Literal

from maze.rules.flags.seats import Seat
from maze.rules.poses import EYE_HEIGHT, Point

FlagState = Literal["home", "carried", "dropped"]
DROPPED_MS = 15_000
"""A flag that nobody picks up goes home after this long."""


class Flag:
    def __init__(self, side: int, stand: Point) -> None:
        self.side = side
        self.stand = stand
        self.state: FlagState = "home"
        self.carrier: Seat | None = None
        self.left_home_at = 0
        self.returns_at = 0
        """While it is dropped."""
        self._lies_at = stand

    @property
    def place(self) -> Point:
        return self.carrier.living_runner().pose if self.carrier else self._lies_at

    def give_to(self, seat: Seat, now: int) -> None:
        if self.state == "home":
            self.left_home_at = now
        self.state, self.carrier = "carried", seat
        seat.living_runner().is_carrying = True

    def drop(self, now: int) -> None:
        self._put_down("dropped", Point(self.place.x, EYE_HEIGHT, self.place.z))
        self.returns_at = now + DROPPED_MS

    def send_home(self) -> None:
        self._put_down("home", self.stand)

    def _put_down(self, state: FlagState, place: Point) -> None:
        if self.carrier:
            self.carrier.living_runner().is_carrying = False
        self.state, self.carrier, self._lies_at = state, None, place
