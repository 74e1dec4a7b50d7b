"""Locks that all of a hall's processes share. No game ever waits for one."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from django.conf import settings
from django.db import connection
from filelock import FileLock


class Lock(Enum):
    """A value is the key of PostgreSQL's advisory lock, and must be the same in every release."""

    MIGRATING = int.from_bytes(b"gamehall")
    BACKUPS = int.from_bytes(b"backups")


@contextmanager
def holding(lock: Lock) -> Iterator[None]:
    """Waits for as long as another process has the lock. A process that dies frees it."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / f"{lock.name.lower()}.lock", mode=0o600):
            yield
        return
    connection.cursor().execute("SELECT pg_advisory_lock(%s)", [lock.value])
    try:
        yield
    finally:
        connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [lock.value])
