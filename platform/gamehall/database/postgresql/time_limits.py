"""A connection on which nothing waits much longer than `DATABASE_WAIT_S`."""

from typing import Any, Self

import psycopg
from django.conf import settings
from psycopg.pq import TransactionStatus

_LIMITS = ["statement_timeout", "lock_timeout"]
_CLUSTER_LIMITS = ["idle_in_transaction_session_timeout"]
"""A node that is paused inside a transaction must not keep its locks from the others."""


class TimeLimitedConnection(psycopg.Connection[Any]):
    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        connection = super().connect(*args, **kwargs)
        # Set here and not as options of the login, which PgBouncer would refuse.
        limit_ms = round(settings.DATABASE_WAIT_S * 1000)
        names = _LIMITS + _CLUSTER_LIMITS if settings.REDIS_URL else _LIMITS
        connection.execute("; ".join(f"SET {name} = {limit_ms}" for name in names))
        return connection

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        """A server that is frozen or cut off enforces no limit, so the client has one too."""
        try:
            return super().wait(gen, interval, timeout or settings.DATABASE_WAIT_S + 1)
        except psycopg.OperationalError:
            # A statement that still has no answer leaves the connection of no further use.
            if self.info.transaction_status == TransactionStatus.ACTIVE:
                self.pgconn.finish()
            raise
