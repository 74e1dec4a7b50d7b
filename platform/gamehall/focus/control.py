"""What the teacher's control shows. These functions query the database."""

from typing import Any

from gamehall.assignments.models import Assignment
from gamehall.assignments.standings import current_assignment
from gamehall.classes.models import Classroom
from gamehall.focus.changes import focus_of
from gamehall.focus.choices import allowance_of
from gamehall.focus.forms import FocusForm

EXTEND_BY_MINUTES = 5


def describe_status(classroom: Classroom) -> dict[str, Any]:
    """For focus/status.html."""
    focus = focus_of(classroom)
    return {
        "classroom": classroom,
        "running": focus,
        "allowance": focus and allowance_of(focus),
        "more_minutes": EXTEND_BY_MINUTES,
    }


def blank_form(classroom: Classroom, assignment: Assignment | None = None) -> FocusForm:
    suggested = assignment or current_assignment(classroom.pk)
    return FocusForm(classroom, initial={"assignment": suggested})
