"""Database work from the event loop."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.db import InterfaceError, OperationalError

P = ParamSpec("P")
T = TypeVar("T")

OUTAGES = (OperationalError, InterfaceError)
"""What a database raises when it is locked, full, read-only or away: worth trying again."""


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run ORM code in a pool thread, and give its connection back afterwards.

    Django's async ORM calls share one thread outside a request, so one slow query stalls them all.
    """
    result: T = await DatabaseSyncToAsync(work, thread_sensitive=False)(*args, **kwargs)
    return result
