"""What teachers change. A change that arrives twice is made once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import date

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from gamehall.assignments.feeds import grid_feed, pupil_feed
from gamehall.assignments.models import MAX_ASSIGNMENTS, Assignment, Feedback, Verdict
from gamehall.assignments.standings import Cell
from gamehall.classes.enrolment import lock_class
from gamehall.classes.models import Classroom
from gamehall.identity.locking import lock_players
from gamehall.refusal import Refused


@dataclass(frozen=True)
class Contents:
    title: str
    due: date | None
    task_ids: list[str]

    def are_in(self, assignment: Assignment) -> bool:
        return self == Contents(assignment.title, assignment.due, assignment.task_ids)


def create(classroom: Classroom, contents: Contents) -> Assignment:
    """It stands first."""
    with _changing_list(classroom) as assignments:
        others = list(assignments)
        for other in others:
            if contents.are_in(other) and not other.is_closed:
                return other
        if len(others) >= MAX_ASSIGNMENTS:
            raise Refused(
                "tooManyAssignments",
                "A class has at most %(most)s assignments. Delete an old one first.",
                most=MAX_ASSIGNMENTS,
            )
        first = min((other.position for other in others), default=0) - 1
        return classroom.assignments.create(position=first, **asdict(contents))


def edit(assignment: Assignment, contents: Contents, seen_revision: int) -> bool:
    """False if someone else has edited it since `seen_revision`."""
    with _changing(assignment) as row:
        if row.filter(revision=seen_revision).update(
            revision=seen_revision + 1, **asdict(contents)
        ):
            return True
        return any(map(contents.are_in, row))


def set_closed(assignment: Assignment, *, is_closed: bool) -> None:
    with _changing(assignment) as row:
        row.update(is_closed=is_closed)


def delete(assignment: Assignment) -> None:
    with _changing(assignment) as row:
        row.delete()


def put_before(assignment: Assignment, other_id: int) -> None:
    with _changing_list(assignment.classroom) as assignments:
        order = list(assignments.order_by("position", "-pk").values_list("pk", flat=True))
        if len({assignment.pk, other_id}.intersection(order)) == 2:
            order.remove(assignment.pk)
            order.insert(order.index(other_id), assignment.pk)
            moved = [Assignment(pk=pk, position=position) for position, pk in enumerate(order)]
            Assignment.objects.bulk_update(moved, ["position"])


def write_feedback(cell: Cell, comment: str, mark: str, seen_revision: int) -> Feedback:
    """Returns what is stored: another teacher's words, if they came after `seen_revision`."""
    with _changing_cell(cell):
        stored = Feedback.objects.filter(**cell.place).first() or Feedback(**cell.place)
        if stored.revision == seen_revision and (stored.comment, stored.mark) != (comment, mark):
            stored.comment, stored.mark, stored.written = comment, mark, timezone.now()
            stored.revision += 1
            stored.save()
        return stored


def store_verdict(cell: Cell, claim: str, *, is_done: bool, has_star: bool) -> None:
    """One on work that has changed since is dropped."""
    if claim and cell.attempt and cell.attempt.claim == claim:
        with _changing_cell(cell):
            verdict = {"claim": claim, "is_done": is_done, "has_star": has_star}
            Verdict.objects.update_or_create(verdict, **cell.place)


def forget_verdict(cell: Cell) -> None:
    with _changing_cell(cell):
        Verdict.objects.filter(**cell.place).delete()


@contextmanager
def _changing_list(classroom: Classroom) -> Iterator[QuerySet[Assignment]]:
    """A class's assignments change one at a time, and its pupils' open pages hear of it."""
    with transaction.atomic():
        lock_class(classroom)
        yield classroom.assignments.all()
        for player_id in classroom.players().values_list("pk", flat=True):
            pupil_feed.changed(player_id)


@contextmanager
def _changing(assignment: Assignment) -> Iterator[QuerySet[Assignment]]:
    with _changing_list(assignment.classroom) as assignments:
        # Deleting by itself would not wait for a comment that is being written.
        list(assignments.select_for_update().filter(pk=assignment.pk))
        yield assignments.filter(pk=assignment.pk)
        grid_feed.changed(assignment.pk)


@contextmanager
def _changing_cell(cell: Cell) -> Iterator[None]:
    with transaction.atomic():
        assignment = Assignment.objects.select_for_update().filter(pk=cell.assignment.pk)
        if not (lock_players([cell.player_id]) and assignment):
            raise Refused("deletedMeanwhile", "That has just been deleted. Reload the page.")
        yield
        grid_feed.changed(cell.assignment.pk)
        pupil_feed.changed(cell.player_id)
