"""Work that the server repeats in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from gamehall.database import OUTAGES
from gamehall.refusal import Unavailable

logger = logging.getLogger(__name__)

Work = Callable[[], Awaitable[object]]

_attempts: set[asyncio.Task[None]] = set()
"""The event loop keeps only weak references to its tasks."""


@dataclass(frozen=True)
class Periodic:
    """Runs `work` at once, and again `every_s` after each run has ended, even if that raised."""

    work: Work
    every_s: float

    def start(self) -> asyncio.Task[None]:
        """Cancel the task to stop it."""
        return asyncio.create_task(self._repeat())

    async def _repeat(self) -> None:
        while True:
            await attempt(self.work)
            await asyncio.sleep(self.every_s)


async def attempt(work: Work) -> None:
    """Do work whose failure must stop nothing else, because it will be done again."""
    try:
        await work()
    except (Unavailable, *OUTAGES) as error:
        logger.debug("Periodic work waits for an outage to end: %s", error)
    except Exception:
        logger.exception("Periodic work failed")


def attempt_soon(work: Work) -> None:
    """`attempt`, for a caller on the event loop that cannot wait."""
    task = asyncio.create_task(attempt(work))
    _attempts.add(task)
    task.add_done_callback(_attempts.discard)
