"""Work that the server repeats in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from django.db import connection

from gamehall.activity import activity, to_whole_second
from gamehall.database import OUTAGES
from gamehall.refusal import Unavailable

logger = logging.getLogger(__name__)

LONGEST_REST_S = 120

Work = Callable[[], Awaitable[object]]

_attempts: set[asyncio.Task[None]] = set()
"""The event loop keeps only weak references to its tasks."""


@dataclass(frozen=True)
class Periodic:
    """Runs `work` at once, and again about `every_s` after each run, even if that raised."""

    work: Work
    every_s: float
    rests: bool = False
    """For work that looks in the database for something to do.

    On SQLite, it is not run again until something has been written, or for `LONGEST_REST_S`.
    """

    def start(self) -> asyncio.Task[None]:
        """Cancel the task to stop it."""
        return asyncio.create_task(self._repeat())

    async def _repeat(self) -> None:
        while True:
            seen = activity.count
            await attempt(self.work)
            await asyncio.sleep(to_whole_second(self.every_s))
            if self.rests and connection.vendor == "sqlite":
                await activity.rest(seen, LONGEST_REST_S)


async def attempt(work: Work) -> None:
    """Do work whose failure must stop nothing else, because it will be done again."""
    try:
        await work()
        return
    except (Unavailable, *OUTAGES) as error:
        logger.debug("Periodic work waits for an outage to end: %s", error)
    except Exception:
        logger.exception("Periodic work failed")
    # Work that has failed must not rest.
    activity.note()


def attempt_soon(work: Work) -> None:
    """`attempt`, for a caller on the event loop that cannot wait."""
    task = asyncio.create_task(attempt(work))
    _attempts.add(task)
    task.add_done_callback(_attempts.discard)
