"""Each step as a task of an assignment."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils.translation import gettext as _

from chess_app.learn.models import Grade
from chess_app.learn.progress import Progress
from chess_app.learn.steps import STEPS
from gamehall.games.class_hooks import Link
from gamehall.games.tasks import Attempt, Task, TaskGroup, TaskKind


class StepTasks(TaskKind):
    id = "chess-steps"

    def offers(self, teacher: User, class_id: int) -> Iterable[TaskGroup]:
        link = Link(_("Try them"), reverse("chess:learn:index"))
        return [TaskGroup(_("First steps in chess"), self.find(list(STEPS)), link)]

    def find(self, keys: Sequence[str]) -> list[Task]:
        return [
            Task(kind=self, key=key, title=step.title, url=step.url, needs=[f"{step.url}*"])
            for key in keys
            if (step := STEPS.get(key))
        ]

    def attempts(
        self, keys: Sequence[str], player_ids: Sequence[int]
    ) -> Mapping[tuple[int, str], Attempt]:
        grades: defaultdict[tuple[int, str], dict[int, int]] = defaultdict(dict)
        for row in Grade.objects.filter(player__in=player_ids, step__in=keys):
            grades[row.player_id, row.step][row.number] = row.grade
        return {
            (player_id, key): _attempt(Progress.of(STEPS[key], by_number))
            for (player_id, key), by_number in grades.items()
        }


def _attempt(progress: Progress) -> Attempt:
    counts = {"done": progress.solved, "total": len(progress.grades)}
    return Attempt(
        is_done=progress.is_done,
        has_star=progress.is_perfect,
        detail=_("%(done)s of %(total)s") % counts,
    )
