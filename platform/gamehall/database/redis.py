"""Connections to a cluster's Redis."""

from django.conf import settings
from redis.asyncio import BlockingConnectionPool

MAX_CONNECTIONS = 20
ANSWER_WITHIN_S = 2


def open_pool() -> BlockingConnectionPool:
    """A burst of commands queues for its connections, where redis-py's usual pool refuses it."""
    return BlockingConnectionPool.from_url(
        settings.REDIS_URL,
        max_connections=MAX_CONNECTIONS,
        timeout=settings.DATABASE_WAIT_S,
        socket_timeout=ANSWER_WITHIN_S,
        socket_connect_timeout=ANSWER_WITHIN_S,
    )
