"""The ordered writer: rooms hand it their results, and never wait for the database."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction

from gamehall.database import OUTAGES, in_database
from gamehall.database.turns import Progress
from gamehall.refusal import Unavailable

logger = logging.getLogger(__name__)

RETRY_S = 0.5
_commits = Progress()


@dataclass(eq=False)
class _Write:
    job: Callable[[], object]
    replaces: str
    done: asyncio.Future[None]


class Writer:
    """Runs jobs one at a time, each in a transaction, and retries while an outage lasts.

    A job can run twice if a commit's answer is lost, so it must be harmless to repeat.
    """

    def __init__(self) -> None:
        self._waiting: deque[_Write] = deque()
        self._worker: asyncio.Task[None] | None = None

    @property
    def backlog(self) -> int:
        return len(self._waiting) + (self._worker is not None)

    def submit(self, job: Callable[[], object], replaces: str = "") -> asyncio.Future[None]:
        """Queue a job. The future is done once it, or a job that replaced it, has committed."""
        outdated = next((w for w in self._waiting if replaces and w.replaces == replaces), None)
        if outdated:
            self._waiting.remove(outdated)
        done = outdated.done if outdated else asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(job, replaces, done))
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())
        return done

    async def drain(self, timeout_s: float) -> None:
        """Wait until all is written, or say how much is lost."""
        if self._worker is not None:
            await asyncio.wait([self._worker], timeout=timeout_s)
        if self._worker is not None:
            logger.error("The database did not take the last %d writes", self.backlog)
            self._worker.cancel()

    async def _work(self) -> None:
        try:
            while self._waiting:
                write = self._waiting.popleft()
                try:
                    await self._commit(write.job)
                except Exception as error:
                    logger.exception("A write failed, and was dropped")
                    write.done.set_exception(error)
                    write.done.exception()  # Logged above; few jobs have anyone waiting.
                else:
                    write.done.set_result(None)
        finally:
            self._worker = None

    async def _commit(self, job: Callable[[], object]) -> None:
        warned = False
        while True:
            try:
                await in_database(transaction.atomic()(job))
                _commits.mark()
                return
            except OUTAGES as error:
                if not warned:
                    logger.warning("Results are waiting for the database: %s", error)
                    warned = True
                await asyncio.sleep(RETRY_S)


async def written(write: asyncio.Future[None]) -> None:
    """Wait for a write on behalf of a client, who gets a refusal if the writer is stuck."""
    arrived_at = time.monotonic()
    while not write.done() and (patience_s := _commits.patience_s(arrived_at)):
        await asyncio.wait([write], timeout=patience_s)
    if not write.done() or write.exception():
        raise Unavailable("The database cannot be written right now. Try again shortly.")
