"""Rules that play from a seed, as the workshop runs them."""

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol


class Simulation(Protocol):
    """One trial of a game. The same setup, seed and answers always give the same result.

    It also runs in the browser, where it can import its own package, `gamehall.refusal`,
    `gamehall.teams`, msgspec and the standard library. What goes in and out is JSON data.
    """

    turn_ms: ClassVar[int]

    def __init__(self, setup: Any, seed: int, seats: int) -> None:
        """Players' bots take the seats from 0 up, and the house's bots fill the game."""

    @property
    def is_over(self) -> bool: ...

    def observe(self, seat: int) -> Any:
        """The `state` of that seat's bot."""

    def act(self, seat: int, answer: Any) -> None:
        """Takes what its `turn` returned. Raises `ValueError` if that makes no sense."""

    def advance(self) -> None:
        """Lets one turn's time pass."""

    def figures(self, seat: int) -> Mapping[str, float]:
        """`score`, of which 0 is nothing and more is better, and whatever lessons ask for."""

    def frame(self) -> Any:
        """What the game's scene needs to draw this moment."""


class HouseBot(Protocol):
    """One of the hall's own bots. It is told no more than a player's bot in its seat would be."""

    def turn(self, state: Any) -> Any:
        """Takes what `observe` gave, and leaves it unchanged. Returns an answer for `act`."""


class TeamSimulation(Simulation, Protocol):
    """One game of a team mode. `gamehall.teams.side_of` splits its seats into the two sides.

    It adds no bots of its own: every seat is played through `observe` and `act`. A seat's `score`
    is its team's, and the higher score wins. Match replays store its frames, so each has the same
    keys, and none has a player's name.
    """

    @staticmethod
    def house_bot(level: int, seed: int) -> HouseBot:
        """A new bot for one seat. `level` is one of `gamehall.teams.HOUSE_LEVELS`."""
