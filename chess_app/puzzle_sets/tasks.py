"""Puzzle sets as tasks of an assignment."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from django.contrib.auth.models import User
from django.db.models import Count, Q
from django.urls import reverse
from django.utils.translation import gettext as _

from chess_app.puzzle_sets.models import TASK_KIND, PuzzleSet, SetEffort, SetPuzzle
from chess_app.puzzles.models import SOLVED, Outcome
from gamehall.assignments.tasks import task_ids_of_classes
from gamehall.games.class_hooks import Link
from gamehall.games.tasks import Attempt, Exhibit, Task, TaskGroup, TaskKind


def keys_given_to(class_ids: Iterable[int]) -> list[str]:
    """Of the sets in these classes' assignments, closed ones included."""
    parts = (task_id.partition(":") for task_id in task_ids_of_classes(class_ids))
    return [key for kind, _colon, key in parts if kind == TASK_KIND]


def new_set_url(class_id: int) -> str:
    return f"{reverse('chess:puzzle_sets:new')}?class={class_id}"


class SetTasks(TaskKind):
    id = TASK_KIND

    def offers(self, teacher: User, class_id: int) -> Iterable[TaskGroup]:
        theirs = Q(owner__user=teacher) | Q(key__in=keys_given_to([class_id]))
        tasks = [self._task(each) for each in PuzzleSet.objects.filter(theirs)]
        link = Link(_("Make a puzzle set"), new_set_url(class_id))
        return [TaskGroup(_("Chess puzzles"), tasks, link)]

    def find(self, keys: Sequence[str]) -> Iterable[Task]:
        return [self._task(each) for each in PuzzleSet.objects.filter(key__in=keys)]

    def attempts(
        self, keys: Sequence[str], player_ids: Sequence[int]
    ) -> Mapping[tuple[int, str], Attempt]:
        puzzles = SetPuzzle.objects.filter(puzzle_set__key__in=keys, is_removed=False)
        sizes = dict(puzzles.order_by().values_list("puzzle_set__key").annotate(Count("pk")))
        efforts = SetEffort.objects.filter(puzzle__in=puzzles, player__in=player_ids)
        counts = efforts.values_list("player", "puzzle__puzzle_set__key", "outcome")
        outcomes: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
        for player_id, key, outcome, count in counts.annotate(Count("pk")):
            outcomes[player_id, key][outcome] = count
        return {place: _attempt(own, sizes.get(place[1], 0)) for place, own in outcomes.items()}

    def exhibits(self, key: str, player_id: int) -> Sequence[Exhibit]:
        """A line for each puzzle, so that the lines' numbers are the puzzles'."""
        puzzles = SetPuzzle.objects.filter(puzzle_set__key=key, is_removed=False)
        efforts = SetEffort.objects.filter(puzzle__in=puzzles, player=player_id)
        words = {each.puzzle_id: each.summary for each in efforts.select_related("puzzle")}
        lines = [words.get(each.pk, _("Not begun")) for each in puzzles]
        return [Exhibit(_("Puzzles"), "\n".join(lines))]

    def report(self, key: str, class_id: int) -> Link:
        return Link(_("Results"), reverse("chess:puzzle_sets:results", args=[key, class_id]))

    def _task(self, puzzle_set: PuzzleSet) -> Task:
        url = puzzle_set.solving_url
        return Task(
            kind=self, key=puzzle_set.key, title=puzzle_set.title, url=url, needs=[f"{url}*"]
        )


def _attempt(outcomes: Counter[str], size: int) -> Attempt:
    solved = sum(outcomes[each] for each in SOLVED)
    return Attempt(
        is_done=solved + outcomes[Outcome.SHOWN] == size,
        has_star=outcomes[Outcome.FIRST] == size,
        detail=_("%(solved)s of %(count)s") % {"solved": solved, "count": size},
    )
