"""How `serve` starts and stops, the same on both servers."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from gamehall.server.garbage import shorten_collections
from gamehall.server.runtime import runtime
from gamehall.server.signals import on_stop_signal

MAX_OPEN_FILES = 10_240
LAST_ANSWERS_S = 2

if sys.platform == "win32":

    def allow_many_connections() -> None:
        """Windows has no low limit on open sockets that would need raising."""

else:
    import resource

    def allow_many_connections() -> None:
        """Every connection is an open file, and the usual allowance is 256 or 1,024 of them."""
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MAX_OPEN_FILES if most == resource.RLIM_INFINITY else min(MAX_OPEN_FILES, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


@asynccontextmanager
async def hall_running(close_server: Callable[[], Awaitable[None]]) -> AsyncIterator[asyncio.Event]:
    """Keep the hall running for a block, which gets the event that a stop signal sets.

    `close_server` stops listening, and gives the requests under way `LAST_ANSWERS_S` to end.
    """
    told_to_stop = asyncio.Event()
    on_stop_signal(told_to_stop.set)
    allow_many_connections()
    await runtime.start()
    shorten_collections()
    try:
        yield told_to_stop
    finally:
        await runtime.stop(close_server)
