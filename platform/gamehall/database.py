"""Database work from the event loop."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")

OUTAGES = (OperationalError, InterfaceError)
"""What a database raises when it is locked, full, read-only or away: worth trying again."""

_threads = ThreadPoolExecutor(16, "database")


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
            # PostgreSQL's goes back to its pool. Opening SQLite costs more than most work does.
            if connection.vendor != "sqlite":
                connection.close()

    return await sync_to_async(run, thread_sensitive=False, executor=_threads)()
