"""What a game offers the bot workshop: rules that play from a seed, maps, a scene and lessons."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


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


@dataclass(frozen=True)
class TrialMap:
    id: str
    name: StrOrPromise
    setup: Any
    """JSON data for the simulation and its scene."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """In its texts, `backticks` mark code."""

    id: str
    title: StrOrPromise
    paragraphs: Sequence[StrOrPromise]
    hint: StrOrPromise
    starter: str
    """Its comments are `$names`, so that they can be translated."""
    comments: Mapping[str, StrOrPromise]
    map: TrialMap
    goal: StrOrPromise
    """The check in words: the mean of `figure` over the seeds must reach `target`."""
    figure: str
    figure_name: StrOrPromise
    is_yes_or_no: bool = False
    """The figure is 1 or 0."""
    target: float
    seeds: Sequence[int] = range(1, 6)

    @property
    def starter_code(self) -> str:
        """With its comments in the reader's language."""
        return Template(self.starter).substitute(self.comments)


@dataclass(frozen=True, kw_only=True)
class Simulator:
    """A game's part in the workshop. static/workshop/game.d.ts has its script's side."""

    simulation: type[Simulation]
    maps: Sequence[TrialMap]
    answers: StrOrPromise
    """A sentence on what `turn` may return."""
    reference: Sequence[tuple[str, StrOrPromise]]
    """Each part of `state`, with what it means."""
    starter: str
    """The bot that a player's own file begins as."""
    script: str
    """The static path of the module that draws a trial and takes a bot into a real room."""
    stylesheet: str = ""
    lessons: Sequence[Lesson] = ()
    read_maps: Callable[[Path], Sequence[TrialMap]] | None = None
    """For `trial --config-file`. Raises `ImproperlyConfigured`."""
