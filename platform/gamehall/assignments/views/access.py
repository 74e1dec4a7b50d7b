"""The door of the teachers' pages of one assignment."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase

from gamehall.classes.models import Classroom
from gamehall.classes.views.teachers import View, for_teachers
from gamehall.limits import RateLimit
from gamehall.refusal import Refused

CHANGES = RateLimit("changes of assignments, comments and marks", per_minute=120)


def no_such_assignment() -> Refused:
    return Refused("notFound", "There is no such assignment.")


def for_its_teachers(view: View) -> View:
    """The route's `class_id` and `assignment_id` reach the view as that class's `assignment`."""

    @wraps(view)
    def guarded(
        request: HttpRequest, classroom: Classroom, assignment_id: int, **route: Any
    ) -> HttpResponseBase:
        if assignment := classroom.assignments.filter(pk=assignment_id).first():
            return view(request, assignment, **route)
        raise no_such_assignment()

    return for_teachers(guarded)
