"""What a game offers the bot workshop: rules that play from a seed, maps, a scene and lessons."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext

from gamehall.simulation import Simulation, TeamSimulation

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from gamehall.identity.models import Player


@dataclass(frozen=True)
class TrialMap:
    id: str
    name: StrOrPromise
    setup: Any
    """JSON data for the simulation and its scene."""


@dataclass(frozen=True)
class Figure:
    """Something that a trial measures. Its id is a key of `Simulation.figures`."""

    id: str
    name: StrOrPromise
    is_yes_or_no: bool = False
    """It is 1 or 0."""


@dataclass(frozen=True)
class Goal:
    """The mean of `figure` over a lesson's seeds must reach `target`."""

    text: StrOrPromise
    figure: Figure
    target: float

    def as_keywords(self) -> dict[str, Any]:
        """Those of `Lesson` that make this its main goal."""
        return {
            "goal": self.text,
            "figure": self.figure.id,
            "figure_name": self.figure.name,
            "is_yes_or_no": self.figure.is_yes_or_no,
            "target": self.target,
        }


class Example(str):
    """Lines of code among a lesson's paragraphs or hints."""

    __slots__ = ()


@dataclass(frozen=True, kw_only=True)
class TeachersNotes:
    """What only teachers are shown of a lesson."""

    idea: StrOrPromise
    mistakes: Sequence[StrOrPromise]
    solution: str
    harder_solution: str = ""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """In its texts, `backticks` mark code."""

    id: str
    title: StrOrPromise
    paragraphs: Sequence[StrOrPromise]
    hint: StrOrPromise
    """The first hint, which does not give the answer."""
    more_hints: Sequence[StrOrPromise] = ()
    """Shown one at a time after it."""
    starter: str
    """If there are `comments`, it has them as `$names`, so that they can be translated."""
    comments: Mapping[str, StrOrPromise]
    toolbox: str = ""
    """Ready-made functions that end the starter and the solutions, and that nobody need read."""
    map: TrialMap
    goal: StrOrPromise
    """The check in words: the mean of `figure` over the seeds must reach `target`."""
    figure: str
    figure_name: StrOrPromise
    is_yes_or_no: bool = False
    """The figure is 1 or 0."""
    target: float
    seeds: Sequence[int] = range(1, 6)
    harder: Goal | None = None
    """For those who have passed. It is judged on the same trials."""
    opponent: int | None = None
    """A house bot's level, for a lesson in the team mode. Its figures: `won`, `lead`, `score`."""
    week: int | None = None
    """Its week in the hall's course. Lessons without one come after the course."""
    edition: int = 1
    """One more whenever the check changes, so that an older pass is not judged by it."""
    notes: TeachersNotes | None = None

    @property
    def starter_code(self) -> str:
        """With its comments in the reader's language."""
        code = Template(self.starter).substitute(self.comments) if self.comments else self.starter
        return self.with_toolbox(code)

    def with_toolbox(self, code: str) -> str:
        note = gettext("The toolbox. You need not read or change anything below this line.")
        return f"{code}\n\n# {note}\n\n{self.toolbox}" if self.toolbox else code

    @property
    def hints(self) -> list[StrOrPromise]:
        return [self.hint, *self.more_hints] if self.hint else []

    @property
    def main_goal(self) -> Goal:
        figure = Figure(self.figure, self.figure_name, self.is_yes_or_no)
        return Goal(self.goal, figure, self.target)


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
    figures: Sequence[Figure] = ()
    """Those of the classic game, from which a teacher chooses a lesson's goal."""
    own_maps: Callable[[Player | None], Sequence[TrialMap]] | None = None
    """The further classic maps that this player may choose, as they are now. It may query."""
    map_editor_url: str = ""
    """Where those are drawn."""
    check_setup: Callable[[Any], None] | None = None
    """For a classic map's setup from a client. Raises `Refused`, with the place of the fault."""
