"""What a game offers the bot workshop: rules that play from a seed, maps, a scene and lessons."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Any

from gamehall.simulation import Simulation, TeamSimulation

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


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
class TeamMode:
    """A mode for two teams. Its bots answer as in the classic game, whose script draws it."""

    id: str
    title: StrOrPromise
    goal: StrOrPromise
    """A sentence on how a team wins."""
    simulation: type[TeamSimulation]
    maps: Sequence[TrialMap]
    reference: Sequence[tuple[str, StrOrPromise]]
    """Each part of `state`, with what it means."""
    starter: str
    house_ideas: Sequence[StrOrPromise]
    """For each level of house bot, a sentence on what it adds to the one before."""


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
    team_mode: TeamMode | None = None
