"""Database work from the event loop, and the hall's own database backends."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, InterfaceError, OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")

OUTAGES = (OperationalError, InterfaceError)
"""What a database raises when it is locked, full, read-only or away: worth trying again.

The drivers draw that line elsewhere, so the hall's backends sort their errors anew.
"""

THREAD_NAME = "database"
MAX_THREADS = 300
"""More than there are views at once, so that no read waits behind writes that a lock holds up.
A thread is started only when all others are busy."""

_threads = ThreadPoolExecutor(MAX_THREADS, THREAD_NAME)


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run ORM code in a pool thread.

    Django's async ORM calls share one thread outside a request, so one slow query stalls them all.
    """

    def run() -> T:
        try:
            return work(*args, **kwargs)
        except OUTAGES:
            connection.close()
            raise
        finally:
            release_connection()

    return await sync_to_async(run, thread_sensitive=False, executor=_threads)()


def is_row_gone(error: BaseException | None) -> bool:
    """Whether code read, saved or referred to a row that someone had just deleted."""
    cause = error and error.__cause__
    return (
        isinstance(error, ObjectDoesNotExist)
        # All other errors of this very class come from a driver. Django 6 calls it `NotUpdated`.
        or (type(error) is DatabaseError and cause is None)
        or getattr(cause, "sqlite_errorname", "") == "SQLITE_CONSTRAINT_FOREIGNKEY"
        or getattr(cause, "sqlstate", "") == "23503"  # PostgreSQL's foreign_key_violation
    )


def release_connection() -> None:
    """Give PostgreSQL's connection back to its pool. SQLite's stays: opening one costs much."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()
