"""Bounds for short waits that are stored as dates, to use with a `__range` lookup.

A date beyond them was stored before the computer's clock was set back. That wait is over, where
it would otherwise grow by as much as the clock has lost.
"""

from datetime import datetime, timedelta

from django.utils import timezone

CLOCKS_DIFFER_BY = timedelta(seconds=2)
"""At most, among the nodes of a cluster."""


def coming(span: timedelta) -> tuple[datetime, datetime]:
    """Where the end lies of a wait of this length that is still running."""
    now = timezone.now()
    return now, now + span + CLOCKS_DIFFER_BY


def past(span: timedelta) -> tuple[datetime, datetime]:
    """Where its beginning lies."""
    now = timezone.now()
    return now - span, now + CLOCKS_DIFFER_BY
