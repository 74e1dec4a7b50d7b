"""Codes that let one person do one thing, once. These functions query the database.

A code is stored as it is, like a session's key, so that it can be shown again until it is used.
No backup holds one.
"""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string

from gamehall.identity.models import OneTimeCode
from gamehall.waits import coming

Purpose = OneTimeCode.Purpose

LIFE = {
    Purpose.SETUP: timedelta(days=7),
    Purpose.INVITATION: timedelta(days=7),
    Purpose.RESET: timedelta(days=1),
    Purpose.RECOVERY: timedelta(minutes=15),
    Purpose.LOGIN: timedelta(minutes=15),
}
LOGIN_CODE_DIGITS = 9
"""Digits, since a keyboard has them in every language."""


def open_codes(purpose: Purpose) -> QuerySet[OneTimeCode]:
    return OneTimeCode.objects.filter(purpose=purpose, expires__range=coming(LIFE[purpose]))


@transaction.atomic
def issue_code(purpose: Purpose, user: User | None = None, label: str = "") -> OneTimeCode:
    """One that is still open for the same account or label stays the same, and lasts anew."""
    same = {"purpose": purpose, "subject": str(user.pk) if user else label}
    OneTimeCode.objects.filter(**same).exclude(pk__in=open_codes(purpose)).delete()
    expires = timezone.now() + LIFE[purpose]
    new = {"user": user, "code": _new_code(purpose), "expires": expires}
    return OneTimeCode.objects.update_or_create({"expires": expires}, new, **same)[0]


def find_code(purpose: Purpose, code: str) -> OneTimeCode | None:
    if not code.isprintable():
        return None
    return open_codes(purpose).filter(code=code).select_related("user").first()


def use_up(code: OneTimeCode) -> bool:
    """Of requests that try at once, one gets True. Call it in the transaction that acts on it."""
    deleted, _ = OneTimeCode.objects.filter(code=code.code).delete()
    return bool(deleted)


def _new_code(purpose: Purpose) -> str:
    if purpose != Purpose.LOGIN:
        return secrets.token_urlsafe(16)
    while True:
        code = get_random_string(LOGIN_CODE_DIGITS, "0123456789")
        if not OneTimeCode.objects.filter(code=code).exists():
            return code
