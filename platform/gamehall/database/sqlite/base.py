"""SQLite lets one connection write at a time, and has the others poll with growing pauses.

On a busy core a writer can then miss the lock until its time is up, though the lock was never held
for long. So this process's writers queue, and only the first asks SQLite.
"""

import re
import sqlite3
from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import OperationalError
from django.db.backends.sqlite3 import base

from gamehall.database.errors import SortingErrorWrapper
from gamehall.database.turns import Turns

_WRITE = re.compile(r"\s*(BEGIN|INSERT|UPDATE|DELETE)\b", re.IGNORECASE)
_writers = Turns(at_once=1)


def is_outage(error: sqlite3.Error) -> bool:
    """Python also calls a faulty statement operational, such as one with too many variables."""
    is_faulty = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
    # A full disk ends the transaction, so that rolling back to a savepoint then fails as faulty.
    follows_outage = isinstance(error.__context__, OperationalError)
    return isinstance(error, sqlite3.OperationalError) and (follows_outage or not is_faulty)


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._has_turn = False
        self._lock_wait_s = round(settings.DATABASE_WAIT_S, 1)
        self.execute_wrappers.append(self._execute_in_turn)

    def empty_journal(self, wait_s: float) -> bool:
        """Move the `-wal` file into the database's own. False if others keep using it."""
        with self.cursor() as cursor:
            # This mode does the copying, and locks nobody out meanwhile.
            is_busy, pages, _ = cursor.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if not is_busy and not pages:
                return True
            self._wait_for_locks(wait_s)
            try:
                is_busy, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            finally:
                self._wait_for_locks(settings.DATABASE_WAIT_S)
        return not is_busy

    @cached_property
    def wrap_database_errors(self) -> SortingErrorWrapper:
        return SortingErrorWrapper(self, is_outage)

    def _execute_in_turn(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        if self._has_turn or not _WRITE.match(sql):
            return execute(sql, *arguments)
        patience_s = _writers.take()
        self._has_turn, succeeded = True, False
        try:
            # Another process may hold the lock, and the time spent in the queue counts.
            self._wait_for_locks(patience_s)
            result = execute(sql, *arguments)
            succeeded = True
            return result
        finally:
            if not self.connection.in_transaction:
                self._end_turn(succeeded=succeeded)

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        self._end_turn(succeeded=True)

    def _rollback(self) -> None:
        super()._rollback()  # type: ignore[misc]
        self._end_turn(succeeded=True)

    def _close(self) -> None:
        self._end_turn(succeeded=False)
        super()._close()  # type: ignore[misc]

    def _end_turn(self, *, succeeded: bool) -> None:
        if self._has_turn:
            self._has_turn = False
            _writers.give_back(succeeded=succeeded)
            self._wait_for_locks(settings.DATABASE_WAIT_S)

    def _wait_for_locks(self, seconds: float) -> None:
        # Rounded, so that a write that has hardly waited costs no further statements.
        if (seconds := round(seconds, 1)) != self._lock_wait_s:
            self.connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
            self._lock_wait_s = seconds
