"""The teacher's control and the pupil's notice, on pages that are not the focus's own."""

from typing import Any

from django import template

from gamehall.access.focus import allowances
from gamehall.assignments.models import Assignment
from gamehall.classes.models import Classroom
from gamehall.focus.control import blank_form, describe_status
from gamehall.identity.members_only import is_members_only
from gamehall.identity.models import Player

register = template.Library()


@register.inclusion_tag("focus/control.html")
def focus_control(
    classroom: Classroom, assignment: Assignment | None = None, *, unfolded: bool = False
) -> dict[str, Any]:
    """Once on a page. It brings its script and styles, and suggests `assignment`."""
    form = blank_form(classroom, assignment)
    shown = {"form": form, "is_unfolded": unfolded, "members_only": is_members_only()}
    return describe_status(classroom) | shown


@register.inclusion_tag("focus/notice.html")
def focus_notice(player: Player | str | None) -> dict[str, Any]:
    """A page that is rendered without its request has an empty text for a player."""
    return {"focus": allowances.of(player.pk) if isinstance(player, Player) else None}
