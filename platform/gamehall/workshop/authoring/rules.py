"""What a lesson's content must be, whether it was typed or came in a file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.workshop.lesson_content import GoalContent, LessonContent
from gamehall.workshop.simulators import WorkshopGame, workshop_games
from gamehall.workshop.sources import parse_source

MAX_LINE_LENGTH = 100
"""Of a title, and of a map's name."""
MAX_GOAL_LENGTH = 300
MAX_TEXT_LENGTH = 10_000
"""Of the text, and of all hints together."""

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


class Fault(NamedTuple):
    place: str
    """A path in the file, such as `goal.target`."""
    message: str


def games_for_lessons() -> list[WorkshopGame]:
    """Those that name their figures, and can check a map that comes in a file."""
    return [
        game for game in workshop_games() if game.simulator.figures and game.simulator.check_setup
    ]


def game_for_lessons(label: str) -> WorkshopGame:
    """Raises `Refused`."""
    for game in games_for_lessons():
        if game.label == label:
            return game
    raise Refused(
        "noSuchGame",
        "This lesson is for the game “%(game)s”, which this hall does not offer.",
        game=label[:MAX_LINE_LENGTH],
    )


def find_faults(game: WorkshopGame, content: LessonContent) -> Iterator[Fault]:
    """In the reader's language. A lesson that is only unfinished has none."""
    yield from _in_text("title", content.title, MAX_LINE_LENGTH)
    yield from _in_text("text", content.text, MAX_TEXT_LENGTH)
    yield from _in_text("hints", content.hints, MAX_TEXT_LENGTH)
    yield from _in_text("map.name", content.map.name, MAX_LINE_LENGTH)
    for place, source in (("starter", content.starter), ("solution", content.solution)):
        try:
            parse_source(source)
        except Refused as refusal:
            yield Fault(place, translated(refusal))
    yield from _in_goal("goal", content.goal, game)
    if content.harder:
        yield from _in_goal("harder", content.harder, game)
    if len(set(content.seeds)) < len(content.seeds):
        yield Fault("seeds", _("A seed is listed twice."))
    yield from _in_setup(content.map.setup, game)


def _in_setup(setup: object, game: WorkshopGame) -> Iterator[Fault]:
    assert game.simulator.check_setup
    try:
        game.simulator.check_setup(setup)
    except Refused as refusal:
        inner = str(refusal.values.get("field", "")).removeprefix("$")
        yield Fault(f"map.setup{inner}", str(refusal.values.get("error") or translated(refusal)))


def _in_text(place: str, text: str, most: int) -> Iterator[Fault]:
    if len(text) > most:
        sizes = {"most": most, "length": len(text)}
        yield Fault(place, _("At most %(most)s characters fit here, not %(length)s.") % sizes)
    elif found := _CONTROL.search(text):
        line = {"line": text.count("\n", 0, found.start()) + 1}
        yield Fault(place, _("Line %(line)s holds an invisible control character.") % line)


def _in_goal(place: str, goal: GoalContent, game: WorkshopGame) -> Iterator[Fault]:
    yield from _in_text(f"{place}.text", goal.text, MAX_GOAL_LENGTH)
    figures = {each.id: each for each in game.simulator.figures}
    if goal.figure not in figures:
        known = {"figures": ", ".join(figures)}
        yield Fault(f"{place}.figure", _("The game measures only these: %(figures)s.") % known)
    elif figures[goal.figure].is_yes_or_no and not 0 <= goal.target <= 1:
        yield Fault(
            f"{place}.target", _("A share of the trials is 0 to 100 percent, or 0 to 1 in a file.")
        )
