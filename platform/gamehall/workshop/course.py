"""The course: the lessons of all games, in one order."""

from collections.abc import Iterable
from math import inf

from gamehall.games.simulation import Lesson
from gamehall.workshop.simulators import WorkshopGame


def course_of(games: Iterable[WorkshopGame]) -> list[tuple[WorkshopGame, Lesson]]:
    """By week, and within a week as the games list them. Lessons without a week come last."""
    lessons = [(game, lesson) for game in games for lesson in game.simulator.lessons]
    return sorted(lessons, key=lambda pair: pair[1].week or inf)
