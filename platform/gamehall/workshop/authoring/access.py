"""Who may see a teacher's own lesson: its author, and the classes in which it is set."""

from collections.abc import Iterable

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from gamehall.assignments.tasks import task_ids_of_classes
from gamehall.classes.membership import classes_around, classes_of
from gamehall.classes.models import Classroom
from gamehall.games.simulation import Lesson
from gamehall.workshop.lesson_content import LessonContent, stored_content
from gamehall.workshop.models import OwnLesson, is_own
from gamehall.workshop.simulators import WorkshopGame, no_such_lesson, workshop_games


def set_in(classes: Iterable[Classroom]) -> set[str]:
    """The ids of the own lessons in these classes' assignments, closed ones included."""
    task_ids = task_ids_of_classes([each.pk for each in classes])
    return set(filter(is_own, (each.rpartition(":")[2] for each in task_ids)))


def written_by(user: User | AnonymousUser) -> QuerySet[OwnLesson]:
    if not user.is_authenticated:
        return OwnLesson.objects.none()
    return OwnLesson.objects.filter(author__user=user.pk)


def lessons_of_teacher(user: User | AnonymousUser) -> QuerySet[OwnLesson]:
    """Those that they wrote, and the released ones that are set in a class that they teach."""
    if not user.is_authenticated:
        return OwnLesson.objects.none()
    shared = Q(pk__in=set_in(classes_of(user))) & ~Q(released="")
    return OwnLesson.objects.filter(Q(author__user=user.pk) | shared)


def content_for(teacher: User | AnonymousUser, lesson_id: str) -> LessonContent:
    """With the solution: as typed for its author, and as released for the classes' teachers."""
    if is_own(lesson_id):
        if row := written_by(teacher).filter(pk=lesson_id).first():
            return stored_content(row.written)
        if row := lessons_of_teacher(teacher).filter(pk=lesson_id).first():
            return stored_content(row.released)
    raise no_such_lesson()


def settable_lessons(user: User | AnonymousUser) -> list[tuple[WorkshopGame, Lesson]]:
    by_label = {game.label: game for game in workshop_games()}
    rows = lessons_of_teacher(user).filter(game__in=by_label).exclude(released="")
    return [
        (by_label[row.game], by_label[row.game].own_lesson(row, row.released))
        for row in rows.defer("written").order_by("released_title", "pk")
    ]


def writing_url(user: User | AnonymousUser, lesson_id: str) -> str:
    """Of the page on which they write this lesson. Empty unless they are its author."""
    row = written_by(user).filter(pk=lesson_id).only("pk").first() if is_own(lesson_id) else None
    return row.get_absolute_url() if row else ""


def open_lesson(request: HttpRequest, game: WorkshopGame, lesson_id: str) -> Lesson:
    """A shipped or own lesson, for an id from a client. Raises `Refused("notFound")`.

    An author gets what they last typed, so that they can try it before it is checked.
    """
    if not is_own(lesson_id):
        return game.lesson(lesson_id)
    if row := written_by(request.user).filter(pk=lesson_id, game=game.label).first():
        return game.own_lesson(row, row.written)
    if lesson_id not in set_in(classes_around(request)):
        raise no_such_lesson()
    return game.lesson(lesson_id)
