"""Asks the games and features about tasks, each for those of its own kinds."""

from collections.abc import Iterable, Iterator, Sequence

from django.contrib.auth.models import AnonymousUser, User

from gamehall.assignments.models import Assignment
from gamehall.games import features
from gamehall.games.tasks import Attempt, Task, TaskGroup, TaskKind


def offered_tasks(teacher: User | AnonymousUser, class_id: int) -> list[TaskGroup]:
    if not teacher.is_authenticated:
        return []
    return [group for kind in _kinds() for group in kind.offers(teacher, class_id)]


def find_tasks(task_ids: Iterable[str]) -> dict[str, Task]:
    """By id, without those that are gone or whose game is hidden."""
    return {task.id: task for kind, keys in _by_kind(task_ids) for task in kind.find(keys)}


def tasks_of(assignment: Assignment) -> list[Task]:
    """In their order."""
    found = find_tasks(assignment.task_ids)
    return [found[task_id] for task_id in assignment.task_ids if task_id in found]


def task_ids_of_classes(class_ids: Iterable[int]) -> set[str]:
    """All that is set for these classes, also in closed assignments."""
    lists = Assignment.objects.filter(classroom__in=class_ids).values_list("task_ids", flat=True)
    return {task_id for task_ids in lists for task_id in task_ids}


def classes_given(task_id: str) -> set[int]:
    """The ids of the classes that are set this task, also in a closed assignment."""
    likely = Assignment.objects.filter(task_ids__icontains=task_id)
    return {
        pk for pk, task_ids in likely.values_list("classroom", "task_ids") if task_id in task_ids
    }


def read_attempts(
    task_ids: Iterable[str], player_ids: Sequence[int]
) -> dict[tuple[int, str], Attempt]:
    """By player id and task id."""
    return {
        (player_id, f"{kind.id}:{key}"): attempt
        for kind, keys in _by_kind(task_ids)
        for (player_id, key), attempt in kind.attempts(keys, player_ids).items()
    }


def _kinds() -> list[TaskKind]:
    return [kind for feature in features() for kind in feature.task_kinds()]


def _by_kind(task_ids: Iterable[str]) -> Iterator[tuple[TaskKind, list[str]]]:
    parts = [task_id.partition(":") for task_id in dict.fromkeys(task_ids)]
    for kind in _kinds():
        if keys := [key for kind_id, _, key in parts if kind_id == kind.id]:
            yield kind, keys
