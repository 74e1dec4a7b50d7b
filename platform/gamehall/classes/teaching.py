"""Teachers join and leave a class, and name it."""

from django.contrib.auth.models import User
from django.db import transaction

from gamehall.classes.enrolment import lock_class
from gamehall.classes.membership import classes_of, hall_teachers
from gamehall.classes.models import Classroom
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused

MAX_CLASS_NAME_LENGTH = 40


@transaction.atomic
def add_teacher(classroom: Classroom, teacher: User, *, by: User) -> None:
    """A class of all superusers becomes that of `by` and the new teacher. Raises `Refused`."""
    _lock_for(classroom, by)
    classroom.teachers.add(by)
    classroom.teachers.add(teacher)


@transaction.atomic
def remove_teacher(classroom: Classroom, teacher: User, *, by: User) -> None:
    """Raises `Refused` if nobody who can teach would be left."""
    _lock_for(classroom, by)
    if not hall_teachers().filter(taught_classes=classroom).exclude(pk=teacher.pk).exists():
        raise Refused("forbidden", "A class needs a teacher. Add another one first.")
    classroom.teachers.remove(teacher)


def rename_class(classroom: Classroom, typed: str, *, by: User) -> None:
    """Raises `Refused`."""
    name = parse_name(typed, MAX_CLASS_NAME_LENGTH)
    if any(other != classroom for other in classes_called(name, by)):
        raise Refused("nameTaken", "You already have a class called %(name)s.", name=name)
    Classroom.objects.filter(pk=classroom.pk).update(name=name)


def classes_called(name: str, teacher: User) -> list[Classroom]:
    return [each for each in classes_of(teacher) if each.name.casefold() == name.casefold()]


def _lock_for(classroom: Classroom, teacher: User) -> None:
    """Of two teachers who remove each other at once, the second is no longer one."""
    lock_class(classroom)
    if not classes_of(teacher).filter(pk=classroom.pk).exists():
        raise Refused("notFound", "You have no such class.")
