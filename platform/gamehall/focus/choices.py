"""What a teacher can choose, and what each choice opens. These functions query the database."""

from dataclasses import replace

from django.apps import apps
from django.urls import reverse

from gamehall.access.focus import Allowance
from gamehall.assignments.models import Assignment
from gamehall.assignments.tasks import tasks_of
from gamehall.classes.calls import calls_to
from gamehall.focus.models import Focus
from gamehall.games import games
from gamehall.games.class_hooks import Link
from gamehall.games.visibility import package_of

WORKSHOP = "gamehall.workshop"
AROUND_GAMES = ("/join/", "/night/", "/leaderboards/")
"""They only lead to games or report on them, and each game is still held by itself."""


def choices() -> dict[str, Link]:
    """By a game's package, or `WORKSHOP`."""
    found = {package_of(game): Link(game.title, game.url) for game in games()}
    if any(game.simulation() for game in games()):
        title = apps.get_app_config("workshop").verbose_name
        found[WORKSHOP] = Link(title, reverse("workshop:home"))
    return found


def allowance_of(focus: Focus) -> Allowance:
    """A page to which the class is called meanwhile is open too."""
    chosen = _for_assignment(focus, focus.assignment) if focus.assignment else _for_games(focus)
    called_to = [call.url for call in calls_to([focus.classroom_id])]
    return replace(chosen, prefixes=(*chosen.prefixes, *called_to))


def _for_assignment(focus: Focus, assignment: Assignment) -> Allowance:
    tasks = tasks_of(assignment)
    labels = {task.game for task in tasks}
    return Allowance(
        focus_id=focus.key,
        revision=assignment.revision,
        ends=focus.ends,
        chosen=[Link(assignment.title, assignment.pupils_url)],
        packages=frozenset(package_of(game) for game in games() if game.label in labels),
        tasks=tasks,
    )


def _for_games(focus: Focus) -> Allowance:
    chosen = {name: link for name, link in choices().items() if name in focus.games}
    prefixes: tuple[str, ...] = AROUND_GAMES
    if workshop := chosen.get(WORKSHOP):
        # Its lessons link to the assignments that they are in.
        prefixes += (workshop.url, reverse("assignments:own-list"))
    return Allowance(
        focus_id=focus.key,
        ends=focus.ends,
        chosen=[*chosen.values()],
        packages=frozenset(chosen) - {WORKSHOP},
        prefixes=prefixes,
    )
