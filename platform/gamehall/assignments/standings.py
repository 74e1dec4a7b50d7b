"""Where pupils stand with assignments. The queries do not grow with the pupils."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet, TextChoices
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from gamehall.assignments.models import Assignment, Feedback, Verdict
from gamehall.assignments.tasks import find_tasks, read_attempts
from gamehall.classes.membership import classes_with
from gamehall.games.tasks import Attempt, Task
from gamehall.identity.models import Player


class Status(TextChoices):
    NEW = "new", _("Not begun")
    BEGUN = "begun", _("Begun")
    DONE = "done", _("Done")
    """With nothing to check."""
    UNCHECKED = "unchecked", _("Passed, not yet checked")
    CONFIRMED = "confirmed", _("Passed and confirmed")
    REFUTED = "refuted", _("The pass did not hold")


@dataclass(frozen=True)
class Cell:
    """One pupil's work on one task."""

    assignment: Assignment
    task: Task
    player_id: int
    attempt: Attempt | None
    verdict: Verdict | None
    feedback: Feedback | None

    @property
    def status(self) -> Status:
        if self.attempt is None:
            return Status.NEW
        if not self.attempt.is_done:
            return Status.BEGUN
        if self.verdict and self.verdict.claim == self.attempt.claim:
            return Status.CONFIRMED if self.verdict.is_done else Status.REFUTED
        return Status.UNCHECKED if self.attempt.claim and self.attempt.is_checkable else Status.DONE

    @property
    def is_done(self) -> bool:
        return self.status in {Status.DONE, Status.UNCHECKED, Status.CONFIRMED}

    @property
    def has_star(self) -> bool:
        if self.verdict and self.status == Status.CONFIRMED and not self.verdict.has_star:
            return False
        return self.is_done and self.attempt is not None and self.attempt.has_star

    @property
    def summary(self) -> str:
        """Its status in words, with what else there is to say."""
        star = _("Harder goal reached") if self.has_star else ""
        parts = (self.status.label, star, self.attempt and self.attempt.detail)
        return " · ".join(str(part) for part in parts if part)

    @property
    def has_feedback(self) -> bool:
        return self.feedback is not None and not self.feedback.is_empty

    @property
    def place(self) -> dict[str, Any]:
        """The fields that its rows have."""
        return {"assignment": self.assignment, "player_id": self.player_id, "task_id": self.task.id}

    @property
    def url(self) -> str:
        """The teacher's page for it."""
        route = [self.assignment.classroom_id, self.assignment.pk, self.player_id, self.task.id]
        return reverse("assignments:work", args=route)


@dataclass(frozen=True)
class Standing:
    """One pupil's work on one assignment."""

    assignment: Assignment
    cells: list[Cell]

    @property
    def left(self) -> list[Cell]:
        return [cell for cell in self.cells if not cell.is_done]

    @property
    def done_count(self) -> int:
        return len(self.cells) - len(self.left)

    @property
    def feedback(self) -> list[Feedback]:
        return [cell.feedback for cell in self.cells if cell.feedback and cell.has_feedback]

    def next_after(self, cell: Cell) -> Cell | None:
        """The next that is left to do, going round to the start."""
        at = self.cells.index(cell)
        others = self.cells[at + 1 :] + self.cells[:at]
        return next((other for other in others if not other.is_done), None)

    def cell(self, task_id: str) -> Cell | None:
        return next((cell for cell in self.cells if cell.task.id == task_id), None)


class Standings:
    """Of these players in these assignments."""

    def __init__(self, assignments: Sequence[Assignment], player_ids: Sequence[int]) -> None:
        self._tasks = find_tasks(task_id for each in assignments for task_id in each.task_ids)
        self._attempts = read_attempts(self._tasks, player_ids)
        theirs = {"assignment__in": assignments, "player__in": player_ids}
        self._verdicts = {_place(each): each for each in Verdict.objects.filter(**theirs)}
        self._feedback = {_place(each): each for each in Feedback.objects.filter(**theirs)}

    def tasks(self, assignment: Assignment) -> list[Task]:
        return [self._tasks[each] for each in assignment.task_ids if each in self._tasks]

    def of(self, assignment: Assignment, player_id: int) -> Standing:
        cells = [self._cell(assignment, task, player_id) for task in self.tasks(assignment)]
        return Standing(assignment, cells)

    def _cell(self, assignment: Assignment, task: Task, player_id: int) -> Cell:
        place = (assignment.pk, player_id, task.id)
        attempt = self._attempts.get((player_id, task.id))
        verdict, feedback = self._verdicts.get(place), self._feedback.get(place)
        return Cell(assignment, task, player_id, attempt, verdict, feedback)


def current_assignment(class_id: int) -> Assignment | None:
    """The open one that its teachers have put first."""
    return Assignment.objects.filter(classroom=class_id, is_closed=False).first()


def cell_for(class_id: int, player_id: int, task_id: str) -> Cell | None:
    """In the first of the class's assignments that has this task. Ask only for its own pupils."""
    for assignment in Assignment.objects.filter(classroom=class_id):
        if task_id in assignment.task_ids:
            return Standings([assignment], [player_id]).of(assignment, player_id).cell(task_id)
    return None


def refuted_passes(player_ids: Sequence[int], class_id: int | None) -> set[tuple[int, str]]:
    """By player id and task id, those that did not hold: in that class, or else in any."""
    verdicts = Verdict.objects.filter(player__in=player_ids, is_done=False)
    if class_id is not None:
        verdicts = verdicts.filter(assignment__classroom=class_id)
    found = list(verdicts.values_list("player", "task_id", "claim"))
    attempts = read_attempts([task_id for _pk, task_id, _claim in found], player_ids)
    return {
        (pk, task_id)
        for pk, task_id, claim in found
        if (attempt := attempts.get((pk, task_id))) and attempt.claim == claim
    }


def assignments_for(player: Player) -> QuerySet[Assignment]:
    """Those of all the classes that they are a pupil of."""
    return Assignment.objects.filter(classroom__in=classes_with(player)).select_related("classroom")


def standings_of(player: Player, assignments: Iterable[Assignment]) -> list[Standing]:
    listed = list(assignments)
    standings = Standings(listed, [player.pk])
    return [standings.of(assignment, player.pk) for assignment in listed]


def _place(row: Feedback | Verdict) -> tuple[int, int, str]:
    return row.assignment_id, row.player_id, row.task_id
