"""The life of `serve`, the same on both servers."""

import asyncio
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from gamehall.server.runtime import runtime


@asynccontextmanager
async def hall_running() -> AsyncIterator[asyncio.Event]:
    """Keep the hall running for a block, which gets the event that SIGINT and SIGTERM set."""
    told_to_stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, told_to_stop.set)
    await runtime.start()
    try:
        yield told_to_stop
    finally:
        await runtime.stop()
