"""Who has solved what. These functions query the database.

A child who cannot write their name yet may practise as a visitor, whose grades the session holds.
"""

from dataclasses import dataclass
from typing import Self

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction

from chess_app.learn.models import Grade
from chess_app.learn.rules import BEST_GRADE
from chess_app.learn.steps import STEPS, Step
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player

SESSION_KEY = "chess_grades"


@dataclass(frozen=True)
class Progress:
    step: Step
    grades: list[int]
    """For each exercise, with 0 for one that is not solved."""

    @classmethod
    def of(cls, step: Step, by_number: dict[int, int]) -> Self:
        return cls(step, [by_number.get(n + 1, 0) for n in range(len(step.exercises))])

    @property
    def solved(self) -> int:
        return sum(map(bool, self.grades))

    @property
    def is_done(self) -> bool:
        return all(self.grades)

    @property
    def is_perfect(self) -> bool:
        return min(self.grades) == BEST_GRADE


def progress_of(player: Player | None, session: SessionBase) -> dict[str, Progress]:
    """By a step's id, in the order of the steps."""
    rows = (
        player.chess_grades.values_list("step", "number", "grade")
        if player
        else session.get(SESSION_KEY, [])
    )
    best: dict[str, dict[int, int]] = {step_id: {} for step_id in STEPS}
    for step_id, number, grade in sorted(rows):
        best[step_id][number] = grade
    return {step.id: Progress.of(step, best[step.id]) for step in STEPS.values()}


def keep_grade(player: Player, step_id: str, number: int, grade: int) -> None:
    """A better grade stays."""
    with transaction.atomic():
        lock_player(player)
        exercise = {"player": player, "step": step_id, "number": number}
        Grade.objects.get_or_create(**exercise, defaults={"grade": grade})
        Grade.objects.filter(**exercise, grade__lt=grade).update(grade=grade)


def keep_visitors_grade(session: SessionBase, step_id: str, number: int, grade: int) -> None:
    kept = session.get(SESSION_KEY, [])
    if [step_id, number, grade] not in kept:
        session[SESSION_KEY] = [*kept, [step_id, number, grade]]
        # Saved here, so that a database outage is the view's 503 and not the middleware's error.
        session.save()
