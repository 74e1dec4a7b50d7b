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
    """In place of the class's present one. The same choice again keeps its `version`."""
    running, ends = _locked_focus(classroom), timezone.now() + timedelta(minutes=minutes)
    focus = Focus(classroom=classroom, assignment=assignment, games=[*games], ends=ends)
    if running and (running.assignment, running.games) == (assignment, focus.games):
        focus.key, focus.extensions = running.key, running.extensions
    Focus.objects.filter(classroom=classroom).delete()
    focus.save()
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


@transaction.atomic
def end_focus(classroom: Classroom, *, seen: str) -> None:
    """One that another teacher has extended ends too, but not one that they have set since."""
    running = _locked_focus(classroom)
    if running and running.key == seen.partition(".")[0]:
        running.delete()
        focus_changed()


def _locked_focus(classroom: Classroom) -> Focus | None:
    lock_class(classroom)
    return focus_of(classroom)
