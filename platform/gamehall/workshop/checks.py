"""A lesson's check, as a browser plays it and static/workshop/judging.js judges it."""

from typing import Any

from gamehall.games.simulation import Goal, Lesson
from gamehall.workshop.simulators import CLASSIC, WorkshopGame


def mode_of(game: WorkshopGame, lesson: Lesson) -> str:
    """The id of the mode that the lesson is played in."""
    team_mode = game.simulator.team_mode
    return team_mode.id if team_mode and lesson.opponent else CLASSIC


def describe_check(game: WorkshopGame, lesson: Lesson) -> dict[str, Any]:
    """`Check` in static/workshop/data.d.ts."""
    return _describe_goal(lesson.main_goal) | {
        "id": lesson.id,
        "game": game.label,
        "mode": mode_of(game, lesson),
        "edition": lesson.edition,
        "setup": lesson.map.setup,
        "seeds": list(lesson.seeds),
        "opponent": lesson.opponent,
        "harder": lesson.harder and _describe_goal(lesson.harder),
    }


def _describe_goal(goal: Goal) -> dict[str, Any]:
    return {
        "figure": goal.figure.id,
        "figureName": str(goal.figure.name),
        "isYesOrNo": goal.figure.is_yes_or_no,
        "target": goal.target,
    }
