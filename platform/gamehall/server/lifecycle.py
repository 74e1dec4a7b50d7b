"""How `serve` starts and stops, the same on both servers."""

import asyncio
import signal
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from gamehall.server.garbage import shorten_collections
from gamehall.server.runtime import runtime

MAX_OPEN_FILES = 10_240
LAST_ANSWERS_S = 2

if sys.platform == "win32":
    STOP_SIGNALS = signal.SIGINT, signal.SIGBREAK

    def allow_many_connections() -> None:
        """Windows does."""

else:
    import resource

    STOP_SIGNALS = signal.SIGINT, signal.SIGTERM

    def allow_many_connections() -> None:
        """Every connection is an open file, and the usual allowance is 256 or 1,024 of them."""
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MAX_OPEN_FILES if most == resource.RLIM_INFINITY else min(MAX_OPEN_FILES, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


@asynccontextmanager
async def hall_running(close_server: Callable[[], Awaitable[None]]) -> AsyncIterator[asyncio.Event]:
    """Keep the hall running for a block, which gets the event that `STOP_SIGNALS` set.

    `close_server` stops listening, and gives the requests under way `LAST_ANSWERS_S` to end.
    """
    loop, told_to_stop = asyncio.get_running_loop(), asyncio.Event()
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(told_to_stop.set))
    allow_many_connections()
    await runtime.start()
    shorten_collections()
    # A view's thread may keep the event loop waiting this long, each time that the loop wakes.
    sys.setswitchinterval(0.0005)
    try:
        yield told_to_stop
    finally:
        await runtime.stop(close_server)
