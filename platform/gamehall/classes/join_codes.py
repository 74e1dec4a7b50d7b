"""The code with which pupils of other teachers join a class, such as a club.

It takes both sides: the teacher opens the class, and the pupil, logged in, asks to join.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string

from gamehall.classes.enrolment import lock_class
from gamehall.classes.login_codes import digits_in
from gamehall.classes.models import Classroom, JoinCode
from gamehall.refusal import Refused
from gamehall.waits import coming

LIFE = timedelta(hours=1)
DIGITS = 8
"""A login code has nine, so that neither passes for the other."""


def code_of(classroom: Classroom) -> JoinCode | None:
    return _open_codes().filter(classroom=classroom).first()


@transaction.atomic
def open_class(classroom: Classroom) -> None:
    """A code that is still open stays as it is."""
    lock_class(classroom)
    if code_of(classroom) is None:
        fields = {"code": _new_code(), "expires": timezone.now() + LIFE}
        JoinCode.objects.update_or_create(fields, classroom=classroom)


def close_class(classroom: Classroom) -> None:
    JoinCode.objects.filter(classroom=classroom).delete()


def looks_like_join_code(typed: str) -> bool:
    return len(digits_in(typed)) == DIGITS


def class_with_code(typed: str) -> Classroom:
    """Raises `Refused`."""
    if found := _open_codes().filter(code=digits_in(typed)).first():
        return found.classroom
    raise Refused("notFound", "This code is wrong or has run out. Check it, or ask the teacher.")


def _open_codes() -> QuerySet[JoinCode]:
    return JoinCode.objects.filter(expires__range=coming(LIFE), classroom__deleted=None)


def _new_code() -> str:
    while True:
        code = get_random_string(DIGITS, "0123456789")
        if not JoinCode.objects.filter(code=code).exists():
            return code
