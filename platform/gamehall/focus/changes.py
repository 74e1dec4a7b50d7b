"""Reads, sets, extends and ends a class's focus. These functions query the database."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from gamehall.assignments.models import Assignment
from gamehall.classes.enrolment import lock_class
from gamehall.classes.models import Classroom
from gamehall.focus.holding import focus_changed
from gamehall.focus.models import MAX_MINUTES, Focus
from gamehall.refusal import Refused


def focus_of(classroom: Classroom) -> Focus | None:
    return Focus.objects.running().select_related("assignment").filter(classroom=classroom).first()


@transaction.atomic
def start_focus(
    classroom: Classroom,
    minutes: int,
    *,
    assignment: Assignment | None = None,
    games: Sequence[str] = (),
) -> None:
    """In place of the class's present one. The same choice again only sets the time anew."""
    running, now = _locked_focus(classroom), timezone.now()
    ends = now + timedelta(minutes=minutes)
    if running and (running.assignment, running.games) == (assignment, [*games]):
        Focus.objects.filter(pk=running.pk).update(ends=ends, checked=now)
    else:
        Focus.objects.filter(classroom=classroom).delete()
        Focus.objects.create(classroom=classroom, assignment=assignment, games=[*games], ends=ends)
    focus_changed()


@transaction.atomic
def extend_focus(classroom: Classroom, minutes: int, *, seen: str) -> None:
    """Does nothing if the focus is no longer the `version` that the teacher has seen."""
    running, more = _locked_focus(classroom), timedelta(minutes=minutes)
    if running is None:
        raise Refused("focusOver", "The focus has ended already. You can set a new one.")
    if running.version != seen:
        return
    if running.time_left + more > timedelta(minutes=MAX_MINUTES):
        raise Refused(
            "tooLong", "A focus can have at most %(most)s minutes left.", most=MAX_MINUTES
        )
    Focus.objects.filter(pk=running.pk).update(
        ends=F("ends") + more, extensions=F("extensions") + 1
    )
    focus_changed()


def end_focus(classroom: Classroom, *, seen: str) -> None:
    """One that another teacher has extended ends too, but not one that they have set since."""
    Focus.objects.filter(classroom=classroom, key=seen.partition(".")[0]).delete()
    focus_changed()


def _locked_focus(classroom: Classroom) -> Focus | None:
    lock_class(classroom)
    return focus_of(classroom)
