"""Ends a focus on time, whatever is done to the computer's clock. This queries the database."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from gamehall.focus.models import Focus
from gamehall.waits import CLOCKS_DIFFER_BY

CHECK_EVERY = timedelta(seconds=2)


def keep_time() -> None:
    """A clock that was set back takes each end back with it, so the time left does not grow.

    Its write also keeps the periodic work that calls it from resting while a focus is on.
    """
    for focus in Focus.objects.all():
        now, unchanged = timezone.now(), Focus.objects.filter(pk=focus.pk, checked=focus.checked)
        if focus.ends <= now:
            unchanged.filter(ends__lte=now).delete()
        elif focus.checked > now + CLOCKS_DIFFER_BY:
            lost = focus.checked + CHECK_EVERY - now
            unchanged.update(ends=F("ends") - lost, checked=now)
        elif focus.checked < now:
            unchanged.update(checked=now)
