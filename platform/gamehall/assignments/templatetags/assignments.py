"""What other pages show a pupil of their assignments. Anyone else gets nothing from these."""

from datetime import timedelta
from typing import Any, NamedTuple, TypeGuard

from django import template
from django.utils import timezone

from gamehall.assignments.standings import Cell, Standing, assignments_for, standings_of
from gamehall.classes.membership import classes_with
from gamehall.identity.models import Player

NEWS_FOR = timedelta(days=7)

register = template.Library()


class _Part(NamedTuple):
    """A task in one of the assignments that have it."""

    standing: Standing
    cell: Cell
    next: Cell | None


@register.inclusion_tag("assignments/lobby.html")
def lobby_assignments(player: Player | None) -> dict[str, Any]:
    """The first one with work left leads. A closed one stays while it has a new comment."""
    if not _is_pupil(player):
        return {}
    standings = standings_of(player, assignments_for(player))
    shown = [each for each in standings if not each.assignment.is_closed or _has_news(each)]
    first = next((each for each in shown if each.left and not each.assignment.is_closed), None)
    others = [each for each in shown if each is not first]
    has_more = len(shown) < len(standings)
    return {"is_pupil": True, "first": first, "others": others, "has_more": has_more}


@register.simple_tag
def task_note(player: Player | None, task_id: str) -> dict[str, Any]:
    """For assignments/note.html on a task's own page: the teachers' words, and the way on."""
    if not (task_id and _is_pupil(player)):
        return {}
    assignments = [each for each in assignments_for(player) if task_id in each.task_ids]
    parts = [
        _Part(each, cell, each.next_after(cell))
        for each in standings_of(player, assignments)
        if (cell := each.cell(task_id)) and (cell.has_feedback or not each.assignment.is_closed)
    ]
    is_set = parts and not parts[0].standing.assignment.is_closed
    return {"task_id": task_id, "parts": parts, "onward": parts[0] if is_set else None}


def _is_pupil(player: Player | None) -> TypeGuard[Player]:
    return player is not None and player.user_id is not None and classes_with(player).exists()


def _has_news(standing: Standing) -> bool:
    return any(timezone.now() - each.written < NEWS_FOR for each in standing.feedback)
