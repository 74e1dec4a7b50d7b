"""Rules that play from a seed, as the workshop runs them."""

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol


class Simulation(Protocol):
    """One trial of a game. The same setup, seed and answers always give the same result.

    It also runs in the browser, where it can import its own package, `gamehall.refusal`, msgspec
    and the standard library. What goes in and out is JSON data.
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
