"""The backend: which errors are outages, and who gets a pooled connection."""

import threading
from functools import cached_property
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from gamehall.database import THREAD_NAME
from gamehall.database.errors import SortingErrorWrapper
from gamehall.database.postgresql.time_limits import TimeLimitedConnection
from gamehall.database.turns import Turns

POOL_SIZE = 20
OUTAGE_STATES = (
    "08",  # The connection failed.
    "25006",  # The server is read-only, as a standby is until it is promoted.
    "25P03",  # The session was ended for idling in a transaction,
    "25P04",  # or for too long a transaction.
    "28",  # The login was refused.
    "40",  # The transaction lost a deadlock or a conflict.
    "53",  # The disk, the memory or the connections have run out.
    "55006",  # An object is in use.
    "55P03",  # A lock was not to be had in time.
    "57",  # The statement was cancelled, or the server is stopping or starting.
    "58",  # The server's files cannot be read or written.
    "72000",  # The snapshot is too old.
    "F0",  # The server's configuration is broken.
)
"""SQLSTATEs, or their first characters."""

# A view may keep its connection while it waits for `in_database`. With one queue for both, enough
# such views would leave no connection for the work that they wait for, or for renewing leases.
_for_views, _for_the_loop = Turns(POOL_SIZE // 2), Turns(POOL_SIZE // 2)


def is_outage(error: psycopg.Error) -> bool:
    # An error without a state is the client's own, such as a lost connection or an empty pool.
    if error.sqlstate is None:
        return isinstance(error, psycopg.OperationalError)
    return error.sqlstate.startswith(OUTAGE_STATES)


class DatabaseWrapper(base.DatabaseWrapper):
    _turns: Turns | None = None
    """The queue whose turn this thread has."""
    _met_outage = False

    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        if pool := settings_dict["OPTIONS"].get("pool"):
            pool["max_size"] = POOL_SIZE
        super().__init__(settings_dict, *args, **kwargs)

    @cached_property
    def wrap_database_errors(self) -> SortingErrorWrapper:
        return SortingErrorWrapper(self, self._note_error)

    def _note_error(self, error: psycopg.Error) -> bool:
        self._met_outage |= is_outage(error)
        return is_outage(error)

    def limit_waits(self) -> None:
        """Put time limits on all later connections. Migrations and backups run without them."""
        self.close()
        self.settings_dict["OPTIONS"]["pool"]["connection_class"] = TimeLimitedConnection
        self.close_pool()  # type: ignore[attr-defined]

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        is_for_the_loop = threading.current_thread().name.startswith(THREAD_NAME)
        turns = _for_the_loop if is_for_the_loop else _for_views
        turns.take()
        try:
            connection = super().get_new_connection(conn_params)
        except BaseException:
            turns.give_back(succeeded=False)
            raise
        self._turns, self._met_outage = turns, False
        return connection

    def _close(self) -> None:
        if self._met_outage:
            # After a failover it may lead to a standby. The pool replaces a closed connection.
            self.connection.close()
        try:
            super()._close()  # type: ignore[misc]
        finally:
            turns, self._turns = self._turns, None
            if turns is not None:
                turns.give_back(succeeded=not self._met_outage)
