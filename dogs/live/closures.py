"""A room opens for whoever names it, so one that was closed is remembered for a while.

These functions query the database.
"""

from datetime import timedelta

from django.utils import timezone

from dogs.models import ClosedRoom
from gamehall.waits import coming

CLOSED_FOR = timedelta(hours=1)


def close(code: str) -> None:
    ClosedRoom.objects.update_or_create(code=code, defaults={"until": timezone.now() + CLOSED_FOR})


def is_closed(code: str) -> bool:
    return ClosedRoom.objects.filter(code=code, until__range=coming(CLOSED_FOR)).exists()


def prune() -> None:
    ClosedRoom.objects.exclude(until__range=coming(CLOSED_FOR)).delete()
