"""How `serve` starts and stops, the same on both servers."""

import asyncio
import gc
import resource
import signal
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from gamehall.server.runtime import runtime

MAX_OPEN_FILES = 10_240
LAST_ANSWERS_S = 2


@asynccontextmanager
async def hall_running(close_server: Callable[[], Awaitable[None]]) -> AsyncIterator[asyncio.Event]:
    """Keep the hall running for a block, which gets the event that SIGINT and SIGTERM set.

    `close_server` stops listening, and gives the requests under way `LAST_ANSWERS_S` to end.
    """
    told_to_stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, told_to_stop.set)
    # Every connection is an open file, and the usual allowance is 1,024 of them.
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_OPEN_FILES if most == resource.RLIM_INFINITY else min(MAX_OPEN_FILES, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
    await runtime.start()
    # What is loaded by now stays, and a full collection would walk it all in the middle of a tick.
    gc.freeze()
    # A view's thread may keep the event loop waiting this long, each time that the loop wakes.
    sys.setswitchinterval(0.0005)
    try:
        yield told_to_stop
    finally:
        await runtime.stop(close_server)
