"""The course: the lessons of all games, in one order."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from math import inf
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Lesson
from gamehall.workshop.simulators import WorkshopGame

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from gamehall.workshop.progress import Step

TOPICS: dict[int | None, StrOrPromise] = {
    1: _("Values and answers"),
    2: _("Decisions"),
    3: _("Variables"),
    4: _("Lists"),
    5: _("Loops"),
    6: _("Functions"),
    7: _("Dicts and grids"),
    8: _("Memory between turns"),
    9: _("Finding bugs"),
    10: _("Searching a maze"),
    11: _("Playing as a team"),
    12: _("A bot for the league"),
}
FIRST_WEEK_WITH_COMPARE = 6
"""Until then the editor leaves out Compare and Hand in, which no lesson has explained yet."""


@dataclass(frozen=True)
class Week:
    number: int | None
    """None for the lessons that come after the course."""
    steps: list[Step]

    @property
    def topic(self) -> StrOrPromise:
        return TOPICS.get(self.number, _("More lessons"))


def course_of(games: Iterable[WorkshopGame]) -> list[tuple[WorkshopGame, Lesson]]:
    """By week, and within a week as the games list them. Lessons without a week come last."""
    lessons = [(game, lesson) for game in games for lesson in game.simulator.lessons]
    return sorted(lessons, key=lambda pair: pair[1].week or inf)


def weeks_of(steps: Iterable[Step]) -> list[Week]:
    """Of steps in the course's order."""
    weeks = groupby(steps, lambda step: step.lesson.week)
    return [Week(number, list(in_week)) for number, in_week in weeks]
